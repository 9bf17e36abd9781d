import { ANY_COUNT, whole, wholeList, type Range } from "../arguments.ts";
import { sum } from "../numbers.ts";

export const DOOR_DV = 4;
/** The feet of door that one shoulder needs. */
export const SHOULDER = 5;
export const PRY_BAR = -4;
export const DOOR_HELP = -2;

export interface Shoulder {
  readonly phys: number;
  readonly pryBar: boolean;
}

/** Which of the `others` can help, and the DV then. A pry bar's user has room for one helper, who must have one too. */
export function forceDoor<Helper extends Shoulder>(door: {
  dv: number;
  width: number;
  pryBar: boolean;
  others: readonly Helper[];
}): { dv: number; helpers: Helper[] } {
  const { pryBar, others } = door;
  const dv = whole("dv", door.dv);
  const room = Math.max(0, Math.floor(whole("width", door.width, ANY_COUNT) / SHOULDER) - 1);
  const able = others.filter((other) => whole("phys", other.phys) >= 2 * dv && (!pryBar || other.pryBar));
  const helpers = able.slice(0, pryBar ? Math.min(room, 1) : room);
  return { dv: dv + (pryBar ? PRY_BAR : 0) + DOOR_HELP * helpers.length, helpers };
}

/** One sneak's DV is their Encumbrance, and a group's is half of all of theirs. */
export function stealthDv(encumbrances: readonly number[]): number {
  const total = sum(wholeList("encumbrances", encumbrances, ANY_COUNT));
  return encumbrances.length > 1 ? Math.floor(total / 2) : total;
}

/** A shorter drop does no harm. */
export const FALL: Range = { min: 10, max: 99_999 };

const FALL_DICE = [4, 6, 8, 10, 12, 20];

/** The sizes of the dice whose product is the damage. Only whole tens of feet count. */
export function fallDice(feet: number): number[] {
  const tens = Math.floor(whole("feet", feet, FALL) / FALL.min);
  return [6, ...FALL_DICE.slice(0, tens - 1).slice(-1)];
}
