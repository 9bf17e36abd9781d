// House: what security has done about the alarm. Like the pool, it is read from the ledger, and so ends with the run.
import type { Range } from "../arguments.ts";
import { clamp, sum } from "../numbers.ts";
import { tallyExtended, type ExtendedRoll } from "./extended.ts";
import { THRESHOLD } from "./pool.ts";

export const SURCHARGE: Range = { min: 0, max: THRESHOLD.max - THRESHOLD.min };
export const ALARM_DICE: Range = { min: 0, max: 20 };
export const GUARDS: Range = { min: 0, max: 20 };
export const COUNTDOWN: Range = { min: 0, max: 20 };

export interface Measures {
  /** Added to each threshold. */
  readonly threshold: number;
  /** How many have arrived. */
  readonly guards: number;
}

/** Each step stops at the ends, so that a lowering whose raise is undone leaves no debt. */
export function tallyMeasures(entries: readonly (Measures & { readonly undone: boolean })[]): Measures {
  const total = (name: keyof Measures, range: Range): number =>
    entries.reduce((sofar, entry) => (entry.undone ? sofar : clamp(sofar + entry[name], range)), 0);
  return { threshold: total("threshold", SURCHARGE), guards: total("guards", GUARDS) };
}

/** A4: no threshold is above 12, or below 1 when `by` lowers it. */
export const raisedThreshold = (threshold: number, by: number): number => clamp(threshold + by, THRESHOLD);

/** How far these rolls run a countdown down: one each, but a team's rolls in one round run side by side. */
export function timeTaken(ids: readonly string[], tests: readonly { rolls: readonly ExtendedRoll[] }[]): number {
  const rounds = tests.map(({ rolls }) => rolls.filter(({ id }) => ids.includes(id)));
  return ids.length + sum(rounds.map((rolls) => tallyExtended(rolls).rounds - rolls.length));
}
