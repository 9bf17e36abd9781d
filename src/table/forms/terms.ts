import { numeral } from "../../foundry/i18n.ts";
import { ANY_SCORE } from "../../rules/arguments.ts";
import { clamp, sum } from "../../rules/numbers.ts";

/** One named number in the sum behind a roll. */
export interface Term {
  readonly label: string;
  readonly value: number;
}

export const total = (terms: readonly Term[]): number => clamp(sum(terms.map(({ value }) => value)), ANY_SCORE);

/** "TN 10 + Trained 2 − Threat 2", with each label kept on one line with its number. */
export function formatSum(terms: readonly Term[]): string {
  const format = ({ label, value }: Term, index: number): string =>
    index ? `${value < 0 ? "−" : "+"}\u00a0${label}\u00a0${Math.abs(value)}` : `${label}\u00a0${numeral(value)}`;
  return terms.map(format).join(" ");
}
