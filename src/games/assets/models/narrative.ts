import { wholeField, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";

export interface NarrativeSchema extends ItemSchema {
  /** Offered in the roll dialog, unless it is 0. */
  dice: Whole;
}

/** A15: what gear and abilities have in common. */
export class NarrativeModel<Schema extends NarrativeSchema = NarrativeSchema> extends ItemModel<Schema> {
  static override defineSchema(): NarrativeSchema {
    return { ...super.defineSchema(), dice: wholeField("Models.Assets.dice", 0, { min: -99, max: 99 }) };
  }
}
