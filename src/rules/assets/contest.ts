import { whole, type Range } from "../arguments.ts";
import { D6 } from "../numbers.ts";

/** A8, in the order in which they are compared. */
const CONTEST_STEPS = ["successes", "skill", "attribute", "savvy"] as const;

export type Contestant = Readonly<Record<(typeof CONTEST_STEPS)[number], number>>;

/** One die for each side. */
export interface RollOff {
  readonly first: number;
  readonly second: number;
}

/** The comparison that settled a contest, and what each side had in it. */
export interface ContestResult extends RollOff {
  readonly winner: "first" | "second";
  readonly by: keyof Contestant | "rollOff";
}

export interface Contest {
  readonly first: Contestant;
  readonly second: Contestant;
  readonly rollOffs?: readonly RollOff[];
}

const figure = (name: string, from: unknown, key: string, range?: Range): number =>
  whole(`${name}.${key}`, (from as Record<string, unknown> | undefined)?.[key], range);

/** Null while the sides are level in everything, so that a roll-off is needed. */
export function judgeContest({ first, second, rollOffs = [] }: Contest): ContestResult | null {
  if (!Array.isArray(rollOffs)) throw new TypeError("rollOffs must be a list.");
  const steps = [
    ...CONTEST_STEPS.map((by) => ({ by, first: figure("first", first, by), second: figure("second", second, by) })),
    ...rollOffs.map((dice: unknown, index) => ({
      by: "rollOff" as const,
      first: figure(`rollOffs[${index}]`, dice, "first", D6),
      second: figure(`rollOffs[${index}]`, dice, "second", D6),
    })),
  ];
  const step = steps.find((each) => each.first !== each.second);
  return step ? { ...step, winner: step.first > step.second ? "first" : "second" } : null;
}
