import type { SheetContext } from "./context.ts";
import { schemaFields, type SheetField } from "./fields.ts";
import { part, primaryTabs, SheetMixin, type Part, type RenderOptions, type SheetOptions } from "./sheet.ts";

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- A subclass names its model.
export class ErrantryItemSheet<System = unknown> extends SheetMixin(
  foundry.applications.sheets.ItemSheetV2,
  "description",
) {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["e-item-sheet"],
    position: { width: 480, height: 420 },
  };

  static override PARTS: Record<string, Part> = {
    header: part("header"),
    tabs: part("tabs"),
    description: part("prose"),
    effects: part("effects"),
  };

  static override TABS = primaryTabs("description", "effects");

  get system(): System {
    return this.document.system as System;
  }

  /** The inputs under the item's name. */
  protected _prepareInputs(): SheetField[] {
    return schemaFields(this);
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header") context.inputs = this._prepareInputs();
    return context;
  }
}
