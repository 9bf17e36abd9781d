import { t } from "../../foundry/i18n.ts";
import { sum } from "../../rules/numbers.ts";
import { nameOf, ownedActor } from "../actors.ts";
import { creatorFor } from "../creation/creator.ts";
import { createFromSheet, offerOnSheet } from "../creation/index.ts";
import type { Options } from "../forms/form.ts";
import { dropGear } from "../gear/drops.ts";
import { stackOf } from "../gear/stacks.ts";
import { attempt, Refusal, sameName } from "../input.ts";
import { isSecret } from "../models/system.ts";
import { catalogueOf, listedItem } from "../picker/catalogue.ts";
import { pickItem } from "../picker/item-picker.ts";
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

type Named = Pick<Item.Implementation, "type" | "name">;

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
        addItem: (sheet, { dataset: { type, words = "" } }) => sheet.#addItem(type as Item.SubType, words),
        create: ({ actor }) => createFromSheet(actor),
        createAtRandom: ({ actor }) => createFromSheet(actor, { dialog: false }),
        createAgain: ({ actor }) => createFromSheet(actor, { again: true }),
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

  protected override _getHeaderControls(): foundry.applications.api.ApplicationV2.HeaderControlsEntry[] {
    const again = { action: "createAgain", icon: "fa-solid fa-dice", label: "ERRANTRY.Creator.again" };
    return [...super._getHeaderControls(), ...(this.isEditable && creatorFor(this.actor) ? [again] : [])];
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header") context.blank = offerOnSheet(this.actor);
    return context;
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
    let dropped: Item.Implementation | null = null;
    await attempt(async () => {
      const taken = await this.#take(event, item, this._changesOnDrop(event));
      if (typeof taken !== "boolean") dropped = taken;
    });
    return dropped;
  }

  /** The one way in, for what is dropped or picked. Resolves to the new item, to true for gear, or else to false. */
  async #take(event: DragEvent, item: Item.Implementation, changes: object): Promise<Item.Implementation | boolean> {
    const { actor } = this;
    const names = { item: item.name, kind: typeLabel(item), actor: actor.name };
    if (!this._takesItem(item.type)) throw new Refusal(t("Sheet.wrongItem", names));
    const stack = stackOf(item);
    if (stack && (await dropGear(actor, stack, event, changes))) return true;
    const isSecond = item.actor?.uuid !== actor.uuid && this.#namesakes(item).length > 0;
    if (isSecond && !(await this.#confirmSecond(item.name))) return false;
    this.#arriving.add(item);
    return (await super._onDropItem(event, item).finally(() => this.#arriving.delete(item))) ?? false;
  }

  /** Those of the same type and name that the character has or is being given, as far as this user may know. */
  #namesakes({ type, name }: Named): Item.Implementation[] {
    const items = [...this.actor.items, ...this.#arriving];
    return items.filter((item) => item.type === type && sameName(item.name, name) && !isSecret(item));
  }

  #confirmSecond(item: string): Promise<boolean> {
    const text = t("Stack.again", { item, actor: this.actor.name });
    return askToConfirm({ title: "ERRANTRY.Stack.againTitle", text, yes: "ERRANTRY.Sheet.yes" });
  }

  /** `words` is the list's, as in `ItemList`. */
  async #addItem(type: Item.SubType, words: string): Promise<void> {
    const { actor } = this;
    const fresh = t(`Sheet.List.${words}.fresh`);
    // The picker may outlive the character, or this user's ownership.
    const stillHere = (): unknown => actor.pack ?? ownedActor(actor.uuid, actor.name);
    await pickItem({
      type,
      title: t("Picker.title", { name: nameOf(actor), add: t(`Sheet.List.${words}.add`) }),
      listings: await catalogueOf(type),
      fresh,
      mark: ({ name }) => {
        const count = sum(this.#namesakes({ type, name }).map((item) => stackOf(item)?.count ?? 1));
        return count > 1 ? t("Picker.heldSeveral", { count }) : count ? t("Picker.held") : "";
      },
      add: async (listing) => {
        const item = await listedItem(listing);
        stillHere();
        return Boolean(await this.#take(new DragEvent("drop"), item, {}));
      },
      write: async (name) => {
        stillHere();
        const isSecond = name !== fresh && this.#namesakes({ type, name }).length > 0;
        return (!isSecond || (await this.#confirmSecond(name))) && createItem(actor, type, name);
      },
    });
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
