// House defaults: the game's text does not say how a drifter is made.
import type { Primary, Rank, Secondary } from "./check.ts";

export const PRIMARY_ARRAY = { best: 6, second: 5, rest: 4, worst: 3 } as const;
export const SECONDARY_ARRAY = { better: 6, other: 4 } as const;

/** Each skill that a drifter starts with, and its rank. */
export const SKILL_RANKS: Readonly<Record<string, Rank>> = {
  specialty: "expert",
  secondSkill: "trained",
  thirdSkill: "trained",
  sideline: "trained",
};

export const STARTING_COINS = 50;

export const startingHp = (might: number, level: number): number => 6 + might + 3 * Math.max(0, level - 1);

/** What every drifter carries. */
export const COMMON_GEAR: readonly string[] = ["roadBread", "waterskin", "bedroll", "tinderbox", "torch"];

/** What a background suggests. Skills and gear are ids in their compendia. */
export interface Background {
  /** Best, second and worst. */
  readonly primaries: readonly Primary[];
  readonly secondary: Secondary;
  readonly skills: readonly string[];
  readonly weapon: string;
  readonly gear: readonly string[];
  readonly hasHexcite?: true;
}

const backgrounds = {
  sellsword: {
    primaries: ["tech", "mgt", "mnd"],
    secondary: "foc",
    skills: ["longBlades", "athletics", "nerve"],
    weapon: "falchion",
    gear: ["mailShirt", "dice"],
  },
  sorcerer: {
    primaries: ["mnd", "wil", "mgt"],
    secondary: "foc",
    skills: ["sorcery", "lore", "haftedWeapons"],
    weapon: "staff",
    gear: ["chalk", "inkAndQuill"],
  },
  tombRobber: {
    primaries: ["tech", "mnd", "wil"],
    secondary: "foc",
    skills: ["locksAndTraps", "stealth", "shortBlades"],
    weapon: "knife",
    gear: ["leatherJerkin", "lockpicks", "rope"],
    hasHexcite: true,
  },
  poacher: {
    primaries: ["tech", "mnd", "wil"],
    secondary: "foc",
    skills: ["archery", "wayfaring", "stealth"],
    weapon: "huntingBow",
    gear: ["leatherJerkin", "fishingNet", "salt"],
  },
  oathbreaker: {
    primaries: ["wil", "tech", "mnd"],
    secondary: "foc",
    skills: ["nerve", "longBlades", "riding"],
    weapon: "claymore",
    gear: ["mailShirt", "ironHelm"],
  },
  barber: {
    primaries: ["mnd", "tech", "mgt"],
    secondary: "foc",
    skills: ["physic", "shortBlades", "watchfulness"],
    weapon: "knife",
    gear: ["quiltedCoat", "bandage", "mirror"],
  },
  pitFighter: {
    primaries: ["mgt", "tech", "mnd"],
    secondary: "ref",
    skills: ["haftedWeapons", "brawling", "tumbling"],
    weapon: "boarSpear",
    gear: ["roundShield", "fists", "bandage"],
  },
  mountebank: {
    primaries: ["wil", "tech", "mgt"],
    secondary: "ref",
    skills: ["parley", "sleightOfHand", "shortBlades"],
    weapon: "shortSword",
    gear: ["quiltedCoat", "fiddle"],
    hasHexcite: true,
  },
} as const;

export type BackgroundId = keyof typeof backgrounds;
export const BACKGROUNDS: Readonly<Record<BackgroundId, Background>> = backgrounds;
export const BACKGROUND_IDS = Object.keys(backgrounds) as BackgroundId[];
