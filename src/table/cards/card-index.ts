// Finds cards without reading the log. It is read once, on first use, and followed from then on.
import { cardById, cardOf, type Card } from "./card.ts";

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
const listeners: (() => void)[] = [];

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
  for (const message of game.messages) {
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
  readonly #summarise: (card: never) => Summary | null;
  readonly #slots = new Map<string, Slot<Summary>>();
  readonly #byKey = new Map<string, Set<Slot<Summary>>>();

  /**
   * A card whose key is "" is left out, and so is a null summary. A summary is kept until its card or a linked one
   * changes, so it must rest on nothing else.
   */
  constructor(keyOf: (card: Card) => string, summarise: (card: never) => Summary | null) {
    this.#keyOf = keyOf;
    this.#summarise = summarise;
  }

  ids(key: string): string[] {
    return this.#under(key).map(({ id }) => id);
  }

  /** Oldest first. */
  summaries(key: string): Summary[] {
    const kept = this.#under(key).filter((slot) => {
      if (slot.summary !== undefined) return slot.summary !== null;
      const card = cardById(slot.id);
      return (slot.summary = card && this.#summarise(card as never)) !== null;
    });
    return oldestFirst(kept).map(({ summary }) => summary as Summary);
  }

  /** Takes in a card as it now stands. Null if it is gone. */
  file(id: string, card: Card | null): void {
    const old = this.#slots.get(id);
    if (old) this.#byKey.get(old.key)?.delete(old);
    this.#slots.delete(id);
    const key = card && this.#keyOf(card);
    if (!key) return;
    const slot = { id, key, time: card.message.timestamp };
    this.#slots.set(id, slot);
    addTo(this.#byKey, key, slot);
  }

  #under(key: string): Slot<Summary>[] {
    if (!cardIndexes.includes(this)) throw new Error("No Feature lists this index.");
    readLog();
    return [...(this.#byKey.get(key) ?? [])];
  }
}

/** The cards that this one points at, and those that point at it. Oldest first. */
export function linkedCards({ id }: Card): Card[] {
  readLog();
  const cards = [...(neighbours.get(id) ?? [])].flatMap((other) => cardById(other) ?? []);
  return oldestFirst(cards.map((card) => ({ card, id: card.id, time: card.message.timestamp }))).map(
    ({ card }) => card,
  );
}

/** The cards that answer this one. Check `isContentVisible` before showing anything of them. */
export const cardsAbout = (card: Card): Card[] => linkedCards(card).filter(({ about }) => about === card.id);

/** Calls the listener after cards are posted, changed or deleted: once, however many there were in the write. */
export const onCardsChange = (listener: () => void): void => void listeners.push(listener);

let isDue = false;

function follow(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!card) return;
  link(card);
  const touched = new Set([card.id]);
  for (const id of touched) {
    for (const next of neighbours.get(id) ?? []) touched.add(next);
    for (const index of cardIndexes) index.file(id, cardById(id));
  }
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    listeners.forEach((listener) => listener());
  });
}

/** Call it before any other listener to these hooks is added. */
export function followLog(): void {
  Hooks.on("createChatMessage", follow);
  Hooks.on("updateChatMessage", follow);
  Hooks.on("deleteChatMessage", follow);
}
