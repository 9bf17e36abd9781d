import { PRIMARIES, SECONDARIES, type Primary, type Secondary } from "../../../rules/falchion/check.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { eachField, hpField, wholeField, type Group, type Meter, type Whole } from "../../../table/models/fields.ts";

interface Schema extends ActorSchema {
  stats: Group<Record<Primary | Secondary, Whole>>;
  level: Whole;
  hp: Meter;
  armour: Whole;
}

export class DrifterModel extends ActorModel<Schema> {
  static override icon = "icons/svg/sword.svg";
  static override isPlayerCharacter = true;

  static override defineSchema(): Schema {
    const stats = [...PRIMARIES, ...SECONDARIES];
    return {
      ...super.defineSchema(),
      stats: eachField(stats, (id) => wholeField(`Falchion.Stat.${id}`, 5, { min: -99, max: 99 })),
      level: wholeField("Models.Falchion.level", 1, { min: 0, max: 99 }),
      hp: hpField(10),
      armour: wholeField("Models.Falchion.armour"),
    };
  }
}
