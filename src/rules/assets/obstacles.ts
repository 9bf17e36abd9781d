import type { Range } from "../arguments.ts";
import { raisedThreshold } from "./measures.ts";
import { THRESHOLD } from "./pool.ts";

export const OBSTACLE_KINDS = ["test", "contest", "extended"] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

/** How much easier or harder an approach may be. */
export const SHIFT: Range = { min: -3, max: 3 };

/** House: the successes that sizing up takes, and those that also find the easiest approach. */
export const SIZING = { hint: 1, easiest: 3 };

/** The successes that beat an average roll of a guard's pool, in which one die in three succeeds. */
export const thresholdAgainst = (dice: number): number => raisedThreshold(Math.floor(dice / 3), 1);

/** House: the hints run from easiest to hardest, and each covers two thresholds, or one if there are more than six. */
export function hintFor<Hint>(threshold: number, hints: readonly Hint[]): Hint | undefined {
  const band = hints.length * 2 > THRESHOLD.max ? 1 : 2;
  return hints[Math.min(Math.floor((threshold - THRESHOLD.min) / band), hints.length - 1)];
}

/** The approaches with the lowest shift. None if they are all alike. */
export function easiestOf<Approach extends { readonly shift: number }>(approaches: readonly Approach[]): Approach[] {
  const least = Math.min(...approaches.map(({ shift }) => shift));
  const easiest = approaches.filter(({ shift }) => shift === least);
  return easiest.length < approaches.length ? easiest : [];
}

/** One success takes the whole crew past, unless there are some who `must` each succeed. */
export const isPassed = (succeeded: readonly string[], must: readonly string[]): boolean =>
  succeeded.length > 0 && must.every((runner) => succeeded.includes(runner));
