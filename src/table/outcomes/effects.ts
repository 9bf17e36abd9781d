// Works out what an outcome would do to the characters as they now are. Each game supplies its own types of effect.
import type { Range } from "../../rules/arguments.ts";
import type { Outcome, OutcomeEffect } from "../../rules/outcomes.ts";
import { nameOf } from "../actors.ts";
import type { Edit } from "../changes/edits.ts";
import type { Option } from "../windows/controls.ts";
import type { JudgedCard } from "./card.ts";

/** One effect, made concrete. */
export interface Consequence {
  /** A few words, such as "2 damage". */
  readonly text: string;
  readonly edits?: readonly Edit[];
  /** Whom it changes, if not the character that it fell on. */
  readonly actor?: Actor.Implementation;
  readonly hidden?: boolean;
}

export interface Circumstances {
  /** The roller, or their foe. */
  readonly actor: Actor.Implementation;
  readonly card: JudgedCard;
  readonly label: string;
}

/** A change to shared state, which a GM's page makes after the card is written. */
export interface Shared<Effect = Required<OutcomeEffect>> {
  /** It changes nothing the second time. */
  readonly make: (card: JudgedCard, effect: Effect) => Promise<void>;
  /** Resolves to whether it is gone. If something rests on it, it stays unless it `asks` and the GM agrees. */
  readonly takeBack: (card: JudgedCard, asks: boolean) => Promise<boolean>;
}

/** Its name is `ERRANTRY.Outcomes.Effect.<type>`, and that of its `what` is `ERRANTRY.Outcomes.What.<type>`. */
export interface EffectType {
  readonly type: string;
  /** Every game, unless given. */
  readonly game?: string;
  /** It takes an `amount` only if it has this. It is never 0. */
  readonly amount?: Range;
  /** It takes a `what` only if it has this: any words, or one of some options. */
  readonly what?: "words" | (() => Option[]);
  /** Null if it cannot happen to this character. It must change nothing. */
  readonly plan?: (effect: Required<OutcomeEffect>, circumstances: Circumstances) => Consequence | null;
  /** In place of `plan`, for one that falls on nobody in particular. */
  readonly planForAll?: (effect: Required<OutcomeEffect>, card: JudgedCard) => Consequence | null;
  /** Words that are known only once it is taken. A GM's page works them out. */
  readonly draw?: (what: string) => Promise<string>;
  readonly shared?: Shared;
}

export const effectTypes: EffectType[] = [];

export const effectTypesOf = (gameId: string): EffectType[] =>
  effectTypes.filter(({ game = gameId }) => game === gameId);

export const effectTypeOf = (gameId: string, { type }: OutcomeEffect): EffectType | undefined =>
  effectTypesOf(gameId).find((each) => each.type === type);

export const filledIn = (effect: OutcomeEffect): Required<OutcomeEffect> => ({
  amount: 0,
  what: "",
  onFoe: false,
  ...effect,
});

/** A card keeps effects as JSON. */
export const storedEffects = (json: string): OutcomeEffect[] => JSON.parse(json || "[]") as OutcomeEffect[];

export type Proposal = Pick<Outcome, "id" | "label" | "effects">;

/** An outcome that can happen, with the names in its label filled in. */
export interface Offer extends Proposal {
  readonly consequences: readonly Consequence[];
}

const itemOf = (edit: Edit): string | never[] => ("remove" in edit ? edit.remove : ("item" in edit && edit.item) || []);

/** Null if any part of it is impossible. */
export function offerOf(card: JudgedCard, { id, label: template, effects }: Proposal): Offer | null {
  const { actor: roller, opponent } = card;
  if (!opponent && template.includes("{foe}")) return null;
  const label = template.replace(/\{(name|foe)\}/g, (_all, who) =>
    who === "foe" && opponent ? nameOf(opponent) : card.name,
  );
  const consequences = effects.map((effect) => {
    const { plan, planForAll } = effectTypeOf(card.game, effect) ?? {};
    if (planForAll) return planForAll(filledIn(effect), card);
    const actor = effect.onFoe ? opponent : roller;
    const planned = actor && plan?.(filledIn(effect), { actor, card, label });
    if (!planned) return null;
    const text = effect.onFoe && !planned.actor ? `${nameOf(actor)}: ${planned.text}` : planned.text;
    return { actor, ...planned, text };
  });
  if (!consequences.every((each) => each !== null)) return null;
  // Each was worked out alone, so two on one item could not both hold.
  const items = consequences.flatMap(({ edits = [] }) => [...new Set(edits.flatMap(itemOf))]);
  return new Set(items).size === items.length ? { id, label, effects, consequences } : null;
}

/** What it does, in a line. */
export const detailOf = ({ consequences }: Pick<Offer, "consequences">, withHidden = game.user.isGM): string =>
  consequences
    .filter(({ hidden }) => withHidden || !hidden)
    .map(({ text }) => text)
    .join(" · ");
