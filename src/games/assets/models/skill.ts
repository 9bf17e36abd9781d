import { lineField, wholeField, type Line, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";

interface Schema extends ItemSchema {
  rating: Whole;
  /** The id of the house attribute that usually goes with it, or "". */
  attribute: Line;
}

export class AssetsSkillModel extends ItemModel<Schema> {
  static override icon = "icons/svg/book.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      rating: wholeField({ label: "Models.Assets.rating", initial: 1, min: 0, max: 99 }),
      attribute: lineField({ label: "Models.Assets.attribute" }),
    };
  }
}
