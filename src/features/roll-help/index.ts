// The "?" on a request, a roll dialog and a roll's card.
import { t } from "../../foundry/i18n.ts";
import { ObstacleCard } from "../../games/assets/obstacles/card.ts";
import type { Card } from "../../table/cards/card.ts";
import { button, type CardView, type Help } from "../../table/cards/view.ts";
import type { Feature } from "../../table/feature.ts";
import { RequestCard } from "../../table/requests/request-card.ts";
import { RollCard } from "../../table/rolls/roll-card.ts";
import { openRules } from "../../table/rules-reference.ts";
import { SystemSetting } from "../../table/settings.ts";
import { explainPlan, explainRequest, explainRoll } from "./words.ts";

/** A player's welcome turns it on, so the cards of a table that knows the game stay as they were. */
export const explainRolls = new SystemSetting<boolean>("explainRolls", { initial: false, scope: "user" });

const EXPLAINED = [RollCard, RequestCard, ObstacleCard];

function helpFor(gameId: string, lines: string[]): Help {
  const isOpen = explainRolls.value;
  const rules = button("rules", t("Help.rules"), () => openRules(gameId));
  const enough = button("knowsRules", t("Help.enough"), () => explainRolls.set(false));
  return { lines, isOpen, controls: isOpen ? [rules, enough] : [rules] };
}

/** Only for those who roll it, or are still to. */
function linesOn(card: Card, view: CardView): string[] {
  if (card instanceof RollCard) return card.actor?.isOwner ? explainRoll(card, view) : [];
  if (card instanceof ObstacleCard) return game.user.isGM ? [] : [t("Help.Aim.assets"), t("Help.obstacle")];
  if (!(card instanceof RequestCard)) return [];
  return card.members.some(({ actor, answer }) => actor?.isOwner && !answer) ? explainRequest(card, view) : [];
}

export const rollHelp: Feature = {
  settings: [explainRolls],
  rollAddons: [{ help: (plan) => helpFor(plan.game, explainPlan(plan)) }],
  cardAddons: [
    {
      extend(card, view): void {
        const lines = linesOn(card, view);
        if (lines.length) view.help = helpFor(card.game, lines);
      },
      dependsOn: (card) => (EXPLAINED.some((kind) => card instanceof kind) ? [{ setting: explainRolls }] : []),
    },
  ],
};
