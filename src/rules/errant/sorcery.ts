import { whole } from "../arguments.ts";
import { D20, span, sum } from "../numbers.ts";
import { tier } from "./archetypes.ts";
import { checkOdds, type Check } from "./check.ts";
import { RENOWN } from "./renown.ts";

/** The chance of avoiding a miscast, where `dv` is all of the DV but its d20. */
export const miscastOdds = ({ attribute, dv }: Check): number =>
  sum(span(D20).map((die) => checkOdds({ attribute, dv: whole("dv", dv) + die }))) / D20.max;

/** The Renown that a Sorcery is cast at, which is also its damage in d6s. A master of lore has half, and at least 1. */
export const castingRenown = ({ renown, lore = false }: { renown: number; lore?: boolean }): number =>
  Math.max(1, Math.floor(whole("renown", renown, RENOWN) / (lore ? 2 : 1)));

/** The d6s for turning so many Sorceries unstable. The first is worth two of the others. */
export const maleficenceDice = ({ renown, sorceries }: { renown: number; sorceries: number }): number =>
  tier(renown) * (whole("sorceries", sorceries, { min: 1, max: 99 }) + 1);
