import { deleting } from "../../foundry/version.ts";
import { actorByUuid } from "../actors.ts";
import { threadOf } from "./card-index.ts";
import type { Card } from "./card.ts";

/** Whether any other card in the log is linked to this one. */
const isRead = (id: string): boolean => [...threadOf(id)].some((other) => other !== id && game.messages.has(other));

/** Stores a copy of a card that is about to be deleted, and drops the copies that nothing reads any more. */
export async function keep({ id, message, keptBy }: Card): Promise<void> {
  const actor = actorByUuid(keptBy);
  if (!actor?.isOwner || !isRead(id)) return;
  const unread = Object.keys(actor.flags.errantry?.kept ?? {}).filter((other) => !isRead(other));
  const copy = { on: actor.uuid, message: JSON.stringify(message.toObject()) };
  const kept = Object.assign({ [id]: copy }, ...unread.map(deleting)) as Record<string, typeof copy>;
  await actor.update({ flags: { errantry: { kept } } }, { render: false });
}
