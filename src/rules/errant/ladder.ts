import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import { sum, tidyText } from "../numbers.ts";

/** A flat 1 is kept as a die with one face, which shows both a 1 and its maximum. */
export const DIE_LADDER = [1, 4, 6, 8, 10, 12, 20] as const;

const SITUATIONS = ["improvised", "unarmed", "longRange", "engaged", "mounted", "mountedTarget"] as const;
export type Situation = (typeof SITUATIONS)[number];

const SITUATION_STEPS: Readonly<Record<Situation, number>> = {
  improvised: -1,
  unarmed: -2,
  longRange: -1,
  engaged: -1,
  mounted: 1,
  mountedTarget: -1,
};

/** Enhance (above 0) or impair (below 0) a die. One that is not on the ladder, such as a d3, steps onto it. */
export function stepDie({ size, steps }: { size: number; steps: number }): number {
  whole("size", size, { min: 1, max: ANY_COUNT.max });
  const rungs = DIE_LADDER.filter((rung) => (whole("steps", steps) > 0 ? rung > size : rung < size));
  return (steps > 0 ? rungs : rungs.reverse()).slice(0, Math.abs(steps)).at(-1) ?? size;
}

const DICE = String.raw`(?:[1-9]\d?)?d[1-9]\d{0,2}`;
const FORMULA = new RegExp(String.raw`^(?:${DICE}|\d{1,3})(?:\+${DICE}|[+-]\d{1,3}){0,9}$`);

/** Typed damage such as "2D4 + 1" in one spelling, or null if it is not a sum of dice and numbers. */
export function readDamage(text: string): string | null {
  const formula = tidyText(text)
    .toLowerCase()
    .replace(/ ?([d+-]) ?/g, "$1");
  return FORMULA.test(formula) ? formula.replace(/(?<!\d)d/g, "1d") : null;
}

/** Moves every die in a formula, and leaves the rest as it is. */
export function stepFormula({ formula, steps }: { formula: string; steps: number }): string {
  if (typeof formula !== "string") throw new TypeError("formula must be a string.");
  whole("steps", steps);
  return formula.replace(
    /(?<![a-z@._])d([1-9]\d{0,2})(?!\d)/gi,
    (_, size) => `d${stepDie({ size: Number(size), steps })}`,
  );
}

/** How many of a formula's dice are a flat 1. Each is sure to wear both the weapon and the armour. */
export const flatDice = (formula: string): number =>
  sum([...formula.matchAll(/(?<!\d)(\d*)d1(?!\d)/g)].map(([, count]) => Number(count || 1)));

export interface Circumstances {
  readonly situations?: readonly Situation[];
  /** Any other enhancing or impairing. */
  readonly steps?: number;
  readonly blocks?: number;
  readonly heavy?: boolean;
}

/** All of an attack's steps, summed before any die is moved. Each Block impairs by one. */
export function attackSteps({ situations = [], steps = 0, blocks = 0, heavy = false }: Circumstances): number {
  const situational = situations
    .filter((situation) => !(heavy && situation === "mountedTarget"))
    .map((situation) => SITUATION_STEPS[oneOf("situations", situation, SITUATIONS)]);
  return sum(situational) + whole("steps", steps) - whole("blocks", blocks, ANY_COUNT);
}
