// F5: each effect of a natural 1 or 20 has an outcome and a setting.
import type { NaturalEffect } from "../../../rules/falchion/battle.ts";
import type { OutcomeEffect } from "../../../rules/outcomes.ts";
import { SystemSetting } from "../../../table/settings.ts";

/** The GM's own words or a roll table's UUID, which take the place of the house outcome and its numbers. */
export const effectSettings: Readonly<Record<NaturalEffect, SystemSetting<string>>> = {
  critical: new SystemSetting<string>("falchionCritical", { initial: "" }),
  counterattack: new SystemSetting<string>("falchionCounterattack", { initial: "" }),
  fumble: new SystemSetting<string>("falchionFumble", { initial: "" }),
  equipment: new SystemSetting<string>("falchionEquipment", { initial: "" }),
};

export const naturalId = (effect: NaturalEffect): string => `falchion-${effect}`;

export const ownWordsFor = (effect: NaturalEffect): string => effectSettings[effect].value.trim();

export const hasBlow = (effects: readonly OutcomeEffect[]): boolean => effects.some(({ type }) => type === "blow");
