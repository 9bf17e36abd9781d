import { t } from "../../foundry/i18n.ts";
import { actorByUuid, nameOf } from "../actors.ts";
import { actionOf } from "../changes/intents.ts";
import { oldLines } from "../changes/old-lines.ts";
import { awaitedBy, changesOf, OUTCOME_KEY, wasMade, type ListedChange } from "../changes/record.ts";
import { mayUndo, undoChange } from "../changes/undo.ts";
import { button, type Note } from "./view.ts";

export const undoneNote = (change: string): Note => ({
  text: t("Card.undone", { change }),
  tone: "muted",
  undone: true,
});

/** What has become of a gift that has not arrived. */
function giftNotes(change: ListedChange): Note[] {
  const { gift, arrived, undone } = change;
  const receiver = !undone && awaitedBy(change);
  if (receiver) return [{ text: t("Give.onItsWay", { name: nameOf(receiver) }), tone: "muted" }];
  return gift && !arrived && !actorByUuid(gift.to) ? [{ text: t("Give.receiverGone"), tone: "muted" }] : [];
}

/** A line for each change that the card made to this character. An action's last line has its one Undo. */
export function changeNotes(actor: Actor.Implementation | null, card: string): Note[] {
  if (!actor) return [];
  const old = oldLines(actor, card).map(({ text, undone }) => (undone ? undoneNote(text) : { text }));
  const recent = changesOf(actor)
    .filter((change) => change.card === card && change.text && change.key !== OUTCOME_KEY)
    .flatMap((change) => {
      if (change.undone) return [undoneNote(change.text), ...giftNotes(change)];
      const last = actionOf({ actor, change }).findLast((each) => each.change.text && wasMade(each.change));
      const isLast = last?.change.id === change.id;
      const control = button(`undo-${actor.uuid}-${change.key}`, t("Card.undo"), () => undoChange(actor, change));
      return [
        { text: change.text, button: isLast && mayUndo(actor, change) ? control : undefined },
        ...giftNotes(change),
      ];
    });
  return [...old, ...recent];
}
