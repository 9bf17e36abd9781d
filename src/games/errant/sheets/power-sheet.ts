import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import type { SheetOptions } from "../../../table/sheets/sheet.ts";

export class ErrantPowerSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["game-errant"] };
}
