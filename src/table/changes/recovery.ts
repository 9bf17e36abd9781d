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

/** `isBack` is for a page that has just loaded, whose user's unfinished changes were an earlier page's. */
async function recover(actor: Actor.Implementation, isBack: boolean): Promise<void> {
  const isLeft = ({ by, done }: Change): boolean =>
    !done && (by === game.user.id ? isBack : !game.users.get(by)?.active && actsFor(actor));
  if (actor.isOwner) {
    const left = recordOf(actor)
      .filter(isLeft)
      .map((change) => ({ actor, change }));
    if (left.length) await inTurn(() => finish(left));
    else if (actsFor(actor) && isBehind(actor)) await inTurn(() => writeValues(actor, []));
  }
  await receiveGifts(actor, actsFor);
}

function recoverAll(isBack: boolean): void {
  for (const actor of allActors()) if (actor.flags.errantry?.record) void attempt(() => recover(actor, isBack));
}

export function watchRecords(): void {
  recoverAll(true);
  Hooks.on("userConnected", () => recoverAll(false));
  Hooks.on("updateActor", (actor, update) => {
    if (foundry.utils.hasProperty(update, "flags.errantry.record")) void attempt(() => receiveGifts(actor, actsFor));
  });
}
