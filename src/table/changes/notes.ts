import { t } from "../../foundry/i18n.ts";
import { cardById } from "../cards/card.ts";
import { redrawCard } from "../cards/draw.ts";
import { button, type Note } from "../cards/view.ts";
import { changesOf, undoChange, type Change } from "./changes.ts";

async function undo(actor: Actor.Implementation, change: Change): Promise<void> {
  if (await undoChange(actor, change)) Hooks.callAll("errantry.undo", game.messages.get(change.card), actor);
}

/** A line for each change that the card made to this character, with an undo for their owners. */
export function changeNotes(actor: Actor.Implementation | null, card: string): Note[] {
  if (!actor) return [];
  return changesOf(actor)
    .filter((change) => change.card === card && change.text)
    .map((change) => {
      if (change.undone) return { text: t("Card.undone", { change: change.text }), tone: "muted" };
      const control = button(`undo-${actor.uuid}-${change.key}`, t("Card.undo"), () => undo(actor, change));
      return { text: change.text, button: actor.isOwner ? control : undefined };
    });
}

const lastSeen = new Map<string, Set<string>>();

/** Redraws each card whose changes were made or undone, and the card that it is about. */
export function redrawOnChanges(): void {
  Hooks.on("updateActor", (actor, update) => {
    if (!foundry.utils.hasProperty(update, "flags.errantry.changes")) return;
    const states = new Map(
      changesOf(actor).map(({ card, key, time, undone }) => [[key, time, undone, card].join(), card]),
    );
    const seen = lastSeen.get(actor.uuid);
    lastSeen.set(actor.uuid, new Set(states.keys()));
    const cards = [...states].flatMap(([state, card]) => (seen?.has(state) ? [] : [card, cardById(card)?.about ?? ""]));
    new Set(cards).forEach(redrawCard);
  });
}
