import { flagField, lineField, wholeField, type Flag, type Line, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";

interface Schema extends ItemSchema {
  damage: Line;
  /** What else a hit does, such as poison. */
  rider: Line;
  /** Blows in a round. */
  count: Whole;
  /** Whether it is made in place of the attack before it. */
  alternative: Flag;
}

/** A creature's attack. It has no roll to hit: its targets defend (F6). */
export class FalchionAttackModel extends ItemModel<Schema> {
  static override icon = "icons/svg/pawprint.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      damage: lineField({ label: "Models.Falchion.damage", initial: "1d6" }),
      rider: lineField({ label: "Models.Falchion.rider" }),
      count: wholeField({ label: "Models.Falchion.count", initial: 1, min: 1, max: 99 }),
      alternative: flagField({ label: "Models.Falchion.alternative" }),
    };
  }
}
