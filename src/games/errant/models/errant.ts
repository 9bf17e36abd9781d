import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { renownAt, XP } from "../../../rules/errant/renown.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { choiceField, eachField, groupField, HP, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Group, Line, Whole } from "../../../table/models/fields.ts";

export const ARCHETYPES = ["violent", "deviant", "occult", "zealot"] as const;
export const ANCESTRIES = ["tough", "arcane", "cunning", "adaptable"] as const;
export const ALIGNMENTS = ["L3", "L2", "L1", "N", "C1", "C2", "C3"] as const;

interface Schema extends ActorSchema {
  attributes: Group<Record<Attribute, Whole>>;
  hp: Group<{ value: Whole }>;
  xp: Whole;
  archetype: Choice<(typeof ARCHETYPES)[number] | "">;
  ancestry: Choice<(typeof ANCESTRIES)[number] | "">;
  alignment: Choice<(typeof ALIGNMENTS)[number]>;
  keepsake: Line;
  profession: Line;
}

export class ErrantModel extends ActorModel<Schema> {
  static override icon = "icons/svg/tankard.svg";
  static override isPlayerCharacter = true;

  declare hp: { value: number; max: number };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      attributes: eachField(ATTRIBUTES, (id) => wholeField(`Errant.Attribute.${id}`, 10, { min: 0, max: 99 })),
      hp: groupField({ value: wholeField("Models.hp", 10, HP) }),
      xp: wholeField("Models.Errant.xp", 0, XP),
      archetype: choiceField("Models.Errant.archetype", "", ARCHETYPES, "Models.Archetype"),
      ancestry: choiceField("Models.Errant.ancestry", "", ANCESTRIES, "Models.Ancestry"),
      alignment: choiceField("Models.Errant.alignment", "N", ALIGNMENTS, "Models.Alignment"),
      keepsake: lineField("Models.Errant.keepsake"),
      profession: lineField("Models.Errant.profession"),
    };
  }

  override prepareDerivedData(): void {
    this.hp.max = this.attributes.phys;
  }

  get renown(): number {
    return renownAt(this.xp);
  }

  score(attribute: Attribute): number {
    return this.attributes[attribute];
  }
}
