// An Undo names what rests on it, but a change that was on its way in that instant is not there to be named. Whichever
// of the two is done last shows that they crossed: the change then goes too, its card is marked, and its user is told.
import { t } from "../../foundry/i18n.ts";
import { actsFor, allActors, nameOf } from "../actors.ts";
import { attempt, notify } from "../input.ts";
import { isLive, type Intent } from "./intents.ts";
import { changesOf, inForce, isBeingUndone, isNamed, recordOf, wasMade, type Change } from "./record.ts";
import { undoUnasked } from "./undo.ts";
import { writeMessage } from "./writer.ts";

const isWithdrawn = (card: string): boolean =>
  foundry.utils.getProperty(game.messages.get(card) ?? {}, "system.withdrawn") === true;

/** Undoes each of these that rests on something which has been undone, and not made again. */
async function undoUnfounded(suspects: readonly Intent[]): Promise<void> {
  const open = suspects.filter(
    ({ change: { done, card, restsOn = [] } }) => done && (restsOn.length > 0 || isWithdrawn(card)),
  );
  if (!open.length) return;
  const listed = allActors().flatMap(changesOf);
  const isGone = (fits: (change: Change) => boolean): boolean =>
    listed.some(fits) && listed.filter(fits).every(({ undone }) => undone);
  const isUnfounded = ({ card, restsOn = [] }: Change): boolean =>
    restsOn.some((name) => isGone(isNamed(name))) ||
    (isWithdrawn(card) && isGone((each) => each.card === card && Boolean(each.buysCard)));
  for (const each of open.filter(({ change }) => isUnfounded(change)))
    if (isLive(each) && !isBeingUndone(each.actor, each.change)) await undoUnasked(each);
}

/** The changes in force, on any character, that point at these or share a card with them. */
function near(changes: readonly Change[]): Intent[] {
  const cards = new Set(changes.map(({ card }) => card));
  return allActors().flatMap((actor) =>
    inForce(recordOf(actor))
      .filter((change) => [change, ...(change.restsOn ?? [])].some(({ card }) => cards.has(card)))
      .map((change) => ({ actor, change })),
  );
}

/** Writes what the Undo would have, had it known of them. One that is not done may have yet to post its card. */
async function markCards(changes: readonly Change[]): Promise<void> {
  for (const write of changes.flatMap(({ done, onUndo = [] }) => (done ? onUndo : [])))
    if ("create" in write || game.messages.get(write.id)?.isOwner) await writeMessage(write);
}

async function afterUndo(actor: Actor.Implementation, { undoes = [], unasked, result }: Change): Promise<void> {
  const gone = recordOf(actor).filter(({ id, follows }) => !follows && result?.undid?.includes(id));
  const unnamed = gone.filter(({ id }) => !undoes.includes(id));
  if ((unasked ? gone : unnamed).some(({ by }) => by === game.user.id))
    notify("warn", t("Changes.crossed", { name: nameOf(actor) }));
  if (!actsFor(actor)) return;
  await markCards(unnamed);
  await undoUnfounded(near(gone));
}

async function afterChange(actor: Actor.Implementation, change: Change): Promise<void> {
  if (!actsFor(actor)) return;
  if (!changesOf(actor).some(({ id, undone }) => id === change.id && undone)) return undoUnfounded([{ actor, change }]);
  await markCards([change]);
  await undoUnfounded(near([change]));
}

export function watchCrossings(): void {
  // Two users who finish one change both mark it done.
  const seen = new Set<string>();
  Hooks.on("updateActor", (actor, update) => {
    const written = foundry.utils.getProperty(update, "flags.errantry.record") as
      Record<string, Partial<Change> | null> | undefined;
    for (const change of written ? recordOf(actor).filter(wasMade) : []) {
      const mark = written?.[change.id];
      // One that is written whole was typed by hand, or imported.
      if (!mark?.done || mark.id || change.quiet || seen.has(change.id)) continue;
      seen.add(change.id);
      void attempt(() => (change.undoes ? afterUndo(actor, change) : afterChange(actor, change)));
    }
  });
}
