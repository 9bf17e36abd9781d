import { ANY_SCORE, whole } from "../arguments.ts";
import { D6, readWhole, sum, tidyText } from "../numbers.ts";

const ADVANTAGE = -4;
const DISADVANTAGE = 4;

/** E7: other games' difficulties, as a DV. */
const dvFromDc = (dc: number): number => whole("dc", dc) - 10;
const dvFromChance = (chance: number): number => 10 - 2 * whole("chance", chance, D6);
const dvFromHarm = (chance: number): number => 2 * whole("chance", chance, D6) - 2;

export interface Conversion {
  readonly kind: "dc" | "chance" | "harm" | "advantage" | "disadvantage";
  /** The DC, or the x of x-in-6. */
  readonly from: number | null;
  readonly dv: number;
}

export interface TypedDv {
  readonly dv: number;
  readonly conversions: readonly Conversion[];
  /** True for a bare advantage or disadvantage, which moves whatever the DV would have been. */
  readonly relative: boolean;
}

const LONGEST = 100;
const NUMBERS = ["one", "two", "three", "four", "five", "six"];
const EDGE =
  /(?:[-+,;&/] ?)?(?:(?:with|w\/|at|and) ?)?(?<![a-z])(dis(?:-? ?ad(?:v|vantaged?)?)?|adv(?:antaged?)?)\b[.,]?/g;
const IN_SIX = /^(?:an? )?([1-6])(?: chances?)?[ -]*(?:in|out[ -]of|[:/])[ -]*6(?: chance)?$/;
const ONE_TO = /^1 ?(?:-|to) ?([1-6]) (?:in|on) (?:a |1(?=d))?d?6$/;
const LABELLED = /^(?:(d[cv]) ?[:=]?(.*)|(.*?)(d[cv])?)$/;

function readBase(text: string, save: boolean): Omit<TypedDv, "relative"> | null {
  const figures = text.replace(/[a-z]+/g, (word) => String(NUMBERS.indexOf(word) + 1 || word));
  const chance = Number((IN_SIX.exec(figures) ?? ONE_TO.exec(figures))?.[1]);
  if (chance) {
    const dv = save ? dvFromHarm(chance) : dvFromChance(chance);
    return { dv, conversions: [{ kind: save ? "harm" : "chance", from: chance, dv }] };
  }
  const [, before, following, preceding, after] = LABELLED.exec(text) ?? [];
  const value = readWhole(following ?? preceding ?? "");
  if (value === null || Math.abs(value) > ANY_SCORE.max) return null;
  if ((before ?? after) !== "dc") return { dv: value, conversions: [] };
  // No game has a DC below 0, so the dash in "DC-15" is not a sign.
  const from = Math.abs(value);
  return { dv: dvFromDc(from), conversions: [{ kind: "dc", from, dv: dvFromDc(from) }] };
}

/** E7: a DV as people type it, or null. On a save, x-in-6 is the chance of harm. */
export function readDv(text: string, { save = false }: { save?: boolean } = {}): TypedDv | null {
  if (typeof text !== "string") throw new TypeError("text must be a string.");
  if (text.length > LONGEST) return null;
  // Quotes, brackets and Markdown come along when a difficulty is copied out of an adventure.
  const typed = tidyText(text.replace(/["'“”‘’`*()[\]]/g, " "))
    .toLowerCase()
    .replace(/\bd\. ?([cv])\b\.?|\bdifficulty ([cv])(?:lass|alue)/, "d$1$2")
    .replace(/ ?\.$/, "");
  const against = new Set(Array.from(typed.matchAll(EDGE), ([, word = ""]) => word.startsWith("dis")));
  const edges = Array.from(against, (worse): Conversion =>
    worse ? { kind: "disadvantage", from: null, dv: DISADVANTAGE } : { kind: "advantage", from: null, dv: ADVANTAGE },
  );
  const rest = typed.replace(EDGE, " ").trim();
  const base = readBase(rest || (edges.length ? "0" : ""), save);
  if (!base) return null;
  return {
    dv: base.dv + sum(edges.map(({ dv }) => dv)),
    conversions: [...base.conversions, ...edges],
    relative: !rest,
  };
}
