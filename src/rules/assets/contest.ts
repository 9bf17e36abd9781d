import { whole } from "../arguments.ts";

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

/** Null while the sides are level in everything, so that a roll-off is needed. */
export function judgeContest({ first, second, rollOffs = [] }: Contest): ContestResult | null {
  const steps = [
    ...CONTEST_STEPS.map((by) => ({
      by,
      first: whole(`first.${by}`, first[by]),
      second: whole(`second.${by}`, second[by]),
    })),
    ...rollOffs.map((dice) => ({ ...dice, by: "rollOff" as const })),
  ];
  const step = steps.find((each) => each.first !== each.second);
  return step ? { ...step, winner: step.first > step.second ? "first" : "second" } : null;
}
