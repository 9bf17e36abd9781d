import { createBody, type SheetBody } from "./body.ts";
import { SHEET_OPTIONS, SHEET_PARTS } from "./frame.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

export class ErrantryItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    classes: [...SHEET_OPTIONS.classes, "e-item-sheet"],
    position: { width: 480, height: 420 },
  };
  static override PARTS = SHEET_PARTS;

  #body?: SheetBody;

  protected override async _prepareContext(options: never): Promise<never> {
    this.#body ??= createBody(this);
    return { ...(await super._prepareContext(options)), ...(await this.#body.context()) } as never;
  }

  // Without this override, the compiler never finishes comparing the mixin's signature with the sheet's.
  protected override _preRender(context: unknown, options: unknown): Promise<void> {
    return super._preRender(context as never, options as never);
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: unknown): void {
    this.#body?.replace(parts, content, (kept) => super._replaceHTML(kept, content, options as never));
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.#body?.allowBrowsing();
  }

  protected override async _preClose(options: never): Promise<void> {
    await super._preClose(options);
    this.#body?.close();
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#body?.listen();
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    this.#body?.act(target, event);
  }
}
