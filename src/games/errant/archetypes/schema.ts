import { ANY_SCORE } from "../../../rules/arguments.ts";
import { flagField, groupField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Flag, Group, Line, Whole } from "../../../table/models/fields.ts";

export interface ArchetypeSchema {
  /**
   * Combat dice, Jettons or Favour. What is spent is stored, and not what is left, so that a new Errant starts full and
   * a rise in Renown is felt at once. `bonus` adds to the maximum for good, as deeds do to Favour.
   */
  resource: Group<{ spent: Whole; bonus: Whole }>;
  /** Whether the ancestry's power has been used this game night. */
  ancestryUsed: Flag;
  /** A marked Errant can have no beneficence until after downtime. */
  marked: Flag;
  covenant: Line;
  /** The promise that a Zealot has yet to keep. */
  pact: Line;
  /** The one word for how an Occult's maleficence hurts. */
  maleficence: Line;
}

/** What archetypes and ancestries store on an Errant. */
export const archetypeSchema = (): ArchetypeSchema => ({
  resource: groupField({ spent: wholeField(""), bonus: wholeField("", 0, ANY_SCORE) }),
  ancestryUsed: flagField("Ancestry.used"),
  marked: flagField("Miracle.marked"),
  covenant: lineField("Miracle.covenant"),
  pact: lineField("Miracle.pact"),
  maleficence: lineField("Sorcery.descriptor"),
});
