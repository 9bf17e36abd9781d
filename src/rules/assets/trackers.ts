import { whole, type Range } from "../arguments.ts";
import { clamp } from "../numbers.ts";

export const TRACKER: Range = { min: 0, max: 99_999 };

export interface Tier {
  /** The value that fills it. */
  readonly at: number;
  readonly text: string;
  readonly dice: number;
}

export interface Tracker {
  readonly id: string;
  readonly value: number;
  /** 0 for none. */
  readonly cap: number;
  /** The id of the tracker that takes its excess, or "". */
  readonly spillover: string;
}

export interface TrackerMove {
  readonly id: string;
  readonly from: number;
  readonly to: number;
}

/** A14: each filled tier applies, and so do all below it. Lowest first. */
export const filledTiers = <Each extends Tier>(tiers: readonly Each[], value: number): Each[] =>
  tiers.filter(({ at }) => at <= value).sort((one, other) => one.at - other.at);

/** The ids round the loop that this tracker's excess would run into, with the first repeated. Empty if there is none. */
export function spilloverLoop(trackers: readonly Tracker[], id: string): string[] {
  const next = new Map(trackers.map((tracker) => [tracker.id, tracker.spillover]));
  const path = new Set<string>();
  let current = id;
  for (; next.has(current) && !path.has(current); current = next.get(current) ?? "") path.add(current);
  return path.has(current) ? [...[...path].slice([...path].indexOf(current)), current] : [];
}

/** A14: moves a tracker within 0 and its cap. What does not fit spills on; a fall takes nothing back from the next. */
export function moveTracker(trackers: readonly Tracker[], id: string, by: number): TrackerMove[] {
  whole("by", by, { min: -TRACKER.max, max: TRACKER.max });
  const tracker = trackers.find((each) => each.id === id);
  if (!tracker) return [];
  const { value: from, cap, spillover } = tracker;
  const to = clamp(from + by, { min: 0, max: Math.max(from, cap || TRACKER.max) });
  const excess = from + by - to;
  const others = trackers.filter((each) => each !== tracker);
  return [...(to === from ? [] : [{ id, from, to }]), ...(excess > 0 ? moveTracker(others, spillover, excess) : [])];
}
