// Who can be hired, for how much, and how far they can be trusted.
import { ANY_COUNT, oneOf, whole, type Range } from "../arguments.ts";
import { clamp } from "../numbers.ts";
import { TURN_SECONDS } from "./event-die.ts";
import { MONEY } from "./money.ts";
import { MORALE } from "../morale.ts";

export const RETAINER_KINDS = ["hireling", "specialist", "henchman"] as const;
export type RetainerKind = (typeof RETAINER_KINDS)[number];

export const ROLES = ["porter", "teamster", "explorer", "specialist", "warrior", "professional", "magicUser"] as const;
export type Role = (typeof ROLES)[number];

export const KIND_OF_ROLE: Readonly<Record<Role, RetainerKind>> = {
  porter: "hireling",
  teamster: "hireling",
  explorer: "hireling",
  specialist: "specialist",
  warrior: "henchman",
  professional: "henchman",
  magicUser: "henchman",
};

export const HIRELING_SCORE = 8;
export const PORTER_SLOTS = 4;
export const EXPLORER_DV = -4;

/** The faces of a henchman's damage die. */
export const HENCHMAN_DIE: Readonly<Partial<Record<Role, number>>> = { warrior: 8, professional: 6, magicUser: 4 };

/** The rest that brings back a henchman's combat dice, sure successes or powers. They have as many as their Renown. */
export const HENCHMAN_REST: Readonly<Partial<Record<Role, "night" | "downtime">>> = {
  warrior: "night",
  professional: "downtime",
  magicUser: "night",
};

/** By settlement: the faces of the die that gives a henchman's Renown. */
export const RENOWN_DIE = { hamlet: 1, village: 2, town: 3, city: 4, metropolis: 5 } as const;

/** How many of one kind an Errant may employ. */
export const retainerLimit = ({ kind, pres }: { kind: RetainerKind; pres: number }): number =>
  Math.floor(whole("pres", pres, ANY_COUNT) / (oneOf("kind", kind, RETAINER_KINDS) === "henchman" ? 4 : 1));

/** In quarters of the usual pay. Only the first three count toward Morale. */
export const RAISE: Range = { min: 0, max: 3 };
export const MORALE_ROLL: Range = { min: 2, max: 12 };

/** The number of these thresholds that a value has reached. */
const reached = (value: number, thresholds: readonly number[]): number =>
  thresholds.filter((threshold) => value >= threshold).length;

/** The Morale that an employer's pres commands. */
export const moraleFromPres = (pres: number): number => 5 + reached(whole("pres", pres, ANY_COUNT), [5, 9, 14, 17, 19]);

/** What the 2d6 that is rolled on hiring adds, with the raise added to the roll. */
export const moraleFromRoll = ({ roll, raise = 0 }: { roll: number; raise?: number }): number =>
  -2 + reached(whole("roll", roll, MORALE_ROLL) + whole("raise", raise, RAISE), [3, 6, 9, 12]);

/** `bonus` is whatever else the GM allows for. */
export const retainerMorale = (terms: { pres: number; roll: number; raise?: number; bonus?: number }): number =>
  clamp(moraleFromPres(terms.pres) + moraleFromRoll(terms) + whole("bonus", terms.bonus ?? 0), MORALE);

/** A henchman's share of treasure, in quarters. Half is usual, and the least that they take. */
export const SHARE: Range = { min: 2, max: 4 };

/** A larger share counts as a raise: three quarters is half as much again. */
export const raiseFromShare = (share: number): number =>
  Math.min(RAISE.max, 2 * (whole("share", share, SHARE) - SHARE.min));

export const xpFromShare = (pennies: number): number => Math.floor(whole("pennies", pennies, MONEY) / 2);

export const PERIODS = ["month", "day"] as const;
export type Period = (typeof PERIODS)[number];

export const PERIOD_SECONDS: Readonly<Record<Period, number>> = { month: TURN_SECONDS.downtime, day: 86_400 };

/** The pay for one period, from the listed monthly wage. A part of a penny is rounded up. */
export const wageFor = ({ monthly, period, raise = 0 }: { monthly: number; period: Period; raise?: number }): number =>
  Math.ceil(
    (whole("monthly", monthly, MONEY) * (4 + whole("raise", raise, RAISE))) /
      (oneOf("period", period, PERIODS) === "day" ? 40 : 4),
  );

/** The periods that have begun and are not paid for, since each is paid in advance. Times are in seconds. */
export const periodsDue = ({ paidUntil, now, period }: { paidUntil: number; now: number; period: Period }): number =>
  now < paidUntil ? 0 : 1 + Math.floor((now - paidUntil) / PERIOD_SECONDS[oneOf("period", period, PERIODS)]);
