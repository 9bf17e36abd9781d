// The one 2d6 roll behind everything that takes several Downtime Turns, and the presets that give it a cost and a length.
import { ANY_COUNT, oneOf, whole, type Range } from "../arguments.ts";
import { clamp, D6, span, sum } from "../numbers.ts";
import { MONEY } from "./money.ts";

export const PROJECT_MODIFIER: Range = { min: -3, max: 3 };
export const SUCCESSES: Range = { min: 1, max: 99 };

/** What 7–9 brings: a next try that cannot fail, a setback, or a success on the GM's terms. */
export const PARTIALS = ["sure", "setback", "flawed"] as const;
export type PartialResult = (typeof PARTIALS)[number];
export type ProjectResult = "success" | PartialResult | "failure";

export interface Preset {
  /** The successes that it takes. Without this, the table says. */
  readonly needed?: number;
  /** In pennies, for each try. */
  readonly fee?: number;
  readonly partial: PartialResult;
  /** How many failures end it. */
  readonly mostFailures?: number;
  /** What adds to its roll: paying over the fee, a third of Renown, or proficiency in survival. */
  readonly edge?: "fees" | "renown" | "survival";
  /** Whether it starts with half of an item's price, in materials. */
  readonly materials?: true;
}

const PRESET_DATA = {
  goal: { partial: "sure" },
  apprentice: { needed: 1, fee: 2000, partial: "sure", edge: "fees" },
  journeyman: { needed: 2, fee: 4000, partial: "sure", edge: "fees" },
  master: { needed: 3, fee: 8000, partial: "sure", edge: "fees" },
  talent: { needed: 3, partial: "sure", mostFailures: 3, edge: "renown" },
  feral: { needed: 1, fee: 250, partial: "sure", mostFailures: 3, edge: "survival" },
  wild: { needed: 2, fee: 500, partial: "sure", mostFailures: 3, edge: "survival" },
  exotic: { needed: 3, fee: 1000, partial: "sure", mostFailures: 3, edge: "survival" },
  command: { fee: 250, partial: "sure", mostFailures: 3, edge: "survival" },
  crafting: { partial: "sure", materials: true },
  tinkering: { needed: 1, partial: "flawed", mostFailures: 1, materials: true },
  ritual: { partial: "setback", mostFailures: 3, edge: "renown" },
  investigation: { partial: "setback" },
  proclamation: { partial: "setback" },
} as const;

export type PresetId = keyof typeof PRESET_DATA;
export const PRESETS: Readonly<Record<PresetId, Preset>> = PRESET_DATA;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

/** In order. Each adds its place to a crafting roll, and makes things of one more Quality than the last. */
export const TRADE_RANKS = ["apprentice", "journeyman", "master"] as const;

export const materialsCost = (price: number): number => Math.ceil(whole("price", price, MONEY) / 2);

export const craftingSuccesses = (price: number): number =>
  clamp(Math.ceil(whole("price", price, MONEY) / 2000), SUCCESSES);

/** Each point of `extra` is a quarter of the fee again. */
export const feeWith = ({ fee, extra }: { fee: number; extra: number }): number =>
  Math.ceil((whole("fee", fee, MONEY) * (4 + whole("extra", extra, ANY_COUNT))) / 4);

export const renownEdge = (renown: number): number => Math.floor(whole("renown", renown, ANY_COUNT) / 3);

/** By proficiency points: expertise is one, and mastery two. */
export const survivalEdge = (points: number): number => (whole("points", points, { min: 0, max: 2 }) ? points + 1 : 0);

export const projectModifier = (modifiers: readonly number[]): number => clamp(sum(modifiers), PROJECT_MODIFIER);

/** `total` includes the modifier. */
export function judgeProject({ total, partial }: { total: number; partial: PartialResult }): ProjectResult {
  if (whole("total", total) >= 10) return "success";
  return total >= 7 ? oneOf("partial", partial, PARTIALS) : "failure";
}

export function projectOdds(modifier: number): { success: number; partial: number } {
  const results = span(D6).flatMap((one) =>
    span(D6).map((other) => judgeProject({ total: one + other + modifier, partial: "sure" })),
  );
  const chance = (wanted: ProjectResult): number => results.filter((each) => each === wanted).length / results.length;
  return { success: chance("success"), partial: chance("sure") };
}

export interface Progress {
  readonly successes: number;
  readonly failures: number;
  /** Whether the next try succeeds with no roll. */
  readonly sure: boolean;
  readonly setback: boolean;
}

export const progressAfter = ({ successes, failures }: Progress, result: ProjectResult): Progress => ({
  successes: successes + Number(result === "success" || result === "flawed"),
  failures: failures + Number(result === "failure"),
  sure: result === "sure",
  setback: result === "setback",
});

export type Standing = "open" | "stalled" | "done" | "failed";

export function standingOf(project: Progress & { needed: number; preset: PresetId }): Standing {
  if (project.successes >= project.needed) return "done";
  if (project.failures >= (PRESETS[project.preset].mostFailures ?? Infinity)) return "failed";
  return project.setback ? "stalled" : "open";
}
