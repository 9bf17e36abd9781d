import { PARTIALS, PRESET_IDS, PROJECT_MODIFIER, standingOf, SUCCESSES } from "../../../rules/errant/projects.ts";
import type { PartialResult, PresetId, Standing } from "../../../rules/errant/projects.ts";
import { choiceField, flagField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Flag, Line, Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import { itemsOf, type Maxima } from "../../../table/models/system.ts";
import { PRICE } from "./gear.ts";

export const PROJECT_TYPE = "errantProject";

interface Schema extends ItemSchema {
  preset: Choice<PresetId>;
  successes: Whole;
  needed: Whole;
  failures: Whole;
  /** In pennies, for each try. */
  fee: Whole;
  /** What every try adds. For crafting it is the rank in the trade, which also sets the Quality. */
  bonus: Whole;
  partial: Choice<PartialResult>;
  sure: Flag;
  setback: Flag;
  /** The id in the gear list of what is being crafted, or "". */
  ware: Line;
  /** Of what is being crafted, in pennies. */
  price: Whole;
}

/** Something that an Errant works at over Downtime Turns. Once finished, it is the record of a trade or a talent. */
export class ProjectModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      preset: choiceField(PRESET_IDS, "goal", { label: "Project.preset", names: "Project.Preset" }),
      successes: wholeField({ label: "Project.successes", max: SUCCESSES.max }),
      needed: wholeField({ label: "Project.needed", initial: 3, ...SUCCESSES }),
      failures: wholeField({ label: "Project.failures" }),
      fee: wholeField({ label: "Project.fee", ...PRICE }),
      bonus: wholeField({ label: "Project.bonus", ...PROJECT_MODIFIER }),
      partial: choiceField(PARTIALS, "sure", { label: "Project.partial", names: "Project.Partial" }),
      sure: flagField({ label: "Project.sure" }),
      setback: flagField({ label: "Project.setback" }),
      ware: lineField(),
      price: wholeField(PRICE),
    };
  }

  get maxima(): Maxima {
    return { successes: this.needed };
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get standing(): Standing {
    return standingOf(this);
  }

  get isUnderWay(): boolean {
    return this.standing === "open" || this.standing === "stalled";
  }
}

export const projectsOf = (actor: Actor.Implementation): ProjectModel[] => itemsOf(actor, ProjectModel);
