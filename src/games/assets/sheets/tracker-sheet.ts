import type { SheetContext } from "../../../table/sheets/context.ts";
import { field, type SheetField } from "../../../table/sheets/fields.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import type { TrackerModel } from "../models/tracker.ts";
import { isSeen } from "../trackers/meters.ts";
import { drawTiers, meterFields, tierActions } from "./trackers.ts";

export class TrackerSheet extends ErrantryItemSheet<TrackerModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-assets"],
    position: { width: 520, height: 560 },
    actions: tierActions,
  };

  static override PARTS = {
    header: part("tracker/header"),
    tabs: part("tabs"),
    description: part("prose"),
    effects: part("effects"),
  };

  static override TABS = primaryTabs("description", "effects");

  protected override _prepareInputs(): SheetField[] {
    return [field(this, "value"), ...meterFields(this)];
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header") Object.assign(context, { seen: isSeen(this.system), tiers: drawTiers(this) });
    return context;
  }
}
