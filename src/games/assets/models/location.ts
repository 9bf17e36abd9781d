import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { wholeField, type Whole } from "../../../table/models/fields.ts";

interface Schema extends ActorSchema {
  heat: Whole;
}

export class LocationModel extends ActorModel<Schema> {
  static override icon = "icons/svg/city.svg";

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), heat: wholeField("Models.Assets.heat", 0, { min: 0, max: 99_999 }) };
  }
}
