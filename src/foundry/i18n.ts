export type TextValues = Readonly<Record<string, string | number>>;

/** The system's text for a key under `ERRANTRY`. The result is plain text, to be escaped wherever it is shown. */
export function t(key: string, values?: TextValues): string {
  const path = `ERRANTRY.${key}`;
  return values ? game.i18n.format(path, values as Record<string, string>) : game.i18n.localize(path);
}

/** By language. They are slow to make, and a long list asks for one in every row. */
const pluralRules: Record<string, Intl.PluralRules> = {};

/** Text with `one` and `other` forms, and `few` or `many` in languages that have them. */
export function plural(key: string, count: number, values: TextValues = {}): string {
  // Foundry shows English where a language has no text of ours, and then English rules apply.
  const isTranslated = game.i18n.has(`ERRANTRY.${key}.other`, false);
  const lang = isTranslated ? game.i18n.lang : "en";
  const form = `${key}.${(pluralRules[lang] ??= new Intl.PluralRules(lang)).select(count)}`;
  return t(game.i18n.has(`ERRANTRY.${form}`, !isTranslated) ? form : `${key}.other`, { count, ...values });
}

/** A number with a true minus sign. */
export const numeral = (value: number): string => String(value).replace("-", "−");

export const signed = (value: number): string => (value < 0 ? numeral(value) : `+${value}`);

/** A chance as a percentage that reads 0% or 100% only when it is exactly that. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return t("Odds.almostNever");
  if (rounded === 100 && chance < 1) return t("Odds.almostAlways");
  return t("Odds.percent", { percent: rounded });
}
