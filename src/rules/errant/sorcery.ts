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

/** What a Sorcery does, in the order of the d50. */
export const ESSENCES = [
  ...(["protect", "summon", "control", "quicken", "slow", "comprehend", "move", "animate", "link", "command"] as const),
  ...(["curse", "destroy", "create", "bless", "take", "transfer", "switch", "reveal", "hide", "restrict"] as const),
  ...(["liberate", "reflect", "seal", "request", "grow", "shrink", "open", "close", "transform"] as const),
  ...(["communicate", "improve", "diminish", "incapacitate", "return", "send", "enter", "become", "replace"] as const),
  ...(["convert", "complete", "attract", "repulse", "absorb", "increase", "reduce", "receive", "aid"] as const),
  ...(["hinder", "interrupt", "harm"] as const),
] as const;
export type Essence = (typeof ESSENCES)[number];

/** What it does that to, in the order of the d12. */
export const SPHERES = [
  ...(["magic", "space", "time", "mind", "spirit", "body"] as const),
  ...(["elements", "dimensions", "life", "death", "objects", "biota"] as const),
] as const;
export type Sphere = (typeof SPHERES)[number];

export interface Reach {
  /** In feet or yards. `area` is a diameter. */
  readonly range: number;
  readonly area: number;
  /** So many friends, or foes of so much Threat in all. */
  readonly targets: number;
  /** In d6s. */
  readonly damage: number;
  readonly healing: number;
}

/** What a Sorcery can do when it is cast at this Renown. At Renown 1 it still heals a die. */
export function sorceryReach(castAt: number): Reach {
  const renown = whole("renown", castAt, RENOWN);
  const healing = Math.max(1, Math.floor(renown / 2));
  return { range: 20 * renown, area: 10 * renown, targets: renown, damage: renown, healing };
}
