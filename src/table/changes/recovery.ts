// What a client does for others: it finishes the changes of users who have left, and takes in gifts.
import { allActors } from "../actors.ts";
import { attempt } from "../input.ts";
import { applyChanges } from "./changes.ts";
import type { Edit, StoredEdit } from "./edits.ts";
import { finish, inTurn } from "./intents.ts";
import { awaitedBy, inForce, recordOf, type Change } from "./record.ts";
import { isBehind, writeValues } from "./writer.ts";

/** One user acts for each character: the active GM, or else the first of its owners who is here. */
const actsFor = (actor: Actor.Implementation): boolean =>
  (game.users.activeGM ?? game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER"))) ===
  game.user;

/** A giver can write anything on their own character, so only what adds to the receiver is honoured. */
const isGain = (edit: StoredEdit): edit is Edit => "create" in edit || ("add" in edit && edit.add > 0);

/** Hands over this character's gifts to those receivers whom `takes` accepts. */
export async function receiveGifts(
  giver: Actor.Implementation,
  takes = ({ isOwner }: Actor.Implementation): boolean => isOwner,
): Promise<void> {
  for (const change of inForce(recordOf(giver))) {
    const { card, key, action, gift, done } = change;
    const actor = awaitedBy(change);
    if (!gift || !done || !actor || !takes(actor)) continue;
    await applyChanges([
      { actor, card, key, action, describe: () => ({ text: gift.text, edits: gift.edits.filter(isGain) }) },
    ]);
  }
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
  await receiveGifts(actor, actsFor);
}

function recoverAll(isLeft: IsLeft): void {
  for (const actor of allActors()) if (actor.flags.errantry?.record) void attempt(() => recover(actor, isLeft));
}

export function watchRecords(): void {
  // This user's unfinished changes were an earlier page's.
  recoverAll((change, actor) => change.by === game.user.id || authorHasGone(change, actor));
  const awaitSilence = foundry.utils.debounce(() => recoverAll((_change, actor) => actsFor(actor)), SILENCE_MS);
  Hooks.on("userConnected", () => recoverAll(authorHasGone));
  Hooks.on("updateActor", (actor, update) => {
    if (!foundry.utils.hasProperty(update, "flags.errantry.record")) return;
    awaitSilence();
    void attempt(() => receiveGifts(actor, actsFor));
  });
}
