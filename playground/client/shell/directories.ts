import { subtypesOf } from "../../protocol.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { typeLabel } from "../applications/document-sheet.ts";
import { closest, formRow, h, icon, iconButton, select } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Actor, Item } from "../documents/index.ts";
import { changesTo, Panel } from "./panel.ts";

function renderEntry(entry: Actor | Item): HTMLElement {
  return h(
    "li",
    { class: "directory-item pg-entry", "data-entry-id": entry.id, draggable: "true" },
    h(
      "button",
      { type: "button", id: `entry-${entry.id}`, class: "pg-entry-name", "data-action": "activateEntry" },
      h("img", { src: entry.img, alt: "", draggable: "false" }),
      h(
        "span",
        {},
        h("span", { class: "entry-name" }, entry.name),
        " ",
        h("small", {}, typeLabel(entry.documentName, entry.type)),
      ),
    ),
    game.user.isGM && iconButton(`Delete ${entry.name}`, "fa-solid fa-trash", { "data-action": "delete" }),
  );
}

class DocumentDirectory extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["directory"],
    actions: { activateEntry: this.#onOpen, createEntry: this.#onCreate, delete: this.#onDelete },
  };

  readonly documentName = this.options.documentName as "Actor" | "Item";

  get collection(): typeof game.actors | typeof game.items {
    return this.documentName === "Actor" ? game.actors : game.items;
  }

  #entryAt(element: HTMLElement | null): Actor | Item | undefined {
    return this.collection.get(element?.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId);
  }

  protected override _renderHTML(): HTMLElement[] {
    const entries = this.collection.contents.filter((entry) => entry.visible);
    const create = h(
      "button",
      { type: "button", class: "pg-button create-entry", "data-action": "createEntry" },
      icon("fa-solid fa-plus"),
      `Create ${this.documentName}`,
    );
    return [
      h(
        "header",
        { class: "directory-header" },
        h("h2", { class: "pg-heading" }, `${this.documentName}s`),
        h("div", { class: "header-actions action-buttons" }, game.user.isGM && create),
      ),
      h(
        "ol",
        { class: "directory-list pg-list" },
        ...entries.sort((a, b) => a.name.localeCompare(b.name)).map(renderEntry),
      ),
    ];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.redrawOn(...changesTo(this.documentName));
    this.element.addEventListener("dragstart", (event) => {
      const entry = this.#entryAt(closest(event, "li"));
      if (entry) event.dataTransfer?.setData("text/plain", JSON.stringify(entry.toDragData()));
    });
  }

  static async #onOpen(this: DocumentDirectory, _event: Event, target: HTMLElement): Promise<void> {
    await this.#entryAt(target)?.sheet?.render({ force: true });
  }

  static async #onCreate(this: DocumentDirectory): Promise<void> {
    const { documentName } = this;
    const types = subtypesOf(documentName, game.system);
    const content = h(
      "div",
      {},
      h(
        "div",
        { class: "pg-form" },
        formRow("Name", h("input", { class: "pg-field", name: "name", autofocus: true })),
        formRow(
          "Type",
          select(
            { name: "type" },
            types.map((type) => [type, typeLabel(documentName, type)]),
          ),
        ),
      ),
    );
    const title = `Create ${documentName}`;
    const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
    if (!answer) return;
    const name = String(answer.name).trim() || typeLabel(documentName, answer.type);
    const [created] = await CONFIG[documentName].documentClass.createDocuments([{ name, type: answer.type }]);
    await created?.sheet?.render({ force: true });
  }

  static async #onDelete(this: DocumentDirectory, _event: Event, target: HTMLElement): Promise<void> {
    const entry = this.#entryAt(target);
    if (!entry) return;
    const content = h("div", {}, h("p", {}, `Delete ${entry.name}? This cannot be undone.`));
    if (await DialogV2.confirm({ window: { title: `Delete ${this.documentName}` }, content })) await entry.delete();
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "actors", documentName: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "items", documentName: "Item" };
}
