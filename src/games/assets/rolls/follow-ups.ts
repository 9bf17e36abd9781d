// What spends, assists and contests have in common on a card.
import { t } from "../../../foundry/i18n.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { linkedCards } from "../../../table/cards/card-index.ts";
import { button, type CardControl, type CardView } from "../../../table/cards/view.ts";
import { withdraw } from "../../../table/rolls/answers.ts";
import { rollsPools } from "../models/guards.ts";
import { isApplied, isOfThisRun, mayStillCount } from "../models/run.ts";
import type { PoolCard } from "./card.ts";
import { isPoolCard } from "./links.ts";

export const onPoolCards = (extend: (card: PoolCard, view: CardView) => void): CardAddon => ({
  extend(card, view): void {
    if (isPoolCard(card)) extend(card, view);
  },
});

/** Whether its mistakes can still change: they have not gone to the alarm pool, and its run has not ended. */
export const isOpen = (card: PoolCard): boolean => isOfThisRun(card) && !isApplied(card) && !card.round?.closed;

/** A5: nothing reduces a fumble's 1s. */
export function canCancel(card: PoolCard): boolean {
  const { mistakes, fumble } = card.result;
  return isOpen(card) && !fumble && !card.isGmSide && (card.round?.cancellable ?? mistakes > 0);
}

/** A player's choices are folded away on the GM's view of their card, which has its own work to do. */
export function offerButton(card: PoolCard, view: CardView, control: CardControl): void {
  view[game.user.isGM && !card.message.isAuthor ? "more" : "buttons"].push(control);
}

export const otherRunners =
  ({ actorUuid }: PoolCard) =>
  (actor: Actor.Implementation): boolean =>
    rollsPools(actor) && actor.uuid !== actorUuid;

export const ownsOtherRunner = (card: PoolCard): boolean =>
  game.user.isGM || game.actors.some((actor) => actor.isOwner && otherRunners(card)(actor));

/** Deleting a card takes nothing back. One that answers no other gets here the Withdraw that every answer has. */
export const lastingRolls: CardAddon = {
  keeps: (card) =>
    isPoolCard(card) &&
    !card.withdrawn &&
    mayStillCount(card) &&
    (card.kind !== "test" || card.setback !== null || linkedCards(card).length > 0),
  extend(card, view) {
    if (!game.user.isGM || !isPoolCard(card) || card.about || !isOpen(card)) return;
    if (card.kind === "assist" || card.kind === "contest")
      view.more.push(button("withdrawRoll", t("Request.withdrawRoll"), () => withdraw(card)));
  },
};
