import { loadTemplates, templatePath } from "../../foundry/templates.ts";
import { isUnseenMove, latestMoves, recorderOf } from "../amounts.ts";
import type { ListedChange } from "../changes/record.ts";
import { undoChange } from "../changes/undo.ts";
import { gameOfType } from "../games.ts";
import { attempt } from "../input.ts";
import { openRules } from "../rules-reference.ts";
import { guardButtons } from "../windows/buttons.ts";
import { enrich, typeLabel, type SheetContext } from "./context.ts";
import type { CoreSheet, Part, RenderOptions, SheetOptions } from "./core-sheet.d.ts";
import { DraftsMixin } from "./drafts.ts";

export type { Part, RenderOptions, SheetOptions };

const { HandlebarsApplicationMixin } = foundry.applications.api;

const LONGEST_PRESS_MS = 600;

/** An entry of `PARTS`, drawn by a file in `templates/sheets/`. */
export const part = (name: string): Part => ({ template: templatePath(`sheets/${name}`), scrollable: [""] });

/** A sheet's `TABS`. Each tab is drawn by the part with the same id, and the first is open to begin with. */
export const primaryTabs = (...ids: string[]): typeof CoreSheet.TABS => ({
  primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "ERRANTRY.Sheet.Tab" },
});

export type Action<Sheet> = (sheet: Sheet, target: HTMLElement, event: PointerEvent) => unknown;

interface Saving {
  readonly isEditable: boolean;
  readonly saved: Promise<unknown>;
}

/** Entries of `actions` that only an owner may use. Each waits until what was just typed is saved, and shows a refusal. */
export function ownerActions<Sheet>(actions: Readonly<Record<string, Action<Sheet>>>): object {
  const handlerFor = (action: Action<Sheet>) =>
    async function (this: Sheet & Saving, event: PointerEvent, target: HTMLElement): Promise<void> {
      if (!this.isEditable) return;
      await this.saved;
      await attempt(() => action(this, target, event));
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, handlerFor(action)]));
}

/** All that an actor's sheet and an item's have in common: a header, tabs, one rich-text field, and the latest moves. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- A mixin's class has no name outside it.
export function SheetMixin(Base: foundry.applications.api.HandlebarsApplicationMixin.BaseClass, prose: string) {
  return class ErrantrySheet extends DraftsMixin(HandlebarsApplicationMixin(Base) as unknown as typeof CoreSheet) {
    static override DEFAULT_OPTIONS: SheetOptions = {
      classes: ["errantry", "e-sheet"],
      window: { resizable: true },
      actions: {
        unfold: this.#unfold,
        openRules: this.#openRules,
        ...ownerActions<ErrantrySheet>({ undoMove: (sheet, target) => sheet.#undoMove(target) }),
      },
    };

    /** The ids of the rows that this user has unfolded. */
    readonly unfolded = new Set<string>();
    #press: Promise<void> = Promise.resolve();

    idFor(...keys: string[]): string {
      return [this.id, ...keys].join("-").replace(/[^\w-]/g, "-");
    }

    protected override _configureRenderParts(options: RenderOptions): Record<string, Part> {
      if (this.document.limited) return { limited: part("limited") };
      return { ...super._configureRenderParts(options), moves: part("moves") };
    }

    /** The actor's moves that this user may know of, oldest first. */
    protected _listMoves(actor: Actor.Implementation): ListedChange[] {
      return latestMoves(actor);
    }

    /** What the partial `errantry.trace` draws, newest first. An item's sheet lists only the moves of that item. */
    #drawMoves(): object[] {
      const { document } = this;
      const actor = recorderOf(document);
      return (actor ? this._listMoves(actor) : [])
        .filter(({ edits }) => actor === document || edits.some((edit) => "item" in edit && edit.item === document.id))
        .map(({ card, key, text, undone }) => ({ text, undone, undo: this.isEditable && `${key} ${card}` }))
        .reverse();
    }

    async #undoMove(button: HTMLElement): Promise<void> {
      const [key, card = ""] = (button.getAttribute("value") ?? "").split(" ");
      const actor = recorderOf(this.document);
      // An undo that moves no number leaves an item as it was, and so would not redraw its sheet.
      if (actor && (await undoChange(actor, { card, key }, { isUnseen: isUnseenMove })) && actor !== this.document)
        await this.render();
    }

    protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
      await Promise.all([loadTemplates(), this.#press]);
      const { document } = this;
      const context = Object.assign(await super._prepareContext(options), {
        rootId: this.idFor(),
        name: document._source.name,
        img: document.img,
        kind: typeLabel(document),
        hasRules: document instanceof Actor && gameOfType(document.type) !== "",
        tabs: document.limited ? {} : this._prepareTabs("primary"),
      });
      Hooks.callAll("errantry.prepareSheet", this, context);
      return context;
    }

    protected override async _preparePartContext(
      partId: string,
      context: SheetContext,
      options: RenderOptions,
    ): Promise<SheetContext> {
      await super._preparePartContext(partId, context, options);
      context.tab = context.tabs[partId];
      if (partId === "moves") Object.assign(context, { via: "action", moves: this.#drawMoves() });
      if (partId === prose) {
        const { document } = this;
        const name = `system.${prose}`;
        const value = foundry.utils.getProperty(document._source, name) as string;
        context.prose = { name, value, uuid: document.uuid, enriched: await enrich(value, document) };
      }
      return context;
    }

    /** The parts that this user may see now, which leaves out each tab that the context lacks. */
    #shownParts({ tabs }: SheetContext, options: RenderOptions): string[] {
      const gone = (this._getTabsConfig("primary")?.tabs ?? []).flatMap(({ id }) => (id in tabs ? [] : id));
      return Object.keys(this._configureRenderParts(options)).filter((partId) => !gone.includes(partId));
    }

    protected override _renderHTML(
      context: SheetContext,
      options: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      const shown = this.#shownParts(context, options);
      return super._renderHTML(context, { ...options, parts: options.parts?.filter((id) => shown.includes(id)) });
    }

    protected override async _onRender(context: SheetContext, options: RenderOptions): Promise<void> {
      // Core leaves a part in the page when it is no longer drawn.
      const shown = this.#shownParts(context, options);
      for (const element of this.element.querySelectorAll<HTMLElement>(".window-content > [data-application-part]")) {
        if (shown.includes(element.dataset.applicationPart ?? "")) continue;
        this._saveWithin(element);
        element.remove();
      }
      await super._onRender(context, options);
    }

    /** By now a module has added any tabs of its own. */
    protected override async _postRender(context: SheetContext, options: RenderOptions): Promise<void> {
      const tabs = Array.from(
        this.element.querySelectorAll<HTMLElement>("nav [data-group=primary]"),
        ({ dataset }) => dataset.tab,
      );
      if (tabs[0] && !tabs.includes(this.tabGroups.primary ?? "")) this.tabGroups.primary = tabs[0];
      this.#markTab();
      await super._postRender(context, options);
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      this.#markTab();
    }

    /** Also after a redraw, since the user may have changed tabs while it was being prepared. */
    #markTab(): void {
      for (const element of this.element.querySelectorAll<HTMLElement>("[data-group=primary][data-tab]")) {
        const isOpen = element.classList.toggle("active", element.dataset.tab === this.tabGroups.primary);
        if (element.matches("button")) element.ariaPressed = String(isOpen);
      }
    }

    /** Core disables every button of a read-only sheet, even those that only show things. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      this.element.querySelectorAll("[data-browse]").forEach((button) => button.removeAttribute("disabled"));
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const form = this.element;
      guardButtons(form);
      // Pressing a button saves the field that had the focus. A redraw before the release would swallow the click.
      form.addEventListener("pointerdown", ({ target }) => {
        if (!(target as Element).closest("button")) return;
        this.#press = new Promise((resolve) => {
          setTimeout(resolve, LONGEST_PRESS_MS);
          form.addEventListener("pointerup", () => setTimeout(resolve), { once: true });
        });
      });
      // Core's `editImage` must be on the picture itself, which keys do not press.
      form.addEventListener("keydown", (event) => {
        const picture = event.target as HTMLElement;
        if (!picture.matches("img[data-edit]") || !["Enter", " "].includes(event.key)) return;
        event.preventDefault();
        event.stopPropagation();
        picture.click();
      });
    }

    static #openRules(this: ErrantrySheet): Promise<void> {
      return openRules(gameOfType(this.document.type));
    }

    static #unfold(this: ErrantrySheet, _event: PointerEvent, { dataset: { fold = "" } }: HTMLElement): void {
      if (!this.unfolded.delete(fold)) this.unfolded.add(fold);
      void this.render();
    }
  };
}
