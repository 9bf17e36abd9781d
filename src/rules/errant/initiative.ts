import { oneOf, whole } from "../arguments.ts";
import { D6 } from "../numbers.ts";
import { totalOf } from "../dice.ts";

export const SIDES = ["company", "foes"] as const;
export const CALLS = ["odd", "even"] as const;
/** Quick is one action, and slow is two. */
export const PACES = ["quick", "slow"] as const;
export type Side = (typeof SIDES)[number];
export type Parity = (typeof CALLS)[number];
export type Pace = (typeof PACES)[number];

/** The Company wins if its player called the 2d6 right. */
export const initiativeWinner = ({ call, faces }: { call: Parity; faces: readonly number[] }): Side =>
  oneOf("call", call, CALLS) === (totalOf(faces, 2) % 2 ? "odd" : "even") ? "company" : "foes";

/** Winners quick, losers quick, winners slow, losers slow. */
export function phaseOrder(winner: Side): { side: Side; pace: Pace }[] {
  const sides = oneOf("winner", winner, SIDES) === "company" ? SIDES : SIDES.toReversed();
  return PACES.flatMap((pace) => sides.map((side) => ({ side, pace })));
}

/** 4 for the first phase, down to 1 for the last, so that a list sorted from high to low is in order. */
export const phaseRank = ({ winner, side, pace }: { winner: Side; side: Side; pace: Pace }): number =>
  phaseOrder(winner)
    .toReversed()
    .findIndex((phase) => phase.side === side && phase.pace === pace) + 1;

/** The side that takes the other by surprise on a d6, if either does. */
export const surpriser = (die: number): Side | null =>
  whole("die", die, D6) <= 2 ? "foes" : die >= 5 ? "company" : null;
