import { COUNTDOWNS, type Countdown } from "../../../rules/errant/wounds.ts";
import { choiceField, flagField, groupField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Flag, Group, Whole } from "../../../table/models/fields.ts";

export interface HarmSchema {
  harm: Group<{ outOfAction: Flag; dead: Flag; countdown: Choice<Countdown | "">; turnsLeft: Whole }>;
}

/** How near an Errant is to death. Their wounds are items. */
export const harmSchema = (): HarmSchema => ({
  harm: groupField({
    outOfAction: flagField("Harm.Effect.outOfAction"),
    dead: flagField("Harm.Effect.dead"),
    countdown: choiceField("Harm.countdown", "", COUNTDOWNS, "Harm.Effect"),
    turnsLeft: wholeField("Harm.turnsLeft", 0, { min: 0, max: 99 }),
  }),
});
