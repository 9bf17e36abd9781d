import type { DocumentName } from "../../protocol.ts";
import { ContextMenu, menuEntry } from "../applications/context-menu.ts";
import { typeLabel } from "../applications/document-sheet.ts";
import { h, icon, iconButton } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { worldCollection } from "../documents/collections.ts";
import type { Document } from "../documents/index.ts";
import { dragEntries, entryId, entryList } from "./entries.ts";
import { changesTo, Panel } from "./panel.ts";
import { configureOwnership } from "./user-dialogs.ts";

class DocumentDirectory extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["directory"],
    actions: {
      activateEntry(this: DocumentDirectory, _event, target) {
        return this.collection.get(entryId(target))?.sheet?.render({ force: true });
      },
      createEntry(this: DocumentDirectory) {
        return CONFIG[this.documentName].documentClass.createDialog();
      },
      delete(this: DocumentDirectory, _event, target) {
        return this.collection.get(entryId(target))?.deleteDialog();
      },
    },
  };

  readonly documentName = this.options.documentName as DocumentName;

  get collection(): Collection<Document> {
    return worldCollection(this.documentName);
  }

  protected override _renderHTML(): HTMLElement[] {
    const { documentName } = this;
    const entries = this.collection.filter((entry) => entry.visible).map((entry) => entry._source);
    const create = h(
      "button",
      { type: "button", class: "pg-button create-entry", "data-action": "createEntry" },
      icon("fa-solid fa-plus"),
      `Create ${typeLabel(documentName)}`,
    );
    const mayCreate = CONFIG[documentName].documentClass.canUserCreate(game.user);
    return [
      h(
        "header",
        { class: "directory-header" },
        h("h2", { class: "pg-heading" }, this.title),
        h("div", { class: "header-actions action-buttons" }, mayCreate && create),
      ),
      entryList(
        documentName,
        entries,
        (name) => game.user.isGM && iconButton(`Delete ${name}`, "fa-solid fa-trash", { "data-action": "delete" }),
      ),
    ];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.redrawOn(...changesTo(this.documentName));
    const ownership = menuEntry("Configure Ownership", "fa-solid fa-lock", game.user.isGM, (row) => {
      const entry = this.collection.get(entryId(row));
      return entry && configureOwnership(entry);
    });
    new ContextMenu(this.element, "[data-entry-id]", [ownership], { jQuery: false });
    dragEntries(this.element, this.documentName, (id) => `${this.documentName}.${id}`);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "actors", documentName: "Actor", window: { title: "Actors" } };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "items", documentName: "Item", window: { title: "Items" } };
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "journal",
    documentName: "JournalEntry",
    window: { title: "Journal" },
  };
}

export class MacroDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "macros", documentName: "Macro", window: { title: "Macros" } };
}
