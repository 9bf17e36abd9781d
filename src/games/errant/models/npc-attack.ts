import { DAMAGE_TYPES, type DamageType } from "../../../rules/errant/wounds.ts";
import { choiceField, flagField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Flag, Line, Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";

export const NPC_ATTACK_TYPE = "npcAttack";

interface Schema extends ItemSchema {
  /** Attack rolls in one action. */
  count: Whole;
  /** Such as "2d4+1". Empty for an attack with no dice. */
  formula: Line;
  damageType: Choice<DamageType>;
  /** What else a hit does, such as poison. A Block stops it. */
  rider: Line;
  /** Whether it is made in place of the attack before it. */
  alternative: Flag;
}

export class NpcAttackModel extends ItemModel<Schema> {
  static override icon = "icons/svg/sword.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      count: wholeField({ label: "Combat.count", initial: 1, min: 1, max: 99 }),
      formula: lineField({ label: "Combat.formula", initial: "1d6" }),
      damageType: choiceField(DAMAGE_TYPES, "physical", { label: "Combat.damageType", names: "Combat.Type" }),
      rider: lineField({ label: "Combat.rider" }),
      alternative: flagField({ label: "Combat.alternative" }),
    };
  }
}
