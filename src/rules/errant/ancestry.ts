import { whole } from "../arguments.ts";
import { totalOf } from "../dice.ts";
import { RENOWN } from "./renown.ts";

export const ANCESTRIES = ["tough", "arcane", "cunning", "adaptable"] as const;
export type Ancestry = (typeof ANCESTRIES)[number];
export type ArcaneResult = "works" | "complication" | "fails";

/** An Arcane Errant's minor magic, on 2d6 + Renown. */
export function judgeArcane(roll: { faces: readonly number[]; renown: number }): {
  total: number;
  result: ArcaneResult;
} {
  const total = totalOf(roll.faces, 2) + whole("renown", roll.renown, RENOWN);
  return { total, result: total >= 10 ? "works" : total >= 7 ? "complication" : "fails" };
}
