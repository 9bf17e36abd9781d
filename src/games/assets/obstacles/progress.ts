// How the crew stands with each obstacle. Nothing is stored for it: it is read from the cards, as this user sees them.
import { isPassed } from "../../../rules/assets/obstacles.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { CardIndex, cardsAbout, linkedCards } from "../../../table/cards/card-index.ts";
import { cardOrKept, speaksFor, type Card } from "../../../table/cards/card.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { currentRun, type ExtendedTest } from "../models/run.ts";
import type { PoolCard } from "../rolls/card.ts";
import { isPoolCard, poolCardById, rivalOf } from "../rolls/links.ts";
import { findTest, hasSucceeded, roundCards } from "../rolls/rounds.ts";
import type { ObstacleCard } from "./card.ts";

/** The tag of a roll that sizes an obstacle up. */
export const SIZE_UP = "size-up";

/** A runner may size an obstacle up once, and try it once. */
export function questionIn(roll: object): string {
  return "tags" in roll && Array.isArray(roll.tags) && roll.tags.includes(SIZE_UP) ? SIZE_UP : "";
}

export const isObstacleCard = (card: Card | null): card is ObstacleCard =>
  card?.message.type === "assetsObstacle" && (card.message.author?.isGM ?? true);

export const obstacleCards = new CardIndex(
  (card) => (isObstacleCard(card) ? String(card.run) : ""),
  ({ id }) => id,
);

/** By the obstacle's UUID: its cards in a run, oldest first. */
export function puttingsIn(run = currentRun().number): Map<string, ObstacleCard[]> {
  const cards = obstacleCards.summaries(String(run)).map(cardOrKept).filter(isObstacleCard);
  const seen = cards.filter(({ isPublic }) => isPublic || game.user.isGM);
  const puttings = Map.groupBy(seen, ({ obstacleUuid }) => obstacleUuid);
  for (const each of puttings.values()) each.sort((one, other) => one.attempt - other.attempt);
  return puttings;
}

export const puttingsOf = (uuid: string, run?: number): ObstacleCard[] => puttingsIn(run).get(uuid) ?? [];

export const isLatest = ({ id, obstacleUuid, run }: ObstacleCard): boolean =>
  puttingsOf(obstacleUuid, run).at(-1)?.id === id;

const answersTo = (card: ObstacleCard, question: string): PoolCard[] =>
  cardsAbout(card)
    .filter(isPoolCard)
    .filter((roll) => roll.kind !== "assist" && questionIn(roll) === question && speaksFor(roll, roll.actorUuid));

const roundsOf = ({ test }: ObstacleCard): PoolCard[] =>
  test ? roundCards.summaries(test).flatMap(({ id }) => poolCardById(id) ?? []) : [];

/** The rolls that try to get past, apart from an extended test's. Check `isContentVisible` before showing one. */
export const triesAt = (card: ObstacleCard): PoolCard[] => answersTo(card, "");

export const sizingsAt = (card: ObstacleCard): PoolCard[] => answersTo(card, SIZE_UP);

/** In this run, however often it was put. */
export const hasSizedUp = ({ obstacleUuid, run }: ObstacleCard, actorUuid: string): boolean =>
  puttingsOf(obstacleUuid, run)
    .flatMap(sizingsAt)
    .some((roll) => roll.actorUuid === actorUuid);

/** A run keeps only its last few tests that are over, and leaves the others on their rounds. */
export const testOf = (card: ObstacleCard): ExtendedTest | undefined =>
  findTest(card.test) ?? roundsOf(card)[0]?.message.flags.errantry?.test;

/** Whether this user may know yet how it went. */
export const isReadable = (roll: PoolCard): boolean =>
  roll.message.isContentVisible && !isAnimating(roll.id) && !isAnimating(rivalOf(roll)?.id ?? "");

export function whoIsPast(card: ObstacleCard): string[] {
  const before = card.goesOn ? cardOrKept(card.about) : null;
  const past = triesAt(card).flatMap((roll) => (isReadable(roll) && roll.success ? roll.actorUuid : []));
  return isObstacleCard(before) ? [...whoIsPast(before), ...past] : past;
}

/** Whether a try has failed, or its extended test is abandoned. */
export const hasFailed = (card: ObstacleCard): boolean =>
  Boolean(testOf(card)?.abandonedBy) || triesAt(card).some((roll) => isReadable(roll) && roll.success === false);

export function isBehindCrew(card: ObstacleCard): boolean {
  if (card.ruling.passed) return true;
  const test = testOf(card);
  if (test && hasSucceeded(test)) return true;
  return isPassed(whoIsPast(card), card.everyone ? card.team.filter(actorByUuid) : []);
}

/** Whether it can still be rolled at. */
export const isOpen = (card: ObstacleCard): boolean =>
  card.run === currentRun().number && isLatest(card) && !isBehindCrew(card);

/** Whether anyone has rolled at it. */
export const isTouched = (card: ObstacleCard): boolean =>
  roundsOf(card).length > 0 || linkedCards(card).some(isPoolCard);

/** The obstacle that a roll tried or sized up, or whose extended test it was a round of. */
export function obstacleOf(roll: Card): ObstacleCard | null {
  const asked = cardOrKept(roll.about);
  if (isObstacleCard(asked)) return asked;
  const test = isPoolCard(roll) && roll.extended;
  const run = roll.message.flags.errantry?.run;
  return (test && [...puttingsIn(run).values()].flat().find((card) => card.test === test)) || null;
}
