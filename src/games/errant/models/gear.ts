import { wholeField, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";

interface Schema extends ItemSchema {
  quantity: Whole;
  /** The room that one takes, in quarter slots. */
  quarters: Whole;
  /** Of one, in pennies. */
  price: Whole;
}

export class ErrantGearModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      quantity: wholeField("Models.quantity", 1),
      quarters: wholeField("Models.Errant.quarters", 4),
      price: wholeField("Models.Errant.price", 0, { min: 0, max: 9_999_999 }),
    };
  }
}
