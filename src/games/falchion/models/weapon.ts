import { lineField, wholeField, type Line, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema, type Portable } from "../../../table/models/item.ts";
import { ATTACK_PAIR, pairFields, type PairSchema } from "./pair.ts";

interface Schema extends ItemSchema, PairSchema {
  damage: Line;
  /** A skill's name, so that it holds for whoever picks the weapon up. */
  skill: Line;
  /** F5, house: each takes 1 off its damage, until it is mended. */
  notches: Whole;
}

export const NOTCHES = { min: 0, max: 9 };

export class FalchionWeaponModel extends ItemModel<Schema> {
  static override icon = "icons/svg/sword.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      damage: lineField({ label: "Models.Falchion.damage", initial: "1d6" }),
      skill: lineField({ label: "Models.Falchion.skill" }),
      ...pairFields(ATTACK_PAIR),
      notches: wholeField({ label: "Models.Falchion.notches", ...NOTCHES }),
    };
  }

  override get portable(): Portable {
    return { game: "falchion", bearers: ["drifter"] };
  }
}
