import { RANKS, type Rank } from "../../../rules/falchion/check.ts";
import { choiceField, type Choice } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import { pairFields, type PairSchema } from "./pair.ts";

interface Schema extends ItemSchema, PairSchema {
  rank: Choice<Rank>;
}

export class FalchionSkillModel extends ItemModel<Schema> {
  static override icon = "icons/svg/book.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      rank: choiceField(RANKS, "trained", { label: "Models.Falchion.rank", names: "Falchion.Rank" }),
      ...pairFields({ primary: "tech", secondary: "foc" }),
    };
  }
}
