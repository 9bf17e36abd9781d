import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import { RENOWN } from "./renown.ts";

export const ARCHETYPES = ["violent", "deviant", "occult", "zealot"] as const;
export type Archetype = (typeof ARCHETYPES)[number];

/** The number of faces on each archetype's damage die. */
export const DAMAGE_DIE: Readonly<Record<Archetype, number>> = { violent: 8, deviant: 6, occult: 4, zealot: 6 };
export const COMBAT_DIE = 8;

export const BASIC_FEATS = ["smite", "grit", "dash"] as const;
export const FEATS = [
  ...BASIC_FEATS,
  ...([
    "avenge",
    "cleave",
    "command",
    "exert",
    "goad",
    "intimidate",
    "protect",
    "resist",
    "strategise",
    "surge",
  ] as const),
] as const;
export type Feat = (typeof FEATS)[number];

const checked = (renown: number): number => whole("renown", renown, RENOWN);

/** 1 at first, and one more at Renown 3, 6 and 9. */
export const tier = (renown: number): number => 1 + Math.floor(checked(renown) / 3);

export const combatDice = (renown: number): number => checked(renown) + 1;
export const featsKnown = (renown: number): number => BASIC_FEATS.length + Math.floor(checked(renown) / 2);

/** Also the number of Feats that a Violent may use in a turn. */
export const attackRolls = ({ archetype, renown }: { archetype: Archetype; renown: number }): number =>
  tier(oneOf("archetype", archetype, ARCHETYPES) === "violent" ? renown : Math.min(1, checked(renown)));

const maxJettons = ({ skill, renown }: { skill: number; renown: number }): number =>
  whole("skill", skill, ANY_COUNT) + 2 * checked(renown);
export const proficiencyPoints = (renown: number): number => checked(renown) + 1;

export const preparedSorceries = (renown: number): number => checked(renown) + 1;
export const sorceryDepletion = (renown: number): number => Math.ceil(checked(renown) / 3);
export const stabiliseValue = (renown: number): number => 9 - checked(renown);
export const retorts = tier;

/** `bonus` is what deeds have added for good, which counts even for a Zealot whose Presence gives none. */
const maxFavour = ({ pres, renown, bonus = 0 }: { pres: number; renown: number; bonus?: number }): number =>
  Math.max(0, Math.max(0, whole("pres", pres, ANY_COUNT) + checked(renown) - 9) + whole("bonus", bonus));
export const relicsAttuned = tier;

export const RESOURCES = { violent: "combatDice", deviant: "jettons", occult: "sorceries", zealot: "favour" } as const;
export type ResourceKind = (typeof RESOURCES)[Archetype];

interface Holder {
  readonly archetype: Archetype;
  readonly renown: number;
  readonly skill: number;
  readonly pres: number;
  readonly bonus?: number;
}

/** The most that an archetype can have of its resource. Effects can take an attribute below 0, which counts as 0. */
export function resourceMax({ archetype, renown, skill, pres, bonus = 0 }: Holder): number {
  if (oneOf("archetype", archetype, ARCHETYPES) === "zealot")
    return maxFavour({ pres: Math.max(0, pres), renown, bonus });
  const base =
    archetype === "deviant"
      ? maxJettons({ skill: Math.max(0, skill), renown })
      : (archetype === "violent" ? combatDice : preparedSorceries)(renown);
  return Math.max(0, base + whole("bonus", bonus));
}
