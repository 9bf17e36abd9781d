// F5: a counterattack that deals no damage by itself, as in the GM's own words, is an attack roll of its own.
import { t } from "../../../foundry/i18n.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { storedEffects, type Shared } from "../../../table/outcomes/effects.ts";
import { answerTo, withdraw } from "../../../table/rolls/answers.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import type { FalchionCheckCard } from "./card.ts";
import { hasBlow, naturalId } from "./natural-effects.ts";

/** By the latest outcome, even if that has been undone. */
const tookStrike = ({ taken, riposte }: FalchionCheckCard): boolean =>
  taken.id === naturalId("counterattack") && !riposte && !hasBlow(storedEffects(taken.effects));

export const allowsStrike = (card: FalchionCheckCard): boolean =>
  card.ruling.effect === "counterattack" || (card.isTaken && tookStrike(card));

/** Resolves to whether no strike stands. */
export async function withdrawStrike(card: FalchionCheckCard, asks = true): Promise<boolean> {
  const strike = answerTo(card, card.actorUuid);
  return !strike || (asks && (await withdraw(strike)));
}

/** The strike goes with the outcome that allowed it. */
export function strikeWithOutcome(card: FalchionCheckCard): Shared<void> | undefined {
  if (!tookStrike(card)) return undefined;
  return { make: () => Promise.resolve(), takeBack: (_card, asks) => withdrawStrike(card, asks) };
}

function strikeBack(card: FalchionCheckCard): Promise<void> {
  const against = actorByUuid(card.foe.uuid)?.uuid;
  return rollFromClick(card.ownedActor(), { action: "attack", against, about: card.id }, true);
}

export function offerStrike(card: FalchionCheckCard, view: CardView): void {
  if (card.standingNatural && allowsStrike(card) && card.actor?.isOwner && !answerTo(card, card.actorUuid))
    view.buttons.push(button("strikeBack", t("Falchion.strikeBack"), () => strikeBack(card), true));
}
