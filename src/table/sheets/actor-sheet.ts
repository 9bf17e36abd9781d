import { t } from "../../foundry/i18n.ts";
import type { Options } from "../forms/form.ts";
import { dropGear } from "../gear/drops.ts";
import { stackOf } from "../gear/stacks.ts";
import { attempt, Refusal, sameName } from "../input.ts";
import { rollFromClick } from "../rolls/pipeline.ts";
import { askToConfirm } from "../windows/dialogs.ts";
import { typeLabel, type SheetContext } from "./context.ts";
import { createItem, deleteItem, giveItem, openItem, splitItem } from "./item-list.ts";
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
        giveItem,
        splitItem,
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

  /** Changes to the `system` of gear that is dropped at this spot. */
  protected _changesOnDrop(_event: DragEvent): object {
    return {};
  }

  /** What has been dropped here, and is not yet stored. */
  readonly #arriving = new Set<Item.Implementation>();

  /** Resolves to null for gear, which may become several items, or part of one. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    const names = { item: item.name, kind: typeLabel(item), actor: actor.name };
    const stack = stackOf(item);
    let dropped: Item.Implementation | null = null;
    await attempt(async () => {
      if (!this._takesItem(item.type)) throw new Refusal(t("Sheet.wrongItem", names));
      if (stack && (await dropGear(actor, stack, event, this._changesOnDrop(event)))) return;
      const isKnown =
        item.actor?.uuid !== actor.uuid &&
        [...actor.items, ...this.#arriving].some(({ type, name }) => type === item.type && sameName(name, item.name));
      const question = { title: "ERRANTRY.Stack.againTitle", text: t("Stack.again", names), yes: "ERRANTRY.Sheet.yes" };
      if (isKnown && !(await askToConfirm(question))) return;
      this.#arriving.add(item);
      dropped = await super._onDropItem(event, item).finally(() => this.#arriving.delete(item));
    });
    return dropped;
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
