import { ANY_COUNT, whole } from "../arguments.ts";
import { D20, span, sum } from "../numbers.ts";
import { stabiliseValue, tier } from "./archetypes.ts";
import { checkOdds, type Check } from "./check.ts";
import { RENOWN } from "./renown.ts";

/** The DV of the mind Check that keeps a prepared Sorcery stable once it is cast. */
export const stabiliseDv = ({ renown, encumbrance }: { renown: number; encumbrance: number }): number =>
  stabiliseValue(renown) + whole("encumbrance", encumbrance, ANY_COUNT);

/** The DV of the mind Check against a miscast: a d20, plus the Sorcery's casts since it turned unstable. */
export const miscastDv = ({ die, casts }: { die: number; casts: number }): number =>
  whole("die", die, D20) + whole("casts", casts, ANY_COUNT);

/** The chance of avoiding a miscast, where `dv` is all of the DV but its d20. */
export const miscastOdds = ({ attribute, dv }: Check): number =>
  sum(span(D20).map((die) => checkOdds({ attribute, dv: whole("dv", dv) + die }))) / D20.max;

/** A Sorcery's damage, in d6s. A master of lore casts at half Renown, but never with no dice. */
export const sorceryDice = ({ renown, lore = false }: { renown: number; lore?: boolean }): number =>
  Math.max(1, Math.floor(whole("renown", renown, RENOWN) / (lore ? 2 : 1)));

/** The d6s for turning so many Sorceries unstable. The first is worth two of the others. */
export const maleficenceDice = ({ renown, sorceries }: { renown: number; sorceries: number }): number =>
  tier(renown) * (whole("sorceries", sorceries, { min: 1, max: 99 }) + 1);
