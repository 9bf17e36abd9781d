import { whole, type Range } from "../arguments.ts";
import { span } from "../numbers.ts";

export const RENOWN: Range = { min: 1, max: 9 };
export const XP: Range = { min: 0, max: 99_999_999 };

/** The XP at which an Errant reaches a Renown. */
export const xpForRenown = (renown: number): number => 2000 * (2 ** (whole("renown", renown, RENOWN) - 1) - 1);

export function renownAt(xp: number): number {
  whole("xp", xp, XP);
  return span(RENOWN).filter((renown) => xpForRenown(renown) <= xp).length;
}
