import { wholeField, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema, type Portable } from "../../../table/models/item.ts";

interface Schema extends ItemSchema {
  quantity: Whole;
}

export class FalchionGearModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), quantity: wholeField({ label: "Models.quantity", initial: 1 }) };
  }

  override get portable(): Portable {
    return { game: "falchion", bearers: ["drifter", "creature"], quantity: this.quantity };
  }
}
