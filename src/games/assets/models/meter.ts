import { TRACKER, type Tier } from "../../../rules/assets/trackers.ts";
import { flagField, groupField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { DataSchema, Flag, Group, Line, Whole } from "../../../table/models/fields.ts";

export interface MeterTier extends Tier {
  /** The id of the only attribute whose pools it changes, or "". */
  readonly attribute: string;
}

export type Rows<Schema extends DataSchema> = foundry.data.fields.ArrayField<Group<Schema>>;

export const rowsField = <Schema extends DataSchema>(schema: Schema): Rows<Schema> =>
  new foundry.data.fields.ArrayField(groupField(schema)) as never;

export type MeterSchema = {
  /** 0 for none. */
  cap: Whole;
  tiers: Rows<{ at: Whole; text: Line; dice: Whole; attribute: Line }>;
  full: Group<{ text: Line; dice: Whole }>;
  /** The name of another of the same actor's trackers, so that a copy of both is still linked. */
  spillover: Line;
  hidden: Flag;
};

export const TIER_DICE = { min: -21, max: 21 };

/** A14: what a tracker and a location's heat have in common. */
export const meterSchema = (): MeterSchema => ({
  cap: wholeField("Tracker.cap", 0, TRACKER),
  tiers: rowsField({
    at: wholeField("", 1, TRACKER),
    text: lineField(""),
    dice: wholeField("", 0, TIER_DICE),
    attribute: lineField(""),
  }),
  full: groupField({ text: lineField("Tracker.fullText"), dice: wholeField("Tracker.fullDice", 0, TIER_DICE) }),
  spillover: lineField("Tracker.spillover"),
  hidden: flagField("Tracker.hidden"),
});
