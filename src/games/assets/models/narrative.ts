import { choiceField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Line, Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";

const TRIGGERS = ["paired", "bypass"] as const;

export interface NarrativeSchema extends ItemSchema {
  /** Offered in the roll dialog, unless it is 0. */
  dice: Whole;
  trigger: Choice<(typeof TRIGGERS)[number] | "">;
  /** What the card says when it takes effect. */
  outcome: Line;
  /** The test that it goes with: a house attribute's id and a skill's name. Either may be "". */
  attribute: Line;
  skill: Line;
}

/** A15: what gear and abilities have in common. */
export class NarrativeModel<Schema extends NarrativeSchema = NarrativeSchema> extends ItemModel<Schema> {
  static override defineSchema(): NarrativeSchema {
    return {
      ...super.defineSchema(),
      dice: wholeField({ label: "Models.Assets.dice", min: -99, max: 99 }),
      attribute: lineField({ label: "Narrative.attribute" }),
      skill: lineField({ label: "Narrative.skill" }),
      trigger: choiceField(TRIGGERS, "", { label: "Narrative.trigger", names: "Narrative.Trigger" }),
      outcome: lineField({ label: "Narrative.text" }),
    };
  }

  get isAtHand(): boolean {
    return true;
  }
}

export class AssetsAbilityModel extends NarrativeModel {
  static override icon = "icons/svg/lightning.svg";
}
