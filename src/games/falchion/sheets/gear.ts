// What Drifters and creatures both carry and wear.
import { signed, t } from "../../../foundry/i18n.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import type { Vital } from "../../../table/sheets/figures.ts";
import type { ItemList } from "../../../table/sheets/item-list.ts";
import { FalchionArmourModel, wornArmour } from "../models/armour.ts";
import type { CreatureModel } from "../models/creature.ts";
import type { DrifterModel } from "../models/drifter.ts";
import { FalchionGearModel } from "../models/gear.ts";
import { FalchionHexciteModel } from "../models/sorcery.ts";

export const GEAR: ItemList<unknown, FalchionGearModel> = {
  type: "falchionGear",
  model: FalchionGearModel,
  words: "gear",
  fields: ["quantity"],
};

export const ARMOUR: ItemList<unknown, FalchionArmourModel> = {
  type: "falchionArmour",
  model: FalchionArmourModel,
  words: "falchionArmour",
  fields: ["armour", "worn"],
};

export const HEXCITES: ItemList<unknown, FalchionHexciteModel> = {
  type: "falchionHexcite",
  model: FalchionHexciteModel,
  words: "falchionHexcites",
  fields: ["charges.value"],
};

export function armourVitals(sheet: ActorSheet<DrifterModel | CreatureModel>): Vital[] {
  const worn = wornArmour(sheet.actor);
  const own = { value: field(sheet, "armour") };
  return worn ? [own, { label: t("Models.Falchion.worn"), value: signed(worn) }] : [own];
}
