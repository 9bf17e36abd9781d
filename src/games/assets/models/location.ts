import { TRACKER } from "../../../rules/assets/trackers.ts";
import { FIRST_CHANGE } from "../../../table/cards/report-card.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import {
  flagField,
  groupField,
  keyedField,
  lineField,
  rowsField,
  sparseWholeField,
  wholeField,
} from "../../../table/models/fields.ts";
import type { Flag, Group, Keyed, Line, Rows, SparseWhole, Whole } from "../../../table/models/fields.ts";
import { systemOf, type Maxima } from "../../../table/models/system.ts";
import { meterSchema, type MeterSchema } from "./meter.ts";
import { securitySchema, type SecuritySchema } from "./security.ts";

/** A10: heat is a tracker, so the location has a tracker's fields. */
interface Schema extends ActorSchema, MeterSchema, SecuritySchema {
  /** What the crew has come for. Players read it during a run here. */
  objective: Line;
  /** By the id of each one's actor. The name is for when that is gone. */
  guards: Keyed<Group<{ uuid: Line; name: Line }>>;
  heat: Whole;
  /** Whether the house's heat tiers apply while it has none of its own. */
  houseTiers: Flag;
  /** The latest runs that ended here, oldest first. */
  runs: Rows<{ number: Whole; heat: Whole; state: Line; reopened: SparseWhole; skipped: SparseWhole }>;
}

export class LocationModel extends ActorModel<Schema> {
  static override icon = "icons/svg/city.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      objective: lineField({ label: "Obstacle.objective" }),
      guards: keyedField(groupField({ uuid: lineField(), name: lineField() })),
      heat: wholeField({ label: "Models.Assets.heat", ...TRACKER }),
      houseTiers: flagField({ label: "House.useTiers", initial: true }),
      ...meterSchema(),
      ...securitySchema(),
      runs: rowsField({
        number: wholeField({ initial: 1, ...TRACKER }),
        heat: wholeField(TRACKER),
        state: lineField(),
        reopened: sparseWholeField(),
        skipped: sparseWholeField(),
      }),
    };
  }

  get maxima(): Maxima {
    return this.cap ? { heat: this.cap } : {};
  }
}

export const isLocation = ({ system }: { readonly system: unknown }): boolean => system instanceof LocationModel;

export const locationOf = (actor: Actor.Implementation): LocationModel => systemOf(actor, LocationModel);

/** The id of the card that ends a run, under which its heat is recorded. */
export const endCardId = (number: number, reopened = 0): string =>
  `run${reopened.toString(36).padStart(3, "0")}${String(number).padStart(10, "0")}`;

export const heatChange = (card: string): { card: string; key: string } => ({ card, key: FIRST_CHANGE });
