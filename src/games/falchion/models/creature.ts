import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { hpField, wholeField, type Bar, type Whole } from "../../../table/models/fields.ts";
import type { Maxima } from "../../../table/models/system.ts";

interface Schema extends ActorSchema {
  hd: Whole;
  hp: Bar;
  armour: Whole;
  /** 0 where a stat block gave none. */
  morale: Whole;
}

export class CreatureModel extends ActorModel<Schema> {
  static override icon = "icons/svg/pawprint.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      hd: wholeField({ label: "Models.Falchion.hd", initial: 1, min: 0, max: 99 }),
      hp: hpField(5),
      armour: wholeField({ label: "Models.Falchion.armour" }),
      morale: wholeField({ label: "Models.morale", initial: 7, min: 0, max: 12 }),
    };
  }

  get maxima(): Maxima {
    return { "hp.value": this.hp.max };
  }

  /** F8, house: added to a d20. */
  override get initiative(): number {
    return this.hd;
  }
}
