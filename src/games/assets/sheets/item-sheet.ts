import { schemaFields, type SheetField } from "../../../table/sheets/fields.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import type { SheetOptions } from "../../../table/sheets/sheet.ts";
import { attributeName, houseAttributes } from "../models/house-lists.ts";

export class AssetsItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["game-assets"], position: { height: 520 } };

  protected override _prepareInputs(): SheetField[] {
    const own: unknown = foundry.utils.getProperty(this.document, "system.attribute");
    const ids = [...houseAttributes().map(({ id }) => id), ...(typeof own === "string" && own ? [own] : [])];
    const choices = Object.fromEntries(ids.map((id) => [id, attributeName(id)]));
    return schemaFields(this, { attribute: { choices } });
  }
}
