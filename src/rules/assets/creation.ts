// House defaults: the game's text does not say how a runner is made.

/** However many attributes the house list has. */
export const ATTRIBUTE_ARRAY = { best: 5, second: 4, rest: 3, worst: 2 } as const;

/** Each skill that a runner starts with, and its rating. */
export const SKILL_RATINGS = { specialty: 5, secondSkill: 4, thirdSkill: 3, sideline: 2 } as const;

/** What a role suggests. Skills, abilities and gear are ids in their compendia. */
export interface Role {
  /** Best, second and worst. */
  readonly attributes: readonly string[];
  readonly skills: readonly string[];
  /** Chance picks one. */
  readonly abilities: readonly string[];
  readonly gear: readonly string[];
}

const role = (attributes: string, skills: string, abilities: string, gear: string): Role => ({
  attributes: attributes.split(" "),
  skills: skills.split(" "),
  abilities: abilities.split(" "),
  gear: gear.split(" "),
});

export const ROLES = {
  ghost: role("finesse wits charm", "stealth acrobatics perception", "furniture landing", "softshoes scope"),
  face: role("charm nerve might", "fasttalk disguise etiquette", "forgettable mimic oldmoney", "clipboard uniform"),
  hacker: role("wits finesse might", "hacking electronics research", "backdoor flicker", "deck looper"),
  safecracker: role("finesse nerve charm", "locks demolitions perception", "lighttouch goodear", "picks charge"),
  driver: role("nerve finesse wits", "driving mechanics streetwise", "wheelman hotwire coldblood", "van scanner"),
  muscle: role("might nerve finesse", "brawling intimidation athletics", "sleeper quietword", "cosh grapple"),
  forger: role("finesse wits might", "forgery sleight appraisal", "recall switch spotfake", "inks loupe"),
  planner: role("wits charm might", "research perception streetwise", "planned cased friend", "blueprints bribe"),
} as const;

export type RoleId = keyof typeof ROLES;
export const ROLE_IDS = Object.keys(ROLES) as RoleId[];

/** What every runner carries. */
export const COMMON_GEAR: readonly string[] = ["earpiece"];
