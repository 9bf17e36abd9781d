import { t } from "../../../foundry/i18n.ts";
import { span } from "../../../rules/numbers.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field, type SheetField } from "../../../table/sheets/fields.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { part, primaryTabs, type Part, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import type { CovenantModel } from "../models/covenant.ts";

export class CovenantSheet extends ErrantryItemSheet<CovenantModel> {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["game-errant"], position: { width: 520, height: 640 } };

  static override PARTS: Record<string, Part> = { ...super.PARTS, testament: part("passages"), woes: part("passages") };

  static override TABS = primaryTabs("testament", "woes", "description", "effects");

  #lines(group: "blessings" | "doctrines" | "woes", label: string): SheetField[] {
    return span({ min: 1, max: Object.keys(this.system[group]).length }).map((number) =>
      field<CovenantModel>(this, `${group}.${number}`, { label: t(label, { number }) }),
    );
  }

  /** The eminences need the width of the testament. */
  protected override _prepareInputs(): SheetField[] {
    return [];
  }

  /** The table of woe is the GM's. */
  protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
    const context = await super._prepareContext(options);
    if (!game.user.isGM) delete context.tabs.woes;
    return context;
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    if (partId === "woes")
      return { ...context, hint: t("Covenant.woesHint"), passages: this.#lines("woes", "Covenant.woeNumber") };
    if (partId !== "testament") return context;
    const passages = [
      field<CovenantModel>(this, "eminences"),
      ...this.#lines("blessings", "Covenant.blessing"),
      ...this.#lines("doctrines", "Covenant.doctrine"),
    ];
    return { ...context, passages };
  }
}
