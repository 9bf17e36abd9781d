import { t } from "../../../foundry/i18n.ts";
import type { Card } from "../../../table/cards/card.ts";
import { RollCard } from "../../../table/cards/roll-card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { forMacros, notify, Refusal } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import { refreshRun } from "../alarm/refresh.ts";
import { runLocation } from "../alarm/run.ts";
import { isLocation, locationOf } from "../models/location.ts";
import { isRunner } from "../models/runner.ts";
import { TrackerModel } from "../models/tracker.ts";
import { loopFrom, meterOf, metersOf, type Meter } from "./meters.ts";
import { movesOf, undoMove } from "./moves.ts";

const askMove = lazy(() => import("./ask-move.ts"), "askMove");

/** A14: the GM can move a tracker from any roll, and the move is a line on its card. */
function extend(card: Card, view: CardView): void {
  if (!(card instanceof RollCard)) return;
  const { isGM } = game.user;
  const actors = [isRunner(card.actor) ? card.actor : null, runLocation()].filter((actor) => actor !== null);
  for (const actor of actors) {
    for (const move of movesOf(actor).filter((each) => each.card === card.id)) {
      const undo = isGM ? button(`undo-${move.key}`, t("Card.undo"), () => undoMove(actor, move)) : undefined;
      const { text, undone } = move;
      view.notes.push(undone ? { text: t("Card.undone", { change: text }), tone: "muted" } : { text, button: undo });
    }
  }
  if (isGM && actors.length)
    view.more.push(button("moveTracker", t("Tracker.move"), () => askMove(actors, {}, card.id)));
}

type Changes = { readonly name?: string; readonly system?: { readonly spillover?: string } };

/** False, with the loop named, if these changes would make an actor's trackers spill round in a circle. */
function allowsSpillover(actor: Actor.Implementation | null, meter: Meter, { name, system }: Changes): boolean {
  if (name === undefined && system?.spillover === undefined) return true;
  const changed = { ...meter, name: name ?? meter.name, spillover: system?.spillover ?? meter.spillover };
  const loop = loopFrom([...metersOf(actor).filter(({ id }) => id !== meter.id), changed], meter.id);
  if (loop) notify("warn", t("Tracker.loop", { loop }));
  return !loop;
}

function guardItem(item: Item.Implementation, changes: Changes): boolean {
  const system: unknown = item.system;
  if (!(system instanceof TrackerModel)) return true;
  if (allowsSpillover(item.actor, { ...meterOf(system), id: item.id ?? "new" }, changes)) return true;
  // Puts back the choice that was refused.
  if (item.id) item.render(false);
  return false;
}

function init(): void {
  Hooks.on("preCreateItem", (item) => guardItem(item, { name: item.name }));
  Hooks.on("preUpdateItem", (item, changes) => guardItem(item, changes as Changes));
  Hooks.on("preUpdateActor", (actor, { system }) => {
    if (!isLocation(actor) || allowsSpillover(actor, meterOf(locationOf(actor)), { system } as Changes)) return true;
    actor.render(false);
    return false;
  });
  const onItem = ({ system }: { system: unknown }): void => {
    if (system instanceof TrackerModel) refreshRun();
  };
  const onActor = (actor: Actor.Implementation): void => {
    if (isLocation(actor) || isRunner(actor)) refreshRun();
  };
  Hooks.on("createItem", onItem);
  Hooks.on("updateItem", onItem);
  Hooks.on("deleteItem", onItem);
  Hooks.on("updateActor", onActor);
  Hooks.on("deleteActor", onActor);
}

async function move(actor: unknown, options: Options = {}): Promise<void> {
  if (!(actor instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  await askMove([actor], options);
}

export const trackers: Feature = {
  items: { assetsTracker: TrackerModel },
  cardAddons: [{ extend, menu: [{ name: "moveTracker", label: "ERRANTRY.Tracker.move", icon: "fa-solid fa-gauge" }] }],
  api: { trackers: { move: forMacros(move) } },
  init,
};
