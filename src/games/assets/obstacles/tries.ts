// The rolls that are made at an obstacle: a runner's try, a sizing up, and the guard's answer.
import { t } from "../../../foundry/i18n.ts";
import { raisedThreshold } from "../../../rules/assets/measures.ts";
import { SIZING } from "../../../rules/assets/obstacles.ts";
import { DEFAULT_STAKES } from "../../../rules/stakes.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { allLinkedCards } from "../../../table/cards/card-index.ts";
import { cardOrKept, type Card } from "../../../table/cards/card.ts";
import type { Options } from "../../../table/forms/form.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal, sameName } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { fitOptions } from "../../../table/requests/call.ts";
import { roll, rollFromClick } from "../../../table/rolls/pipeline.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { findPool, poolsOf } from "../models/guards.ts";
import { attributeName, houseAttributes } from "../models/house-lists.ts";
import type { Approach } from "../models/obstacle.ts";
import { crew } from "../models/runner.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { awaitsRival } from "../rolls/contest.ts";
import { isPoolCard, poolCardById } from "../rolls/links.ts";
import { isOver } from "../rolls/rounds.ts";
import type { ObstacleCard } from "./card.ts";
import {
  hasSizedUp,
  isBehindCrew,
  isLatest,
  isObstacleCard,
  isOpen,
  puttingsIn,
  SIZE_UP,
  testOf,
  triesAt,
  whoIsPast,
} from "./progress.ts";

/** A card's button knows of no Shift key, so the user's setting alone says whether the dialog opens. */
const PLAIN_CLICK = { shiftKey: false };

/** House: the attribute with which someone who has no Perception sizes things up. */
const NOTICING = "wits";

export const formatPairing = ({ attribute, skill }: Approach): string =>
  [attribute && attributeName(attribute), skill].filter(Boolean).join(" + ");

export const wordsOf = (approach: Approach): string => approach.text || formatPairing(approach) || t("Calls.test");

export const skillOf = (actor: Actor.Implementation, name: string): AssetsSkillModel | undefined =>
  itemsOf(actor, AssetsSkillModel).find(({ parent }) => sameName(parent.name, name));

/** This user's runners, among those who faced it and any who have joined the crew since. */
const ownRunners = ({ team }: ObstacleCard): Actor.Implementation[] =>
  [...new Set([...team.flatMap((uuid) => actorByUuid(uuid) ?? []), ...crew()])].filter(({ isOwner }) => isOwner);

export function whoMayTry(card: ObstacleCard): Actor.Implementation[] {
  const test = testOf(card);
  if (card.test) return ownRunners(card).filter(({ uuid }) => test?.team.includes(uuid) && !isOver(test));
  const tried = [...triesAt(card).map(({ actorUuid }) => actorUuid), ...whoIsPast(card)];
  return ownRunners(card).filter(({ uuid }) => !tried.includes(uuid) && (!card.everyone || card.team.includes(uuid)));
}

export const whoMaySizeUp = (card: ObstacleCard): Actor.Implementation[] =>
  whoMayTry(card).filter(({ uuid }) => !hasSizedUp(card, uuid));

/** What the obstacle settles about a try. An extended test has one threshold, so there a shift changes the dice. */
function termsOf(card: ObstacleCard, shift: number): Options {
  const { id: about, onSuccess, onFailure } = card;
  if (card.kind === "extended") return { extended: card.test, modifier: -shift || undefined };
  const words = { about, kind: card.kind, onSuccess, onFailure, sealed: card.sealed && onFailure !== "" };
  return card.kind === "test" ? { ...words, threshold: raisedThreshold(card.threshold, shift) } : words;
}

/** With no approach it is another way, and the runner says what it is. */
export async function tryObstacle(card: ObstacleCard, approach?: Approach): Promise<void> {
  const actor = await pickActor("assets", (each) => whoMayTry(card).includes(each));
  if (!actor) return;
  const { attribute, skill, shift = 0 } = approach ?? {};
  const options = fitOptions(actor, {
    ...termsOf(card, shift),
    // A step that is as usual is locked but not given, so that a runner's own talent can still better it.
    position: card.position === DEFAULT_STAKES.position ? undefined : card.position,
    impact: card.impact === DEFAULT_STAKES.impact ? undefined : card.impact,
    ...(approach && { approach: wordsOf(approach) }),
    ...(attribute && { attribute }),
    ...(skill && { skill }),
  });
  await rollFromClick(actor, options, approach ? PLAIN_CLICK : true, Object.keys(options));
}

/** A4: a perception test, whose threshold is open and says nothing of the obstacle's. */
export async function sizeUp(card: ObstacleCard): Promise<void> {
  const actor = await pickActor("assets", (each) => whoMaySizeUp(card).includes(each));
  if (!actor) return;
  const skill = skillOf(actor, t("Obstacle.perception"));
  const options = {
    about: card.id,
    tags: SIZE_UP,
    skill: skill?.parent.id ?? "none",
    threshold: SIZING.hint,
    reveal: true,
    approach: t("Obstacle.sizesUp"),
    onSuccess: t("Obstacle.sized"),
    onFailure: t("Obstacle.unsized"),
    offers: false,
  };
  const attribute = skill?.attribute ? undefined : houseAttributes().find(({ id }) => id === NOTICING)?.id;
  await rollFromClick(actor, { ...options, attribute }, PLAIN_CLICK, Object.keys(options));
}

const whyClosed = (card: ObstacleCard): string =>
  isBehindCrew(card) ? "behind" : card.withdrawn ? "takenBack" : isLatest(card) ? "runOver" : "putAgain";

/** Joins every roll at an obstacle, since a dialog may stay open while the crew moves on. */
export function checkTry(form: RollForm, tags: readonly string[]): [] {
  const about = tags.includes("assets.test") && form.raw("about");
  const card = typeof about === "string" ? cardOrKept(about) : null;
  if (!isObstacleCard(card)) return [];
  form.extra.told = true;
  if (!isOpen(card))
    form.problems.push(new Refusal(t(`Obstacle.Closed.${whyClosed(card)}`, { obstacle: card.title }), "about"));
  else if (form.raw("tags") === SIZE_UP && hasSizedUp(card, form.actor.uuid))
    form.problems.push(new Refusal(t("Obstacle.sizedAlready", { name: nameOf(form.actor) }), "about"));
  return [];
}

/** A round has its obstacle's stakes, whether it is rolled from the card, the run panel or a sheet. */
export function holdStakes(form: RollForm): [] {
  const { extended } = form.extra;
  const card = extended ? [...puttingsIn().values()].flat().findLast(({ test }) => test === extended) : undefined;
  if (!card) return [];
  form.locked = [...form.locked, "position", "impact"];
  form.stakes = { position: card.position, impact: card.impact };
  for (const scale of ["position", "impact"] as const) if (!form.wasGiven(scale)) form.correct(scale, card[scale]);
  return [];
}

/** Whether a contest has no guard, or one who has since been deleted or lost every pool. */
export const isOpposedByHand = ({ kind, guard }: ObstacleCard): boolean =>
  kind === "contest" && !poolsOf(actorByUuid(guard.uuid)).length;

/** The contests at it that the guard has yet to answer. One whose answer the GM withdrew is the GM's to oppose. */
export const unopposed = (card: ObstacleCard): string[] =>
  card.guard.uuid && !isOpposedByHand(card)
    ? triesAt(card).flatMap((each) => (awaitsRival(each) && !wasOpposed(each) ? each.id : []))
    : [];

const wasOpposed = (tried: Card): boolean =>
  allLinkedCards(tried).some((other) => isPoolCard(other) && other.about === tried.id && other.kind === "contest");

/** A8: the guard answers a runner's roll. */
export const opposeTry = gmJob("opposeTry", async (id: string) => {
  const tried = poolCardById(id);
  const card = tried && cardOrKept(tried.about);
  if (!tried || !isObstacleCard(card) || !unopposed(card).includes(id)) return;
  const guard = actorByUuid(card.guard.uuid);
  const pool = findPool(guard, card.guard.pool) ?? poolsOf(guard)[0];
  if (!guard || !pool) return;
  const modifier = card.approaches.find((approach) => wordsOf(approach) === tried.approach)?.shift;
  const visibility = tried.isPublic ? "public" : "gm";
  await roll(guard, { ...pool.options, modifier, kind: "contest", about: id, visibility, dialog: false });
});
