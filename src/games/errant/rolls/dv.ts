import { numeral, t } from "../../../foundry/i18n.ts";
import { readDv, type TypedDv } from "../../../rules/errant/conversions.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Form } from "../../../table/forms/form.ts";
import type { Term } from "../../../table/forms/terms.ts";
import { MODIFIER, Refusal, type Field } from "../../../table/input.ts";

/** E7: a DV given as a number, or typed in any spelling that `readDv` knows. */
export function readTypedDv({ name, label = name }: Field, raw: unknown, save: boolean): TypedDv {
  const text = typeof raw === "string" || typeof raw === "number" ? String(raw) : null;
  const typed = text === null ? null : readDv(text, { save });
  if (typed && typed.dv >= MODIFIER.min && typed.dv <= MODIFIER.max) return typed;
  const limits = { min: numeral(MODIFIER.min), max: MODIFIER.max };
  throw new Refusal(t("Errant.badDv", { field: label, value: (text ?? typeof raw).slice(0, 40), ...limits }), name);
}

/** The base DV, named for what it was converted from, and then any advantage or disadvantage. */
function termsOf({ dv, conversions, relative }: TypedDv, usual: Term): Term[] {
  const named = conversions.map(({ kind, from, dv: value }) => ({
    label: t(`Errant.Conversion.${kind}`, { from: from ?? "" }),
    value,
  }));
  if (relative) return [usual, ...named];
  if (typeof conversions[0]?.from === "number") return named;
  return [{ label: t("Errant.dv"), value: dv - sum(named.map(({ value }) => value)) }, ...named];
}

/** The `dv` option. `usual` is the DV when none is given, and `typed` says whether one was. */
export function askDv(
  form: Form,
  { save = false, usual = { label: t("Errant.dv"), value: 0 } }: { save?: boolean; usual?: Term } = {},
): { dv: number; terms: Term[]; typed: boolean } {
  const question = { name: "dv", label: t("Errant.dv"), placeholder: numeral(usual.value), hint: t("Errant.dvHint") };
  const typed = form.parsed<TypedDv | null>(question, (field, raw) => readTypedDv(field, raw, save), null);
  const terms = typed ? termsOf(typed, usual) : [usual];
  return { dv: sum(terms.map(({ value }) => value)), terms, typed: Boolean(typed) };
}
