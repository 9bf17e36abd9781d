import { ANY_COUNT, oneOf, whole, wholeList } from "../arguments.ts";
import { span } from "../numbers.ts";
import { TURN_SECONDS } from "./event-die.ts";
import { RENOWN } from "./renown.ts";

export const DAMAGE_TYPES = ["physical", "shock", "burning", "toxic"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const COUNTDOWNS = ["slowDeathsDoor", "deathsDoor", "doomed"] as const;
export type Countdown = (typeof COUNTDOWNS)[number];

/** Rows 1 to 7 of each column. */
const TABLE = {
  physical: [
    ["slowDeathsDoor"],
    ["legMaimed"],
    ["armMaimed"],
    ["deathsDoor"],
    ["legLost", "deathsDoor"],
    ["armLost", "deathsDoor"],
    ["brainTrauma", "deathsDoor"],
  ],
  shock: [
    ["stunned"],
    ["unconscious"],
    ["knockedOut", "exhaustion"],
    ["deathsDoor", "exhaustion"],
    ["brainTrauma", "deathsDoor"],
    ["unconscious", "brainTrauma", "deathsDoor"],
    ["doomed"],
  ],
  burning: [
    ["eyeLost"],
    ["mute"],
    ["faceRuined"],
    ["fingersLost"],
    ["deathsDoor", "exhaustion"],
    ["sensesLost", "deathsDoor"],
    ["lungsAndFace", "deathsDoor", "exhaustion"],
  ],
  toxic: [
    ["exhaustion"],
    ["hpHalved"],
    ["noRecovery"],
    ["slowDeathsDoor"],
    ["slowDeathsDoor", "exhaustion"],
    ["deathsDoor"],
    ["immobile", "deathsDoor"],
  ],
} as const;

export type WoundEffect = (typeof TABLE)[DamageType][number][number] | "outOfAction" | "dead" | "pastRevival";

export interface Wound {
  readonly type: DamageType;
  readonly row: number;
  readonly effects: readonly WoundEffect[];
  readonly countdown: Countdown | null;
}

const ROW = { min: 1, max: 99_999 };
const FIRST_FATAL_ROW = 10;

function commonEffects(row: number): WoundEffect[] {
  if (row >= FIRST_FATAL_ROW) return row > 15 ? ["dead", "pastRevival"] : ["dead"];
  return row === 9 ? ["doomed", "outOfAction"] : ["doomed"];
}

export function woundAt({ type, row }: { type: DamageType; row: number }): Wound {
  const column = TABLE[oneOf("type", type, DAMAGE_TYPES)];
  const effects: readonly WoundEffect[] = column[whole("row", row, ROW) - 1] ?? commonEffects(row);
  return { type, row, effects, countdown: COUNTDOWNS.find((countdown) => effects.includes(countdown)) ?? null };
}

/** In place of a wound already held, the next lower one, or null if none is left. `held` is rows of this type. */
export function nextWound(hit: { type: DamageType; row: number; held?: readonly number[] }): Wound | null {
  const wound = woundAt(hit);
  const held = wholeList("held", hit.held ?? [], ROW);
  if (wound.row >= FIRST_FATAL_ROW) return wound;
  const row = span({ min: 1, max: wound.row }).findLast((candidate) => !held.includes(candidate));
  return row ? woundAt({ type: wound.type, row }) : null;
}

export type Turn = "initiative" | "exploration";

export interface Dying {
  readonly countdown: Countdown;
  readonly turnsLeft: number;
}

/** Slow death's door counts Exploration Turns. The others count Initiative Turns. */
export const countedTurn = (countdown: Countdown): Turn =>
  oneOf("countdown", countdown, COUNTDOWNS) === "slowDeathsDoor" ? "exploration" : "initiative";

/** A countdown starts at Renown. A second one keeps the worse kind and never buys time. */
export function startCountdown(wound: { countdown: Countdown; renown: number; already?: Dying | null }): Dying {
  const { countdown, already } = wound;
  const fresh = { countdown, turnsLeft: whole("renown", wound.renown, RENOWN) };
  if (!already) return fresh;
  const worse = COUNTDOWNS.indexOf(countdown) > COUNTDOWNS.indexOf(already.countdown) ? fresh : already;
  if (countedTurn(countdown) !== countedTurn(already.countdown)) return worse;
  return { countdown: worse.countdown, turnsLeft: Math.min(fresh.turnsLeft, already.turnsLeft) };
}

/** How long each stretch of time lasts, apart from an Initiative Turn. A night is two Travel Turns. */
const SECONDS = { ...TURN_SECONDS, night: 2 * TURN_SECONDS.travel };
export type Stretch = Turn | keyof typeof SECONDS;
const STRETCHES: readonly Stretch[] = ["initiative", "exploration", "travel", "night", "downtime"];

/** The turns left after this much time. 0 is death. Anything longer outlasts any count of Initiative Turns. */
export function passTurn({ countdown, turnsLeft, turn }: Dying & { readonly turn: Stretch }): number {
  whole("turnsLeft", turnsLeft, ANY_COUNT);
  const stretch = oneOf("turn", turn, STRETCHES);
  if (countedTurn(countdown) === "initiative") return stretch === "initiative" ? Math.max(0, turnsLeft - 1) : 0;
  return stretch === "initiative" ? turnsLeft : Math.max(0, turnsLeft - SECONDS[stretch] / SECONDS.exploration);
}
