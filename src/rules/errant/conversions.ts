import { ANY_SCORE, whole } from "../arguments.ts";
import { D6, readWhole, sum, tidyText } from "../numbers.ts";

export const ADVANTAGE = -4;
export const DISADVANTAGE = 4;

/** E7: other games' difficulties, as a DV. */
export const dvFromDc = (dc: number): number => whole("dc", dc) - 10;
export const dvFromChance = (chance: number): number => 10 - 2 * whole("chance", chance, D6);
export const dvFromHarm = (chance: number): number => 2 * whole("chance", chance, D6) - 2;

export interface Conversion {
  readonly kind: "dc" | "chance" | "harm" | "advantage" | "disadvantage";
  /** The DC, or the x of x-in-6. */
  readonly from: number | null;
  readonly dv: number;
}

export interface TypedDv {
  readonly dv: number;
  readonly conversions: readonly Conversion[];
}

const LONGEST = 100;
const EDGE =
  /(?:[+,;&] ?)?\(?(?:(?:with|w\/|at|and) ?)?(?<![a-z])(dis(?:-? ?adv(?:antage)?)?|adv(?:antage)?)\b\.?\)?,?/g;

function readBase(text: string, save: boolean): TypedDv | null {
  const chance = Number(/^([1-6]) ?(?:-? ?(?:in|out of) ?-?|[:/]) ?6(?: chance)?$/.exec(text)?.[1]);
  if (chance) {
    const dv = save ? dvFromHarm(chance) : dvFromChance(chance);
    return { dv, conversions: [{ kind: save ? "harm" : "chance", from: chance, dv }] };
  }
  const [, label, digits = ""] = /^(?:(d[cv]) ?[:=]?)?(.*)$/.exec(text) ?? [];
  const value = readWhole(digits);
  if (value === null || Math.abs(value) > ANY_SCORE.max) return null;
  if (label !== "dc") return { dv: value, conversions: [] };
  // No game has a DC below 0, so the dash in "DC-15" is not a sign.
  const from = Math.abs(value);
  return { dv: dvFromDc(from), conversions: [{ kind: "dc", from, dv: dvFromDc(from) }] };
}

/** E7: a DV as people type it, or null. On a save, x-in-6 is the chance of harm. */
export function readDv(text: string, { save = false }: { save?: boolean } = {}): TypedDv | null {
  if (typeof text !== "string") throw new TypeError("text must be a string.");
  const typed = tidyText(text).toLowerCase();
  if (!typed || typed.length > LONGEST) return null;
  const against = new Set(Array.from(typed.matchAll(EDGE), ([, word = ""]) => word.startsWith("dis")));
  const edges = Array.from(against, (worse): Conversion =>
    worse ? { kind: "disadvantage", from: null, dv: DISADVANTAGE } : { kind: "advantage", from: null, dv: ADVANTAGE },
  );
  const base = readBase(typed.replace(EDGE, " ").trim() || "0", save);
  return base && { dv: base.dv + sum(edges.map(({ dv }) => dv)), conversions: [...base.conversions, ...edges] };
}
