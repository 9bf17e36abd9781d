import { loadTemplates } from "../../foundry/templates.ts";
import { guardButtons } from "./buttons.ts";
import { keepFocus } from "./focus.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window that is not a sheet: a dialog or a panel. */
export abstract class BaseApplication extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { classes: ["errantry"] } as foundry.applications.api.ApplicationV2.DefaultOptions;

  /** What the window's templates read. */
  protected abstract context(): object | Promise<object>;

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const refocus = keepFocus(content);
    super._replaceHTML(parts, content, options);
    refocus();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this._guardButtons();
  }

  protected _guardButtons(): void {
    guardButtons(this.element);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadTemplates();
    return { idPrefix: this.id, ...(await this.context()) };
  }
}
