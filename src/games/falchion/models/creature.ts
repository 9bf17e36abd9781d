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

  /** F11: one whose HP could not be read is unhurt when it is given a maximum, which has to be typed first. */
  protected override async _preUpdate(...update: Parameters<ActorModel["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...update)) === false) return false;
    const { getProperty, hasProperty, setProperty } = foundry.utils;
    const [changes] = update;
    const max: unknown = getProperty(changes, "system.hp.max");
    if (!this._source.hp.max && typeof max === "number" && !hasProperty(changes, "system.hp.value"))
      setProperty(changes, "system.hp.value", max);
    return undefined;
  }
}
