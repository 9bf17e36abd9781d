import { t } from "../../../foundry/i18n.ts";
import { filledTiers } from "../../../rules/assets/trackers.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Card } from "../../../table/cards/card.ts";
import { RollCard } from "../../../table/cards/roll-card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { forMacros, notify, Refusal } from "../../../table/input.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import type { Term } from "../../../table/rolls/terms.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { extendSheets } from "../../../table/sheets/panels.ts";
import { refreshRun } from "../alarm/refresh.ts";
import { runLocation } from "../alarm/run.ts";
import { isLocation, locationOf } from "../models/location.ts";
import { isRunner, RunnerModel } from "../models/runner.ts";
import { TrackerModel } from "../models/tracker.ts";
import { alarmIsOn } from "../settings.ts";
import { alarmMeter } from "./alarm-meter.ts";
import { loopFrom, meterOf, metersOf, type Meter } from "./meters.ts";
import { askMove, movesOf, undoMove } from "./moves.ts";
import { tierPanels, trackerPanels } from "./panels.ts";

class TrackerSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-assets"], position: { width: 520, height: 560 } };
  static override panels = tierPanels();
}

/** A14: the dice of the runner's own trackers, the location's and the alarm state. A card names no hidden one. */
function terms(ask: Ask, tags: readonly string[]): Term[] {
  if (!tags.includes("assets.test")) return [];
  const diceOf = ({ tiers, value }: Meter): number =>
    sum(
      filledTiers(tiers, value).map(({ dice, attribute }) =>
        tags.includes(`assets.${attribute || "test"}`) ? dice : 0,
      ),
    );
  // The alarm hinders the crew, and not the guards who raised it.
  const alarm = alarmIsOn() && ask.actor.hasPlayerOwner ? [alarmMeter()] : [];
  const meters = [...metersOf(ask.actor), ...metersOf(runLocation()), ...alarm];
  const named = meters.filter(({ hidden }) => !hidden);
  const offers = named.map((meter, index) => ({
    id: `meter${index}-${meter.id}`,
    label: meter.name,
    value: diceOf(meter),
    on: true,
  }));
  const unseen = sum(meters.filter(({ hidden }) => hidden).map(diceOf));
  return [
    ...ask.offers(offers.filter(({ value }) => value)),
    ...(unseen ? [{ label: t("Tracker.unseen"), value: unseen }] : []),
  ];
}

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
  extendSheets(RunnerModel, ...trackerPanels);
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
  sheets: [{ document: "Item", sheet: TrackerSheet, name: "TrackerSheet", types: ["assetsTracker"] }],
  rollAddons: [{ terms }],
  cardAddons: [{ extend, menu: [{ name: "moveTracker", label: "ERRANTRY.Tracker.move", icon: "fa-solid fa-gauge" }] }],
  api: { trackers: { move: forMacros(move) } },
  init,
};
