// A character's numbers stop at their ends, so an old change cannot simply be subtracted. The number is wound back to
// that change, and all that came after it is added again.
import type { Range } from "../../rules/arguments.ts";
import { clamp, sum } from "../../rules/numbers.ts";

/** What one change did to one number. It is also the edit that takes that back. */
export interface Step {
  add: number;
  /** The value that it left. */
  from: number;
  /** What it would have added, had the number no ends. */
  readonly asked: number;
  readonly range?: Partial<Range>;
  /** Whether it must be made in full, as a payment must. */
  readonly inFull?: boolean;
}

/** A value that is already outside the range is not pulled into it. */
export const moved = (value: number, by: number, { min = 0, max = Infinity }: Partial<Range> = {}): number =>
  clamp(value + by, { min: Math.min(min, value), max: Math.max(max, value) });

export const woundBack = (value: number, steps: readonly Step[]): number => value + sum(steps.map(({ add }) => add));

/** Makes the steps again from a new start, and updates them. Null if one that must be made in full no longer can be. */
export function replay(start: number, steps: readonly Step[]): number | null {
  let value = start;
  for (const step of steps) {
    step.from = moved(value, step.asked, step.range);
    step.add = value - step.from;
    if (step.inFull && step.asked + step.add) return null;
    value = step.from;
  }
  return value;
}

/** The steps that came after `first`, with one more wherever the number was changed by hand. */
export function withHandEdits<Each extends Step>(first: Each, later: readonly Each[], now: number): Each[] {
  const byHand = ({ from }: Step, to: number): Each => {
    const range = { ...first.range, max: Math.max(first.range?.max ?? Infinity, to) };
    return { ...first, range, inFull: false, asked: to - from, add: from - to, from: to };
  };
  const steps = later.flatMap((step, index) => [byHand(later[index - 1] ?? first, step.from + step.add), step]);
  return [...steps, byHand(later.at(-1) ?? first, now)];
}
