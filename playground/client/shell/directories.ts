import type { DocumentName } from "../../protocol.ts";
import { ContextMenu, menuEntry } from "../applications/context-menu.ts";
import { typeLabel } from "../applications/document-sheet.ts";
import { h, icon, iconButton } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { worldCollection } from "../documents/collections.ts";
import type { Document, Folder } from "../documents/index.ts";
import { dragEntries, entryId, entryList } from "./entries.ts";
import { changesTo, onDrop, Panel } from "./panel.ts";
import { configureOwnership } from "./user-dialogs.ts";

function folderAt(element: HTMLElement): Folder | undefined {
  return game.folders.get(element.closest<HTMLElement>("[data-folder-id]")?.dataset.folderId);
}

function folderRow({ id, name }: Folder, contents: HTMLElement): HTMLElement {
  const remove = iconButton(`Remove the folder ${name}`, "fa-solid fa-folder-minus", { "data-action": "removeFolder" });
  return h(
    "li",
    { class: "directory-item folder", "data-folder-id": id },
    h(
      "header",
      { class: "folder-header" },
      icon("fa-solid fa-folder-open"),
      h("span", {}, name),
      game.user.isGM && remove,
    ),
    contents,
  );
}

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
      createFolder(this: DocumentDirectory) {
        return CONFIG.Folder.documentClass.createDialog({ type: this.documentName }, { renderSheet: false });
      },
      removeFolder(_event, target) {
        return folderAt(target)?.deleteDialog();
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

  /** The folders within this one and then its entries. A player is shown only the folders that hold something. */
  #list(parent: Folder | null): HTMLElement {
    const entries = this.collection.filter((entry) => entry.visible && Reflect.get(entry, "folder") === parent);
    const list = entryList(
      this.documentName,
      entries.map((entry) => entry._source),
      (name) => game.user.isGM && iconButton(`Delete ${name}`, "fa-solid fa-trash", { "data-action": "delete" }),
    );
    const folders = game.folders.filter(({ type, folder }) => type === this.documentName && folder === parent);
    for (const folder of folders.sort((a, b) => b.name.localeCompare(a.name))) {
      const within = this.#list(folder);
      if (game.user.isGM || within.hasChildNodes()) list.prepend(folderRow(folder, within));
    }
    return list;
  }

  protected override _renderHTML(): HTMLElement[] {
    const { documentName } = this;
    const create = h(
      "button",
      { type: "button", class: "pg-button create-entry", "data-action": "createEntry" },
      icon("fa-solid fa-plus"),
      `Create ${typeLabel(documentName)}`,
    );
    const createFolder = iconButton(`New folder in ${this.title}`, "fa-solid fa-folder-plus", {
      "data-action": "createFolder",
    });
    const mayCreate = CONFIG[documentName].documentClass.canUserCreate(game.user);
    return [
      h(
        "header",
        { class: "directory-header" },
        h("h2", { class: "pg-heading" }, this.title),
        h("div", { class: "header-actions action-buttons" }, mayCreate && create, game.user.isGM && createFolder),
      ),
      this.#list(null),
    ];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.redrawOn(...changesTo(this.documentName, "Folder"));
    onDrop(this.element, async ({ uuid }, event) => {
      const entry = this.collection.find((each) => each.uuid === uuid && game.user.isGM);
      await entry?.update({ folder: folderAt(event.target as HTMLElement)?.id ?? null });
    });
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

export class RollTableDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "tables",
    documentName: "RollTable",
    window: { title: "Roll Tables" },
  };
}

export class MacroDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "macros", documentName: "Macro", window: { title: "Macros" } };
}
