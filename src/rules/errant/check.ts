import { whole, wholeList } from "../arguments.ts";
import { D20, d20Odds, sum } from "../numbers.ts";

export const ATTRIBUTES = ["phys", "skill", "mind", "pres"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export interface Check {
  readonly attribute: number;
  readonly dv: number;
}

export interface CheckResult {
  readonly success: boolean;
  readonly automatic: boolean;
}

/** E2: a DV below 0 succeeds with no die. */
export const isAutomatic = (dv: number): boolean => whole("dv", dv) < 0;

/** E1: above the DV, at or under the attribute. The die may be left out of an automatic success. */
export function judgeCheck({ attribute, dv, die }: Check & { readonly die?: number | null }): CheckResult {
  whole("attribute", attribute);
  if (!isAutomatic(dv)) {
    const face = whole("die", die, D20);
    return { success: dv < face && face <= attribute, automatic: false };
  }
  if (die !== undefined && die !== null) whole("die", die, D20);
  return { success: true, automatic: true };
}

export const checkOdds = ({ attribute, dv }: Check): number =>
  d20Odds((die) => judgeCheck({ attribute, dv, die }).success);

/** E3: an NPC has one score for all four attributes. */
export const npcAttribute = (threat: number): number => whole("threat", threat) + 8;

/** E4: what helpers take off the DV, as a modifier. Either they add up or only the best counts. */
export function helpModifier({ helpers, stack }: { helpers: readonly number[]; stack: boolean }): number {
  const amounts = wholeList("helpers", helpers, { min: 0, max: 99 });
  return 0 - (stack ? sum(amounts) : Math.max(0, ...amounts));
}

/** The least by which the DV must fall for this die to succeed. Above the attribute, it must fall below 0. */
export function aidNeeded({ attribute, dv, die }: Check & { readonly die: number }): number {
  if (judgeCheck({ attribute, dv, die }).success) return 0;
  return dv + 1 - (die > attribute ? 0 : die);
}
