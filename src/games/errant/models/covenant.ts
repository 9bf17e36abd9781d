import { D20 } from "../../../rules/numbers.ts";
import { DOCTRINE } from "../../../rules/errant/miracles.ts";
import { lineField, numberedLines, type Line, type Numbered } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import { itemsOf } from "../../../table/models/system.ts";

interface Schema extends ItemSchema {
  /** The three or four things over which it has power. */
  eminences: Line;
  blessings: Numbered;
  /** Examples of the Miracles at each doctrine. */
  doctrines: Numbered;
  woes: Numbered;
}

export class CovenantModel extends ItemModel<Schema> {
  static override icon = "icons/svg/angel.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      eminences: lineField({ label: "Covenant.eminences" }),
      blessings: numberedLines(2),
      doctrines: numberedLines(DOCTRINE.max),
      woes: numberedLines(D20.max),
    };
  }
}

/** The first on the sheet is the one that answers. */
export const covenantOf = (actor: Actor.Implementation): CovenantModel | undefined => itemsOf(actor, CovenantModel)[0];
