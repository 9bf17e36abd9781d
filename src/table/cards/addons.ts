import type { Card, Dependency } from "./card.ts";
import { struckOut, type CardView } from "./view.ts";

/** Lets one feature add to the cards of another, as the alarm does to every game's. */
export interface CardAddon {
  readonly extend?: (card: Card, view: CardView) => void;
  /** What `extend` reads. */
  readonly dependsOn?: (card: Card) => Dependency[];
  /** Whether the card must go on counting if it is deleted, even if no other card reads it. */
  readonly keeps?: (card: Card) => boolean;
  /** Undoes what this feature made of a card that is about to be withdrawn. Resolves to false if the GM would rather not. */
  readonly takeBack?: (card: Card) => Promise<boolean>;
  /** Right-click entries. Each shows while the card has a button of that name, and does the same. */
  readonly menu?: readonly { readonly name: string; readonly label: string; readonly icon: string }[];
}

export const cardAddons: CardAddon[] = [];

/** The card as this user sees it, with what every feature and module adds. */
export function fullView(card: Card): CardView {
  const view = card.withdrawn ? struckOut(card.view()) : card.view();
  for (const addon of card.withdrawn ? [] : cardAddons) addon.extend?.(card, view);
  Hooks.callAll("errantry.prepareCard", card, view);
  return view;
}
