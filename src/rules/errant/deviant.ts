import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import type { Stakes } from "../stakes.ts";
import { D10 } from "./dice.ts";

export const PROFICIENCIES = [
  "anatomy",
  "awareness",
  "engineering",
  "fitness",
  "lore",
  "sleightOfHand",
  "speechcraft",
  "stealth",
  "survival",
] as const;
export type Proficiency = (typeof PROFICIENCIES)[number];

export const MASTERY = 2;

/** What 0, 1 or 2 points in a proficiency do for its Checks. They do nothing for a save. */
export function proficiencyEffect(use: { points: number; save?: boolean }): { dv: number; stakes: Stakes | null } {
  const points = whole("points", use.points, { min: 0, max: MASTERY });
  if (use.save || !points) return { dv: 0, stakes: null };
  return { dv: -2, stakes: points === MASTERY ? { position: "shaky", impact: "strong" } : null };
}

export const jettonModifier = (jettons: number): number => 0 - whole("jettons", jettons, ANY_COUNT);

export const sneakAttackDice = ({ mastery = false }: { mastery?: boolean } = {}): number => (mastery ? 3 : 2);

export const wagerHolds = ({ jettons, die }: { jettons: number; die: number }): boolean =>
  whole("die", die, D10) <= whole("jettons", jettons, { min: 1, max: ANY_COUNT.max });

export interface Bargain {
  readonly jettons: number;
  readonly own: number;
  readonly hidden: number;
  readonly pick: "own" | "hidden";
}

/** A devil's bargain: winning on the GM's hidden die returns the difference between the dice in Jettons. */
export function judgeBargain({ jettons, own, hidden, pick }: Bargain): { holds: boolean; regained: number } {
  const difference = Math.abs(whole("own", own, D10) - whole("hidden", hidden, D10));
  const blind = oneOf("pick", pick, ["own", "hidden"]) === "hidden";
  const holds = wagerHolds({ jettons, die: blind ? hidden : own });
  return { holds, regained: holds && blind ? difference : 0 };
}

export const wagerOdds = (jettons: number): number => Math.min(1, whole("jettons", jettons, ANY_COUNT) / D10.max);
