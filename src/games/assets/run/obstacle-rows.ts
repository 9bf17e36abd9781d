// What the run panel shows of the obstacles and of the crew.
import { openSheet } from "../../../foundry/applications.ts";
import { t } from "../../../foundry/i18n.ts";
import { span } from "../../../rules/numbers.ts";
import { actorByUuid, portraitOf } from "../../../table/actors.ts";
import { keptMessage, restore } from "../../../table/cards/kept.ts";
import { obstaclesOf } from "../models/obstacle.ts";
import { runLocation } from "../models/run.ts";
import { crew, runnerOf } from "../models/runner.ts";
import type { ObstacleCard } from "../obstacles/card.ts";
import { isBehindCrew, puttingsIn, triesAt } from "../obstacles/progress.ts";
import { statusOf } from "../obstacles/view.ts";
import { actingCrew, findObstacle, formatTest, markObstacle, putObstacle } from "./obstacles.ts";

const ICONS = { ahead: "fa-regular fa-circle", put: "fa-solid fa-circle-dot", behind: "fa-solid fa-circle-check" };

function formatSoFar(card: ObstacleCard): string {
  if (card.ruling.passed) return t("Obstacle.marked");
  const tries = triesAt(card).map((roll) => `${roll.name}: ${statusOf(roll).text}`);
  return formatTest(card) || tries.join(" · ") || t("Obstacle.untried");
}

function buttonsFor(uuid: string, name: string, card?: ObstacleCard): object[] {
  const icon = (control: string, key: string, classes: string, value = uuid): object => ({
    control,
    value,
    icon: `fa-solid ${classes}`,
    label: t(key, { name }),
  });
  const isDeleted = card && keptMessage(card.id) && !isBehindCrew(card);
  return [
    isDeleted && icon("restoreObstacle", "Obstacle.Named.restore", "fa-message", card.id),
    card && findObstacle(uuid) && icon("put", "Obstacle.Named.putAgain", "fa-repeat"),
    card?.ruling.passed && icon("unmark", "Obstacle.Named.unmark", "fa-rotate-left"),
    !(card && isBehindCrew(card)) && icon("mark", "Obstacle.Named.mark", "fa-check"),
  ].filter((each) => typeof each === "object");
}

/** The GM gets the location's obstacles in order, and then any others that were put. Players get only those put. */
export function obstacleRows(): object[] {
  const { isGM } = game.user;
  const [location, puttings] = [runLocation(), puttingsIn()];
  const prepared = new Map((isGM && location ? obstaclesOf(location) : []).map((each) => [each.parent.uuid, each]));
  return [...new Set([...prepared.keys(), ...puttings.keys()])].map((uuid) => {
    const [obstacle, card] = [prepared.get(uuid), puttings.get(uuid)?.at(-1)];
    const name = obstacle?.parent.name ?? card?.title ?? "";
    const state = card ? (isBehindCrew(card) ? "behind" : "put") : "ahead";
    return {
      uuid,
      key: uuid.replaceAll(".", "-"),
      name,
      state,
      icon: ICONS[state],
      stateName: t(`Obstacle.State.${state}`),
      detail: card ? formatSoFar(card) : obstacle?.summary,
      put: !card && t("Obstacle.Named.put", { name }),
      buttons: isGM ? buttonsFor(uuid, name, card) : [],
    };
  });
}

export const obstacleCommands = {
  put: putObstacle,
  mark: (uuid: string) => markObstacle(uuid, true),
  unmark: (uuid: string) => markObstacle(uuid, false),
  restoreObstacle: restore,
  runner: (uuid: string) => openSheet(actorByUuid(uuid)),
};

const MOST_PIPS = 8;

export const crewRows = (): object[] =>
  (game.user.isGM ? actingCrew() : crew()).map((actor) => {
    const { savvy, essence } = runnerOf(actor);
    const pips = Math.max(savvy, essence);
    return {
      uuid: actor.uuid,
      id: actor.id,
      name: actor.name,
      portrait: portraitOf(actor.name, actor.img),
      opens: actor.testUserPermission(game.user, "OBSERVER"),
      savvy: t("Run.savvy", { savvy }),
      pips: span({ min: 1, max: pips > MOST_PIPS ? 0 : pips }).map((pip) => ({ filled: pip <= savvy })),
    };
  });
