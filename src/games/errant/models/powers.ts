// The rules find these items by their kind and never by their name. An item of no kind is the table's own.
import type { Range } from "../../../rules/arguments.ts";
import { FEATS, type Feat } from "../../../rules/errant/archetypes.ts";
import { MASTERY, PROFICIENCIES, type Proficiency } from "../../../rules/errant/deviant.ts";
import { RELICS, type Relic } from "../../../rules/errant/miracles.ts";
import { ESSENCES, SPHERES, type Essence, type Sphere } from "../../../rules/errant/sorcery.ts";
import { DAMAGE_TYPES, type DamageType } from "../../../rules/errant/wounds.ts";
import { choiceField, flagField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Flag, Line, Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";

const FEW: Range = { min: 0, max: 99 };

interface FeatSchema extends ItemSchema {
  kind: Choice<Feat | "">;
  /** Whether the combat die is rolled, or only spent. */
  rollsDie: Flag;
}

export class FeatModel extends ItemModel<FeatSchema> {
  static override icon = "icons/svg/sword.svg";

  static override defineSchema(): FeatSchema {
    return {
      ...super.defineSchema(),
      kind: choiceField(FEATS, "", { label: "Archetype.kind", names: "Feat.Kind" }),
      rollsDie: flagField({ label: "Feat.rollsDie", initial: true }),
    };
  }
}

interface ProficiencySchema extends ItemSchema {
  kind: Choice<Proficiency | "">;
  points: Whole;
}

export class ProficiencyModel extends ItemModel<ProficiencySchema> {
  static override icon = "icons/svg/eye.svg";

  static override defineSchema(): ProficiencySchema {
    return {
      ...super.defineSchema(),
      kind: choiceField(PROFICIENCIES, "", { label: "Archetype.kind", names: "Proficiency.Kind" }),
      points: wholeField({ label: "Proficiency.points", initial: 1, min: 1, max: MASTERY }),
    };
  }
}

interface SorcerySchema extends ItemSchema {
  /** What it was devised from. */
  essence: Choice<Essence | "">;
  sphere: Choice<Sphere | "">;
  damaging: Flag;
  healing: Flag;
  damageType: Choice<DamageType>;
  ongoing: Flag;
  /** How many times it is prepared, and how many of those are unstable. */
  prepared: Whole;
  unstable: Whole;
  /** Since it turned unstable. */
  casts: Whole;
  /** What is left of an ongoing effect. */
  depletion: Whole;
  /** Whether its Grimoire has been read today. */
  read: Flag;
}

export class SorceryModel extends ItemModel<SorcerySchema> {
  static override icon = "icons/svg/book.svg";

  static override defineSchema(): SorcerySchema {
    return {
      ...super.defineSchema(),
      essence: choiceField(ESSENCES, "", { label: "Grimoire.essence", names: "Grimoire.Essence" }),
      sphere: choiceField(SPHERES, "", { label: "Grimoire.sphere", names: "Grimoire.Sphere" }),
      damaging: flagField({ label: "Sorcery.damaging" }),
      healing: flagField({ label: "Sorcery.healing" }),
      damageType: choiceField(DAMAGE_TYPES, "physical", { label: "Combat.damageType", names: "Combat.Type" }),
      ongoing: flagField({ label: "Sorcery.ongoing" }),
      prepared: wholeField({ label: "Sorcery.prepared", ...FEW }),
      unstable: wholeField({ label: "Sorcery.unstable", ...FEW }),
      casts: wholeField({ label: "Sorcery.casts", ...FEW }),
      depletion: wholeField({ label: "Sorcery.depletion", ...FEW }),
      read: flagField({ label: "Sorcery.read" }),
    };
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get stable(): number {
    return Math.max(0, this.prepared - this.unstable);
  }
}

interface RelicSchema extends ItemSchema {
  kind: Choice<Relic | "">;
  attuned: Flag;
  /** The Status that a blade inflicts, or that a chalice wards off. */
  status: Line;
}

export class RelicModel extends ItemModel<RelicSchema> {
  static override icon = "icons/svg/holy-shield.svg";

  static override defineSchema(): RelicSchema {
    return {
      ...super.defineSchema(),
      kind: choiceField(RELICS, "", { label: "Archetype.kind", names: "Relic.Kind" }),
      attuned: flagField({ label: "Relic.attuned", initial: true }),
      status: lineField({ label: "Relic.status" }),
    };
  }
}
