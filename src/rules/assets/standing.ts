import { ANY_COUNT, whole } from "../arguments.ts";
import { sum } from "../numbers.ts";
import { isSuccess, judgePool, THRESHOLD, type PoolResult, type PoolTerms } from "./pool.ts";

/** What each kind of spend may do. `describe` does nothing to the numbers. */
export const SPEND_EFFECTS = {
  savvy: ["dice", "reroll", "cancel", "describe"],
  surplus: ["cancel", "impact", "describe"],
} as const;

export type SpendSource = keyof typeof SPEND_EFFECTS;
export type SpendEffect = (typeof SPEND_EFFECTS)[SpendSource][number];

export const HELP_MODES = ["mistakes", "threshold"] as const;
export type HelpMode = (typeof HELP_MODES)[number];

export interface Reroll {
  /** The die's place among those first rolled. */
  readonly die: number;
  readonly face: number;
}

export interface Spend {
  readonly source: SpendSource;
  readonly effect: SpendEffect;
  readonly cost: number;
  /** Dice, mistakes or steps of Impact. */
  readonly amount: number;
  readonly rerolls?: readonly Reroll[];
}

export interface Help {
  readonly mode: HelpMode;
  readonly successes: number;
}

export interface Test extends PoolTerms {
  /** As first rolled. */
  readonly faces: readonly number[];
  /** Oldest first. */
  readonly spends?: readonly Spend[];
  readonly assists?: readonly Help[];
  /** Successes from the earlier rounds of an extended test. */
  readonly carried?: number;
  /** While false, the threshold decides the verdict and nothing else. */
  readonly revealed?: boolean;
}

export interface Standing extends PoolResult {
  /** After rerolls. */
  readonly faces: readonly number[];
  /** The 1s showing. `mistakes` is those of them that stand. */
  readonly ones: number;
  /** Cancellations that found no mistake on this roll. */
  readonly spare: number;
  /** The successes of the assists that lower the threshold. */
  readonly lowered: number;
  /** After assists. */
  readonly threshold: number | null;
  /** The overage that can still be spent. */
  readonly surplus: number;
  readonly impactSteps: number;
  /** Surplus spends that the overage does not pay for, since the threshold has risen or been hidden. */
  readonly lapsed: readonly Spend[];
}

export function afterRerolls(faces: readonly number[], spends: readonly Spend[]): number[] {
  const rerolls = spends.flatMap((spend) => spend.rerolls ?? []);
  return faces.map((face, die) => rerolls.findLast((reroll) => reroll.die === die)?.face ?? face);
}

/** A7: the places of the dice most worth rerolling, which are the lowest. A success is never thrown away. */
export function worstDice(faces: readonly number[], count: number): number[] {
  return [...faces.entries()]
    .filter(([, face]) => !isSuccess(face))
    .sort(([, one], [, other]) => one - other)
    .slice(0, count)
    .map(([die]) => die);
}

/** A5, A6, A7, A11: rerolls, then the fumble on the faces, then assists, then spends. */
export function settleTest(test: Test): Standing {
  const { spends = [], assists = [], carried = 0, revealed = true, threshold: set = null } = test;
  const faces = afterRerolls(test.faces, spends);
  const { successes, mistakes: ones, fumble } = judgePool({ ...test, faces });

  const helped = (mode: HelpMode): number =>
    sum(assists.map((help) => (help.mode === mode ? whole("successes", help.successes, ANY_COUNT) : 0)));
  const lowered = helped("threshold");
  const threshold = set === null ? null : Math.max(THRESHOLD.min, set - lowered);
  const margin = threshold === null ? null : whole("carried", carried, ANY_COUNT) + successes - threshold;
  const overage = margin === null ? null : Math.max(0, margin);

  let surplus = revealed ? (overage ?? 0) : 0;
  const lapsed: Spend[] = [];
  for (const spend of spends.filter(({ source }) => source === "surplus")) {
    if (spend.cost > surplus) lapsed.push(spend);
    else surplus -= spend.cost;
  }
  const bought = (effect: SpendEffect): number =>
    sum(spends.map((spend) => (spend.effect === effect && !lapsed.includes(spend) ? spend.amount : 0)));
  const cancelled = fumble ? 0 : helped("mistakes") + bought("cancel");

  return {
    faces,
    successes,
    ones,
    mistakes: Math.max(0, ones - cancelled),
    spare: Math.max(0, cancelled - ones),
    fumble,
    lowered,
    threshold,
    success: margin === null ? null : margin >= 0,
    overage,
    surplus,
    impactSteps: bought("impact"),
    lapsed,
  };
}
