import { t } from "../../../foundry/i18n.ts";
import type { SpendEffect } from "../../../rules/assets/standing.ts";
import { SystemSetting } from "../../../table/settings.ts";

/** Characters store an entry's id and cards copy its words, so it can be renamed or removed freely. */
export interface HouseEntry {
  readonly id: string;
  readonly label: string;
}

export interface HouseSpend extends HouseEntry {
  readonly effect: SpendEffect;
  readonly cost: number;
  readonly amount: number;
}

export interface AlarmState extends HouseEntry {
  readonly text: string;
  /** Added to every pool from this state upward. */
  readonly dice: number;
}

/** The lists that the game's text announces but does not contain. */
export interface HouseLists {
  readonly attributes: readonly HouseEntry[];
  readonly surplusSpends: readonly HouseSpend[];
  readonly savvySpends: readonly HouseSpend[];
  readonly thresholdHints: readonly HouseEntry[];
  /** Calm, then each state above it. */
  readonly alarmStates: readonly AlarmState[];
}

/** Holds only the lists that the GM has changed, so that the others follow each user's language. */
export const houseLists = new SystemSetting<Partial<HouseLists>>("houseLists", { initial: {} });

const STATES = ["calm", "uneasy", "suspicious", "searching", "alerted", "hunting", "lockdown"];

const spend = (effect: SpendEffect, label: string, amount = 1): HouseSpend => ({
  id: effect,
  label,
  effect,
  cost: 1,
  amount,
});

export const HOUSE_DEFAULTS: { readonly [Name in keyof HouseLists]: () => HouseLists[Name] } = {
  attributes: () =>
    ["might", "finesse", "wits", "nerve", "charm"].map((id) => ({ id, label: t(`Models.HouseAttribute.${id}`) })),
  surplusSpends: () => (["cancel", "impact", "describe"] as const).map((id) => spend(id, t(`House.Surplus.${id}`))),
  savvySpends: () =>
    (["dice", "reroll", "cancel", "describe"] as const).map((id) =>
      spend(id, t(`House.Savvy.${id}`), id === "dice" ? 2 : 1),
    ),
  thresholdHints: () => ["routine", "tricky", "hard", "daunting"].map((id) => ({ id, label: t(`Pool.Hint.${id}`) })),
  alarmStates: () => STATES.map((id) => ({ id, label: t(`Alarm.State.${id}`), text: "", dice: 0 })),
};

export const houseList = <Name extends keyof HouseLists>(name: Name): HouseLists[Name] =>
  houseLists.value[name] ?? HOUSE_DEFAULTS[name]();

export const alarmStates = (): readonly AlarmState[] => houseList("alarmStates");

/** A1, house: the game's text names no attributes. */
export const houseAttributes = (): readonly HouseEntry[] => houseList("attributes");
