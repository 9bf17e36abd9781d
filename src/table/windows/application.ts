import { loadPartials } from "../../foundry/templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window that is not a sheet: a dialog or a panel. */
export abstract class BaseApplication extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { classes: ["errantry"] } as foundry.applications.api.ApplicationV2.DefaultOptions;

  /** What the window's templates read. */
  protected abstract context(): object | Promise<object>;

  protected override async _prepareContext(): Promise<never> {
    await loadPartials();
    return { idPrefix: this.id, ...(await this.context()) } as never;
  }
}
