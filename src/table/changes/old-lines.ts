// A record forgets its oldest changes. Their lines move to their cards first, so that an old card reads as it did.
import { changesOf, forgettable, OUTCOME_KEY, recordOf, type Change, type ListedChange } from "./record.ts";

export interface OldLine extends Pick<ListedChange, "text" | "undone"> {
  /** The UUID of the actor. */
  readonly on: string;
}

/** A player cannot write a GM's card, so its line waits for a GM. Past this many changes it is dropped. */
const MOST_WAITING = 200;

const linesOn = (card: string): Record<string, OldLine> => game.messages.get(card)?.flags.errantry?.lines ?? {};

const unmoved = (actor: Actor.Implementation): ListedChange[] =>
  changesOf(actor).filter(
    ({ id, card, key, text, hidden, undone }) =>
      text && !hidden && key !== OUTCOME_KEY && game.messages.has(card) && linesOn(card)[id]?.undone !== undone,
  );

/** The oldest changes that can go, with nothing lost from a card. */
export function dueToGo(actor: Actor.Implementation): Change[] {
  const record = recordOf(actor);
  const waiting = new Set(record.length > MOST_WAITING ? [] : unmoved(actor).map(({ id }) => id));
  return forgettable(record, ({ id }) => waiting.has(id));
}

export async function moveOldLines(actor: Actor.Implementation): Promise<void> {
  const old = new Set(forgettable(recordOf(actor)).map(({ id }) => id));
  const lines = unmoved(actor).filter(({ id, card }) => old.has(id) && game.messages.get(card)?.isOwner);
  const updates = Array.from(
    Map.groupBy(lines, ({ card }) => card),
    ([_id, own]) => {
      const entries = own.map(({ id, text, undone }) => [id, { on: actor.uuid, text, undone }] as const);
      return { _id, flags: { errantry: { lines: Object.fromEntries(entries) } } };
    },
  );
  if (updates.length) await ChatMessage.implementation.updateDocuments(updates);
}

/** What a card did to the actor that their record no longer has, oldest first. */
export function oldLines(actor: Actor.Implementation, card: string): OldLine[] {
  const lines = Object.entries(linesOn(card));
  return lines.flatMap(([id, line]) => (line.on === actor.uuid && !actor.flags.errantry?.record?.[id] ? line : []));
}
