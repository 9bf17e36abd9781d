// Reads extended tests: the stored record together with the cards as they now stand, so that they work with no GM online.
import { recordRolls, tallyExtended, type ExtendedTally } from "../../../rules/assets/extended.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { isTumbling } from "../../../table/cards/tumbling.ts";
import { currentRun } from "../alarm/run.ts";
import type { PoolCard } from "../pool/card.ts";
import { isTest } from "../pool/links.ts";
import type { ExtendedTest, TestRoll } from "./test.ts";

const roundCards = new CardIndex((card) => (isTest(card) && card.kind === "round" ? card.extended.id : ""));

export const cardsOf = (testId: string): PoolCard[] => roundCards.find(testId) as PoolCard[];

function rollOf(card: PoolCard): TestRoll {
  const { successes, mistakes, spare, lowered, fumble } = card.resultIn(null);
  return { id: card.id, by: card.actorUuid, successes, mistakes, spare, lowered, fumble, secret: !card.isPublic };
}

function upToDate(test: ExtendedTest): ExtendedTest {
  if (test.past) return test;
  const recorded = new Set(test.rolls.map(({ id }) => id));
  const counts = ({ id, actorUuid, actor, message: { author } }: PoolCard): boolean =>
    recorded.has(id) ||
    (test.team.includes(actorUuid) && Boolean(author && actor?.testUserPermission(author, "OWNER")));
  return { ...test, rolls: recordRolls(test.rolls, cardsOf(test.id).filter(counts).map(rollOf)) };
}

export const currentTests = (): ExtendedTest[] => currentRun().tests.map(upToDate);

export function findTest(id: string): ExtendedTest | undefined {
  const test = currentRun().tests.find((each) => each.id === id);
  return test && upToDate(test);
}

/** A4: a hidden threshold ends nothing by itself, since the ending would give it away. */
export const hasSucceeded = ({ rolls, revealed, threshold }: ExtendedTest): boolean =>
  revealed &&
  tallyExtended(
    rolls.filter(({ secret }) => !secret || game.user.isGM),
    threshold,
  ).met;

export const isOver = (test: ExtendedTest): boolean =>
  Boolean(test.abandonedBy) || Boolean(test.past) || hasSucceeded(test);

/** Players are not told of a test that only the GM's own runners make. */
export const isCrewTest = ({ team }: ExtendedTest): boolean => team.some((uuid) => actorByUuid(uuid)?.hasPlayerOwner);

export const openTestsOf = (actorUuid: string): ExtendedTest[] =>
  currentTests().filter((test) => test.team.includes(actorUuid) && !isOver(test));

export const seenRolls = ({ rolls }: ExtendedTest): TestRoll[] =>
  rolls.filter(({ id, secret }) => (!secret || game.user.isGM) && !isTumbling(id));

/** The test as this user may know it. */
export const seenTally = (test: ExtendedTest, rolls = seenRolls(test)): ExtendedTally =>
  tallyExtended(rolls, test.revealed || game.user.isGM ? test.threshold : null);
