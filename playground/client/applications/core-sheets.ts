/** Small stand-ins for the sheets that Foundry itself gives to effects, journals and macros. */
import type { Data } from "../../protocol.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { getProperty } from "../core/utils.ts";
import { CHANGE_TYPES, CHANGES_PATH } from "../documents/effect-changes.ts";
import type { ActiveEffect, Adventure, JournalEntry, JournalEntryPage, Macro } from "../documents/index.ts";
import { DocumentSheetV2, typeLabel } from "./document-sheet.ts";
import { formRow, h, iconButton, parseHTML, redraw, select } from "./dom.ts";
import { TextEditor } from "./text-editor.ts";
import type { GivenOptions, RenderOptions } from "./types.ts";

export class CoreSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["pg-sheet"],
    position: { width: 560 },
    form: { submitOnChange: true },
  };

  protected override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    redraw(content, ...children);
  }
}

export function textField(name: string, value: unknown, label?: string): HTMLElement {
  return h("input", { class: "pg-field", name, value: String(value), "aria-label": label, placeholder: label });
}

function changeRow(change: Data, index: number): HTMLElement {
  const path = `${CHANGES_PATH}.${String(index)}`;
  const key = generation === 13 ? "mode" : "type";
  const types = CHANGE_TYPES.map((type, mode): [string, string] => [generation === 13 ? String(mode) : type, type]);
  return h(
    "div",
    { class: "pg-row" },
    textField(`${path}.key`, change.key, "Key"),
    select({ name: `${path}.${key}`, "aria-label": "Change" }, types, String(change[key])),
    textField(`${path}.value`, change.value, "Value"),
    iconButton("Delete change", "fa-solid fa-trash", { "data-action": "deleteChange", "data-index": index }),
  );
}

/** As in Foundry, only what CONFIG lists is offered, so saving drops any other status (dnd5e#3723). */
function statusList(statuses: Set<string>): HTMLElement {
  const options = CONFIG.statusEffects.map(({ id, name }) =>
    h("option", { value: id, selected: statuses.has(id) }, game.i18n.localize(name)),
  );
  return h("select", { class: "pg-field", name: "statuses", multiple: true }, ...options);
}

function iconChoice({ _source }: ActiveEffect): HTMLElement {
  const { NEVER, CONDITIONAL, ALWAYS } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  const choices = Object.entries({ [NEVER]: "Never", [CONDITIONAL]: "If temporary", [ALWAYS]: "Always" });
  return select({ name: "showIcon", "data-dtype": "Number" }, choices, String(_source.showIcon));
}

export class ActiveEffectConfig extends CoreSheet {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["active-effect-config"],
    actions: {
      addChange(this: ActiveEffectConfig) {
        return this.document.update({ [CHANGES_PATH]: [...this.#changes, {}] });
      },
      deleteChange(this: ActiveEffectConfig, _event, target) {
        return this.document.update({ [CHANGES_PATH]: this.#changes.toSpliced(Number(target.dataset.index), 1) });
      },
    },
  };

  get #changes(): Data[] {
    return getProperty(this.document.toObject(), CHANGES_PATH) as Data[];
  }

  protected override _renderHTML(): HTMLElement[] {
    const effect = this.options.document as ActiveEffect;
    const { name, disabled, transfer, parent, statuses } = effect;
    const box = (label: string, field: string, checked: boolean): HTMLElement =>
      formRow(label, h("input", { type: "checkbox", name: field, checked }));
    return [
      formRow("Name", textField("name", name)),
      box("Suspended", "disabled", disabled),
      ...(parent?.documentName === "Item" ? [box("Applies to the item's owner", "transfer", transfer)] : []),
      formRow("Statuses", statusList(statuses)),
      ...(generation === 14 ? [formRow("Show icon", iconChoice(effect))] : []),
      ...this.#changes.map(changeRow),
      h("button", { type: "button", class: "pg-button", "data-action": "addChange" }, "Add change"),
    ];
  }
}

export class MacroConfig extends CoreSheet {
  protected override _renderHTML(): HTMLElement[] {
    const { name, type, command } = this.options.document as Macro;
    const run = h("button", { type: "button", class: "pg-button" }, `Run ${typeLabel("Macro", type)} macro`);
    run.addEventListener("click", () => void (this.options.document as Macro).execute());
    const editor = h(
      "textarea",
      { class: "pg-field", name: "command", "aria-label": "Command", spellcheck: "false" },
      command,
    );
    return [formRow("Name", textField("name", name)), editor, run];
  }
}

async function renderPage(page: JournalEntryPage, editable: boolean): Promise<HTMLElement> {
  const { content } = page.text;
  const text = parseHTML(
    await TextEditor.implementation.enrichHTML(content, { secrets: page.isOwner, relativeTo: page }),
  );
  const editor = editable && h("prose-mirror" as "input", { value: content, toggled: true }, text);
  if (editor) editor.addEventListener("change", () => void page.update({ "text.content": editor.value }));
  return h(
    "article",
    { class: "journal-entry-page", "data-page-id": page.id },
    page.title.show && h("h2", {}, page.name),
    h("section", { class: "journal-page-content" }, editor || text),
  );
}

export class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["journal-sheet"],
    position: { width: 680, height: 640 },
    window: { resizable: true },
    form: { submitOnChange: false },
    actions: {
      createPage(this: JournalEntrySheet) {
        const { pages } = this.options.document as JournalEntry;
        const sort = Math.max(0, ...pages.map((page) => page.sort)) + 1;
        return this.document.createEmbeddedDocuments("JournalEntryPage", [
          { name: `Page ${String(pages.size + 1)}`, sort },
        ]);
      },
    },
  };

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const pages = (this.options.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    const drawn = await Promise.all(pages.map((page) => renderPage(page, this.isEditable)));
    const add = h("button", { type: "button", class: "pg-button", "data-action": "createPage" }, "Add page");
    return this.isEditable ? [...drawn, add] : drawn;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector(`[data-page-id="${String(options.pageId)}"]`)?.scrollIntoView();
  }
}

export class AdventureImporterV2 extends CoreSheet {
  protected override _renderHTML(): HTMLElement[] {
    const adventure = this.options.document as Adventure;
    const start = h("button", { type: "button", class: "pg-button" }, "Import Adventure");
    start.addEventListener("click", () => {
      adventure.import();
      void this.close();
    });
    return [h("section", {}, parseHTML(adventure.description)), start];
  }

  /** Its compendium is locked, and it can still be imported. */
  override get isEditable(): boolean {
    return game.user.isGM;
  }
}
