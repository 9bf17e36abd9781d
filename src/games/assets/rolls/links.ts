// How a test finds the other cards that bear on it: its assists and its rival.
import { cardsAbout, linkedCards } from "../../../table/cards/card-index.ts";
import { cardOrKept, type Card } from "../../../table/cards/card.ts";
import type { PoolCard } from "./card.ts";

export const isPoolCard = (card: Card | null): card is PoolCard => card?.message.type === "assetsTest";

/** In the log, or deleted and still counting. */
export function poolCardById(id: string): PoolCard | null {
  const card = cardOrKept(id);
  return isPoolCard(card) ? card : null;
}

/** The roll that picked up an assist that was offered beforehand. If two did at once, the first keeps it. */
const takerOf = (offer: PoolCard): PoolCard | undefined =>
  linkedCards(offer)
    .filter(isPoolCard)
    .find(({ actorUuid, helpedBy }) => actorUuid === offer.assist.actorUuid && helpedBy.includes(offer.id));

/** The test that an assist helps, if it has been rolled. */
export const helpedTest = (assist: PoolCard): PoolCard | null =>
  assist.isOffer ? (takerOf(assist) ?? null) : poolCardById(assist.about);

function audience({ message }: Card): (string | null | undefined)[] {
  return message.blind ? message.whisper : [...message.whisper, message.author?.id];
}

/** Help that some of a test's viewers could not see would give them another verdict, or give the help away. */
export const isSeenWith = (assist: Card, test: Card): boolean =>
  assist.isPublic || (!test.isPublic && audience(test).every((user) => audience(assist).includes(user)));

/** A11: the assists that count for a test. They are the same for everyone who can see it. */
export function assistsOf(test: PoolCard): PoolCard[] {
  const before = [...new Set(test.helpedBy)]
    .flatMap((id) => poolCardById(id) ?? [])
    .filter(({ withdrawn }) => !withdrawn)
    .filter(
      (offer) => offer.isOffer && offer.assist.actorUuid === test.actorUuid && (takerOf(offer) ?? test).id === test.id,
    );
  const after = cardsAbout(test)
    .filter(isPoolCard)
    .filter(({ assist, isOffer }) => assist.mode && !isOffer);
  return [...before, ...after].filter((assist) => isSeenWith(assist, test));
}

const contends = (card: Card | null): card is PoolCard =>
  isPoolCard(card) && card.contest.side !== null && !card.withdrawn && card.message.isContentVisible;

/** The roll that opened the contest which this one answers. */
export const openerOf = (card: PoolCard): PoolCard | null => poolCardById(card.about);

/** A8: the other side of a contest, as far as this viewer can see. Only the first answer counts. */
export function rivalOf(card: PoolCard): PoolCard | null {
  const opener = openerOf(card) ?? card;
  const answer = contends(opener) ? cardsAbout(opener).find(contends) : undefined;
  if (opener === card) return answer ?? null;
  return answer?.id === card.id ? opener : null;
}
