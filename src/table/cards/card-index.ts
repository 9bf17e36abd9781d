// Finds cards without reading the log. It is read once, on first use, and followed from then on.
import { cardOf, cardOrKept, type Card } from "./card.ts";
import { keptMessages } from "./kept.ts";

interface Slot<Summary> {
  readonly id: string;
  readonly key: string;
  readonly time: number;
  /** Worked out when it is first asked for. */
  summary?: Summary | null;
}

export const cardIndexes: CardIndex<unknown>[] = [];
let isRead = false;
/** Each card's links, in both directions. */
const neighbours = new Map<string, Set<string>>();

function addTo<Value>(sets: Map<string, Set<Value>>, key: string, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set<Value>()).add(value));
}

function link({ id, links }: Card): void {
  for (const other of links.filter(Boolean)) {
    addTo(neighbours, id, other);
    addTo(neighbours, other, id);
  }
}

function readLog(): void {
  if (isRead) return;
  isRead = true;
  for (const message of [...game.messages, ...keptMessages()]) {
    const card = cardOf(message);
    if (!card) continue;
    link(card);
    for (const index of cardIndexes) index.file(card.id, card);
  }
}

const oldestFirst = <Each extends Pick<Slot<unknown>, "id" | "time">>(list: Each[]): Each[] =>
  list.sort((one, other) => one.time - other.time || one.id.localeCompare(other.id));

/** Keeps cards under a key, each with a summary in plain data, so that a long list is read without its messages. */
export class CardIndex<Summary> {
  readonly #keyOf: (card: Card) => string;
  readonly #summarise: (card: Card) => Summary | null;
  readonly #slots = new Map<string, Slot<Summary>>();
  readonly #byKey = new Map<string, Set<Slot<Summary>>>();

  /**
   * A card whose key is "" is left out, and so is a null summary. A summary is kept until its card or a linked one
   * changes, so it must rest on nothing else.
   */
  constructor(keyOf: (card: Card) => string, summarise: (card: Card) => Summary | null) {
    this.#keyOf = keyOf;
    this.#summarise = summarise;
  }

  /** Oldest first. */
  summaries(key: string): Summary[] {
    const kept = this.#under(key).filter((slot) => {
      if (slot.summary !== undefined) return slot.summary !== null;
      const card = cardOrKept(slot.id);
      return (slot.summary = card && this.#summarise(card)) !== null;
    });
    return oldestFirst(kept).map(({ summary }) => summary as Summary);
  }

  /** Takes in a card as it now stands. Null if it is gone. */
  file(id: string, card: Card | null): void {
    const old = this.#slots.get(id);
    if (old) this.#byKey.get(old.key)?.delete(old);
    this.#slots.delete(id);
    const key = card && !card.withdrawn && this.#keyOf(card);
    if (!key) return;
    const slot = { id, key, time: card.postedAt };
    this.#slots.set(id, slot);
    addTo(this.#byKey, key, slot);
  }

  #under(key: string): Slot<Summary>[] {
    if (!cardIndexes.includes(this)) throw new Error("No Feature lists this index.");
    readLog();
    return [...(this.#byKey.get(key) ?? [])];
  }
}

/** This id, and those of all the cards that are linked to it, however indirectly. */
export function threadOf(id: string): Set<string> {
  readLog();
  const thread = new Set([id]);
  for (const each of thread) for (const next of neighbours.get(each) ?? []) thread.add(next);
  return thread;
}

/** Takes in a card that has been posted, changed or deleted. */
export function refile(card: Card): void {
  link(card);
  for (const id of threadOf(card.id)) for (const index of cardIndexes) index.file(id, cardOrKept(id));
}

/** The cards that this one points at, and those that point at it, kept and withdrawn ones too. Oldest first. */
export function allLinkedCards({ id }: Card): Card[] {
  readLog();
  const cards = [...(neighbours.get(id) ?? [])].flatMap((other) => cardOrKept(other) ?? []);
  return oldestFirst(cards.map((card) => ({ card, id: card.id, time: card.postedAt }))).map(({ card }) => card);
}

/** The linked cards that count. */
export const linkedCards = (card: Card): Card[] => allLinkedCards(card).filter(({ withdrawn }) => !withdrawn);

/** The cards that answer this one. Check `isContentVisible` before showing anything of them. */
export const cardsAbout = (card: Card): Card[] => linkedCards(card).filter(({ about }) => about === card.id);
