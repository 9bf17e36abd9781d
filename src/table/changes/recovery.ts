// What a client does for others: it finishes the changes of users who have left, and takes in gifts.
import { t } from "../../foundry/i18n.ts";
import { actorByUuid, allActors } from "../actors.ts";
import { attempt, notify } from "../input.ts";
import { applyChanges } from "./changes.ts";
import type { Edit, StoredEdit } from "./edits.ts";
import { carryOut, finish, foresee, intend, inTurn, isLive } from "./intents.ts";
import { awaitedBy, inForce, liveChange, recordOf, type Change } from "./record.ts";
import { inRecord, isBehind, writeValues } from "./writer.ts";

/** One user acts for each character: the active GM, or else the first of its owners who is here. */
export const actsFor = (actor: Actor.Implementation): boolean =>
  (game.users.activeGM ?? game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER"))) ===
  game.user;

/** A giver can write anything on their own character, so only what adds to the receiver is honoured. */
const isGain = (edit: StoredEdit): edit is Edit => "create" in edit || ("add" in edit && edit.add > 0);

/** A gift's author does their own writing on whichever of its two characters they own. */
function handles(actor: Actor.Implementation, { by }: Change): boolean {
  const author = game.users.get(by);
  return author?.active && actor.testUserPermission(author, "OWNER") ? author === game.user : actsFor(actor);
}

const isBeingUndone = (actor: Actor.Implementation, { id }: Change): boolean =>
  recordOf(actor).some(({ undoes, result }) => !result && undoes?.includes(id));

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

/** Tells the changes that nobody is seeing to, of those that this client should finish. */
type IsLeft = (change: Change, actor: Actor.Implementation) => boolean;

const authorHasGone: IsLeft = ({ by }, actor) => !game.users.get(by)?.active && actsFor(actor);

/** A user who closes one of two tabs is still here, so only silence shows that its change was left. */
const SILENCE_MS = 30_000;

async function recover(actor: Actor.Implementation, isLeft: IsLeft): Promise<void> {
  if (actor.isOwner) {
    const left = recordOf(actor)
      .filter((change) => !change.done && isLeft(change, actor))
      .map((change) => ({ actor, change }));
    if (left.length) await inTurn(() => finish(left));
    else if (actsFor(actor) && isBehind(actor)) await inTurn(() => writeValues(actor, []));
  }
  await receiveGifts(actor, handles);
  await settleGifts(actor);
}

function recoverAll(isLeft: IsLeft): void {
  for (const actor of allActors()) if (actor.flags.errantry?.record) void attempt(() => recover(actor, isLeft));
}

export function watchRecords(): void {
  // This user's unfinished changes were an earlier page's.
  recoverAll((change, actor) => change.by === game.user.id || authorHasGone(change, actor));
  const awaitSilence = foundry.utils.debounce(() => recoverAll((_change, actor) => actsFor(actor)), SILENCE_MS);
  Hooks.on("userConnected", () => recoverAll(authorHasGone));
  for (const name of ["deleteActor", "deleteToken", "deleteScene"] as const)
    Hooks.on(name, () => allActors().forEach((actor) => void attempt(() => settleGifts(actor))));
  Hooks.on("updateActor", (actor, update) => {
    const written = foundry.utils.getProperty(update, "flags.errantry.record") as object | undefined;
    if (!written) return;
    awaitSilence();
    void attempt(() => receiveGifts(actor, handles));
    // An action's first actor is its giver, if it has one.
    const givers = recordOf(actor).flatMap(({ id, done, action }) =>
      id in written && done ? (action?.actors[0] ?? actor.uuid) : [],
    );
    for (const uuid of new Set(givers)) void attempt(() => settleGifts(actorByUuid(uuid)));
  });
}
