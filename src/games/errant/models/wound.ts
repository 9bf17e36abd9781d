import { DAMAGE_TYPES, woundAt, type DamageType, type WoundEffect } from "../../../rules/errant/wounds.ts";
import { choiceField, wholeField, type Choice, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import { itemsOf } from "../../../table/models/system.ts";

export const WOUND_TYPE = "errantWound";

interface Schema extends ItemSchema {
  damageType: Choice<DamageType>;
  /** Its row in the table of wounds, or 0 for one of the table's own making. */
  row: Whole;
}

export class WoundModel extends ItemModel<Schema> {
  static override icon = "icons/svg/blood.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      damageType: choiceField(DAMAGE_TYPES, "physical", { label: "Combat.damageType", names: "Combat.Type" }),
      row: wholeField({ label: "Harm.row", min: 0, max: 9 }),
    };
  }

  get effects(): readonly WoundEffect[] {
    return this.row ? woundAt({ type: this.damageType, row: this.row }).effects : [];
  }
}

export const woundsOf = (actor: Actor.Implementation): WoundModel[] => itemsOf(actor, WoundModel);

export const suffers = (actor: Actor.Implementation, effect: WoundEffect): boolean =>
  actor.items.some(
    ({ system }: { system: unknown }) => system instanceof WoundModel && system.effects.includes(effect),
  );

/** An Errant's maximum HP is their phys, unless a wound has halved it. */
export const maxHp = (actor: Actor.Implementation, phys: number): number =>
  suffers(actor, "hpHalved") ? Math.floor(phys / 2) : phys;
