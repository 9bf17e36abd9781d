import { schemaFields, type SheetField } from "../../../table/sheets/fields.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import type { SheetOptions } from "../../../table/sheets/sheet.ts";
import { houseAttributes } from "../models/house-lists.ts";

export class AssetsItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["game-assets"], position: { height: 520 } };

  protected override _prepareInputs(): SheetField[] {
    const choices = Object.fromEntries(houseAttributes().map(({ id, label }) => [id, label]));
    return schemaFields(this, { attribute: { choices } });
  }
}
