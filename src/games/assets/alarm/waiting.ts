import { CardIndex } from "../../../table/cards/card-index.ts";
import type { Card } from "../../../table/cards/card.ts";
import { RollCard, type Setback } from "../../../table/cards/roll-card.ts";
import { run } from "./run.ts";

/** The run in which a card was rolled. */
const runOf = (card: Card): number | undefined => card.message.flags.errantry?.run;

export const isOfThisRun = (card: Card): boolean => runOf(card) === run.value.number;

export function stampRun(message: ChatMessage.Implementation): void {
  const system: unknown = message.system;
  if (system instanceof RollCard) message.updateSource({ flags: { errantry: { run: run.value.number } } });
}

const owing = new CardIndex((card) => (card instanceof RollCard && card.setback?.owed ? String(runOf(card)) : ""));

export interface Waiting {
  readonly card: RollCard;
  readonly setback: Setback;
}

/**
 * This run's cards whose mistakes have never been applied, as far as this user can see them. A card that the GM has
 * undone does not wait again, or the next alarm roll would overrule them.
 */
export function waitingCards(): Waiting[] {
  const applied = new Set(run.value.entries.map(({ card }) => card));
  return (owing.find(String(run.value.number)) as RollCard[]).flatMap((card) => {
    const setback = !applied.has(card.id) && card.message.isContentVisible && card.setback;
    return setback ? { card, setback } : [];
  });
}
