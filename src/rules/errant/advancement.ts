import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import { span } from "../numbers.ts";
import { ARCHETYPES, BASIC_FEATS, featsKnown, proficiencyPoints, type Archetype } from "./archetypes.ts";
import { D10 } from "./dice.ts";
import { MONEY } from "./money.ts";
import { RENOWN } from "./renown.ts";

/** One XP for each penny that is wasted, or lost in destroyed gear. */
export const xpForLoss = (pennies: number): number => whole("pennies", pennies, MONEY);

/** Whether someone has heard of the Errant, on a d10. */
export const isRecognised = ({ renown, die }: { renown: number; die: number }): boolean =>
  whole("die", die, D10) <= whole("renown", renown, RENOWN);

interface Learner {
  readonly archetype: Archetype;
  readonly renown: number;
  /** A Violent's Feats beyond the first three, or a Deviant's proficiency points. */
  readonly held: number;
  /** The Renowns whose choice is known to have been made. */
  readonly chosen?: readonly number[];
}

/** The Renowns whose rise still owes a Feat or a proficiency point. What else is held counts for the lowest. */
export function choicesLeft({ archetype, renown, held, chosen = [] }: Learner): number[] {
  const isViolent = oneOf("archetype", archetype, ARCHETYPES) === "violent";
  const allowed = (at: number): number =>
    isViolent ? featsKnown(at) - BASIC_FEATS.length : archetype === "deviant" ? proficiencyPoints(at) : 0;
  const owed = allowed(renown) - whole("held", held, ANY_COUNT);
  const rises = span({ min: RENOWN.min + 1, max: renown }).filter((at) => allowed(at) > allowed(at - 1));
  return owed > 0 ? rises.filter((at) => !chosen.includes(at)).slice(-owed) : [];
}
