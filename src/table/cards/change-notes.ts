import { t } from "../../foundry/i18n.ts";
import { changesOf, undoChange } from "../changes/changes.ts";
import { button, type Note } from "./view.ts";

/** A line for each change that the card made to this character, with an undo for their owners. */
export function changeNotes(actor: Actor.Implementation | null, card: string): Note[] {
  if (!actor) return [];
  return changesOf(actor)
    .filter((change) => change.card === card && change.text)
    .map((change) => {
      if (change.undone) return { text: t("Card.undone", { change: change.text }), tone: "muted" };
      const control = button(`undo-${actor.uuid}-${change.key}`, t("Card.undo"), () => undoChange(actor, change));
      return { text: change.text, button: actor.isOwner ? control : undefined };
    });
}
