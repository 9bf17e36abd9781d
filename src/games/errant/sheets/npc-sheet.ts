import { t } from "../../../foundry/i18n.ts";
import { readDamage } from "../../../rules/errant/ladder.ts";
import { openProcedure } from "../../../table/requests/procedure.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { hpVital, vitals } from "../../../table/sheets/figures.ts";
import { itemList, onItem, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { rollMorale, rollReaction } from "../combat/encounter.ts";
import { useSpecial } from "../combat/special.ts";
import { formatDice, plus } from "../combat/weapons.ts";
import { ErrantAbilityModel } from "../models/ability.ts";
import { NPC_ATTACK_TYPE, NpcAttackModel } from "../models/npc-attack.ts";
import type { NpcModel } from "../models/npc.ts";
import { parley } from "../negotiation/open.ts";
import { addedDamage, combatButtons } from "./combat.ts";
import { GEAR_LIST, gearActions } from "./gear.ts";
import { drawRolls, rollActions } from "./rolls.ts";

const attacks = (added = 0): ItemList<NpcModel, NpcAttackModel> => ({
  type: NPC_ATTACK_TYPE,
  model: NpcAttackModel,
  words: "npcAttacks",
  note: ({ alternative, count, rider }) =>
    [alternative && t("Combat.instead"), count > 1 && `×${count}`, rider].filter(Boolean).join(" · "),
  roll: ({ parent, formula }) => ({
    options: { weapon: parent.id ?? "" },
    total: formatDice(plus(readDamage(formula) ?? "", added) || formula),
  }),
});

const SPECIALS: ItemList<NpcModel, ErrantAbilityModel> = {
  type: "errantAbility",
  model: ErrantAbilityModel,
  words: "specials",
  buttons: () => [{ action: "useSpecial", icon: "fa-solid fa-burst", label: "Combat.damageWith" }],
};

const STATS = ["threat", "movement", "morale", "alignment"] as const;
const WHEN_MET = ["appearing", "stealth", "sign", "terms.giving", "terms.taking", "terms.convincing"] as const;

export class NpcSheet extends ErrantryActorSheet<NpcModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-errant"],
    position: { height: 640 },
    actions: {
      ...rollActions,
      ...gearActions,
      ...ownerActions<NpcSheet>({
        rollMorale: ({ actor }) => rollMorale(actor),
        rollReaction: ({ actor }) => rollReaction(actor),
        parley: ({ actor }) => openProcedure(parley, { against: actor }),
        useSpecial: onItem(ErrantAbilityModel, useSpecial),
      }),
    },
  };

  static override PARTS = {
    header: part("npc/header"),
    tabs: part("tabs"),
    combat: part("npc/combat"),
    gear: part("lists"),
    effects: part("effects"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("combat", "gear", "effects", "notes");

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    switch (partId) {
      case "header":
        context.vitals = vitals(hpVital(this), ...STATS.map((path) => ({ value: field(this, path) })));
        Object.assign(context, drawRolls(this));
        break;
      case "combat":
        context.actions = {
          buttons: [
            ...combatButtons(this),
            { action: "rollMorale", name: t("Models.morale"), figure: this.system.morale || "" },
            { action: "rollReaction", name: t("Encounter.reaction") },
            ...(game.user.isGM ? [{ action: "parley", name: t("Parley.button") }] : []),
          ],
        };
        context.attacks = await itemList(this, attacks(addedDamage(this)));
        context.specials = await itemList(this, SPECIALS);
        context.inputs = game.user.isGM ? WHEN_MET.map((path) => field(this, path)) : null;
        break;
      case "gear":
        context.lists = [await itemList(this, GEAR_LIST)];
    }
    return context;
  }

  protected override _takesItem(type: string): boolean {
    return [attacks(), SPECIALS, GEAR_LIST].some((list) => list.type === type);
  }
}
