import Handlebars from "handlebars";
import type { Data } from "../../protocol.ts";
import { game } from "../core/game.ts";
import { unsupported } from "../core/strict.ts";
import { h } from "./dom.ts";

interface Options<Hash = Data> {
  hash: Hash;
}

interface SelectHash {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

function localize(key: unknown, { hash }: Options): string {
  if (typeof key !== "string" && !(key instanceof Handlebars.SafeString)) {
    throw new Error(`{{localize}} needs a key, and was given ${String(key)}.`);
  }
  return Object.keys(hash).length > 0 ? game.i18n.format(key.toString(), hash) : game.i18n.localize(key.toString());
}

function numberFormat(value: unknown, { hash }: Options<{ decimals?: number; sign?: boolean }>): Handlebars.SafeString {
  const number = Number(value ?? NaN);
  if (Number.isNaN(number)) throw new Error(`{{numberFormat}} needs a number, and was given ${String(value)}.`);
  return new Handlebars.SafeString(`${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(hash.decimals ?? 0)}`);
}

/** As in Foundry, a choice that names no value of its own takes its key, which in an array is its index. */
function selectOptions(choices: object, { hash }: Options<SelectHash>): Handlebars.SafeString {
  const { selected, blank, localize = false, valueAttr = "value", labelAttr = "label", ...rest } = hash;
  for (const name of Object.keys(rest)) unsupported(`the ${name} option of {{selectOptions}}`);
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const option = (value: string, label: string, disabled = false): string =>
    h("option", { value, selected: chosen.includes(value), disabled }, localize ? game.i18n.localize(label) : label)
      .outerHTML;
  const options = Object.entries(choices as Record<string, string | Record<string, string | number>>).map(
    ([key, choice]) =>
      typeof choice === "object"
        ? option(String(choice[valueAttr] ?? key), String(choice[labelAttr]), Boolean(choice.disabled))
        : option(key, choice),
  );
  return new Handlebars.SafeString((blank === undefined ? "" : option("", blank)) + options.join(""));
}

/** The helpers that both generations of Foundry provide. Handlebars adds its options as the last argument. */
export const HELPERS = {
  localize,
  numberFormat,
  selectOptions,
  concat: (...values: unknown[]): Handlebars.SafeString => new Handlebars.SafeString(values.slice(0, -1).join("")),
  checked: (value: unknown): string => (value ? "checked" : ""),
  disabled: (value: unknown): string => (value ? "disabled" : ""),
  ifThen: (criteria: unknown, ifTrue: unknown, ifFalse: unknown): unknown => (criteria ? ifTrue : ifFalse),
  eq: (a: unknown, b: unknown): boolean => a === b,
  ne: (a: unknown, b: unknown): boolean => a !== b,
  lt: (a: number, b: number): boolean => a < b,
  gt: (a: number, b: number): boolean => a > b,
  not: (value: unknown): boolean => !value,
  and: (...values: unknown[]): boolean => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]): boolean => values.slice(0, -1).some(Boolean),
};
