import { t } from "../../../foundry/i18n.ts";
import { tidyFormula } from "../../../rules/falchion/formula.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { hpVital, vitals } from "../../../table/sheets/figures.ts";
import { itemList, onItem, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { requestDefence, requestSave } from "../creatures/requests.ts";
import { FalchionAttackModel } from "../models/attack.ts";
import type { CreatureModel } from "../models/creature.ts";
import { rollMorale } from "../rolls/morale.ts";
import { ARMOUR, armourVitals, GEAR, HEXCITES } from "./gear.ts";

const ATTACKS: ItemList<CreatureModel, FalchionAttackModel> = {
  type: "falchionAttack",
  model: FalchionAttackModel,
  words: "falchionAttacks",
  note: ({ rider, alternative }) => [rider, alternative && t("Sheet.Falchion.instead")].filter(Boolean).join(" · "),
  fields: ["count"],
  use: ({ damage }) => ({ action: "requestDefence", label: "Sheet.Falchion.askDefence", total: tidyFormula(damage) }),
};

export class CreatureSheet extends ErrantryActorSheet<CreatureModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-falchion"],
    position: { height: 500 },
    actions: ownerActions<CreatureSheet>({
      requestDefence: onItem(FalchionAttackModel, (attack, actor) => requestDefence(actor, attack)),
      requestSave: ({ actor }) => requestSave(actor),
      rollMorale: ({ actor }) => rollMorale(actor),
    }),
  };

  static override PARTS = {
    header: part("creature/header"),
    tabs: part("tabs"),
    battle: part("lists"),
    gear: part("lists"),
    effects: part("effects"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("battle", "gear", "effects", "notes");

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    switch (partId) {
      case "header":
        context.vitals = vitals(hpVital(this), { value: field(this, "hd") }, ...armourVitals(this), {
          value: field(this, "morale"),
        });
        context.attacks = itemsOf(this.actor, FalchionAttackModel).map(({ parent: { id, name } }) => ({ id, name }));
        break;
      case "battle":
        context.lists = [await itemList(this, ATTACKS)];
        break;
      case "gear":
        context.lists = [await itemList(this, GEAR), await itemList(this, ARMOUR), await itemList(this, HEXCITES)];
    }
    return context;
  }

  protected override _takesItem(type: string): boolean {
    return [ATTACKS, GEAR, ARMOUR, HEXCITES].some((list) => list.type === type);
  }
}
