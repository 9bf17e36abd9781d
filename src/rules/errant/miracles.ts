import { ANY_COUNT, whole, wholeList, type Range } from "../arguments.ts";
import { D6, sum } from "../numbers.ts";

export const RELICS = ["blade", "wand", "talisman", "chalice"] as const;
export type Relic = (typeof RELICS)[number];
export const DOCTRINE: Range = { min: 1, max: 5 };
export const MIRACLE_RESULTS = ["apotheosis", "woe", "pact", "boon"] as const;
export type MiracleResult = (typeof MIRACLE_RESULTS)[number];

/** By doctrine: the lowest totals that give a woe, a pact and a boon. */
const DOCTRINE_BANDS: Readonly<Record<number, readonly number[]>> = {
  1: [4, 7, 10],
  2: [4, 8, 11],
  3: [5, 12, 16],
  4: [5, 13, 17],
  5: [6, 15, 20],
};

export interface Prayer {
  readonly faces: readonly number[];
  readonly favour?: number;
}

/** The d6s in a Miracle or a beneficence. */
export const miracleDice = (relics: number): number => 1 + whole("relics", relics, { min: 0, max: 99 });

function resultOf(total: number, doctrine: number): MiracleResult {
  const bands = DOCTRINE_BANDS[whole("doctrine", doctrine, DOCTRINE)] ?? [];
  return MIRACLE_RESULTS[bands.filter((lowest) => total >= lowest).length] ?? "boon";
}

export function judgeMiracle(prayer: Prayer & { readonly doctrine: number }): { total: number; result: MiracleResult } {
  const rolled = sum(wholeList("faces", prayer.faces, D6));
  if (!rolled) throw new RangeError("faces must hold at least one die.");
  const total = rolled + whole("favour", prayer.favour ?? 0, ANY_COUNT);
  return { total, result: resultOf(total, prayer.doctrine) };
}

/** The chance of each result. */
export function miracleOdds(prayer: {
  relics: number;
  favour?: number;
  doctrine: number;
}): Record<MiracleResult, number> {
  const dice = miracleDice(prayer.relics);
  // By total, the chance that the dice so far add up to it.
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = Array.from(
      { length: before.length + D6.max },
      (_, total) => sum(before.slice(Math.max(0, total - D6.max), total)) / D6.max,
    );
  }
  const favour = whole("favour", prayer.favour ?? 0, ANY_COUNT);
  const odds = { apotheosis: 0, woe: 0, pact: 0, boon: 0 };
  chances.forEach((chance, total) => (odds[resultOf(total + favour, prayer.doctrine)] += chance));
  // Rounding must not make a certainty read as almost certain.
  const all = sum(Object.values(odds));
  for (const result of MIRACLE_RESULTS) odds[result] /= all;
  return odds;
}

export interface Beneficence {
  readonly total: number;
  readonly result: Exclude<MiracleResult, "pact"> | "mark";
  readonly healing: number;
}

/** Doctrine 1's bands, with a mark on the patient in place of a pact. It heals whoever survives it. */
export function judgeBeneficence(prayer: Prayer): Beneficence {
  const { total, result } = judgeMiracle({ ...prayer, doctrine: 1 });
  return { total, result: result === "pact" ? "mark" : result, healing: result === "apotheosis" ? 0 : total };
}

/** The healing left after lifting Statuses (10 each) and wounds (20 each), or null if it does not reach. */
export function healingAfterCures(cure: { healing: number; statuses?: number; wounds?: number }): number | null {
  const cost =
    10 * whole("statuses", cure.statuses ?? 0, ANY_COUNT) + 20 * whole("wounds", cure.wounds ?? 0, ANY_COUNT);
  return whole("healing", cure.healing, ANY_COUNT) < cost ? null : cure.healing - cost;
}

/** The kind of woe for each face of the d20, where a Covenant has no table of its own. */
export const GENERAL_WOES = [
  ...(["damage", "debility", "change", "lasting", "debility", "lasting", "damage", "lasting", "damage"] as const),
  ...(["lasting", "change", "task", "loss", "great", "lasting", "lasting", "spread", "worsening"] as const),
  ...(["doom", "death"] as const),
] as const;
