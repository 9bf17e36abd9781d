import { applyChange, type Describe } from "../changes/changes.ts";
import { liveChange, remembers, wasUndone } from "../changes/record.ts";
import { attempt } from "../input.ts";
import { SystemSetting } from "../settings.ts";
import { threadOf } from "./card-index.ts";
import { cardById, type Card } from "./card.ts";
import { changeNotes } from "./change-notes.ts";
import { isAnimating } from "./dice-so-nice.ts";
import { onCardWrites } from "./store.ts";
import { button, type Note } from "./view.ts";

/** What a card would do to one character, whom its author need not own. It is made once, by someone who does. */
export interface Delivery {
  readonly actor: Actor.Implementation;
  /** Tells apart several deliveries of one card to one character. */
  readonly key: string;
  /** Such as the damage. When it changes, the delivery is taken back and made afresh. */
  readonly version: string;
  /** The line that waits on the card, and the button that the character's owners get. */
  readonly text: string;
  readonly label: string;
  readonly describe: Describe;
  /**
   * With no click: `atOnce` when a user who owns the character writes the card, or `bySetting` on the active GM's
   * client, for a public card and a character whom no player owns.
   */
  readonly runs?: "atOnce" | "bySetting";
}

/** A card takes part by having this method. It must change nothing. */
export interface Delivering {
  deliveries(): Delivery[];
}

export const automateNpcs = new SystemSetting<boolean>("automateNpcs", { initial: true });

/** Whether this client acts for the character with no click. */
export const runsByItself = (actor: Actor.Implementation): boolean =>
  game.user.isActiveGM && automateNpcs.value && !actor.hasPlayerOwner;

function waiting(card: Card | null): Delivery[] {
  if (!card || card.withdrawn) return [];
  return ((card as Partial<Delivering>).deliveries?.() ?? []).filter(({ actor, key, version }) => {
    const made = liveChange(actor, { card: card.id, key });
    return made ? made.version !== version : remembers(actor, card.postedAt);
  });
}

/** Reads the amount from the card as it is now. */
async function deliver({ id: card }: Card, { actor, key }: Delivery): Promise<void> {
  const delivery = waiting(cardById(card)).find((each) => each.actor.uuid === actor.uuid && each.key === key);
  if (delivery) await applyChange(delivery.actor, { ...delivery, card }, delivery.describe);
}

/** What the card has done to these characters and to those it delivers to, with undo, and then what waits. */
export function deliveryNotes(card: Card & Delivering, others: readonly (Actor.Implementation | null)[] = []): Note[] {
  const actors = new Set([...others, ...card.deliveries().map(({ actor }) => actor)]);
  const offers = waiting(card).map((delivery): Note => {
    const { actor, key, text, label } = delivery;
    const control = button(`deliver-${actor.uuid}-${key}`, label, () => deliver(card, delivery), true);
    return { text, tone: "muted", button: actor.isOwner ? control : undefined };
  });
  return [...[...actors].flatMap((actor) => changeNotes(actor, card.id)), ...offers];
}

/** One that was undone waits for a click, however the card changes. */
function runUnasked(card: Card, wroteIt: boolean): void {
  if (!card.message.isContentVisible || isAnimating(card.id)) return;
  for (const delivery of waiting(card)) {
    const { actor, key, runs } = delivery;
    const mine = runs === "atOnce" ? wroteIt && actor.isOwner : runs && card.isPublic && runsByItself(actor);
    if (mine && !wasUndone(actor, { card: card.id, key })) void attempt(() => deliver(card, delivery));
  }
}

/** A card's figures may rest on any card that is linked to it. */
export function watchDeliveries(): void {
  onCardWrites((writes) => {
    for (const { card: written, userId } of writes) {
      for (const card of Array.from(threadOf(written.id), cardById))
        if (card) runUnasked(card, userId === game.user.id);
    }
  });
}
