import { RANKS, type Rank } from "../../../rules/falchion/check.ts";
import { sameName } from "../../../table/input.ts";
import { choiceField, type Choice } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { pairFields, type PairSchema } from "./pair.ts";
import { FalchionHexciteModel, FalchionSorceryModel } from "./sorcery.ts";
import { FalchionWeaponModel } from "./weapon.ts";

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

  /** Its drifter's weapons and magic name it, so they are given its new name. */
  protected override async _preUpdate(...update: Parameters<ItemModel["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...update)) === false) return false;
    const { actor, name } = this.parent;
    const renamed: unknown = foundry.utils.getProperty(update[0], "name");
    if (!actor || typeof renamed !== "string" || !renamed.trim() || renamed === name) return undefined;
    const isLastOfName =
      itemsOf(actor, FalchionSkillModel).filter(({ parent }) => sameName(parent.name, name)).length < 2;
    const users = [
      ...itemsOf(actor, FalchionWeaponModel),
      ...itemsOf(actor, FalchionSorceryModel),
      ...itemsOf(actor, FalchionHexciteModel),
    ];
    const updates = users
      .filter(({ skill }) => isLastOfName && sameName(skill, name))
      .map(({ parent }) => ({ _id: parent.id, system: { skill: renamed } }));
    if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
    return undefined;
  }
}
