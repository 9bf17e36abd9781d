import { COUNTERMEASURES, type CountermeasureKind } from "../../../rules/assets/incident/types.ts";
import { ALARM_DICE, COUNTDOWN, GUARDS, SURCHARGE } from "../../../rules/assets/measures.ts";
import {
  choiceField,
  ENDLESS,
  groupField,
  keyedField,
  lineField,
  rowsField,
  wholeField,
} from "../../../table/models/fields.ts";
import type { Choice, Group, Keyed, Line, Rows, Whole } from "../../../table/models/fields.ts";
import type { Stored } from "../../../table/models/system.ts";

type ResponseSchema = { text: Line; dice: Whole; threshold: Whole; guards: Whole; countdown: Whole; atZero: Line };

type ProposalSchema = {
  /** The id of the incident report that proposes it. */
  report: Line;
  kind: Choice<CountermeasureKind>;
  /** The id of the obstacle to make harder, or the key of the house's obstacle to add. */
  what: Line;
  /** That obstacle's name. */
  name: Line;
  /** When it was proposed. */
  time: Whole;
};

export type StateResponse = Stored<ResponseSchema>;
export type Proposed = Stored<ProposalSchema>;

export type SecuritySchema = {
  /** What security does here, by the id of the alarm state. A state that is left out takes the house's. */
  alarm: Keyed<Group<ResponseSchema>>;
  /** On duty from the start of each run. They count as guards who arrive do. */
  extraGuards: Whole;
  /** What the latest incident reports propose. The location's record says which have been added. */
  countermeasures: Rows<ProposalSchema>;
};

/** How a location answers the alarm, during a run and after it. */
export const securitySchema = (): SecuritySchema => ({
  alarm: keyedField(
    groupField({
      text: lineField(),
      dice: wholeField(ALARM_DICE),
      threshold: wholeField(SURCHARGE),
      guards: wholeField(GUARDS),
      countdown: wholeField(COUNTDOWN),
      atZero: lineField(),
    }),
  ),
  extraGuards: wholeField({ label: "Measures.extraGuards", ...GUARDS }),
  countermeasures: rowsField({
    report: lineField(),
    kind: choiceField(COUNTERMEASURES, "guard"),
    what: lineField(),
    name: lineField(),
    time: wholeField(ENDLESS),
  }),
});
