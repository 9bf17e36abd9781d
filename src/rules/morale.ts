// Errant's rule, which is also the house default for Falchion (F9).
import { whole, type Range } from "./arguments.ts";
import { totalOf } from "./dice.ts";

export const MORALE: Range = { min: 2, max: 12 };

/** Morale breaks on 2d6 above ML. `penalty` adds to the roll, as Intimidate's die does. */
export const moraleBreaks = (roll: { morale: number; faces: readonly number[]; penalty?: number }): boolean =>
  totalOf(roll.faces, 2) + whole("penalty", roll.penalty ?? 0) > whole("morale", roll.morale, MORALE);
