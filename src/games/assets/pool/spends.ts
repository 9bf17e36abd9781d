import { plural, t } from "../../../foundry/i18n.ts";
import { worstDice, type SpendEffect, type SpendSource } from "../../../rules/assets/standing.ts";
import { button, type CardView, type Note } from "../../../table/cards/view.ts";
import { liveChange, undoChange } from "../../../table/changes/changes.ts";
import { lazy } from "../../../table/lazy.ts";
import { isOfThisRun } from "../alarm/waiting.ts";
import { houseList, type HouseSpend } from "../house.ts";
import type { PoolCard } from "./card.ts";
import type { CardSpend } from "./fields.ts";
import { canCancel, isOpen, offerButton, onTests } from "./follow-ups.ts";

const spendOn = lazy(() => import("./spending.ts"), "spendOn");

/** Whether an effect would do anything to the card. None of these may depend on a hidden threshold. */
export const USEFUL: Record<SpendEffect, (card: PoolCard) => boolean> = {
  dice: () => false,
  reroll: (card) => isOpen(card) && !card.result.fumble && worstDice(card.faces, 1).length > 0,
  cancel: canCancel,
  impact: (card) => card.showsStakes && card.stakes.impact !== "strong",
  describe: () => true,
};

export const usefulSpends = (card: PoolCard, source: SpendSource): HouseSpend[] =>
  houseList(`${source}Spends`).filter(({ effect }) => USEFUL[effect](card));

async function undoSpend(card: PoolCard, key: string, spend: CardSpend): Promise<void> {
  const actor = spend.source === "savvy" ? card.ownedActor() : null;
  await card.write({ spends: { [key]: { ...spend, undone: true } } });
  if (actor) await undoChange(actor, { card: card.id, key });
}

/** A player cannot take back dice that they have seen, nor what the alarm pool has already counted. */
function canUndo(card: PoolCard, key: string, { source, effect }: CardSpend): boolean {
  const { actor, id, message } = card;
  if (source === "savvy" && !(actor?.isOwner && liveChange(actor, { card: id, key }))) return false;
  const harmless = effect === "cancel" ? isOpen(card) : effect === "impact" || effect === "describe";
  return game.user.isGM || (message.isOwner && harmless);
}

function spell({ source, effect, label, cost, amount, text, rerolls = [] }: CardSpend): string {
  const faces = rerolls.map(({ face }) => face).join(", ");
  const detail = faces ? t("Spend.rerolled", { faces }) : effect === "dice" ? plural("Pool.single", amount) : text;
  return t(`Spend.Line.${source}`, { cost, what: detail ? t("Spend.detail", { label, detail }) : label });
}

function noteFor(card: PoolCard, key: string, spend: CardSpend): Note {
  const line = spell(spend);
  if (spend.undone) return { text: t("Card.undone", { change: line }), tone: "muted" };
  const undo = button(`undoSpend-${key}`, t("Card.undo"), () => undoSpend(card, key, spend));
  const lapsed = card.result.lapsed.includes(spend);
  return {
    ...(lapsed ? { text: t("Spend.lapsed", { line }), tone: "muted" } : { text: line }),
    button: canUndo(card, key, spend) ? undo : undefined,
  };
}

/** A6, A7: a line for each spend, and the owner's ways to make one. */
export const spendsOnCards = onTests((card: PoolCard, view: CardView) => {
  view.notes.push(...Object.entries(card.spends).map(([key, spend]) => noteFor(card, key, spend)));
  if (!card.message.isOwner || !isOfThisRun(card) || card.kind === "bypass") return;
  const left = card.result.surplus;
  const offered = { savvy: Boolean(card.actorUuid), surplus: left > 0 };
  for (const source of ["savvy", "surplus"] as const) {
    if (!offered[source] || !usefulSpends(card, source).length) continue;
    const label = t(`Spend.Button.${source}`, { left });
    offerButton(
      card,
      view,
      button(source, label, () => spendOn(card, source)),
    );
  }
});
