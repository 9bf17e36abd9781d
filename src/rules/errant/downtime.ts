// The sums of a Downtime Turn, apart from its projects.
import { ANY_COUNT, ANY_SCORE, oneOf, whole } from "../arguments.ts";
import type { Attribute } from "./check.ts";
import { DOCTRINE } from "./miracles.ts";
import { livingCosts, MONEY } from "./money.ts";
import { RENOWN } from "./renown.ts";
import { TIER } from "./trade.ts";

export const VICES = ["carousing", "frippery", "obscurantism", "doGoodery"] as const;
export type Vice = (typeof VICES)[number];

export const VICE_SAVE: Readonly<Record<Vice, Attribute>> = {
  carousing: "phys",
  frippery: "skill",
  obscurantism: "mind",
  doGoodery: "pres",
};

/** The pennies that each point of the Conspicuous Consumption roll wastes. */
export const wastePerPoint = (tier: number): number => 200 * whole("tier", tier, TIER);

export interface Spree {
  /** In pennies, and so in XP. */
  readonly wasted: number;
  readonly borrowed: number;
  /** Of the save. Null if nothing is borrowed. */
  readonly dv: number | null;
}

/** `roll` includes any modifier, and `purse` is in pennies. */
export function judgeConsumption({ tier, roll, purse }: { tier: number; roll: number; purse: number }): Spree {
  const wasted = Math.max(0, whole("roll", roll, ANY_SCORE)) * wastePerPoint(tier);
  const borrowed = Math.max(0, wasted - whole("purse", purse, MONEY));
  return { wasted, borrowed, dv: borrowed ? roll : null };
}

export const doubledDebt = (debt: number): number => Math.min(MONEY.max, 2 * whole("debt", debt, MONEY));

/** Half of the purse. An accountant makes that a quarter, and takes a twentieth as a fee. */
export const lifestyleCost = ({ purse, accountant = false }: { purse: number; accountant?: boolean }): number =>
  accountant ? Math.floor(whole("purse", purse, MONEY) / 4) + Math.floor(purse / 20) : livingCosts(purse);

export const TRAINING_FORMULA = "5d4kh4";

/** `attempts` counts those already made, on any attribute. */
export const trainingCost = (attempts: number): number =>
  Math.min(MONEY.max, 1000 * 2 ** whole("attempts", attempts, ANY_COUNT));

export const trainingWorks = ({ total, score, trainer }: { total: number; score: number; trainer: number }): boolean =>
  Math.min(whole("total", total), whole("trainer", trainer)) > whole("score", score);

export const MEDIA = ["potion", "oil", "powder", "wafer", "incense", "pill"] as const;
export type Medium = (typeof MEDIA)[number];

const MEDIUM_DV: Readonly<Record<Medium, number>> = { potion: 0, oil: 0, powder: 0, wafer: 1, incense: 2, pill: 4 };

/** The DV of the skill Check, and the room that the product takes, in quarter slots. */
export function alchemy({ components, medium }: { components: number; medium: Medium }): {
  dv: number;
  quarters: number;
} {
  const dv = whole("components", components, ANY_COUNT) + MEDIUM_DV[oneOf("medium", medium, MEDIA)];
  return { dv, quarters: medium === "pill" ? 0 : components };
}

export const pactDv = (doctrine: number): number => 2 * whole("doctrine", doctrine, DOCTRINE);

export const solvingDv = ({ renown, failures }: { renown: number; failures: number }): number =>
  8 - whole("renown", renown, RENOWN) + whole("failures", failures, ANY_COUNT);
