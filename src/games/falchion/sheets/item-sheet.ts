import type { SheetOptions } from "../../../table/sheets/core-sheet.d.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";

export class FalchionItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["game-falchion"] };
}
