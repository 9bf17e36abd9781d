// Reads a GM's page after each step, and knows which card and which lines are each deed's.
import type { Seat } from "../support/pageless/seat.ts";
import { onLine, PANELS } from "./gestures.ts";
import type { Deed, Effect } from "./model.ts";
import { cardsOf, closeWindows, isCard, linesIn, placeOf, stateOf, type Card, type Line } from "./reading.ts";
import { Broken, effectsOf, type Seen, type Try } from "./referee.ts";

export class Witness {
  /** The log, and the part of it that the last step posted. */
  cards: Card[] = [];
  fresh: Card[] = [];
  readonly #page: Seat;
  readonly #tried: Effect[] = [];
  readonly #cardIds = new Map<Effect, string>();
  readonly #windows = new Map<string, { stamp: string; lines: Line[] }>();
  readonly #wordings = new Map<Effect, string[]>();
  readonly #parents = new Map<Effect, Deed>();

  constructor(page: Seat) {
    this.#page = page;
  }

  cardOf = (effect: Effect): string => this.#cardIds.get(effect) ?? "";
  posterOf = (card: Card): Effect | undefined => this.#tried.find((each) => this.cardOf(each) === card.id);
  deedOf = (effect: Effect): Deed => this.#parents.get(effect) ?? effect;
  #posts = (effect: Effect) => effect.posts ?? (effect.line && !effect.on && !this.#parents.has(effect));

  /** A card's id or a window's name. */
  placeOf(effect: Effect): string {
    const { on = this.#posts(effect) ? effect : this.deedOf(effect) } = effect;
    return typeof on === "string" ? on : this.cardOf(on);
  }

  expect(deed: Deed): void {
    this.#tried.push(...effectsOf([{ deed }]));
    for (const [at, part] of deed.parts?.entries() ?? []) {
      Object.assign(part, { id: `${deed.id}.${at}`, words: `${deed.words}: ${(part.line ?? part.posts).source}` });
      this.#parents.set(part, deed);
    }
  }

  /** Finds each of these deeds' cards among the new ones. */
  async claimCards(tries: { deed?: Deed }[]): Promise<void> {
    const known = new Set(this.cards.map(({ id }) => id));
    this.cards = await cardsOf(this.#page);
    this.fresh = this.cards.filter(({ id }) => !known.has(id));
    const unclaimed = new Set(this.fresh);
    const posters = effectsOf(tries).filter(this.#posts);
    const fitting = ({ posts, line }: Effect) => [...unclaimed].filter(({ text }) => (posts ?? line).test(text));
    for (const byAuthor of [true, false]) {
      for (const poster of posters.filter((each) => !this.#cardIds.has(each))) {
        const own = fitting(poster).find(({ author }) => !byAuthor || author === this.deedOf(poster).user);
        if (unclaimed.delete(own)) this.#cardIds.set(poster, own.id);
      }
    }
    const [extra] = posters.flatMap(fitting);
    if (extra) throw new Broken("Something was done twice", `there is a second card, “${extra.text}”`);
  }

  /** Clicks the button on which this effect waits, if it does. */
  async apply(effect: Effect): Promise<void> {
    const click = await onLine(effect, effect.waits)(this.#page, () => this.placeOf(effect));
    await click?.();
  }

  /** A card that was never posted has no lines, and one that was deleted tells nothing. */
  async #linesAt(place: string, tries: Try[]): Promise<Line[] | undefined> {
    if (isCard(place)) {
      const card = await placeOf(this.#page, place);
      return card || !place ? linesIn(card) : undefined;
    }
    // A window is slow to draw. It is opened again only if what it shows was written, and a sheet only for its lines.
    const concerns = ({ deed, agreed }: Try) => agreed || !deed || deed.undoes || deed.on === place;
    if (!PANELS[place] && !tries.some(concerns)) return this.#windows.get(place).lines;
    const stamp = await this.#page.evaluate(
      (name) =>
        JSON.stringify(
          canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name) ?? game.settings.get("errantry", "run"),
        ),
      place,
    );
    if (this.#windows.get(place)?.stamp !== stamp) {
      this.#windows.set(place, { stamp, lines: linesIn(await placeOf(this.#page, place)) });
      await this.#page.evaluate(closeWindows, ".sheet, #errantry-run");
    }
    return this.#windows.get(place).lines;
  }

  async look(tries: Try[] = []): Promise<Seen> {
    const counts = new Map<Effect, number>();
    const lined = this.#tried.filter(({ line }) => line);
    for (const place of new Set(lined.map((each) => this.placeOf(each)))) {
      const effects = lined.filter((each) => this.placeOf(each) === place);
      const lines = await this.#linesAt(place, tries);
      for (const effect of lines ? effects : []) {
        const fitting = lines.filter(({ text }) => effect.line.test(text));
        counts.set(effect, fitting.length);
        if (fitting.length)
          this.#wordings.set(
            effect,
            fitting.map(({ own }) => own),
          );
      }
    }
    const keys = new Map(this.#tried.map((effect) => [effect, `${this.placeOf(effect)} ${effect.line}`]));
    return {
      state: await stateOf(this.#page),
      lines: (effect) => counts.get(effect),
      posted: (effect) => this.#cardIds.has(effect),
      quoted: (effect, text) => this.#wordings.get(effect)?.some((own) => text.includes(own)),
      alike: (one, other) => keys.get(one) === keys.get(other),
    };
  }
}
