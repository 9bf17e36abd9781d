// Which outcomes suit a roll, and which of them are offered first.
import { isActionKind } from "./action-kinds.ts";
import { IMPACTS, POSITIONS } from "./stakes.ts";

export const GRADES = [...POSITIONS, ...IMPACTS] as const;
export type Grade = (typeof GRADES)[number];

/** One thing that an outcome does. Its type says what `amount` and `what` mean. */
export interface OutcomeEffect {
  readonly type: string;
  readonly amount?: number;
  readonly what?: string;
  /** It falls on whoever the roll was against, and not on the roller. */
  readonly onFoe?: boolean;
}

/** What may follow from a roll. In its label, `{name}` is the roller and `{foe}` whoever it was against. */
export interface Outcome {
  readonly id: string;
  readonly game: string;
  readonly label: string;
  readonly grades: readonly Grade[];
  /** It suits a roll that has every word of any one of these. With none it suits any ordinary roll. */
  readonly tags: readonly string[];
  readonly effects: readonly OutcomeEffect[];
}

export interface Occasion {
  readonly game: string;
  readonly grade: Grade;
  readonly tags: readonly string[];
  /** If there are any, an outcome suits only by naming one of them. A save has no use for a lost tool. */
  readonly only: readonly string[];
}

/** The words of each of its tags by which it suits the roll. */
function matches(outcome: Outcome, { game, grade, tags, only }: Occasion): string[][] {
  if (outcome.game !== game || !outcome.grades.includes(grade)) return [];
  const phrases = outcome.tags.length ? outcome.tags.map((tag) => tag.split(" ")) : [[]];
  return phrases.filter(
    (words) =>
      words.every((word) => tags.includes(word)) && (!only.length || words.some((word) => only.includes(word))),
  );
}

export const suits = (outcome: Outcome, occasion: Occasion): boolean => matches(outcome, occasion).length > 0;

export const OFFERS = 3;
/** Of each hand, this many are about the kind of action, while there are any. */
const APT = 2;

/** A place in an order that only the seed decides. */
export function placeOf(text: string): number {
  const mix = (hash: number, letter: string): number => {
    const next = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1);
    return next ^ (next >>> 15);
  };
  return text.split("").reduce(mix, 1) >>> 0;
}

export interface Deal {
  /** The same seed gives the same hands. */
  readonly seed: string;
  /** Counted from 0. After the last it starts again. */
  readonly hand: number;
  /** The ids of the outcomes that the table has lately had, which come last. */
  readonly recent?: readonly string[];
}

/**
 * One hand of offers from the outcomes that suit a roll: the most apt first, and as unlike in effect as can be.
 * `canHappen` may be slow, so it is asked only of an outcome that is about to be dealt.
 */
export function dealOffers<Each extends Outcome>(
  suited: readonly Each[],
  occasion: Occasion,
  { seed, hand, recent = [] }: Deal,
  canHappen: (outcome: Each) => boolean = () => true,
): Each[] {
  const deck = suited
    .map((outcome) => ({
      outcome,
      place: placeOf(`${seed} ${outcome.id}`),
      isRecent: recent.includes(outcome.id),
      isApt: matches(outcome, occasion).flat().some(isActionKind),
    }))
    .sort((one, other) => one.place - other.place);
  const dealt: Each[] = [];
  while (dealt.length < (hand + 1) * OFFERS) {
    const held = dealt.slice(dealt.length - (dealt.length % OFFERS));
    const fresh = deck.filter(({ isRecent }) => !isRecent);
    const left = fresh.length ? fresh : deck;
    const apt = left.filter(({ isApt }) => isApt === held.length < APT);
    const isNew = ({ outcome }: { outcome: Outcome }): boolean =>
      held.every((other) => other.effects[0]?.type !== outcome.effects[0]?.type);
    const next = apt.find(isNew) ?? apt[0] ?? left.find(isNew) ?? left[0];
    if (!next) break;
    deck.splice(deck.indexOf(next), 1);
    if (canHappen(next.outcome)) dealt.push(next.outcome);
  }
  const first = (hand % Math.ceil(dealt.length / OFFERS)) * OFFERS;
  // A short last hand is filled from the first.
  return [...new Set([...dealt.slice(first), ...dealt])].slice(0, OFFERS);
}
