import {
  PRIMARIES,
  RANKS,
  SECONDARIES,
  type Primary,
  type Rank,
  type Secondary,
} from "../../../rules/falchion/check.ts";
import { choiceField, type Choice } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";

interface Schema extends ItemSchema {
  rank: Choice<Rank>;
  /** The stats that usually go with it. */
  primary: Choice<Primary>;
  secondary: Choice<Secondary>;
}

export class FalchionSkillModel extends ItemModel<Schema> {
  static override icon = "icons/svg/book.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      rank: choiceField("Models.Falchion.rank", "trained", RANKS, "Falchion.Rank"),
      primary: choiceField("Models.Falchion.primary", "tech", PRIMARIES, "Falchion.Stat"),
      secondary: choiceField("Models.Falchion.secondary", "foc", SECONDARIES, "Falchion.Stat"),
    };
  }
}
