import { ANY_COUNT, whole, wholeList } from "../arguments.ts";
import { sum } from "../numbers.ts";
import { D4 } from "./dice.ts";
import { isOverloaded } from "./inventory.ts";

/** SPD, which stops at 0. `fitness` is that proficiency's mastery. */
export function speed({
  skill,
  encumbrance,
  fitness,
}: {
  skill: number;
  encumbrance: number;
  fitness?: boolean;
}): number {
  const cost = isOverloaded(encumbrance) || !fitness ? encumbrance : 0;
  return Math.max(0, whole("skill", skill, ANY_COUNT) - cost);
}

/** The d4s in a movement roll. */
export const movementDice = (spd: number): number => Math.floor(Math.max(0, whole("spd", spd)) / 4);

/** With no dice the Errant still moves 10 feet. `dash` is what combat dice add. */
export const movementFeet = ({ faces, dash = 0 }: { faces: readonly number[]; dash?: number }): number =>
  10 * (Math.max(1, sum(wholeList("faces", faces, D4))) + whole("dash", dash, ANY_COUNT));

export const shiftFeet = (dice: number): number => 10 * whole("dice", dice, ANY_COUNT);
