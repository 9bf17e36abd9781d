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
  | "treasure";

/** Each field's text, without its label. */
export type Fields = Partial<Record<Field, string>>;

export interface Remark {
  readonly field: Field;
  readonly text: string;
}

export interface Attack {
  /** In lower case, and empty if the block gives none. */
  readonly name: string;
  readonly count: number | null;
  /** Such as "2d4", "1d6+1" or "1", or null if the attack deals no damage. */
  readonly formula: string | null;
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
  /** Fields that could not be read. */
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
