import { sum } from "../../../rules/numbers.ts";
import { flagField, wholeField, type Flag, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema, type Portable } from "../../../table/models/item.ts";
import { itemsOf } from "../../../table/models/system.ts";

interface Schema extends ItemSchema {
  armour: Whole;
  worn: Flag;
}

export class FalchionArmourModel extends ItemModel<Schema> {
  static override icon = "icons/svg/holy-shield.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      armour: wholeField({ label: "Models.Falchion.armour", initial: 1 }),
      worn: flagField({ label: "Models.Falchion.worn", initial: true }),
    };
  }

  override get portable(): Portable {
    return { game: "falchion", bearers: ["drifter", "creature"], handedOver: { worn: false } };
  }
}

export const wornArmour = (actor: Actor.Implementation): number =>
  sum(itemsOf(actor, FalchionArmourModel).map(({ armour, worn }) => (worn ? armour : 0)));
