import { t } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import { attempt } from "../input.ts";
import { Drafts, OPEN_EDITOR } from "./drafts.ts";
import { drawPanels, enrich, panelsFor, typeLabel } from "./panels.ts";
import type { Action, Panel, SheetDocument, SheetView } from "./panels.ts";

interface Sheet {
  readonly id: string;
  readonly document: SheetDocument;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  readonly rendered: boolean;
  render(): Promise<unknown>;
}

export const SHEET_PARTS = {
  header: { template: templatePath("sheets/header") },
  tabs: { template: templatePath("sheets/tabs") },
  panels: { template: templatePath("sheets/panels"), scrollable: [""] },
  prose: { template: templatePath("sheets/prose") },
};

export const SHEET_OPTIONS = {
  classes: ["errantry", "e-sheet"],
  window: { resizable: true },
  // Fields save themselves one at a time. Core's handler would write them all, over other users' changes.
  form: { handler: (): Promise<void> => Promise.resolve() },
};

const LONGEST_PRESS_MS = 600;

function pickImage({ document }: SheetView): unknown {
  const callback = (img: string): void => void document.update({ img });
  const current = document._source.img ?? "";
  return new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

/** All that an actor's sheet and an item's have in common: a header, tabs of panels, and one rich-text field. */
export class SheetBody {
  readonly #sheet: Sheet;
  readonly #ownPanels: readonly Panel<never>[];
  /** The rich-text field's name, which is also its tab's. */
  readonly #prose: string;
  readonly #drafts: Drafts;
  readonly #unfolded = new Set<string>();
  #tab = "";
  #press: Promise<void> = Promise.resolve();

  constructor(sheet: Sheet, panels: readonly Panel<never>[], prose: string) {
    this.#sheet = sheet;
    this.#ownPanels = panels;
    this.#prose = prose;
    this.#drafts = new Drafts(sheet.document);
  }

  get view(): SheetView {
    const sheet = this.#sheet;
    return {
      document: sheet.document,
      system: sheet.document.system,
      editable: sheet.isEditable,
      unfolded: this.#unfolded,
      id: (...keys) => [sheet.id, ...keys].join("-").replace(/[^\w-]/g, "-"),
      redraw: () => sheet.render(),
    };
  }

  get panels(): Panel[] {
    const { view } = this;
    return panelsFor(view.document, this.#ownPanels).filter((panel) => panel.shown?.(view) ?? true);
  }

  async context(): Promise<object> {
    await this.#press;
    const { view, panels } = this;
    const { document, editable } = view;
    const identity = { rootId: view.id(), editable, name: document._source.name, img: document.img };
    if (document.limited) return { ...identity, limited: true };

    const tabs = [...new Set([...panels.flatMap(({ tab }) => tab ?? []), this.#prose])];
    // An item is mostly its description, and an actor mostly its first tab.
    const first = document.documentName === "Item" ? this.#prose : tabs[0];
    const current = tabs.includes(this.#tab) ? this.#tab : first;
    const draw = (tab?: string): Promise<string[]> =>
      drawPanels(
        panels.filter((panel) => panel.tab === tab),
        view,
      );
    const name = `system.${this.#prose}`;
    const value = foundry.utils.getProperty(document._source, name) as string;
    return {
      ...identity,
      kind: typeLabel(document),
      headerPanels: await draw(),
      tabs: tabs.map((id) => ({ id, label: t(`Sheet.Tab.${id}`), current: id === current })),
      panels: await draw(current),
      prose: {
        name,
        value,
        uuid: document.uuid,
        enriched: await enrich(value, document),
        shown: current === this.#prose,
      },
    };
  }

  listen(): void {
    const form = this.#sheet.element;
    this.#drafts.listen(form);
    // Pressing a button saves the field that had the focus. A redraw before the release would swallow the click.
    form.addEventListener("pointerdown", ({ target }) => {
      if (!(target as Element).closest("button")) return;
      this.#press = new Promise((resolve) => {
        setTimeout(resolve, LONGEST_PRESS_MS);
        form.addEventListener("pointerup", () => setTimeout(resolve), { once: true });
      });
    });
    // The rich text may have changed elsewhere while its editor was open. The editor shuts just after this event.
    const catchUp = (): void => void this.#drafts.saved.then(() => this.#sheet.rendered && this.#sheet.render());
    form.addEventListener("save", () => setTimeout(catchUp));
  }

  /** Hands the drawn parts to core, less the rich text while it is being edited. */
  replace(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    replace: (parts: Record<string, HTMLElement>) => void,
  ): void {
    const { prose, ...others } = parts;
    const editing = this.#sheet.isEditable
      ? content.querySelector(OPEN_EDITOR)?.closest<HTMLElement>(".e-notes")
      : null;
    if (editing && prose) editing.hidden = prose.hidden;
    this.#drafts.through(content, () => replace(editing ? others : parts));
  }

  /** Core disables every button of a read-only sheet, even those that only show things. */
  allowBrowsing(): void {
    this.#sheet.element.querySelectorAll("[data-browse]").forEach((button) => button.removeAttribute("disabled"));
  }

  /** Runs a control's action, once what was just typed has been saved. */
  act(target: HTMLElement, event: MouseEvent, own: Readonly<Record<string, Action<unknown>>> = {}): void {
    const isBrowsing = target.hasAttribute("data-browse");
    if (event.button !== 0 || !(isBrowsing || this.#sheet.isEditable)) return;
    const showTab: Action<unknown> = ({ redraw }, { dataset }) => {
      this.#tab = dataset.tab ?? "";
      return redraw();
    };
    const tables = [{ showTab, pickImage, ...own }, ...this.panels.map((panel) => panel.actions ?? {})];
    const action = tables.map((actions: typeof own) => actions[target.dataset.action ?? ""]).find(Boolean);
    void attempt(async () => {
      if (!isBrowsing) await this.#drafts.saved;
      await action?.(this.view, target, event);
    });
  }

  close(): void {
    if (this.#sheet.isEditable) this.#drafts.flush(this.#sheet.element);
  }
}
