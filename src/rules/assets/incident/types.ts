// A run as security could piece it together afterwards.
import type { ActionKind } from "../../action-kinds.ts";

/** Kinds of action that leave the same sort of trace. */
const TRADES = {
  climb: ["climb", "leap"],
  water: ["swim"],
  force: ["force", "shove"],
  sneak: ["sneak", "dodge"],
  flight: ["chase", "steer"],
  theft: ["steal"],
  locks: ["tinker"],
  systems: ["hack"],
  prying: ["search", "listen", "recall", "track"],
  talk: ["lie", "persuade", "haggle"],
  menace: ["threaten"],
  violence: ["fight", "trip", "disarm", "grapple"],
  other: [],
} satisfies Record<string, ActionKind[]>;

export type Trade = keyof typeof TRADES;

export const tradeOf = (deed: string): Trade =>
  (Object.keys(TRADES) as Trade[]).find((trade) => TRADES[trade].some((kind) => kind === deed)) ?? "other";

/** Something of the crew's that reached the alarm pool. */
export interface Slip {
  readonly kind: "slip" | "fumble";
  /** "" if it was private, or nobody's. */
  readonly who: string;
  readonly trade: Trade;
  readonly dice: number;
  /** The name of the obstacle or the extended test, or "". */
  readonly where: string;
}

export type Happening =
  | Slip
  | { readonly kind: "quiet" | "stopped" }
  | { readonly kind: "raised" | "lowered"; readonly state: string; readonly level: number }
  | { readonly kind: "response"; readonly text: string; readonly guards: number }
  | { readonly kind: "zero"; readonly text: string };

export const isSlip = (happening: Happening): happening is Slip => "trade" in happening;

export interface MetObstacle {
  readonly id: string;
  readonly name: string;
  readonly passed: boolean;
  readonly mistakes: number;
  /** Whether it is still there, with a threshold that can rise. */
  readonly canHarden: boolean;
}

export interface Incident {
  /** The same seed gives the same words. */
  readonly seed: string;
  /** The location's name, or "". */
  readonly place: string;
  /** How many runs ended here before. */
  readonly visits: number;
  /** The world's clock, in minutes. */
  readonly clock: number;
  /** The level of the highest alarm state. */
  readonly top: number;
  readonly happenings: readonly Happening[];
  readonly obstacles: readonly MetObstacle[];
}

export const peakOf = ({ happenings }: Incident): number =>
  happenings.reduce((peak, each) => (each.kind === "raised" ? Math.max(peak, each.level) : peak), 0);

export const COUNTERMEASURES = ["obstacle", "harder", "guard", "description"] as const;
export type CountermeasureKind = (typeof COUNTERMEASURES)[number];

export interface Countermeasure {
  readonly kind: CountermeasureKind;
  /** The id of the obstacle to make harder, or the trade against which to add one. */
  readonly what: string;
  /** That obstacle's name, or whose description goes round. */
  readonly name: string;
}
