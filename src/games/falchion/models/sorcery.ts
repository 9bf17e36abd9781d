// F10: the text names sorceries and hexcites, and how they are cast. What they hold and cost is a house default.
import { DIFFICULTIES, type Difficulty } from "../../../rules/falchion/check.ts";
import { choiceField, groupField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Bar, Choice, DataSchema, Line, Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema, type Portable } from "../../../table/models/item.ts";
import type { Maxima } from "../../../table/models/system.ts";

interface CastSchema extends DataSchema {
  difficulty: Choice<Difficulty>;
  /** With one, casting it is an attack. */
  damage: Line;
  /** A skill's name, as a weapon has. */
  skill: Line;
}

const castFields = (): CastSchema => ({
  difficulty: choiceField(DIFFICULTIES, "standard", { label: "Falchion.difficulty", names: "Falchion.Difficulty" }),
  damage: lineField({ label: "Models.Falchion.damage" }),
  skill: lineField({ label: "Models.Falchion.skill", initial: "Sorcery" }),
});

interface SorcerySchema extends ItemSchema, CastSchema {
  /** In HP. */
  cost: Whole;
}

/** A sorcery that a drifter knows. */
export class FalchionSorceryModel extends ItemModel<SorcerySchema> {
  static override defineSchema(): SorcerySchema {
    const cost = wholeField({ label: "Models.Falchion.cost", initial: 1, max: 99 });
    return { ...super.defineSchema(), ...castFields(), cost };
  }
}

interface HexciteSchema extends ItemSchema, CastSchema {
  charges: Bar;
}

/** A stone that holds one sorcery, and pays for it in its bearer's place. */
export class FalchionHexciteModel extends ItemModel<HexciteSchema> {
  static override defineSchema(): HexciteSchema {
    const charges = groupField({
      value: wholeField({ label: "Models.Falchion.charges", initial: 3, max: 99 }),
      max: wholeField({ label: "Models.Falchion.chargesMax", initial: 3, max: 99 }),
    });
    return { ...super.defineSchema(), ...castFields(), charges };
  }

  get maxima(): Maxima {
    return { "charges.value": this.charges.max };
  }

  override get portable(): Portable {
    return { game: "falchion", bearers: ["drifter", "creature"] };
  }
}

export type Castable = FalchionSorceryModel | FalchionHexciteModel;
