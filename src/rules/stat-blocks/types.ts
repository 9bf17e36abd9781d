export type Field =
  | "threat"
  | "hp"
  | "ac"
  | "hd"
  | "attacks"
  | "damage"
  | "movement"
  | "morale"
  | "alignment"
  | "thac0"
  | "saves"
  | "xp"
  | "appearing"
  | "treasure"
  /** A field that no sheet has, such as Size. Its text includes its label. */
  | "other"
  | "name"
  /** The block as a whole. */
  | "form";

/** Each field's text, without its label. */
export type Fields = Partial<Record<Field, string>>;

/** Why something is in doubt, where there is more to say than that it could not be read. */
export type Doubt =
  | "missing"
  | "several"
  | "leftOver"
  | "mismatch"
  | "noDamage"
  | "speedUnit"
  | "acScale"
  | "moraleScale"
  | "guessedName"
  | "foreign";

export interface Remark {
  readonly field: Field;
  readonly text: string;
  readonly doubt?: Doubt;
}

/** What was made of a field. A value may be in doubt and still be the likeliest one. */
export interface Reading {
  readonly value: number | null;
  readonly doubt?: Doubt;
}

export interface Attack {
  /** In lower case, and empty if the block gives none. */
  readonly name: string;
  readonly count: number | null;
  /** Such as "2d4", "1d6+1" or "1", or null if the attack deals no damage. */
  readonly formula: string | null;
  /** Errant's kind of damage. It is physical if this is absent. */
  readonly damageType?: "shock" | "burning" | "toxic";
  /** What else it does, such as "petrification". */
  readonly effect: string;
  /** Whether it is made in place of the attack before it. */
  readonly alternative: boolean;
}

export interface Special {
  readonly name: string;
  readonly text: string;
}

/** What every form of a creature has. Here and below, a number that is missing or unreadable is null. */
export interface Creature {
  readonly name: string;
  readonly description: string;
  readonly specials: readonly Special[];
  readonly hp: number | null;
  readonly morale: number | null;
  readonly alignment: string;
  readonly attacks: readonly Attack[];
  /** Fields that say more than the number taken from them, or that no sheet has a place for. */
  readonly notes: readonly Remark[];
  /** Whatever could not be read or is in doubt. */
  readonly unread: readonly Remark[];
}

export interface ErrantNpc extends Creature {
  readonly threat: number | null;
  /** Movement dice. */
  readonly movement: number | null;
}

export interface FalchionCreature extends Creature {
  readonly hd: number | null;
}

export type StatBlock =
  | (ErrantNpc & { readonly form: "errant" })
  | (FalchionCreature & {
      readonly form: "oldSchool";
      readonly ascendingAc: number | null;
      /** Encounter speed, in feet. */
      readonly speed: number | null;
    });
