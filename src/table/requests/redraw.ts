import { cardsAbout } from "../cards/card-index.ts";
import { cardById, cardOf } from "../cards/card.ts";
import { redrawCard } from "../cards/draw.ts";
import { RequestCard } from "./request-card.ts";
import { TradeCard } from "./trade-card.ts";

/** Cards one link apart redraw each other. These are two apart: an answer settles a trade, and an assist an answer. */
function redrawDistant(message: ChatMessage.Implementation): void {
  const linked = cardById(cardOf(message)?.about ?? "");
  if (linked instanceof RequestCard) {
    for (const card of cardsAbout(linked)) if (card instanceof TradeCard && card.id !== message.id) redrawCard(card.id);
  } else if (linked && cardById(linked.about) instanceof RequestCard) redrawCard(linked.about);
}

export function keepRequestsCurrent(): void {
  for (const action of ["create", "update", "delete"] as const) Hooks.on(`${action}ChatMessage`, redrawDistant);
}
