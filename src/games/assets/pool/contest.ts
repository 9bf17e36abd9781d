import { t } from "../../../foundry/i18n.ts";
import { button, type Note } from "../../../table/cards/view.ts";
import { lazy } from "../../../table/lazy.ts";
import type { PoolCard } from "./card.ts";
import { offerButton, onTests, ownsOtherRunner } from "./follow-ups.ts";
import { openerOf, rivalOf } from "./links.ts";

const oppose = lazy(() => import("./opposing.ts"), "oppose");
const opposeAsGm = lazy(() => import("./opposing.ts"), "opposeAsGm");
const rollOff = lazy(() => import("./opposing.ts"), "rollOff");

export const awaitsRival = (card: PoolCard): boolean => card.kind === "contest" && !openerOf(card) && !rivalOf(card);

function outcomeOf(card: PoolCard, rival: PoolCard): Note {
  const { name } = rival;
  const result = card.contestResult;
  if (result) {
    const words = { name, by: t(`Contest.By.${result.by}`), own: result.first, rival: result.second };
    return { text: t(result.winner === "first" ? "Contest.won" : "Contest.lost", words) };
  }
  const answer = openerOf(card) ? card : rival;
  const control = button("rollOff", t("Contest.rollOff"), () => rollOff(answer), true);
  return { text: t("Contest.level", { name }), button: answer.message.isOwner ? control : undefined };
}

export const contestsOnCards = onTests((card, view) => {
  if (card.kind !== "contest") return;
  const rival = rivalOf(card);
  const waiting = awaitsRival(card);
  view.notes.push(rival ? outcomeOf(card, rival) : { text: t(waiting ? "Contest.waiting" : "Contest.unmatched") });
  if (card.isGmSide && card.result.ones) view.notes.push({ text: t("Contest.gmSide"), tone: "muted" });
  if (!waiting) return;
  if (game.user.isGM && !card.isGmSide)
    view.buttons.push(button("gmPool", t("Contest.gmPool"), () => opposeAsGm(card)));
  const control = button("oppose", t("Contest.oppose"), () => oppose(card));
  if (ownsOtherRunner(card)) offerButton(card, view, control);
});
