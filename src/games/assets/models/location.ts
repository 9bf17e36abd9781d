import { TRACKER } from "../../../rules/assets/trackers.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { lineField, rowsField, wholeField, type Line, type Rows, type Whole } from "../../../table/models/fields.ts";
import { systemOf, type Maxima } from "../../../table/models/system.ts";
import { meterSchema, type MeterSchema } from "./meter.ts";

/** A10: heat is a tracker, so the location has a tracker's fields. */
interface Schema extends ActorSchema, MeterSchema {
  heat: Whole;
  /** The latest runs that ended here, oldest first. */
  runs: Rows<{ number: Whole; heat: Whole; state: Line }>;
}

export class LocationModel extends ActorModel<Schema> {
  static override icon = "icons/svg/city.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      heat: wholeField({ label: "Models.Assets.heat", ...TRACKER }),
      ...meterSchema(),
      runs: rowsField({
        number: wholeField({ initial: 1, ...TRACKER }),
        heat: wholeField(TRACKER),
        state: lineField(),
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
export const endCardId = (number: number): string => `run${String(number).padStart(13, "0")}`;
