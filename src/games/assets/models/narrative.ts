import { sameName } from "../../../table/input.ts";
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
  /** The skill's id on this runner, which holds whatever either is renamed. Until it is set, the name links them. */
  skillId: Line;
}

/** A15: what gear and abilities have in common. */
export class NarrativeModel<Schema extends NarrativeSchema = NarrativeSchema> extends ItemModel<Schema> {
  static override defineSchema(): NarrativeSchema {
    return {
      ...super.defineSchema(),
      dice: wholeField({ label: "Models.Assets.dice", min: -99, max: 99 }),
      attribute: lineField({ label: "Narrative.attribute" }),
      skill: lineField({ label: "Narrative.skill" }),
      skillId: lineField(),
      trigger: choiceField(TRIGGERS, "", { label: "Narrative.trigger", names: "Narrative.Trigger" }),
      outcome: lineField({ label: "Narrative.text" }),
    };
  }

  /** The skill of its runner's that it goes with. */
  get skillItem(): Item.Implementation | undefined {
    const items = this.parent.actor?.items;
    const linked = items?.get(this.skillId);
    if (linked?.type === "assetsSkill") return linked;
    return this.skill
      ? items?.find(({ type, name }) => type === "assetsSkill" && sameName(name, this.skill))
      : undefined;
  }

  /** A name that is typed in names another skill. */
  protected override async _preUpdate(
    ...update: Parameters<ItemModel<Schema>["_preUpdate"]>
  ): Promise<boolean | undefined> {
    const [changes] = update;
    const [skill, id] = ["skill", "skillId"].map((key): unknown => foundry.utils.getProperty(changes, `system.${key}`));
    if (skill !== undefined && skill !== this.skill && id === undefined)
      foundry.utils.setProperty(changes, "system.skillId", "");
    return (await super._preUpdate(...update)) === false ? false : undefined;
  }

  get isAtHand(): boolean {
    return true;
  }
}

export class AssetsAbilityModel extends NarrativeModel {
  static override icon = "icons/svg/lightning.svg";
}
