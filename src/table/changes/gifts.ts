// A gift is a change to a character whom its giver need not own. The giver pays at once, and an owner takes it in.
import { t } from "../../foundry/i18n.ts";
import { actorByUuid, actsFor, allActors } from "../actors.ts";
import { attempt, notify } from "../input.ts";
import { applyChanges } from "./changes.ts";
import type { Edit, StoredEdit } from "./edits.ts";
import { carryOut, foresee, intend, inTurn, isLive } from "./intents.ts";
import { awaitedBy, inForce, isBeingUndone, liveChange, recordOf, type Change } from "./record.ts";
import { inRecord } from "./writer.ts";

/** A giver can write anything on their own character, so only what adds to the receiver is honoured. */
const isGain = (edit: StoredEdit): edit is Edit => "create" in edit || ("add" in edit && edit.add > 0);

/** A gift's author does their own writing on whichever of its two characters they own. */
function handles(actor: Actor.Implementation, { by }: Change): boolean {
  const author = game.users.get(by);
  return author?.active && actor.testUserPermission(author, "OWNER") ? author === game.user : actsFor(actor);
}

/** Hands over this character's gifts to those receivers whom `takes` accepts. */
export async function receiveGifts(
  giver: Actor.Implementation,
  takes: typeof handles = ({ isOwner }) => isOwner,
): Promise<void> {
  for (const change of inForce(recordOf(giver))) {
    const { card, key, action, gift, done } = change;
    const actor = awaitedBy(change);
    if (!gift || !done || !actor || !takes(actor, change) || isBeingUndone(giver, change)) continue;
    await applyChanges([
      { actor, card, key, action, describe: () => ({ text: gift.text, edits: gift.edits.filter(isGain) }) },
    ]).catch((error: unknown) => {
      // If the receiver was deleted meanwhile, the gift comes home.
      if (actorByUuid(gift.to)) throw error;
    });
  }
}

/** The gifts that could not be taken from their receiver again, of which this user has been told. */
const crossed = new Set<string>();

/**
 * The two halves of a gift are in two records, which nothing can write at once, so the giver's has the last word. A
 * gift that was taken back just as it arrived leaves its receiver again, and one whose receiver is gone comes home.
 */
async function settleGift(giver: Actor.Implementation, id: string): Promise<void> {
  const change = recordOf(giver).find((each) => each.id === id);
  if (!change?.gift || isBeingUndone(giver, change)) return;
  const { card, gift, text, arrived } = change;
  const receiver = actorByUuid(gift.to);
  const received = receiver && liveChange(receiver, change);
  if (!isLive({ actor: giver, change })) {
    if (!receiver || !received?.done || !handles(receiver, change) || isBeingUndone(receiver, received)) return;
    const undo = intend(receiver, { card, undoes: [received.id] });
    const { undid } = foresee(undo);
    if (!undid) {
      if (!crossed.has(id)) notify("warn", t("Give.crossed", { change: gift.text }), { permanent: true });
      return void crossed.add(id);
    }
    const messages = recordOf(receiver).flatMap((each) => (undid.includes(each.id) ? (each.onUndo ?? []) : []));
    await carryOut([{ ...undo, change: { ...undo.change, messages } }]);
    notify("info", t("Give.recalled", { change: gift.text }));
  } else if (arrived || !handles(giver, change)) return;
  else if (received?.done) await giver.update(inRecord({ [id]: { arrived: true } }), { render: false });
  else if (!receiver) {
    const undo = intend(giver, { card, undoes: [id] });
    // If anything rests on it, the card leaves the choice to the giver.
    if (foresee(undo).undid?.length !== 1) return;
    await carryOut([undo]);
    notify("info", t("Give.returned", { change: text }));
  }
}

async function settleGifts(giver: Actor.Implementation | null): Promise<void> {
  if (!giver) return;
  for (const { id, gift, done } of recordOf(giver)) if (gift && done) await inTurn(() => settleGift(giver, id));
}

/** All that this client should do about the gifts that a character has given. */
export async function seeToGifts(giver: Actor.Implementation): Promise<void> {
  await receiveGifts(giver, handles);
  await settleGifts(giver);
}

export function watchGifts(): void {
  for (const name of ["deleteActor", "deleteToken", "deleteScene"] as const)
    Hooks.on(name, () => allActors().forEach((actor) => void attempt(() => settleGifts(actor))));
  Hooks.on("updateActor", (actor, update) => {
    const written = foundry.utils.getProperty(update, "flags.errantry.record") as object | undefined;
    if (!written) return;
    void attempt(() => receiveGifts(actor, handles));
    // An action's first actor is its giver, if it has one.
    const givers = recordOf(actor).flatMap(({ id, done, action }) =>
      id in written && done ? (action?.actors[0] ?? actor.uuid) : [],
    );
    for (const uuid of new Set(givers)) void attempt(() => settleGifts(actorByUuid(uuid)));
  });
}
