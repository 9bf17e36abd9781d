import { ANY_COUNT, oneOf, whole, wholeList } from "../arguments.ts";
import { D6 } from "../numbers.ts";
import { isOverloaded } from "./inventory.ts";

export const TURN_KINDS = ["exploration", "travel", "downtime"] as const;
export type TurnKind = (typeof TURN_KINDS)[number];

/** A Downtime Turn is a month, taken as 30 days. */
export const TURN_SECONDS: Readonly<Record<TurnKind, number>> = {
  exploration: 600,
  travel: 14_400,
  downtime: 2_592_000,
};

const EVENTS = {
  exploration: ["encounter", "rest", "burn", "localEffect", "encounterSign", "free"],
  travel: ["encounter", "rest", "rations", "localEffect", "encounterSign", "free"],
  downtime: ["encounter", "complication", "expiration", "trend", "intimation", "free"],
} as const;
export type TurnEvent = (typeof EVENTS)[TurnKind][number];

export const COMPANY_PACES = ["slow", "normal", "quick"] as const;
export type CompanyPace = (typeof COMPANY_PACES)[number];

export interface March {
  readonly pace?: CompanyPace;
  readonly restedLastTurn?: boolean;
  /** Each member's Encumbrance. */
  readonly encumbrances?: readonly number[];
}

export interface EventDice {
  readonly positive: number;
  readonly negative: number;
}

/** The positive and negative dice that the Company earns by how it moves. */
export function companyDice({ pace = "normal", restedLastTurn = false, encumbrances = [] }: March): EventDice {
  oneOf("pace", pace, COMPANY_PACES);
  const negative = [pace === "quick", restedLastTurn, ...encumbrances.map(isOverloaded)].filter(Boolean).length;
  return { positive: pace === "slow" ? 1 : 0, negative };
}

/** Positive and negative dice cancel, and each one left adds a d6. */
export function eventRoll({ positive, negative }: EventDice): { count: number; keep: "highest" | "lowest" } {
  const net = whole("positive", positive, ANY_COUNT) - whole("negative", negative, ANY_COUNT);
  return { count: 1 + Math.abs(net), keep: net < 0 ? "lowest" : "highest" };
}

export function keptFace({ faces, keep }: { faces: readonly number[]; keep: "highest" | "lowest" }): number {
  const rolled = wholeList("faces", faces, D6);
  if (!rolled.length) throw new RangeError("faces must hold at least one die.");
  return oneOf("keep", keep, ["highest", "lowest"]) === "highest" ? Math.max(...rolled) : Math.min(...rolled);
}

export const eventAt = ({ kind, die }: { kind: TurnKind; die: number }): TurnEvent =>
  EVENTS[oneOf("kind", kind, TURN_KINDS)][whole("die", die, D6) - 1] ?? "free";
