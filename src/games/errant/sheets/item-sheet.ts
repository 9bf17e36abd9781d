import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";

export class ErrantItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant"] };
}
