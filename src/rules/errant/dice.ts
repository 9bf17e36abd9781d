import { whole, type Range } from "../arguments.ts";
import { D20, D6 } from "../numbers.ts";

export const D4: Range = { min: 1, max: 4 };
export const D10: Range = { min: 1, max: 10 };

/** E9: a d3 is half a d6 and a d5 half a d10, rounded up. */
export const halfDie = (die: number): number => Math.ceil(whole("die", die, D20) / 2);

/** E8: the book says only that higher is better, so these three readings are ours. */
export function fateOf(die: number): "ill" | "mixed" | "good" {
  return whole("die", die, D6) > 4 ? "good" : die > 2 ? "mixed" : "ill";
}
