import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";

export class FalchionItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-falchion"] };
}
