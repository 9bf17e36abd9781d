import { TRACKER } from "../../../rules/assets/trackers.ts";
import { wholeField, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import type { Maxima } from "../../../table/models/system.ts";
import { meterSchema, type MeterSchema } from "./meter.ts";

interface Schema extends ItemSchema, MeterSchema {
  value: Whole;
}

export class TrackerModel extends ItemModel<Schema> {
  static override icon = "icons/svg/hazard.svg";

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), value: wholeField({ label: "Tracker.value", ...TRACKER }), ...meterSchema() };
  }

  get maxima(): Maxima {
    return this.cap ? { value: this.cap } : {};
  }
}
