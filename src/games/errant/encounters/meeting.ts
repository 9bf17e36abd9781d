// What an encounter's card and a sign's have in common. No setting holds a sign: it is the latest of these cards.
import { t } from "../../../foundry/i18n.ts";
import { TURN_KINDS } from "../../../rules/errant/event-die.ts";
import { CardIndex, linkedCards } from "../../../table/cards/card-index.ts";
import { Card, cardOrKept, withFields } from "../../../table/cards/card.ts";
import { restore } from "../../../table/cards/kept.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { restingOnCards, undoCards } from "../../../table/changes/undo.ts";
import { choiceField, lineField, rowsField, wholeField } from "../../../table/models/fields.ts";
import { askToConfirm } from "../../../table/windows/dialogs.ts";
import { callOffFight, canCallOff } from "../combat/start.ts";
import { FIRST_COMPANY } from "../models/company.ts";
import { NUMBER } from "./creatures.ts";
import type { Whereabouts } from "./regions.ts";

/** The id of a card that follows from another, of which there may be only one that is not withdrawn. */
export function idAfter({ id }: Pick<Card, "id">, letter: string): string {
  for (let tries = 0; ; tries++) {
    const next = `${id}${letter}${tries.toString(36)}`.slice(-16);
    if (!cardOrKept(next)?.withdrawn) return next;
  }
}

/** Such a card is whispered to the GMs for as long as it shows players nothing. */
export async function showCard(card: Card, isShown: boolean, system: object = {}): Promise<void> {
  await restore(card.id);
  const whisper = isShown ? [] : game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await game.messages.get(card.id)?.update({ system, whisper });
}

/** The cards that followed from this one and still count, latest first. */
const sequelsOf = (card: Card): Card[] =>
  linkedCards(card)
    .filter(({ links }) => links.includes(card.id))
    .reverse()
    .flatMap((each) => [...sequelsOf(each), each]);

const Fields = withFields(Card, () => ({
  companyId: lineField(),
  kind: choiceField(TURN_KINDS, "exploration"),
  regionId: lineField(),
  /** Which table was rolled and what it said, for the GM alone. */
  source: lineField(),
  /** A sign's have no number yet. */
  bands: rowsField({
    name: lineField(),
    actorUuid: lineField(),
    formula: lineField({ initial: "1" }),
    number: wholeField({ ...NUMBER, initial: 1 }),
  }),
  /** The id of the sign that foretold it. */
  signId: lineField(),
}));

export abstract class MeetingCard extends Fields {
  get game(): string {
    return "errant";
  }

  override get links(): readonly string[] {
    return [this.about, this.signId];
  }

  override get isKeptWhileRead(): boolean {
    return true;
  }

  /** Whether the Company has yet to meet what it tells of. */
  abstract get foretells(): boolean;

  /** The id of its Combat, if it comes to that. */
  get fightId(): string {
    return idAfter(this, "F");
  }

  get isFought(): boolean {
    return game.combats.has(this.fightId);
  }

  /** The cards are struck out last, so an Undo that is cut short can be pressed again. */
  async #undo(): Promise<void> {
    const later = [...new Set(sequelsOf(this))];
    const all = [...later, this];
    const ids = all.map(({ id }) => id);
    const fights = all.flatMap((card) => (card instanceof MeetingCard && canCallOff(card.fightId) ? card.fightId : []));
    const titles = later.map((card) => card.view().title).reverse();
    const list = [...titles, ...fights.map(() => t("Meeting.itsFight")), ...restingOnCards(ids)];
    const question = { title: "ERRANTRY.Changes.undoTitle", yes: "ERRANTRY.Changes.undoAll", list };
    if (list.length && !(await askToConfirm({ ...question, text: t("Meeting.undoAlso") }))) return;
    await undoCards(ids, this.id);
    for (const id of fights) await callOffFight(id);
    for (const card of all) await card.write({ withdrawn: true });
  }

  protected get undoButton(): CardControl {
    return button("undo", t("Card.undo"), () => this.#undo());
  }
}

type Place = Whereabouts & { readonly regionId: string };

/** With no region chosen, each kind of turn has signs of its own. */
const trailOf = ({ companyId, regionId, kind }: Place): string => `${companyId || FIRST_COMPANY} ${regionId || kind}`;

const isOnTrail = (card: Card): card is MeetingCard =>
  card instanceof MeetingCard &&
  card.message.author?.isGM !== false &&
  (card.message.type === "errantSign" || card.signId !== "");

/** Each Company's signs in each region, and the encounters that they foretold. */
export const trails = new CardIndex(
  (card) => (isOnTrail(card) ? trailOf(card) : ""),
  ({ id }) => id,
);

/** The card that says whether a sign is remembered there. */
export function latestAt(place: Place): MeetingCard | null {
  const card = cardOrKept(trails.summaries(trailOf(place)).at(-1) ?? "");
  return card instanceof MeetingCard ? card : null;
}

/** Such a card is kept if it is deleted. It may be asked when the card has already left the index. */
export const endsTrail = (card: Card): boolean =>
  isOnTrail(card) && !card.withdrawn && card.postedAt >= (latestAt(card)?.postedAt ?? 0);
