import { deleting } from "../../foundry/version.ts";
import { cardAddons } from "./addons.ts";
import { threadOf } from "./card-index.ts";
import { cardOrKept, type Card } from "./card.ts";
import { isCopied, keptIdsOf } from "./kept.ts";

/** Copies those of these cards that still count, and drops this user's copies that no longer do, in one write. */
export async function keepCards(leaving: readonly Card[]): Promise<void> {
  const ids = new Set(leaving.map(({ id }) => id));
  const isRead = ({ id }: Card): boolean =>
    [...threadOf(id)].some((other) => other !== id && game.messages.has(other) && !ids.has(other));
  const counts = (card: Card | null): boolean =>
    card !== null && ((card.isKeptWhileRead && isRead(card)) || cardAddons.some(({ keeps }) => keeps?.(card)));
  const fresh = leaving.filter((card) => card.message.isOwner && !isCopied(card.message) && counts(card));
  // A card that was withdrawn as it left is later than its copy.
  const latest = (id: string): Card | null => leaving.find((card) => card.id === id) ?? cardOrKept(id);
  const spent = keptIdsOf(game.user).filter((id) => !fresh.some((card) => card.id === id) && !counts(latest(id)));
  if (!fresh.length && !spent.length) return;
  const kept = Object.fromEntries(fresh.map(({ id, message }) => [id, JSON.stringify(message.toObject())]));
  Object.assign(kept, ...spent.map(deleting));
  await game.user.update({ flags: { errantry: { kept } } }, { render: false });
}
