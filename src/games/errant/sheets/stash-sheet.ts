import { t } from "../../../foundry/i18n.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { vitals } from "../../../table/sheets/figures.ts";
import { itemList, onItem, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { CompanyPanel } from "../company/panel.ts";
import { putCoins, takeCoins, takeGear } from "../company/stash.ts";
import { shownCompany } from "../models/company.ts";
import { COINS } from "../models/errant.ts";
import { ErrantGearModel, GEAR_TYPE } from "../models/gear.ts";
import type { StashModel } from "../models/stash.ts";
import { GEAR_LIST } from "./gear.ts";

const STASHED: ItemList<unknown, ErrantGearModel> = {
  ...GEAR_LIST,
  words: "stash",
  buttons: ({ quantity }) => (quantity ? [{ action: "takeGear", icon: "fa-solid fa-hand", label: "Stash.take" }] : []),
};

/** What a Company holds in common. */
export class StashSheet extends ErrantryActorSheet<StashModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-errant"],
    position: { width: 560, height: 560 },
    actions: ownerActions<StashSheet>({
      putCoins: ({ actor }) => putCoins(actor),
      takeCoins: ({ actor }) => takeCoins(actor),
      takeGear: onItem(ErrantGearModel, takeGear),
      openHome: async ({ actor }) => {
        await shownCompany.set(actor.id ?? "");
        CompanyPanel.show();
      },
    }),
  };

  static override PARTS = {
    header: part("header"),
    tabs: part("tabs"),
    gear: part("stash"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("gear", "notes");

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header")
      context.vitals = vitals(...COINS.map((coin) => ({ value: field(this, `coins.${coin}`) })), {
        value: field(this, "debt"),
      });
    if (partId === "gear") {
      const buttons = ["putCoins", "takeCoins", "openHome"].map((action) => ({ action, name: t(`Stash.${action}`) }));
      Object.assign(context, { actions: { buttons }, stashed: await itemList(this, STASHED) });
    }
    return context;
  }

  protected override _takesItem(type: string): boolean {
    return type === GEAR_TYPE;
  }
}
