import { t } from "../../foundry/i18n.ts";
import { notify } from "../input.ts";
import { rollFromClick } from "../rolls/pipeline.ts";
import { SHEET_OPTIONS, SHEET_PARTS, SheetBody } from "./body.ts";
import { sortByKeys } from "./item-order.ts";
import { typeLabel, type Panel } from "./panels.ts";
import { dragRolls, makeRollsDraggable } from "./roll-drag.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

export class ErrantryActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: object = { ...SHEET_OPTIONS, position: { width: 620, height: 680 } };
  static override PARTS = SHEET_PARTS;
  static panels: readonly Panel<never>[] = [];

  readonly #body: SheetBody = new SheetBody(this, (this.constructor as typeof ErrantryActorSheet).panels, "notes");

  protected override async _prepareContext(options: never): Promise<never> {
    return { ...(await super._prepareContext(options)), ...(await this.#body.context()) } as never;
  }

  // Without this override, the compiler never finishes comparing the mixin's signature with the sheet's.
  protected override _preRender(context: unknown, options: unknown): Promise<void> {
    return super._preRender(context as never, options as never);
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: unknown): void {
    this.#body.replace(parts, content, (kept) => super._replaceHTML(kept, content, options as never));
    makeRollsDraggable(content);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.#body.allowBrowsing();
  }

  protected override async _preClose(options: never): Promise<void> {
    await super._preClose(options);
    this.#body.close();
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#body.listen();
    sortByKeys(this.element, this.actor);
    dragRolls(this.element, this.actor);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const roll = (): Promise<void> =>
      rollFromClick(this.actor, JSON.parse(target.dataset.roll ?? "{}") as never, event);
    this.#body.act(target, event, { roll });
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (this.#body.panels.some(({ itemTypes }) => itemTypes?.includes(item.type)))
      return super._onDropItem(event, item);
    notify("warn", t("Sheet.wrongItem", { item: item.name, kind: typeLabel(item), actor: this.actor.name }));
    return null;
  }
}
