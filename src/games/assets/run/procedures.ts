// The links, commands and macros that start a run and put an obstacle.
import { t } from "../../../foundry/i18n.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { keptMessage, restore } from "../../../table/cards/kept.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { Refusal } from "../../../table/input.ts";
import { readTitle, type Procedure } from "../../../table/requests/procedure.ts";
import type { ObstacleModel } from "../models/obstacle.ts";
import { currentRun } from "../models/run.ts";
import { isBehindCrew, testOf, triesAt } from "../obstacles/progress.ts";
import { askLocation, hasLeftovers, startRun } from "./heist.ts";
import { allObstacles, latestOf, putObstacle } from "./obstacles.ts";
import { RunPanel } from "./panel.ts";

/** It asks only if there are mistakes from before the run to keep or to drop. Resolves to whether a run is under way. */
async function startAt(location: string): Promise<boolean> {
  if (currentRun().started) throw new Refusal(t("Run.underWay"));
  await startRun({ location: location || "none", dialog: hasLeftovers() });
  if (currentRun().started) RunPanel.open();
  return currentRun().started;
}

export const runProcedure: Procedure = {
  game: "assets",
  verb: "run",
  example: '/run location="Harbour Customs House"',
  icon: "fa-solid fa-bell",
  name: () => t("Run.start"),
  readWord: () => undefined,
  read(form) {
    readTitle(form);
    const location = askLocation(form, t("Run.location"));
    const title = t("Run.start");
    const open = (): Posted => startAt(location).then(() => null);
    return { title, subtitle: actorByUuid(location)?.name ?? "", submit: title, open };
  },
};

/** A second click must not wipe out a success, or bury a card that nobody has answered. */
export async function putOnce({ parent: { uuid, name, actor } }: ObstacleModel, again = false): Posted {
  if (!currentRun().started && !(await startAt(actor?.uuid ?? ""))) return null;
  const last = again ? undefined : latestOf(uuid);
  if (last && isBehindCrew(last)) throw new Refusal(t("Obstacle.isBehind", { obstacle: name }));
  if (!last || triesAt(last).length || testOf(last)?.abandonedBy) await putObstacle(uuid);
  else if (keptMessage(last.id)) await restore(last.id);
  else throw new Refusal(t("Obstacle.isPut", { obstacle: name }));
  return game.messages.get(latestOf(uuid)?.id ?? "") ?? null;
}

export const obstacleProcedure: Procedure = {
  game: "assets",
  verb: "obstacle",
  example: '/obstacle target="Water gate"',
  icon: "fa-solid fa-road-barrier",
  name: () => t("Obstacle.name"),
  readWord: (word) => (word.toLowerCase() === "again" ? { again: "true" } : undefined),
  read(form) {
    readTitle(form);
    const obstacles = allObstacles();
    const options = obstacles.map(({ parent: { uuid, name, actor } }) => ({
      value: uuid,
      label: name,
      alias: name,
      aside: actor?.name,
    }));
    const uuid = form.choice({ name: "target", label: t("Obstacle.name") }, options);
    const again = form.flag({ name: "again", label: t("Obstacle.evenSo") }, false);
    const obstacle = obstacles.find(({ parent }) => parent.uuid === uuid);
    return {
      title: obstacle?.parent.name ?? t("Obstacle.name"),
      subtitle: obstacle?.summary ?? "",
      submit: t("Obstacle.putToCrew"),
      lacks: obstacle ? "" : t("Obstacle.noneAnywhere"),
      open: async () => (obstacle ? putOnce(obstacle, again) : null),
    };
  },
};
