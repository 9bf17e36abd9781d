import { whole } from "../arguments.ts";
import { D20, d20Odds } from "../numbers.ts";

export const PRIMARIES = ["mgt", "tech", "mnd", "wil"] as const;
export const SECONDARIES = ["foc", "ref"] as const;
export const RANKS = ["untrained", "trained", "expert", "master"] as const;
export const DIFFICULTIES = ["easy", "standard", "hard", "extreme"] as const;

export type Primary = (typeof PRIMARIES)[number];
export type Secondary = (typeof SECONDARIES)[number];
export type Rank = (typeof RANKS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

export const RANK_BONUS: Readonly<Record<Rank, number>> = { untrained: 0, trained: 2, expert: 4, master: 6 };
export const DIFFICULTY_BONUS: Readonly<Record<Difficulty, number>> = { easy: 4, standard: 0, hard: -4, extreme: -8 };

export interface Check {
  readonly primary: number;
  readonly secondary: number;
  readonly skill?: number;
  readonly difficulty?: number;
  readonly threat?: number;
  readonly modifier?: number;
}

export interface CheckResult {
  readonly target: number;
  readonly success: boolean;
  /** The face, if it is one that decides the check by itself. */
  readonly natural: 1 | 20 | null;
}

/** F1: every modifier moves the target, never the die. */
export function targetNumber({
  primary,
  secondary,
  skill = 0,
  difficulty = 0,
  threat = 0,
  modifier = 0,
}: Check): number {
  const base = whole("primary", primary) + whole("secondary", secondary) + whole("skill", skill);
  return base + whole("difficulty", difficulty) + whole("modifier", modifier) - whole("threat", threat);
}

/** F1, F5: at or under the target, but a 1 always succeeds and a 20 always fails. */
export function judgeCheck({ die, ...check }: Check & { readonly die: number }): CheckResult {
  const target = targetNumber(check);
  const face = whole("die", die, D20);
  const natural = face === 1 || face === 20 ? face : null;
  return { target, success: natural ? natural === 1 : face <= target, natural };
}

export const checkOdds = (check: Check): number => d20Odds((die) => judgeCheck({ ...check, die }).success);
