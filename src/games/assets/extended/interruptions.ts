// A13: the system notices another roll and asks. The GM decides.
import { CardIndex } from "../../../table/cards/card-index.ts";
import { cardOf, cardOrKept, type Card } from "../../../table/cards/card.ts";
import { keptMessage } from "../../../table/cards/kept.ts";
import { RollCard } from "../../../table/rolls/roll-card.ts";
import { entriesFor, type ExtendedTest } from "../models/run.ts";
import { isPoolCard } from "../rolls/links.ts";
import { currentTests, isOver, openTestsOf } from "../rolls/rounds.ts";

/** Changes with each answer, so that one answer settles every card that was asking. */
const questionOf = ({ id, answers }: ExtendedTest): string => `${id}.${answers}`;

const askedBy = (card: Card): string[] => card.message.flags.errantry?.interrupts?.split(" ") ?? [];

export const testsAskedAbout = (card: Card): string[] => askedBy(card).map((question) => question.replace(/\..*/, ""));

/** Every card that has ever asked about a test, under its roller. */
export const askingCards = new CardIndex(
  (card) => (card instanceof RollCard && askedBy(card).length ? card.actorUuid : ""),
  (card) =>
    card instanceof RollCard && card.message.isContentVisible ? { questions: askedBy(card), name: card.name } : null,
);

/** The tests that this runner has a hand in, other than the one that their roll serves. */
export const testsInHand = (actorUuid: string, served: string): ExtendedTest[] =>
  openTestsOf(actorUuid).filter(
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
  const helped = cardOrKept(about);
  return own || (isPoolCard(helped) ? helped.extended : "");
}

export function stampInterruption(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  // One that is restored is no new roll.
  if (!(card instanceof RollCard) || keptMessage(card.id)) return;
  const tests = testsInHand(card.actorUuid, testServedBy(card.about, isPoolCard(card) ? card.extended : ""));
  if (tests.length) message.updateSource({ flags: { errantry: { interrupts: tests.map(questionOf).join(" ") } } });
}

/** The name of whoever's other roll the GM has yet to rule on. */
export const whoInterrupts = (test: ExtendedTest): string | undefined =>
  isOver(test)
    ? undefined
    : test.team
        .flatMap((uuid) => askingCards.summaries(uuid))
        .find(({ questions }) => questions.includes(questionOf(test)))?.name;

export const isAsking = (card: Card, test: ExtendedTest): boolean =>
  askedBy(card).includes(questionOf(test)) && !isOver(test);

/** A question outlives its card, until the GM answers it. */
export const hasOpenQuestion = (card: Card): boolean =>
  askedBy(card).length > 0 && currentTests().some((test) => isAsking(card, test));
