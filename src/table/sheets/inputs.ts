// What the text in a sheet's input asks for.
import { numeral, t } from "../../foundry/i18n.ts";
import { clamp, readEntry } from "../../rules/numbers.ts";
import { addToAmount, amountAt } from "../amounts.ts";
import { isBlank, notify, readNumber, readText, Refusal, type Field } from "../input.ts";
import type { SheetDocument } from "./context.ts";

export const NAMED = "[name]:not(prose-mirror *)";
export const TYPED = `:is(textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file]))${NAMED}`;
/** The system's own inputs. Any other is a module's. */
export const OURS = "[data-field]";
export const AMOUNT = "[data-amount]";

const PASSAGE_LIMIT = 2000;

interface Reading {
  /** What the input shows while it is saved. */
  readonly text: string;
  /** Whether it is added to an amount, and so must not be left in the input. */
  readonly isStep?: boolean;
  readonly save: () => Promise<unknown>;
}

const fieldOf = ({ name, ariaLabel }: HTMLInputElement): Required<Field> => ({ name, label: ariaLabel ?? name });

function readValue(input: HTMLInputElement): unknown {
  if (!input.matches(OURS) && input.form)
    return new foundry.applications.ux.FormDataExtended(input.form).object[input.name];
  if (input.type === "checkbox") return input.checked;
  if (!input.matches(TYPED)) return input.value;
  const field = fieldOf(input);
  const { min, max } = input.dataset;
  if (min && max)
    return readNumber(field, readEntry(input.value)?.value ?? input.value, { min: Number(min), max: Number(max) });
  if (input.required && isBlank(input.value)) throw new Refusal(t("Sheet.blank", { field: field.label }), field.name);
  return readText(field, input.value, input.matches("textarea") ? PASSAGE_LIMIT : undefined);
}

function readAmount(input: HTMLInputElement, target: SheetDocument): Reading {
  const field = fieldOf(input);
  const path = input.name.slice("system.".length);
  const amount = amountAt(target, path);
  if (!amount) throw new Refusal(t("Refusal.stale"));
  const { range, stops } = amount;
  const entry = readEntry(input.value);
  if (entry?.isSigned)
    return { text: input.value, isStep: true, save: () => addToAmount(target, path, entry.value, field.label) };
  if (!entry && !isBlank(input.value))
    throw new Refusal(t("Amount.unread", { name: field.label, typed: input.value.trim().slice(0, 40) }), field.name);
  const value = entry && stops ? clamp(entry.value, range) : readNumber(field, entry?.value, range);
  if (entry && entry.value > value) notify("info", t("Amount.stopped", { name: field.label, max: numeral(value) }));
  return { text: String(value), save: () => amount.set(value) };
}

/** `document` is the sheet's own. It throws a Refusal if the text will not do. */
export function readInput(input: HTMLInputElement, document: SheetDocument): Reading {
  const { item } = input.dataset;
  const target = item && document instanceof Actor ? document.items.get(item) : document;
  if (!target) throw new Refusal(t("Sheet.itemGone"));
  if (input.matches(AMOUNT)) return readAmount(input, target);
  const value = readValue(input);
  return {
    text: input.matches(OURS) ? String(value) : input.value,
    save: () => target.update(foundry.utils.expandObject({ [input.name]: value })),
  };
}
