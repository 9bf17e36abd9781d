import type { Range } from "./arguments.ts";

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));

/** Every whole number in the range, both ends included. */
export const span = ({ min, max }: Range): number[] => Array.from({ length: max - min + 1 }, (_, step) => min + step);

export const D6: Range = { min: 1, max: 6 };
export const D20: Range = { min: 1, max: 20 };

export const d20Odds = (succeeds: (die: number) => boolean): number => span(D20).filter(succeeds).length / D20.max;

/** Text as people type or paste it, in one spelling: plain digits, hyphens for dashes, single spaces. */
export const tidyText = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();

/** A typed whole number such as "+2", "− 4" or "3.0", or null. "1.000" could mean 1 or 1000, so it is neither. */
export function readWhole(text: string): number | null {
  const digits = /^([+-]?) ?(\d{1,15})(?:[.,]0{1,2})?$/.exec(tidyText(text));
  return digits ? Number(`${digits[1]}${digits[2]}`) + 0 : null;
}

export interface Entry {
  readonly value: number;
  /** Whether it has a sign and no "=", and so is a step where it is typed over an amount. */
  readonly isSigned: boolean;
}

/** What is typed over a number on a sheet, such as "12", "=12", "− 3" or "+1,000", or null. */
export function readEntry(text: string): Entry | null {
  const [, equals, sign = "", digits = ""] = /^(= ?)?([+-]?) ?(\d.*)$/.exec(tidyText(text)) ?? [];
  const [grouped, mark = ""] = /^[1-9]\d{0,2}([, '’])\d{3}(?:\1\d{3})*(?!\d)/.exec(digits) ?? [];
  const value = readWhole(sign + (grouped ? grouped.replaceAll(mark, "") + digits.slice(grouped.length) : digits));
  return value === null ? null : { value, isSigned: Boolean(sign) && !equals };
}
