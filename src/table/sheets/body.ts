import { t } from "../../foundry/i18n.ts";
import type { Options } from "../forms/form.ts";
import { gameOfType } from "../games.ts";
import { attempt, notify } from "../input.ts";
import { rollFromClick } from "../rolls/pipeline.ts";
import { Drafts, OPEN_EDITOR } from "./drafts.ts";
import { sortByKeys } from "./item-order.ts";
import { actorOf, drawPanels, enrich, layoutsOf, typeLabel } from "./panels.ts";
import type { Action, Layout, Panel, SheetDocument, SheetView } from "./panels.ts";
import { dragRolls, makeRollsDraggable } from "./roll-drag.ts";

interface Sheet {
  readonly id: string;
  readonly document: SheetDocument;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  readonly rendered: boolean;
  render(): Promise<unknown>;
}

const LONGEST_PRESS_MS = 600;

function pickImage({ document }: SheetView): unknown {
  const callback = (img: string): void => void document.update({ img });
  const current = document._source.img ?? "";
  return new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

/** A double click is one roll. */
const roll: Action<unknown> = (view, { dataset }, event) =>
  event.detail < 2 && rollFromClick(actorOf(view), JSON.parse(dataset.roll ?? "{}") as Options, event);

/** All that an actor's sheet and an item's have in common: a header, tabs of panels, and one rich-text field. */
export class SheetBody {
  readonly #sheet: Sheet;
  readonly #layouts: readonly Layout[];
  /** The rich-text field's name, which is also its tab's. */
  readonly #prose: string;
  readonly #drafts: Drafts;
  readonly #unfolded = new Set<string>();
  #tab = "";
  #press: Promise<void> = Promise.resolve();

  constructor(sheet: Sheet, layouts: readonly Layout[]) {
    this.#sheet = sheet;
    this.#layouts = layouts;
    this.#prose = sheet.document.documentName === "Actor" ? "notes" : "description";
    this.#drafts = new Drafts(sheet.document);
  }

  get view(): SheetView {
    const sheet = this.#sheet;
    return {
      document: sheet.document,
      system: sheet.document.system,
      editable: sheet.isEditable,
      layouts: this.#layouts,
      unfolded: this.#unfolded,
      id: (...keys) => [sheet.id, ...keys].join("-").replace(/[^\w-]/g, "-"),
      redraw: () => sheet.render(),
    };
  }

  get panels(): Panel[] {
    const { view } = this;
    return layoutsOf(view, view.system)
      .flatMap(({ panels = [] }) => panels)
      .filter((panel) => panel.shown?.(view) ?? true);
  }

  async context(): Promise<object> {
    await this.#press;
    const { view, panels } = this;
    const { document, editable } = view;
    const identity = { rootId: view.id(), editable, name: document._source.name, img: document.img };
    if (document.limited) return { ...identity, limited: true };

    const named = new Set(panels.flatMap(({ tab }) => tab ?? []));
    // An item is mostly its description, so that comes first.
    const tabs = document.documentName === "Item" ? [this.#prose, ...named] : [...named, this.#prose];
    const current = tabs.includes(this.#tab) ? this.#tab : tabs[0];
    const draw = (tab?: string): Promise<string[]> =>
      drawPanels(
        panels.filter((panel) => panel.tab === tab),
        view,
      );
    const name = `system.${this.#prose}`;
    const value = foundry.utils.getProperty(document._source, name) as string;
    return {
      ...identity,
      kind:
        layoutsOf(view, view.system)
          .find(({ kind }) => kind)
          ?.kind?.(view.system) || typeLabel(document),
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
    const { document } = this.#sheet;
    this.#drafts.listen(form);
    if (document instanceof Actor) {
      sortByKeys(form, document);
      dragRolls(form, document);
    }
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
    makeRollsDraggable(content);
  }

  /** Core disables every button of a read-only sheet, even those that only show things. */
  allowBrowsing(): void {
    this.#sheet.element.querySelectorAll("[data-browse]").forEach((button) => button.removeAttribute("disabled"));
  }

  /** Runs a control's action, once what was just typed has been saved. */
  act(target: HTMLElement, event: MouseEvent): void {
    const isBrowsing = target.hasAttribute("data-browse");
    if (event.button !== 0 || !(isBrowsing || this.#sheet.isEditable)) return;
    const showTab: Action<unknown> = ({ redraw }, { dataset }) => {
      this.#tab = dataset.tab ?? "";
      return redraw();
    };
    const tables: NonNullable<Panel["actions"]>[] = [
      { showTab, pickImage, roll },
      ...this.panels.map((panel) => panel.actions ?? {}),
    ];
    const action = tables.map((actions) => actions[target.dataset.action ?? ""]).find(Boolean);
    void attempt(async () => {
      if (!isBrowsing) await this.#drafts.saved;
      await action?.(this.view, target, event);
    });
  }

  /** An actor takes only the items that its sheet lists. Says so if it does not. */
  takes(item: Item.Implementation): boolean {
    const isListed = this.panels.some(({ itemTypes }) => itemTypes?.includes(item.type));
    const words = { item: item.name, kind: typeLabel(item), actor: this.#sheet.document.name };
    if (!isListed) notify("warn", t("Sheet.wrongItem", words));
    return isListed;
  }

  close(): void {
    if (this.#sheet.isEditable) this.#drafts.flush(this.#sheet.element);
  }
}

export const sheetLayouts: { gameId: string; layout: Layout }[] = [];

export function createBody(sheet: Sheet): SheetBody {
  const own = sheetLayouts.filter(({ gameId }) => !gameId || gameId === gameOfType(sheet.document.type));
  return new SheetBody(
    sheet,
    own.map(({ layout }) => layout),
  );
}
