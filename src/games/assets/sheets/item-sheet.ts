import { ErrantryItemSheet, schemaPanel } from "../../../table/sheets/item-sheet.ts";
import { houseAttributes } from "../models/attributes.ts";

export class AssetsItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-assets"], position: { height: 520 } };

  static override panels = [
    schemaPanel(() => ({
      attribute: { choices: Object.fromEntries(houseAttributes().map(({ id, label }) => [id, label])) },
    })),
  ];
}
