// A location's Heist tab: its objective, its obstacles and its guards. Only a GM has it.
import { openSheet } from "../../../foundry/applications.ts";
import { t } from "../../../foundry/i18n.ts";
import { deleting } from "../../../foundry/version.ts";
import { Refusal } from "../../../table/input.ts";
import { listingOf, type Listing } from "../../../table/picker/catalogue.ts";
import { pickItem } from "../../../table/picker/item-picker.ts";
import { openProcedure } from "../../../table/requests/procedure.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { itemList, onItem, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { canGuard, guardsOf, loadGuards, poolsOf, postedAt, type Guard } from "../models/guards.ts";
import { isLocation, type LocationModel } from "../models/location.ts";
import { ObstacleModel } from "../models/obstacle.ts";
import { currentRun } from "../models/run.ts";
import { putOnce, runProcedure } from "../run/procedures.ts";
import { valueOf } from "./trackers.ts";

type PlanSheet = ActorSheet<LocationModel>;

const MOST_POOLS = 4;

/** Who stands at a contest. */
function formatPost(obstacle: ObstacleModel, guards: readonly Guard[]): string {
  const posted = postedAt(obstacle, guards);
  return posted ? `${posted.actor.name}: ${posted.pool.name} ${posted.pool.dice}` : t("Obstacle.byHand");
}

const obstacleList = (guards: readonly Guard[], inWorld: boolean): ItemList<LocationModel, ObstacleModel> => ({
  type: "assetsObstacle",
  model: ObstacleModel,
  words: "obstacles",
  note: (each) => (each.kind === "contest" ? `${each.summary} · ${formatPost(each, guards)}` : each.summary),
  buttons: () => (inWorld ? [{ action: "putObstacle", icon: "fa-solid fa-play", label: "Obstacle.Named.put" }] : []),
});

const formatPools = (actor: Actor.Implementation): string =>
  poolsOf(actor)
    .slice(0, MOST_POOLS)
    .map(({ name, dice }) => `${name} ${dice}`)
    .join(" · ");

export async function drawPlan(sheet: PlanSheet): Promise<object> {
  const guards = await loadGuards(sheet.actor);
  const inWorld = !sheet.actor.pack && !sheet.actor.isToken;
  return {
    objective: field(sheet, "objective"),
    canStart: inWorld,
    obstacles: await itemList(sheet, obstacleList(guards, inWorld)),
    guards: guards.map(({ key, name, actor }) => ({
      key,
      name,
      img: actor?.img,
      isThere: actor !== null,
      note: actor ? formatPools(actor) : t("Request.gone"),
    })),
  };
}

const isPosted = (location: Actor.Implementation, uuid: string): boolean =>
  guardsOf(location).some((guard) => guard.uuid === uuid || guard.actor?.uuid === uuid);

export async function addGuard(location: Actor.Implementation, guard: unknown): Promise<boolean> {
  if (!(guard instanceof Actor)) throw new Refusal(t("Opposition.gone"));
  const { id, uuid, name } = guard as Actor.Implementation;
  if (!canGuard(guard as Actor.Implementation)) throw new Refusal(t("Opposition.cannotGuard", { name }));
  if (isPosted(location, uuid)) throw new Refusal(t("Opposition.guardsAlready", { name }));
  await location.update({ system: { guards: { [id ?? ""]: { uuid, name } } } });
  return true;
}

/** The world's, and then the opposition of every compendium. */
async function guardListings(): Promise<Listing[]> {
  const own = game.actors
    .filter(canGuard)
    .map((actor) => ({ ...listingOf(actor, t("Picker.world")), line: formatPools(actor) }));
  const packs = game.packs.filter((pack) => pack.documentName === "Actor" && pack.visible);
  const packed = await Promise.all(
    packs.map(async (pack) => {
      const index: { uuid: string; type?: unknown }[] = [...(await pack.getIndex()).values()];
      return index.filter(({ type }) => type === "opposition").map((entry) => listingOf(entry, pack.title));
    }),
  );
  return [...own, ...packed.flat()];
}

async function pickGuard({ actor: location }: PlanSheet): Promise<void> {
  await pickItem({
    type: "opposition",
    title: t("Picker.title", { name: location.name, add: t("Opposition.addGuard") }),
    listings: await guardListings(),
    fresh: t("Opposition.fresh"),
    mark: ({ id }) => (isPosted(location, id) ? t("Picker.held") : ""),
    add: async ({ id }) => addGuard(location, await fromUuid(id)),
    async write(name) {
      const guard = await Actor.implementation.create({ type: "opposition", name });
      await openSheet(guard);
      return guard !== undefined && addGuard(location, guard);
    },
  });
}

/** A location's sheet lists its guards' names and pools, which are on other actors. */
export function followGuards(): void {
  const redraw = (changed: Actor.Implementation): void => {
    if (!game.user.isGM || !canGuard(changed) || changed.isToken) return;
    for (const location of game.actors.filter(isLocation))
      if (guardsOf(location).some(({ key, actor }) => key === changed.id || actor === changed)) location.render(false);
  };
  Hooks.on("updateActor", redraw);
  Hooks.on("deleteActor", redraw);
}

export const planActions = ownerActions<PlanSheet>({
  startRun({ actor }) {
    if (currentRun().started) throw new Refusal(t("Run.underWay"));
    return openProcedure(runProcedure, { location: actor.uuid, dialog: false });
  },
  putObstacle: onItem(ObstacleModel, (obstacle) => putOnce(obstacle)),
  addGuard: pickGuard,
  openGuard: async ({ actor }, target) =>
    openSheet((await loadGuards(actor)).find(({ key }) => key === valueOf(target))?.actor),
  removeGuard: ({ actor }, target) => actor.update({ system: { guards: { ...deleting(valueOf(target)) } } }),
});
