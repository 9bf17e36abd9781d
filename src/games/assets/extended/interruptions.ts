// A13: the system notices another roll and asks. The GM decides.
import { CardIndex } from "../../../table/cards/card-index.ts";
import { cardById, cardOf, type Card } from "../../../table/cards/card.ts";
import { RollCard } from "../../../table/rolls/roll-card.ts";
import { entriesFor, type ExtendedTest } from "../models/run.ts";
import { isPoolCard } from "../rolls/links.ts";
import { isOver, openTestsOf } from "../rolls/rounds.ts";

/** Changes with each answer, so that one answer settles every card that was asking. */
const questionOf = ({ id, answers }: ExtendedTest): string => `${id}.${answers}`;

const askedBy = (card: Card): string => card.message.flags.errantry?.interrupts ?? "";

export const testAskedAbout = (card: Card): string => askedBy(card).replace(/\..*/, "");

/** Every card that has ever asked about a test. */
export const askingCards = new CardIndex(testAskedAbout, (card) =>
  card instanceof RollCard && card.message.isContentVisible ? { question: askedBy(card), name: card.name } : null,
);

/** The test that this runner has a hand in, other than the one that their roll serves. */
export const testInHand = (actorUuid: string, served: string): ExtendedTest | undefined =>
  openTestsOf(actorUuid).find(
    ({ id, rolls }) =>
      id !== served &&
      rolls.some(
        ({ by, closedBy, lostTo, withdrawn, secret }) =>
          by === actorUuid &&
          (!secret || game.user.isGM) &&
          !lostTo &&
          !withdrawn &&
          !entriesFor(id).some((entry) => entry.id === closedBy),
      ),
  );

/** Help for a round is part of that round's test. */
export function testServedBy(about: string, own = ""): string {
  const helped = cardById(about);
  return own || (isPoolCard(helped) ? helped.extended : "");
}

export function stampInterruption(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!(card instanceof RollCard)) return;
  const test = testInHand(card.actorUuid, testServedBy(card.about, isPoolCard(card) ? card.extended : ""));
  if (test) message.updateSource({ flags: { errantry: { interrupts: questionOf(test) } } });
}

/** The name of whoever's other roll the GM has yet to rule on. */
export const whoInterrupts = (test: ExtendedTest): string | undefined =>
  isOver(test) ? undefined : askingCards.summaries(test.id).find(({ question }) => question === questionOf(test))?.name;

export const isAsking = (card: Card, test: ExtendedTest): boolean =>
  askedBy(card) === questionOf(test) && card.message.isContentVisible && !isOver(test);
