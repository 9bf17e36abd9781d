// Finishes the changes that other pages have left half made.
import { actsFor, allActors } from "../actors.ts";
import { attempt } from "../input.ts";
import { watchCrossings } from "./crossings.ts";
import { seeToGifts, watchGifts } from "./gifts.ts";
import { finish, inTurn } from "./intents.ts";
import { recordOf, type Change } from "./record.ts";
import { isBehind, writeValues } from "./writer.ts";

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
  await seeToGifts(actor);
}

function recoverAll(isLeft: IsLeft): void {
  for (const actor of allActors()) if (actor.flags.errantry?.record) void attempt(() => recover(actor, isLeft));
}

export function watchRecords(): void {
  // This user's unfinished changes were an earlier page's.
  recoverAll((change, actor) => change.by === game.user.id || authorHasGone(change, actor));
  const awaitSilence = foundry.utils.debounce(() => recoverAll((_change, actor) => actsFor(actor)), SILENCE_MS);
  Hooks.on("userConnected", () => recoverAll(authorHasGone));
  Hooks.on("updateActor", (_actor, update) => {
    if (foundry.utils.hasProperty(update, "flags.errantry.record")) awaitSilence();
  });
  watchGifts();
  watchCrossings();
}
