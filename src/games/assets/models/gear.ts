import { wholeField, type Whole } from "../../../table/models/fields.ts";
import type { Portable } from "../../../table/models/item.ts";
import { NarrativeModel, type NarrativeSchema } from "./narrative.ts";

interface Schema extends NarrativeSchema {
  quantity: Whole;
}

export class AssetsGearModel extends NarrativeModel<Schema> {
  static override defineSchema(): Schema {
    return { quantity: wholeField({ label: "Models.quantity", initial: 1 }), ...super.defineSchema() };
  }

  override get portable(): Portable {
    return { game: "assets", bearers: ["runner"], quantity: this.quantity };
  }

  override get isAtHand(): boolean {
    return this.quantity > 0;
  }
}
