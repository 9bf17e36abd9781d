import { lineField, wholeField, type Line, type Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { NarrativeModel } from "./narrative.ts";

interface Schema extends ItemSchema {
  rating: Whole;
  /** The id of the house attribute that usually goes with it, or "". */
  attribute: Line;
}

export class AssetsSkillModel extends ItemModel<Schema> {
  static override icon = "icons/svg/book.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      rating: wholeField({ label: "Models.Assets.rating", initial: 1, min: 0, max: 99 }),
      attribute: lineField({ label: "Models.Assets.attribute" }),
    };
  }

  /** What goes with it takes its id before the old name goes, so no moment parts them. */
  protected override async _preUpdate(...update: Parameters<ItemModel["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...update)) === false) return false;
    const { actor, id, name } = this.parent;
    const renamed: unknown = foundry.utils.getProperty(update[0], "name");
    if (!actor || typeof renamed !== "string" || !renamed.trim() || renamed === name) return undefined;
    const updates = itemsOf(actor, NarrativeModel)
      .filter(({ skillItem }) => skillItem?.id === id)
      .map(({ parent }) => ({ _id: parent.id, system: { skill: renamed, skillId: id ?? "" } }));
    if (updates.length) await actor.updateEmbeddedDocuments("Item", updates, { diff: false });
    return undefined;
  }
}
