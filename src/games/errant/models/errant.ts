import { ANY_SCORE, type Range } from "../../../rules/arguments.ts";
import { ANCESTRIES, type Ancestry } from "../../../rules/errant/ancestry.ts";
import { ARCHETYPES, type Archetype } from "../../../rules/errant/archetypes.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { ALIGNMENTS } from "../../../rules/errant/creation.ts";
import { DOCTRINE } from "../../../rules/errant/miracles.ts";
import { RENOWN, renownAt, XP } from "../../../rules/errant/renown.ts";
import { COUNTDOWNS, DAMAGE_TYPES, type Countdown, type DamageType } from "../../../rules/errant/wounds.ts";
import { clamp } from "../../../rules/numbers.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import {
  choiceField,
  eachField,
  ENDLESS,
  flagField,
  groupField,
  HP,
  lineField,
  wholeField,
} from "../../../table/models/fields.ts";
import type { Choice, Flag, Group, Line, Whole } from "../../../table/models/fields.ts";
import type { Maxima } from "../../../table/models/system.ts";
import { maxHp } from "./wound.ts";

export const SCORE: Range = { min: 0, max: 99 };
export const COINS = ["guilders", "shillings", "pennies"] as const;
export const COIN_RANGE: Range = { min: 0, max: 9_999_999 };
export const EXHAUSTION: Range = { min: 0, max: 99 };

interface ArchetypeSchema {
  /**
   * Combat dice, Jettons or Favour. What is spent is stored, and not what is left, so that a new Errant starts full and
   * a rise in Renown is felt at once. `bonus` adds to the maximum for good, as deeds do to Favour.
   */
  resource: Group<{ spent: Whole; bonus: Whole }>;
  /** Whether the ancestry's power has been used this game night. */
  ancestryUsed: Flag;
  /** A marked Errant can have no beneficence until after downtime. */
  marked: Flag;
  /** For a Zealot who has no Covenant item. */
  covenant: Line;
  /** The promise that a Zealot has yet to keep. */
  pact: Line;
  /** The doctrine of the Miracle for which it was made. */
  pactDoctrine: Whole;
  /** The one word for how an Occult's maleficence hurts. */
  maleficence: Line;
  maleficenceType: Choice<DamageType>;
}

/** What archetypes and ancestries store on an Errant. */
const archetypeSchema = (): ArchetypeSchema => ({
  resource: groupField({ spent: wholeField(), bonus: wholeField(ANY_SCORE) }),
  ancestryUsed: flagField({ label: "Ancestry.used" }),
  marked: flagField({ label: "Miracle.marked" }),
  covenant: lineField({ label: "Miracle.covenant" }),
  pact: lineField({ label: "Miracle.pact" }),
  pactDoctrine: wholeField({ label: "Miracle.pactDoctrine", initial: DOCTRINE.min, ...DOCTRINE }),
  maleficence: lineField({ label: "Sorcery.descriptor" }),
  maleficenceType: choiceField(DAMAGE_TYPES, "physical", { label: "Combat.damageType", names: "Combat.Type" }),
});

interface HarmSchema {
  harm: Group<{ outOfAction: Flag; dead: Flag; countdown: Choice<Countdown | "">; turnsLeft: Whole }>;
}

/** How near an Errant is to death. Their wounds are items. */
const harmSchema = (): HarmSchema => ({
  harm: groupField({
    outOfAction: flagField({ label: "Harm.Effect.outOfAction" }),
    dead: flagField({ label: "Harm.Effect.dead" }),
    countdown: choiceField(COUNTDOWNS, "", { label: "Harm.countdown", names: "Harm.Effect" }),
    turnsLeft: wholeField({ label: "Harm.turnsLeft", min: 0, max: 99 }),
  }),
});

interface Schema extends ActorSchema, ArchetypeSchema, HarmSchema {
  attributes: Group<Record<Attribute, Whole>>;
  hp: Group<{ value: Whole }>;
  xp: Whole;
  archetype: Choice<Archetype | "">;
  ancestry: Choice<Ancestry | "">;
  alignment: Choice<(typeof ALIGNMENTS)[number]>;
  keepsake: Line;
  profession: Line;
  languages: Line;
  /** The highest Renown whose two attribute points have been taken. */
  raisedTo: Whole;
  coins: Group<Record<(typeof COINS)[number], Whole>>;
  exhaustion: Whole;
  packOff: Flag;
  /** The serial of the Company's turn for which downtime was last taken. */
  lastDowntime: Whole;
  /** Each `…In` is the id of the Downtime Turn's card in which they last did that. */
  month: Group<{ actedIn: Line; doing: Line; helps: Line; consumedIn: Line; paidIn: Line; owesLifestyle: Flag }>;
  /** Their attempts to improve an attribute, each of which costs twice the last. */
  trainings: Whole;
  /** The nights' rests taken, by which two users who ask for the same one get it once. */
  nights: Whole;
  /** From a Hunger that found no food until the next meal. */
  starving: Flag;
}

export class ErrantModel extends ActorModel<Schema> {
  static override icon = "icons/svg/tankard.svg";
  static override isPlayerCharacter = true;

  declare hp: { value: number; max: number };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...archetypeSchema(),
      ...harmSchema(),
      attributes: eachField(ATTRIBUTES, (id) => wholeField({ label: `Errant.Attribute.${id}`, initial: 10, ...SCORE })),
      hp: groupField({ value: wholeField({ label: "Models.hp", initial: 10, ...HP }) }),
      xp: wholeField({ label: "Models.Errant.xp", ...XP }),
      archetype: choiceField(ARCHETYPES, "", { label: "Models.Errant.archetype", names: "Models.Archetype" }),
      ancestry: choiceField(ANCESTRIES, "", { label: "Models.Errant.ancestry", names: "Models.Ancestry" }),
      alignment: choiceField(ALIGNMENTS, "N", { label: "Models.Errant.alignment", names: "Models.Alignment" }),
      keepsake: lineField({ label: "Models.Errant.keepsake" }),
      profession: lineField({ label: "Models.Errant.profession" }),
      languages: lineField({ label: "Models.Errant.languages" }),
      raisedTo: wholeField({ initial: RENOWN.min, ...RENOWN }),
      coins: eachField(COINS, (id) => wholeField({ label: `Inventory.Coin.${id}`, ...COIN_RANGE })),
      exhaustion: wholeField({ label: "Inventory.exhaustion", ...EXHAUSTION }),
      packOff: flagField({ label: "Inventory.packOff" }),
      lastDowntime: wholeField(ENDLESS),
      month: groupField({
        actedIn: lineField(),
        doing: lineField(),
        helps: lineField(),
        consumedIn: lineField(),
        paidIn: lineField(),
        owesLifestyle: flagField(),
      }),
      trainings: wholeField({ label: "Training.attempts" }),
      nights: wholeField(ENDLESS),
      starving: flagField(),
    };
  }

  get maxima(): Maxima {
    return { "hp.value": this.hp.max };
  }

  override prepareDerivedData(): void {
    // An effect may push a score out of the range that the rules accept.
    for (const id of ATTRIBUTES) this.attributes[id] = clamp(Math.floor(this.attributes[id]), SCORE);
    this.hp.max = maxHp(this.parent, this.attributes.phys);
  }

  get renown(): number {
    return renownAt(this.xp);
  }

  /** The Item Slots that they can fill before each one more costs Encumbrance. */
  get slots(): number {
    return this.attributes.phys;
  }

  /** Whether a rise in Renown still waits for its two attribute points. */
  get hasRiseToTake(): boolean {
    return this.renown > this.raisedTo;
  }

  score(attribute: Attribute): number {
    return this.attributes[attribute];
  }
}

export const errantOf = (actor: Actor.Implementation | null | undefined): ErrantModel | null => {
  const system = actor?.system;
  return system instanceof ErrantModel ? system : null;
};
