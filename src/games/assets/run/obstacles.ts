// What the GM does with an obstacle: puts it to the crew, marks it as passed, or takes it back.
import { t } from "../../../foundry/i18n.ts";
import { raisedThreshold } from "../../../rules/assets/measures.ts";
import { hashOf } from "../../../rules/hash.ts";
import { actorByUuid, actorInWorld, nameOf, selectedActors } from "../../../table/actors.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { postCard } from "../../../table/cards/post.ts";
import { button } from "../../../table/cards/view.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { readText, Refusal } from "../../../table/input.ts";
import { paragraphsOf } from "../../../table/picker/catalogue.ts";
import { freshRun } from "../alarm/ledger.ts";
import { amendTest } from "../extended/jobs.ts";
import { formatProgress, revealButtons } from "../extended/view.ts";
import { guardsOf, loadGuards, postedAt } from "../models/guards.ts";
import { HOUSE_DEFAULTS, houseList } from "../models/house-lists.ts";
import { isLocation } from "../models/location.ts";
import { surcharge } from "../models/measures.ts";
import { ObstacleModel } from "../models/obstacle.ts";
import { currentRun, runLocation, storeRun } from "../models/run.ts";
import { crew, isRunner } from "../models/runner.ts";
import type { ObstacleCard } from "../obstacles/card.ts";
import {
  hasFailed,
  isBehindCrew,
  isLatest,
  isObstacleCard,
  isOpen,
  isTouched,
  puttingsOf,
  testOf,
  whoIsPast,
} from "../obstacles/progress.ts";
import { findTest, isOver, seenTally } from "../rolls/rounds.ts";

const SECONDS_PER_MINUTE = 60;

/** Those of every location, the run's own first, and then the world's loose ones. */
export function allObstacles(): ObstacleModel[] {
  const places = new Set([runLocation() ?? [], game.actors.filter(isLocation)].flat());
  const items = [...[...places].flatMap(({ items }) => items.contents), ...game.items];
  return items.flatMap(({ system }) => (system instanceof ObstacleModel ? system : []));
}

export const findObstacle = (uuid: string): ObstacleModel | undefined =>
  allObstacles().find(({ parent }) => parent.uuid === uuid);

export const latestOf = (uuid: string): ObstacleCard | undefined => puttingsOf(uuid).at(-1);

/** A GM who tries a heist alone has given no runner to a player. Most guards' tokens are not linked. */
export function actingCrew(): Actor.Implementation[] {
  if (crew().length) return crew();
  const guards = game.actors.filter(isLocation).flatMap((place) => guardsOf(place).map(({ actor }) => actor));
  return game.actors.filter((actor) => isRunner(actor) && actor.prototypeToken.actorLink && !guards.includes(actor));
}

const runnersAtHand = (): string[] => actingCrew().map(({ uuid }) => uuid);

/** Put again, it does not hold up those who have got past it. */
function teamFor({ everyone }: ObstacleModel, last?: ObstacleCard): string[] {
  if (!everyone || !last?.everyone || isBehindCrew(last)) return runnersAtHand();
  const past = whoIsPast(last);
  const left = last.team.filter((uuid) => !past.includes(uuid) && actorByUuid(uuid));
  return left.length ? left : runnersAtHand();
}

/** A selected token of the guard stands in for its actor. */
async function guardFor(obstacle: ObstacleModel, selected: readonly string[]): Promise<object> {
  const location = obstacle.parent.actor ?? runLocation();
  const posted = obstacle.kind === "contest" && location && postedAt(obstacle, await loadGuards(location));
  const actor = posted && (await actorInWorld(posted.actor.uuid));
  if (!actor) return {};
  const guard = selected.map(actorByUuid).find((each) => each?.id === actor.id) ?? actor;
  return { uuid: guard.uuid, name: nameOf(guard), pool: posted.pool.id, dice: posted.pool.dice };
}

/** The test that is under way at it, or else a new one. It is begun before the card, which names it. */
async function testFor(obstacle: ObstacleModel, id: string, team: string[], last?: ObstacleCard): Promise<string> {
  const open = last && findTest(last.test);
  if (open && !isOver(open)) {
    const newcomers = team.filter((uuid) => !open.team.includes(uuid));
    if (newcomers.length) await amendTest.run({ id: open.id, team: [...open.team, ...newcomers] });
    return open.id;
  }
  const test = hashOf(`test ${id}`);
  await amendTest.run({
    id: test,
    name: obstacle.parent.name,
    cumulative: obstacle.cumulative,
    seconds: obstacle.minutes * SECONDS_PER_MINUTE,
    threshold: raisedThreshold(obstacle.threshold, surcharge()),
    team,
    oneRun: true,
  });
  return test;
}

/** Every GM works out the same id, so a job that is run again posts no second card. */
function nextPlace(uuid: string): { id: string; run: number; attempt: number } {
  const run = currentRun().number;
  for (let attempt = (latestOf(uuid)?.attempt ?? -1) + 1; ; attempt++) {
    const id = hashOf(`obstacle ${attempt} ${run} ${uuid}`);
    if (!cardOrKept(id)) return { id, run, attempt };
  }
}

/** What a roll could not take is refused now, to the GM who can mend it. */
function copyOf(obstacle: ObstacleModel): Partial<ObstacleCard["_source"]> {
  const { parent, kind, threshold, everyone, position, impact, sealed } = obstacle;
  const read = (label: string, text: string): string => readText({ name: label }, text);
  const hints = houseList("thresholdHints");
  return {
    obstacleUuid: parent.uuid,
    title: parent.name,
    img: parent.img ?? "",
    kind,
    threshold,
    position,
    impact,
    text: paragraphsOf(obstacle.description),
    everyone: everyone && kind !== "extended",
    approaches: obstacle.approaches.map((each) => ({ ...each, text: read(t("Obstacle.approach"), each.text) })),
    onSuccess: read(t("Stakes.onSuccess"), obstacle.onSuccess),
    onFailure: read(t("Stakes.onFailure"), obstacle.onFailure),
    sealed,
    hints: (hints.length ? hints : HOUSE_DEFAULTS.thresholdHints()).map(({ label }) => label),
  };
}

interface Order {
  readonly uuid: string;
  /** The run, and the obstacle's latest card or "", as the GM saw them. Two GMs who saw the same act once. */
  readonly run: number;
  readonly after: string;
}

const orderFor = (uuid: string): Order => ({ uuid, run: currentRun().number, after: latestOf(uuid)?.id ?? "" });

const isStale = ({ uuid, run, after }: Order): boolean => run !== currentRun().number || after !== orderFor(uuid).after;

function requireObstacle(uuid: string): ObstacleModel {
  const obstacle = findObstacle(uuid);
  if (!obstacle) throw new Refusal(t("Obstacle.gone"));
  return obstacle;
}

const orderPut = gmJob("putObstacle", async (order: Order & { selected: string[] }) => {
  if (isStale(order)) return;
  const [obstacle, last] = [requireObstacle(order.uuid), latestOf(order.uuid)];
  const [copy, team] = [copyOf(obstacle), teamFor(obstacle, last)];
  if (!team.length) throw new Refusal(t("Obstacle.noCrew"));
  const { id, ...place } = nextPlace(order.uuid);
  const guard = await guardFor(obstacle, order.selected);
  const test = obstacle.kind === "extended" ? await testFor(obstacle, id, team, last) : "";
  const goesOn = last !== undefined && !isBehindCrew(last);
  const system = { ...copy, ...place, about: last?.id ?? "", goesOn, team, guard, test };
  await postCard({ id, type: "assetsObstacle", system, visibility: "public" });
});

/** One that was never put gets a card for the GMs alone. The card is written last, so the job can be run again. */
async function mark(order: Order & { passed: boolean }): Promise<void> {
  const { uuid, passed } = order;
  const last = latestOf(uuid);
  if (isStale(order) || passed === Boolean(last?.ruling.passed)) return;
  if (last && findTest(last.test)) await amendTest.run({ id: last.test, waived: passed });
  if (last) return last.write(last.isPublic ? { ruling: { passed } } : { withdrawn: true });
  const { id, ...place } = nextPlace(uuid);
  const system = { ...copyOf(requireObstacle(uuid)), ...place, ruling: { passed } };
  await postCard({ id, type: "assetsObstacle", system, visibility: "gm" });
}

const orderMark = gmJob("markObstacle", mark, { durable: true });

/** For one that was put by mistake. An extended test that was begun for it goes too. */
const orderTakeBack = gmJob("takeObstacleBack", async (id: string) => {
  const card = cardOrKept(id);
  if (!isObstacleCard(card) || card.withdrawn) return;
  if (isTouched(card)) throw new Refusal(t("Obstacle.touched"));
  const run = freshRun();
  const tests = run.tests.filter((test) => test.id !== hashOf(`test ${id}`));
  if (tests.length < run.tests.length) await storeRun({ ...run, tests });
  await card.write({ withdrawn: true });
});

export const obstacleJobs = [orderPut, orderMark, orderTakeBack];

export const putObstacle = (uuid: string): Promise<void> =>
  orderPut({ ...orderFor(uuid), selected: selectedActors().map((actor) => actor.uuid) });

export const markObstacle = (uuid: string, passed: boolean): Promise<void> => orderMark({ ...orderFor(uuid), passed });

/** How its extended test stands, or "". */
export function formatTest(card: ObstacleCard): string {
  const test = testOf(card);
  if (!test?.rolls.length && !test?.abandonedBy) return "";
  return test.abandonedBy ? t("Extended.abandoned") : formatProgress(seenTally(test));
}

export const obstacleControls: CardAddon = {
  extend(card, view) {
    if (!isObstacleCard(card) || !isLatest(card)) return;
    const [test, progress] = [testOf(card), formatTest(card)];
    if (progress) view.notes.unshift({ text: progress });
    if (!game.user.isGM || card.run !== currentRun().number) return;
    const { id, obstacleUuid: uuid, ruling } = card;
    if (test) view.buttons.push(...revealButtons(test));
    // After a failure the next move is the GM's, so it is not folded away.
    const moves = isOpen(card) && hasFailed(card) ? view.buttons : view.more;
    moves.push(button("putAgain", t("Obstacle.putAgain"), () => putObstacle(uuid)));
    if (ruling.passed) view.more.push(button("unmark", t("Obstacle.unmark"), () => markObstacle(uuid, false)));
    else if (!isBehindCrew(card)) moves.push(button("mark", t("Obstacle.mark"), () => markObstacle(uuid, true)));
    if (!ruling.passed && !isTouched(card))
      view.more.push(button("takeBack", t("Obstacle.takeBack"), () => orderTakeBack(id)));
  },
};
