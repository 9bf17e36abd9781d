import { t } from "../../../foundry/i18n.ts";
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { SPEND_EFFECTS, type SpendEffect, type SpendSource } from "../../../rules/assets/standing.ts";
import { TRACKER } from "../../../rules/assets/trackers.ts";
import {
  choiceField,
  lineField,
  sparseRowsField,
  wholeField,
  type Choice,
  type DataSchema,
  type Line,
  type SparseRows,
  type Whole,
} from "../../../table/models/fields.ts";
import { SettingModel, type Plain } from "../../../table/setting-model.ts";
import { ModelSetting } from "../../../table/settings.ts";

/** Characters store an entry's id and cards copy its words, so it can be renamed or removed freely. */
interface EntrySchema extends DataSchema {
  id: Line;
  label: Line;
}

interface SpendSchema extends EntrySchema {
  effect: Choice<SpendEffect>;
  cost: Whole;
  amount: Whole;
}

interface StateSchema extends EntrySchema {
  text: Line;
  /** Added to every pool from this state upward. */
  dice: Whole;
}

interface TierSchema extends EntrySchema {
  at: Whole;
  dice: Whole;
}

/** The lists that the game's text announces but does not contain. */
interface ListsSchema extends DataSchema {
  attributes: SparseRows<EntrySchema>;
  surplusSpends: SparseRows<SpendSchema>;
  savvySpends: SparseRows<SpendSchema>;
  thresholdHints: SparseRows<EntrySchema>;
  /** Calm, then each state above it. */
  alarmStates: SparseRows<StateSchema>;
  /** For a location that has none of its own. */
  heatTiers: SparseRows<TierSchema>;
}

interface RemovedSchema extends EntrySchema {
  list: Line;
}

interface Schema extends ListsSchema {
  /** Each entry as it was last called, so that one which is added again under that name gets its id back. */
  removed: SparseRows<RemovedSchema>;
}

export type HouseEntry = Plain<EntrySchema>;
export type HouseSpend = Plain<SpendSchema>;
export type AlarmState = Plain<StateSchema>;
export type HouseLists = Required<Plain<ListsSchema>>;
export type RemovedEntry = Plain<RemovedSchema>;

const entrySchema = (): EntrySchema => ({ id: lineField(), label: lineField() });

const spendSchema = (source: SpendSource): SpendSchema => ({
  ...entrySchema(),
  effect: choiceField<SpendEffect, "describe">(SPEND_EFFECTS[source], "describe"),
  cost: wholeField({ initial: 1, min: 1 }),
  amount: wholeField({ initial: 1, min: 1 }),
});

/** Holds only the lists that the GM has changed, so that the others follow each user's language. */
class HouseListsModel extends SettingModel<Schema> {
  static override key = "houseLists";

  static override defineSchema(): Schema {
    return {
      attributes: sparseRowsField(entrySchema(), { min: 1 }),
      surplusSpends: sparseRowsField(spendSchema("surplus")),
      savvySpends: sparseRowsField(spendSchema("savvy")),
      thresholdHints: sparseRowsField(entrySchema()),
      alarmStates: sparseRowsField({ ...entrySchema(), text: lineField(), dice: wholeField(ANY_SCORE) }, { min: 2 }),
      heatTiers: sparseRowsField({
        ...entrySchema(),
        at: wholeField({ initial: 1, ...TRACKER }),
        dice: wholeField(ANY_SCORE),
      }),
      removed: sparseRowsField({ ...entrySchema(), list: lineField() }),
    };
  }
}

export const houseLists = new ModelSetting(HouseListsModel);

const STATES = ["calm", "uneasy", "suspicious", "searching", "alerted", "hunting", "lockdown"];

const HEAT_TIERS = [
  { id: "wary", at: 5, dice: 0 },
  { id: "tightened", at: 10, dice: -1 },
  { id: "watched", at: 20, dice: -1 },
  { id: "expected", at: 30, dice: -1 },
];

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
  heatTiers: () => HEAT_TIERS.map((tier) => ({ ...tier, label: t(`House.Heat.${tier.id}`) })),
};

export const houseList = <Name extends keyof HouseLists>(name: Name): HouseLists[Name] => {
  const changed: Partial<HouseLists> = houseLists.value;
  return changed[name] ?? HOUSE_DEFAULTS[name]();
};

export const alarmStates = (): readonly AlarmState[] => houseList("alarmStates");

/** A1, house: the game's text names no attributes. */
export const houseAttributes = (): readonly HouseEntry[] => houseList("attributes");

export const removedEntries = (): readonly RemovedEntry[] => houseLists.value.removed ?? [];

/** What to call an attribute that something names, even if it has left the list. */
export function attributeName(id: string): string {
  const isIt = (entry: HouseEntry): boolean => entry.id === id;
  const gone = [...removedEntries().filter(({ list }) => list === "attributes"), ...HOUSE_DEFAULTS.attributes()];
  return houseAttributes().find(isIt)?.label ?? t("House.removed", { name: gone.find(isIt)?.label ?? id });
}
