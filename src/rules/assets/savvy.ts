import { whole } from "../arguments.ts";

/** In seconds, as the world's clock counts. */
export const WEEK = 7 * 24 * 60 * 60;

export interface Regrowth {
  readonly savvy: number;
  readonly essence: number;
  /** Seconds that have passed since the last point came back. */
  readonly seconds: number;
}

/** A7: a point a week, up to Essence. A part-week carries over, unless the pool is full. */
export function regrowSavvy({ savvy, essence, seconds }: Regrowth): { gained: number; carried: number } {
  const room = Math.max(0, whole("essence", essence) - whole("savvy", savvy));
  const weeks = Math.floor(whole("seconds", seconds, { min: 0, max: Number.MAX_SAFE_INTEGER }) / WEEK);
  return weeks >= room ? { gained: room, carried: 0 } : { gained: weeks, carried: seconds % WEEK };
}
