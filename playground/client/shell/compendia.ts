import { ApplicationV2, instances } from "../applications/application.ts";
import { typeLabel } from "../applications/document-sheet.ts";
import { h, iconButton } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { worldCollection } from "../documents/collections.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { dragEntries, entryId, entryList } from "./entries.ts";
import { Panel } from "./panel.ts";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["compendium-directory", "pg-sheet"],
    position: { width: 300, height: 620, left: 256, top: 60 },
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    actions: {
      async activateEntry(this: Compendium, _event, target) {
        await (await this.#pack.getDocument(entryId(target)))?.sheet?.render({ force: true });
      },
      importEntry(this: Compendium, _event, target) {
        return worldCollection(this.#pack.documentName).importFromCompendium(this.#pack, entryId(target));
      },
    },
  };

  readonly #pack = this.options.collection as CompendiumCollection;

  protected override _renderHTML(): HTMLElement {
    const { documentName, index } = this.#pack;
    const mayImport = CONFIG[documentName].documentClass.canUserCreate(game.user);
    return entryList(
      documentName,
      index.contents,
      (name) => mayImport && iconButton(`Import ${name}`, "fa-solid fa-download", { "data-action": "importEntry" }),
    );
  }

  protected override _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(list);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    dragEntries(this.element, this.#pack.documentName, (id) => this.#pack.getUuid(id));
  }
}

export function renderCompendium(pack: CompendiumCollection, force: boolean): void {
  const id = `compendium-${pack.metadata.name}`;
  void (instances.get(id) ?? new Compendium({ id, collection: pack, window: { title: pack.title } })).render({ force });
}

function renderPack(pack: CompendiumCollection): HTMLElement {
  const label = h("span", {}, pack.title, " ", h("small", {}, typeLabel(pack.documentName)));
  const open = h("button", { type: "button", class: "pg-entry-name" }, label);
  open.addEventListener("click", () => pack.render(true));
  return h("li", { class: "directory-item pg-entry", "data-pack": pack.collection }, open);
}

export class CompendiumDirectory extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "compendium", classes: ["directory"] };

  protected override _renderHTML(): HTMLElement[] {
    return [
      h("header", { class: "directory-header" }, h("h2", { class: "pg-heading" }, "Compendia")),
      h("ol", { class: "directory-list pg-list" }, ...game.packs.filter(({ visible }) => visible).map(renderPack)),
    ];
  }
}
