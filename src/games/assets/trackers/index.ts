import { t } from "../../../foundry/i18n.ts";
import { latestMoves } from "../../../table/amounts.ts";
import type { Card, Dependency } from "../../../table/cards/card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { recordOf } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { forMacros, Refusal } from "../../../table/input.ts";
import { RollCard } from "../../../table/rolls/roll-card.ts";
import { isLocation } from "../models/location.ts";
import { currentRun, run, runLocation } from "../models/run.ts";
import { isRunner } from "../models/runner.ts";
import { meterAmounts } from "./amounts.ts";
import { trackerTerms } from "./modifiers.ts";
import { askMove, traceByHand } from "./moves.ts";
import { guardSpillover } from "./spillover.ts";

/** The locations whose trackers were moved from this card, in whichever run. */
const placesMovedBy = ({ id }: Card): Actor.Implementation[] =>
  game.actors.filter((actor) => isLocation(actor) && recordOf(actor).some(({ card }) => card === id));

/** A14: the GM can move a tracker from any roll, and the move is a line on its card. */
function extend(card: Card, view: CardView): void {
  if (!(card instanceof RollCard)) return;
  const { isGM } = game.user;
  const actors = [isRunner(card.actor) ? card.actor : null, runLocation()].filter((actor) => actor !== null);
  for (const actor of new Set([...actors, ...placesMovedBy(card)])) {
    for (const move of latestMoves(actor).filter((each) => each.card === card.id)) {
      const undo = isGM ? button(`undo-${move.key}`, t("Card.undo"), () => undoChange(actor, move)) : undefined;
      const { text, undone } = move;
      view.notes.push(undone ? { text: t("Card.undone", { change: text }), tone: "muted" } : { text, button: undo });
    }
  }
  if (isGM && actors.length)
    view.more.push(button("moveTracker", t("Tracker.move"), () => askMove(actors, {}, card.id)));
}

const dependsOn = (card: Card): Dependency[] =>
  card instanceof RollCard
    ? [
        currentRun().location,
        ...placesMovedBy(card).map(({ uuid }) => uuid),
        { setting: run, part: () => currentRun().location },
      ]
    : [];

function init(): void {
  guardSpillover();
  Hooks.on("preUpdateActor", traceByHand);
}

async function move(actor: unknown, options: Options = {}): Promise<void> {
  if (!(actor instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  await askMove([actor], options);
}

export const trackers: Feature = {
  rollAddons: [{ terms: trackerTerms }],
  amounts: [meterAmounts],
  cardAddons: [
    { extend, dependsOn, menu: [{ name: "moveTracker", label: "ERRANTRY.Tracker.move", icon: "fa-solid fa-gauge" }] },
  ],
  api: { trackers: { move: forMacros(move) } },
  init,
};
