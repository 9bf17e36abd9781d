// What the GM is offered on a card. It is worked out on the GM's page, and never stored.
import { hashOf } from "../../rules/hash.ts";
import { POSITIONS } from "../../rules/stakes.ts";
import { t } from "../../foundry/i18n.ts";
import { dealOffers, suits, type Outcome } from "../../rules/outcomes.ts";
import { CardIndex } from "../cards/card-index.ts";
import type { Card } from "../cards/card.ts";
import type { JudgedCard } from "./card.ts";
import { offerOf, type Offer, type Proposal } from "./effects.ts";
import { allOutcomes } from "./library.ts";

/** By its fields, since the class itself imports this file. */
export const isJudged = (card: Card | null | undefined): card is JudgedCard => Boolean(card && "taken" in card);

/** An outcome that has been taken comes last among the offers for this many more. */
const RECENT = 40;
const MOST_OFFERS = 4;

/** The outcomes that stand, by game. */
export const takenOutcomes = new CardIndex(
  (card) => (isJudged(card) && card.isTaken ? card.game : ""),
  (card) => (isJudged(card) ? { card: card.id, id: card.taken.id } : null),
);

export const SEAL = "seal-";
const MOST_SEALS = 10;

const sealId = (text: string): string => SEAL + hashOf(text);

interface Seal {
  readonly text: string;
  readonly isTurned: boolean;
}

function sealOn(card: Card): Seal | null {
  if (!isJudged(card) || !card.grade) return null;
  const isTurned = POSITIONS.some((step) => step === card.grade) || card.offers.sealDropped;
  return { text: card.onFailure, isTurned };
}

export const seals = new CardIndex((card) => (isJudged(card) && card.sealed ? card.game : ""), sealOn);

/** The words of a game's latest seals that nothing has turned over. Several who rolled under one seal share it. */
export function unturnedSeals(gameId: string, leaving?: Card): string[] {
  const played = new Set(takenOutcomes.summaries(gameId).map(({ id }) => id));
  const all = [...seals.summaries(gameId), (leaving && sealOn(leaving)) ?? []].flat();
  return [...Map.groupBy(all, ({ text }) => text)]
    .filter(([text, cards]) => !played.has(sealId(text)) && !cards.some(({ isTurned }) => isTurned))
    .map(([text]) => text)
    .slice(-MOST_SEALS);
}

/** The cards that have had a hard choice put on them, and no outcome yet. */
export const openChoices = new CardIndex(
  (card) => (isJudged(card) && card.offers.choice.id && !card.isTaken ? card.game : ""),
  ({ id }) => id,
);

/** An unturned seal comes back when a later roll goes less than well. */
function complications(card: JudgedCard): Offer[] {
  if (card.grade === "fair" || card.grade === "strong") return [];
  return unturnedSeals(card.game)
    .filter((text) => text !== card.onFailure)
    .map((text) => ({ id: sealId(text), label: text, effects: [], consequences: [] }));
}

const isOpen = (card: JudgedCard): boolean => game.user.isGM && !card.withdrawn && !card.isTaken;

const suitedTo = ({ occasion }: JudgedCard, own: readonly Proposal[]): Outcome[] =>
  allOutcomes().filter(
    (outcome) => occasion && outcome.isOn && suits(outcome, occasion) && !own.some(({ id }) => id === outcome.id),
  );

/** The card's own offers, then its hand, then a seal. */
export function offersOf(card: JudgedCard): Offer[] {
  const occasion = isOpen(card) && card.occasion;
  if (!occasion) return [];
  const { ownOffers } = card;
  const own = ownOffers.flatMap((each) => offerOf(card, each) ?? []);
  if (!card.isDealt) return own;
  const { hand } = card.offers;
  const recent = takenOutcomes.summaries(card.game).slice(-RECENT);
  const deal = { seed: `${card.id} ${card.message.rolls.length}`, hand, recent: recent.map(({ id }) => id) };
  const sealed = complications(card).toReversed();
  const seal = sealed.slice(hand % sealed.length).slice(0, 1);
  const dealt = dealOffers(suitedTo(card, ownOffers), occasion, deal, (outcome) => offerOf(card, outcome) !== null);
  const room = Math.max(0, MOST_OFFERS - own.length - seal.length);
  return [...own, ...dealt.slice(0, room).flatMap((each) => offerOf(card, each) ?? []), ...seal];
}

/** Any that could be offered, since the hand may have moved on from what the GM's page last drew. */
export function findOffer(card: JudgedCard, id: string): Offer | null {
  if (!isOpen(card)) return null;
  const { ownOffers } = card;
  const dealt = card.isDealt ? [...suitedTo(card, ownOffers), ...complications(card)] : [];
  const found = [...ownOffers, ...dealt].find((each) => each.id === id);
  return found ? offerOf(card, found) : null;
}

/** A card's first words, before any outcome is taken. */
export function plainSentence({ grade, special, actionKind }: JudgedCard): string {
  return grade ? t(`Stakes.Outcome.${grade}`, { it: t(`Outcomes.Subject.${special ?? actionKind ?? "other"}`) }) : "";
}
