// Reads extended tests: the stored record together with the cards as they now stand, so that they work with no GM online.
import { isWorthCancelling, recordRolls, rollsOn, tallyExtended } from "../../../rules/assets/extended.ts";
import type { ExtendedRoll, ExtendedTally } from "../../../rules/assets/extended.ts";
import { settleTest, type Standing, type Test } from "../../../rules/assets/standing.ts";
import { sum } from "../../../rules/numbers.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import type { Card } from "../../../table/cards/card.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { currentRun, entriesFor, isApplied, type ExtendedTest } from "../models/run.ts";
import type { PoolCard } from "./card.ts";
import { isPoolCard, poolCardById } from "./links.ts";

interface RoundCard {
  readonly id: string;
  readonly by: string;
  readonly secret: boolean;
  readonly isCrew: boolean;
  readonly author: User.Implementation | null;
  readonly test: Test;
  /** With no surplus, which only the whole test can give. */
  readonly alone: Standing;
}

function summarise(card: Card): RoundCard | null {
  if (!isPoolCard(card)) return null;
  const { id, actorUuid: by, isPublic, message, test, isCrew } = card;
  return { id, by, secret: !isPublic, isCrew, author: message.author, test, alone: settleTest(test) };
}

export const roundCards = new CardIndex(
  (card) => (isPoolCard(card) && card.kind === "round" ? card.extended : ""),
  summarise,
);

/** The rolls that give every viewer the same ending and the same surplus. */
const decisive = ({ declared }: ExtendedTest, rolls: readonly ExtendedRoll[]): ExtendedRoll[] =>
  rollsOn(rolls, declared ? undefined : false);

/** What the rolls before this one hand on to it. */
export function handedTo(test: ExtendedTest, id: string): { carried: number; threshold: number | null } {
  const index = test.rolls.findIndex((roll) => roll.id === id);
  const { lostTo, withdrawn } = test.rolls[index] ?? {};
  const known = test.revealed && !lostTo && !withdrawn ? test.threshold : null;
  const { successes, threshold } = tallyExtended(decisive(test, test.rolls.slice(0, index)), known);
  // Surplus that an earlier roll has already been offered is not offered again.
  return { carried: Math.min(successes, threshold ?? successes), threshold };
}

function rollOf({ id, by, secret, isCrew, alone }: RoundCard, standing = alone): ExtendedRoll {
  const { successes, mistakes, spare, lowered } = standing;
  // A fumble that is in the pool stays one, even if the reroll that caused it is undone.
  const fumble = standing.fumble || entriesFor(id).some(({ kind, undone }) => kind === "fumble" && !undone);
  return { id, by, successes, mistakes: isCrew ? mistakes : 0, spare, lowered, fumble: isCrew && fumble, secret };
}

function upToDate(test: ExtendedTest): ExtendedTest {
  if (test.past) return test;
  const recorded = new Set(test.rolls.map(({ id }) => id));
  const counts = ({ id, by, author }: RoundCard): boolean =>
    recorded.has(id) ||
    (test.team.includes(by) && Boolean(author && actorByUuid(by)?.testUserPermission(author, "OWNER")));
  const cards = roundCards.summaries(test.id).filter(counts);
  const known = test.rolls.map((roll) => (poolCardById(roll.id)?.withdrawn ? { ...roll, withdrawn: true } : roll));
  const record = (rolls: ExtendedRoll[]): ExtendedTest => ({ ...test, rolls: recordRolls(known, rolls) });
  // The successes decide the surplus, and the surplus may then cancel mistakes.
  const unspent = record(cards.map((card) => rollOf(card)));
  const spent = (card: RoundCard): Standing =>
    card.alone.lapsed.length ? settleTest({ ...card.test, ...handedTo(unspent, card.id) }) : card.alone;
  return record(cards.map((card) => rollOf(card, spent(card))));
}

export const currentTests = (): ExtendedTest[] => currentRun().tests.map(upToDate);

export function findTest(id: string): ExtendedTest | undefined {
  const test = currentRun().tests.find((each) => each.id === id);
  return test && upToDate(test);
}

/** A4: a hidden threshold or a private roll ends nothing by itself, since the ending would give it away. */
export const hasSucceeded = (test: ExtendedTest): boolean =>
  test.revealed && tallyExtended(decisive(test, test.rolls), test.threshold).met;

/** The mistakes that it has yet to send to the pool: all of them, or just the private or the public ones. */
export function heldBy(test: ExtendedTest, secret?: boolean): number {
  const rolls = rollsOn(test.rolls, secret);
  // A fumble is applied from its card. If no copy of that was kept, as in format 1, its dice come in here.
  const stranded = rolls.filter(
    ({ id, carried, closedBy }) => carried !== undefined && !closedBy && !poolCardById(id) && !isApplied({ id }),
  );
  return tallyExtended(rolls).mistakes + sum(stranded.map(({ mistakes, carried = 0 }) => mistakes + carried));
}

export const isOver = (test: ExtendedTest): boolean =>
  Boolean(test.abandonedBy) || Boolean(test.past) || Boolean(test.waived) || hasSucceeded(test);

/** Players are not told of a test that only the GM's own runners make, unless it is an obstacle's. */
export const isCrewTest = ({ team, oneRun }: Pick<ExtendedTest, "team" | "oneRun">): boolean =>
  Boolean(oneRun) || team.some((uuid) => actorByUuid(uuid)?.hasPlayerOwner);

export const openTestsOf = (actorUuid: string): ExtendedTest[] =>
  currentTests().filter((test) => test.team.includes(actorUuid) && !isOver(test));

export const seenRolls = ({ rolls }: ExtendedTest): ExtendedRoll[] =>
  rolls.filter(({ id, secret }) => (!secret || game.user.isGM) && !isAnimating(id));

/** The test as this user may know it. */
export const seenTally = (test: ExtendedTest, rolls = seenRolls(test)): ExtendedTally =>
  tallyExtended(rolls, test.revealed || game.user.isGM ? test.threshold : null);

/** What a round of an extended test needs to know of the whole. */
export interface Round {
  /** The successes of the rounds before it. */
  readonly carried: number;
  /** Null unless every player may know it. */
  readonly threshold: number | null;
  /** Whether its mistakes have left the test. */
  readonly closed: boolean;
  /** Whether a cancellation would find a mistake, on this round or an earlier one. */
  readonly cancellable: boolean;
  /** False once its successes are lost or the test is abandoned. */
  readonly counts: boolean;
}

/** The card's test, its own roll, and the rolls that its viewer may know of, with that one among them. */
export function placeOf(card: PoolCard): { test: ExtendedTest; roll: ExtendedRoll; rolls: ExtendedRoll[] } | null {
  // The run keeps only the last few tests that are over, and leaves the others on their cards.
  const test = findTest(card.extended) ?? card.message.flags.errantry?.test;
  const roll = test?.rolls.find(({ id }) => id === card.id);
  if (!test || !roll) return null;
  const seen = new Set([roll, ...seenRolls(test)]);
  return { test, roll, rolls: test.rolls.filter((each) => seen.has(each)) };
}

export function roundOf(card: PoolCard): Round | null {
  const place = placeOf(card);
  if (!place) return null;
  const { test, roll, rolls } = place;
  return {
    ...handedTo(test, roll.id),
    closed: Boolean(roll.closedBy ?? roll.withdrawn),
    cancellable: isWorthCancelling(rolls, roll.id),
    counts: !roll.lostTo && !roll.withdrawn && !test.abandonedBy,
  };
}
