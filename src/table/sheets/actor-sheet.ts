import { t } from "../../foundry/i18n.ts";
import type { Options } from "../forms/form.ts";
import { notify } from "../input.ts";
import { rollFromClick } from "../rolls/pipeline.ts";
import { typeLabel, type SheetContext } from "./context.ts";
import { createItem, deleteItem, openItem } from "./item-list.ts";
import { sortByKeys } from "./item-order.ts";
import { dragRolls, makeRollsDraggable } from "./roll-drag.ts";
import {
  ownerActions,
  part,
  primaryTabs,
  SheetMixin,
  type Part,
  type RenderOptions,
  type SheetOptions,
} from "./sheet.ts";

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- A subclass names its model.
export class ErrantryActorSheet<System = unknown> extends SheetMixin(
  foundry.applications.sheets.ActorSheetV2,
  "notes",
) {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 620, height: 680 },
    actions: {
      openItem,
      ...ownerActions<ErrantryActorSheet>({
        roll: ({ actor }, { dataset }, event) =>
          rollFromClick(actor, JSON.parse(dataset.roll ?? "{}") as Options, event),
        createItem,
        deleteItem,
      }),
    },
  };

  static override PARTS: Record<string, Part> = {
    header: part("header"),
    tabs: part("tabs"),
    effects: part("effects"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("effects", "notes");

  declare readonly actor: Actor.Implementation;

  get system(): System {
    return this.actor.system as System;
  }

  /** Whether an item of this type may be dropped here. A sheet takes only what it lists. */
  protected _takesItem(_type: string): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (this._takesItem(item.type)) return super._onDropItem(event, item);
    notify("warn", t("Sheet.wrongItem", { item: item.name, kind: typeLabel(item), actor: this.actor.name }));
    return null;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    sortByKeys(this.element, this.actor);
    dragRolls(this.element, this.actor);
  }

  protected override async _onRender(context: SheetContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    makeRollsDraggable(this.element);
  }
}
