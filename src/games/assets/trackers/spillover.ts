// Keeps the links between an actor's trackers sound: no loop, and no link lost to a new name.
import { t } from "../../../foundry/i18n.ts";
import { attempt, notify, sameName } from "../../../table/input.ts";
import { isLocation, locationOf } from "../models/location.ts";
import { TrackerModel } from "../models/tracker.ts";
import { HEAT, loopFrom, meterOf, metersOf, type Meter } from "./meters.ts";

type Changes = { readonly name?: string; readonly system?: { readonly spillover?: string } };

/** By UUID, the names that this user's trackers had before the update in hand. */
const oldNames = new Map<string, string>();

/** False, with the loop named, if these changes would make an actor's trackers spill round in a circle. */
function allowsSpillover(actor: Actor.Implementation | null, meter: Meter, { name, system }: Changes): boolean {
  if (name === undefined && system?.spillover === undefined) return true;
  const changed = { ...meter, name: name ?? meter.name, spillover: system?.spillover ?? meter.spillover };
  const loop = loopFrom([...metersOf(actor).filter(({ id }) => id !== meter.id), changed], meter.id);
  if (loop) notify("warn", t("Tracker.loop", { loop }));
  return !loop;
}

function guardItem(item: Item.Implementation, changes: Changes): boolean {
  const { system } = item;
  if (!(system instanceof TrackerModel)) return true;
  if (item.id) oldNames.set(item.uuid, item.name);
  if (allowsSpillover(item.actor, { ...meterOf(system), id: item.id ?? "new" }, changes)) return true;
  // Puts back the choice that was refused.
  if (item.id) item.render(false);
  return false;
}

async function followName({ actor, uuid, name }: Item.Implementation): Promise<void> {
  const old = oldNames.get(uuid);
  oldNames.delete(uuid);
  const meters = metersOf(actor);
  if (!old || meters.some((meter) => sameName(meter.name, old))) return;
  for (const { id } of meters.filter(({ spillover }) => sameName(spillover, old))) {
    await (id === HEAT ? actor : actor?.items.get(id))?.update({ system: { spillover: name } });
  }
}

export function guardSpillover(): void {
  Hooks.on("preCreateItem", (item) => guardItem(item, { name: item.name }));
  Hooks.on("preUpdateItem", (item, changes) => guardItem(item, changes as Changes));
  Hooks.on("preUpdateActor", (actor, { system }) => {
    if (!isLocation(actor) || allowsSpillover(actor, meterOf(locationOf(actor)), { system } as Changes)) return true;
    actor.render(false);
    return false;
  });
  Hooks.on("updateItem", (item, _changes, _options, userId) => {
    if (userId === game.user.id) void attempt(() => followName(item));
  });
}
