import { oneOf, whole } from "../arguments.ts";
import { D6 } from "../numbers.ts";
import { totalOf } from "./dice.ts";

export const SIDES = ["company", "foes"] as const;
export const CALLS = ["odd", "even"] as const;
export const PACES = ["quick", "slow"] as const;
export type Side = (typeof SIDES)[number];
export type Call = (typeof CALLS)[number];
export type Pace = (typeof PACES)[number];

export const ACTIONS: Readonly<Record<Pace, number>> = { quick: 1, slow: 2 };

/** The Company wins if its player called the 2d6 right. */
export const initiativeWinner = ({ call, faces }: { call: Call; faces: readonly number[] }): Side =>
  oneOf("call", call, CALLS) === (totalOf(faces, 2) % 2 ? "odd" : "even") ? "company" : "foes";

/** Winners quick, losers quick, winners slow, losers slow. */
export function phaseOrder(winner: Side): { side: Side; pace: Pace }[] {
  const sides = oneOf("winner", winner, SIDES) === "company" ? SIDES : SIDES.toReversed();
  return PACES.flatMap((pace) => sides.map((side) => ({ side, pace })));
}

/** The side that takes the other by surprise on a d6, if either does. */
export const surpriser = (die: number): Side | null =>
  whole("die", die, D6) <= 2 ? "foes" : die >= 5 ? "company" : null;
