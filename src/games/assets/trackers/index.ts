import { t } from "../../../foundry/i18n.ts";
import type { Card } from "../../../table/cards/card.ts";
import { RollCard } from "../../../table/cards/roll-card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { forMacros, Refusal } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import { refreshRun } from "../alarm/refresh.ts";
import { runLocation } from "../alarm/run.ts";
import { isLocation } from "../models/location.ts";
import { isRunner } from "../models/runner.ts";
import { TrackerModel } from "../models/tracker.ts";
import { movesOf, traceByHand, undoMove } from "./moves.ts";
import { guardSpillover } from "./spillover.ts";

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

function init(): void {
  guardSpillover();
  Hooks.on("preUpdateActor", traceByHand);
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
