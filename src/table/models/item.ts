import { proseField, type DataSchema, type Prose } from "./fields.ts";

export interface ItemSchema extends DataSchema {
  description: Prose;
}

export class ItemModel<Schema extends ItemSchema = ItemSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  /** The picture of a new item. */
  static icon = "icons/svg/item-bag.svg";

  static override defineSchema(): ItemSchema {
    return { description: proseField("Models.description") };
  }
}
