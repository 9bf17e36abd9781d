import type { Range } from "../../../rules/arguments.ts";
import { PRIMARIES, SECONDARIES, type Primary, type Secondary } from "../../../rules/falchion/check.ts";
import { tidyText } from "../../../rules/numbers.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import {
  eachField,
  groupField,
  hpField,
  lineField,
  wholeField,
  type Group,
  type Bar,
  type Line,
  type Whole,
} from "../../../table/models/fields.ts";
import { itemsOf, type Maxima } from "../../../table/models/system.ts";
import { DEFENCE_PAIR, pairFields, type PairSchema } from "./pair.ts";
import { FalchionSkillModel } from "./skill.ts";

interface Schema extends ActorSchema {
  stats: Group<Record<Primary | Secondary, Whole>>;
  level: Whole;
  hp: Bar;
  /** Beside that of the armour worn. */
  armour: Whole;
  defence: Group<PairSchema>;
  coins: Whole;
  background: Line;
  /** Why they drift. */
  reason: Line;
}

export const COINS: Range = { min: 0, max: 9_999_999 };

const nameKey = (name: string): string => tidyText(name).toLowerCase();

/** So that a sheet lists the skills once, and not once for each weapon. */
const skillsByName = new WeakMap<object, Map<string, FalchionSkillModel>>();

export class DrifterModel extends ActorModel<Schema> {
  static override icon = "icons/svg/sword.svg";
  static override isPlayerCharacter = true;

  static override defineSchema(): Schema {
    const stats = [...PRIMARIES, ...SECONDARIES];
    return {
      ...super.defineSchema(),
      stats: eachField(stats, (id) => wholeField({ label: `Falchion.Stat.${id}`, initial: 5, min: -99, max: 99 })),
      level: wholeField({ label: "Models.Falchion.level", initial: 1, min: 0, max: 99 }),
      hp: hpField(10),
      armour: wholeField({ label: "Models.Falchion.armour" }),
      defence: groupField(pairFields(DEFENCE_PAIR)),
      coins: wholeField({ label: "Models.Falchion.coins", ...COINS }),
      background: lineField({ label: "Models.Falchion.background" }),
      reason: lineField({ label: "Models.Falchion.reason" }),
    };
  }

  get maxima(): Maxima {
    return { "hp.value": this.hp.max };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    skillsByName.delete(this);
  }

  /** F8, house: added to a d20. */
  override get initiative(): number {
    return this.stats.ref;
  }

  skillNamed(name: string): FalchionSkillModel | undefined {
    const skills =
      skillsByName.get(this) ??
      new Map(itemsOf(this.parent, FalchionSkillModel).map((skill) => [nameKey(skill.parent.name), skill]));
    skillsByName.set(this, skills);
    return skills.get(nameKey(name));
  }
}
