import { t } from "../../foundry/i18n.ts";
import { actionOf } from "../changes/intents.ts";
import { changesOf } from "../changes/record.ts";
import { mayUndo, undoChange } from "../changes/undo.ts";
import { button, type Note } from "./view.ts";

export const undoneNote = (change: string): Note => ({
  text: t("Card.undone", { change }),
  tone: "muted",
  undone: true,
});

/** A line for each change that the card made to this character. An action's last line has its one Undo. */
export function changeNotes(actor: Actor.Implementation | null, card: string): Note[] {
  if (!actor) return [];
  return changesOf(actor)
    .filter((change) => change.card === card && change.text)
    .map((change) => {
      if (change.undone) return undoneNote(change.text);
      const isLast = actionOf({ actor, change }).findLast((each) => each.change.text)?.change.id === change.id;
      const control = button(`undo-${actor.uuid}-${change.key}`, t("Card.undo"), () => undoChange(actor, change));
      return { text: change.text, button: isLast && mayUndo(actor, change) ? control : undefined };
    });
}
