import type { Card } from "./card.ts";
import type { CardView } from "./view.ts";

/** Lets one feature add to the cards of another, as the alarm does to every game's. */
export interface CardAddon {
  readonly extend?: (card: Card, view: CardView) => void;
  /** Right-click entries. Each shows while the card has a button of that name, and does the same. */
  readonly menu?: readonly { readonly name: string; readonly label: string; readonly icon: string }[];
}

export const cardAddons: CardAddon[] = [];

/** The card as this user sees it, with every feature's additions. */
export function fullView(card: Card): CardView {
  const view = card.view();
  for (const addon of cardAddons) addon.extend?.(card, view);
  return view;
}
