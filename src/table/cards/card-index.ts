import { cardById, cardOf, type Card } from "./card.ts";

/** Finds cards by a key without reading the log, which is read just once, on first use. */
export class CardIndex {
  readonly #keyOf: (card: Card) => string;
  readonly #idsByKey = new Map<string, Set<string>>();
  #built = false;

  /** A card whose key is "" is left out. */
  constructor(keyOf: (card: Card) => string) {
    this.#keyOf = keyOf;
  }

  /** Oldest first. */
  find(key: string): Card[] {
    if (!this.#built) this.#build();
    return [...(this.#idsByKey.get(key) ?? [])]
      .flatMap((id) => cardById(id) ?? [])
      .filter((card) => this.#keyOf(card) === key)
      .sort((one, other) => one.message.timestamp - other.message.timestamp || one.id.localeCompare(other.id));
  }

  #build(): void {
    this.#built = true;
    game.messages.forEach((message) => this.#add(message));
    Hooks.on("createChatMessage", (message) => this.#add(message));
    Hooks.on("updateChatMessage", (message) => this.#add(message));
  }

  #add(message: ChatMessage.Implementation): void {
    const card = cardOf(message);
    const key = card && this.#keyOf(card);
    if (key) this.#idsByKey.set(key, (this.#idsByKey.get(key) ?? new Set<string>()).add(card.id));
  }
}

const links = new CardIndex((card) => card.about);

/** The cards that point at this one. Check `isContentVisible` before showing anything of them. */
export const cardsAbout = (card: Card): Card[] => links.find(card.id);
