import type { Data } from "../../protocol.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { performIntegerSort } from "../core/utils.ts";
import { ActiveEffect, Actor, Item, type Document } from "../documents/index.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { closest } from "./dom.ts";
import { TextEditor } from "./text-editor.ts";
import type { GivenOptions, RenderOptions } from "./types.ts";

const DRAGGABLE = ".draggable";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: GivenOptions = { position: { width: 600 } };

  get actor(): Actor {
    return this.options.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll<HTMLElement>(DRAGGABLE)) {
      row.draggable = this._canDragStart(DRAGGABLE);
      row.ondragstart = (event): void => {
        if (row.draggable) void this._onDragStart(event);
        event.stopPropagation();
      };
    }
    this.element.ondragover = (event): void => {
      event.preventDefault();
      this._onDragOver(event);
    };
    this.element.ondrop = (event): void => {
      event.preventDefault();
      if (this._canDragDrop(DRAGGABLE)) void this._onDrop(event);
    };
  }

  protected _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  protected _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  protected _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
    return Promise.resolve();
  }

  protected _onDragOver(_event: DragEvent): void {
    // A subclass may mark where the drop would land.
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.implementation.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (data.type !== "Actor" && data.type !== "Item" && data.type !== "ActiveEffect") return;
    await this._onDropDocument(event, await CONFIG[data.type].documentClass.fromDropData(data));
  }

  protected _onDropDocument(event: DragEvent, document: Document): Promise<Document | null> {
    if (document instanceof Item) return this._onDropItem(event, document);
    if (document instanceof ActiveEffect) return this._onDropActiveEffect(event, document);
    return document instanceof Actor ? this._onDropActor(event, document) : Promise.resolve(null);
  }

  protected async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<Document | null> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }

  protected _onDropActor(_event: DragEvent, _actor: Actor): Promise<Document | null> {
    return Promise.resolve(null);
  }

  protected async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const source = item.toObject();
    // The copy keeps its id unless the actor already has an item with it.
    const keepId = !this.actor.items.get(item.id);
    const [copy] = await this.actor.createEmbeddedDocuments("Item", [source], { keepId });
    return copy ?? null;
  }

  /** Sorts among the rows that share a parent element with the row it was dropped on. */
  protected _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!target || target.id === item.id) return undefined;
    const siblings = [...(row?.parentElement?.children ?? [])]
      .flatMap((sibling) => this.actor.items.get((sibling as HTMLElement).dataset.itemId) ?? [])
      .filter((sibling) => sibling.id !== item.id);
    const updates = performIntegerSort(item, { target, siblings });
    return this.actor.updateEmbeddedDocuments(
      "Item",
      updates.map((entry) => ({ _id: entry.target.id, ...entry.update })),
    );
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: GivenOptions = { position: { width: 480 } };

  get item(): Item {
    return this.options.document as Item;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}
