import { TRACKER, type Tier } from "../../../rules/assets/trackers.ts";
import { flagField, groupField, lineField, rowsField, wholeField } from "../../../table/models/fields.ts";
import type { Flag, Group, Line, Rows, Whole } from "../../../table/models/fields.ts";

export interface MeterTier extends Tier {
  /** The id of the only attribute whose pools it changes, or "". */
  readonly attribute: string;
}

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
  cap: wholeField({ label: "Tracker.cap", ...TRACKER }),
  tiers: rowsField({
    at: wholeField({ initial: 1, ...TRACKER }),
    text: lineField(),
    dice: wholeField(TIER_DICE),
    attribute: lineField(),
  }),
  full: groupField({
    text: lineField({ label: "Tracker.fullText" }),
    dice: wholeField({ label: "Tracker.fullDice", ...TIER_DICE }),
  }),
  spillover: lineField({ label: "Tracker.spillover" }),
  hidden: flagField({ label: "Tracker.hidden" }),
});
