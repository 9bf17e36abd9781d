import { t } from "../../foundry/i18n.ts";
import { redrawCard } from "../cards/draw.ts";
import { button, type Note } from "../cards/view.ts";
import { changesOf, undoChange } from "./changes.ts";

/** A line for each change that the card made to this character, with an undo for their owners. */
export function changeNotes(actor: Actor.Implementation | null, card: string): Note[] {
  if (!actor) return [];
  return changesOf(actor)
    .filter((change) => change.card === card)
    .map((change) => {
      if (change.undone) return { text: t("Card.undone", { change: change.text }), tone: "muted" };
      const undo = button(`undo-${actor.uuid}-${change.key}`, t("Card.undo"), () => undoChange(actor, change));
      return { text: change.text, button: actor.isOwner ? undo : undefined };
    });
}

const lastSeen = new Map<string, Set<string>>();

export function redrawOnChanges(): void {
  Hooks.on("updateActor", (actor, update) => {
    if (!foundry.utils.hasProperty(update, "flags.errantry.changes")) return;
    const states = changesOf(actor).map(({ card, key, undone }, index, all) => {
      const repeat = all.slice(0, index).filter((earlier) => earlier.card === card && earlier.key === key).length;
      return { card, state: [card, key, repeat, undone].join() };
    });
    const seen = lastSeen.get(actor.uuid);
    lastSeen.set(actor.uuid, new Set(states.map(({ state }) => state)));
    new Set(states.filter(({ state }) => !seen?.has(state)).map(({ card }) => card)).forEach(redrawCard);
  });
}
