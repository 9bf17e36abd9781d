// Time as the cost of a roll: the Company takes an Exploration Turn, which stands and falls with the line on the card.
import { t } from "../../../foundry/i18n.ts";
import { hashOf } from "../../../rules/hash.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { OUTCOME_KEY } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { combatantOf, type JudgedCard } from "../../../table/outcomes/card.ts";
import type { EffectType } from "../../../table/outcomes/effects.ts";
import { isJudged, takenOutcomes } from "../../../table/outcomes/offers.ts";
import { latest } from "../../../table/outcomes/take.ts";
import { EventCard } from "../company/event-card.ts";
import { orderTurn } from "../company/jobs.ts";
import { eventCard } from "../company/settle.ts";
import { undoTurn } from "../company/undo-turn.ts";
import { companyOf } from "../models/company.ts";

/** Every page works out the same one, so two GMs take one turn. */
const turnId = ({ id, taken }: JudgedCard): string => hashOf(`${taken.count} ${id} turn`);

/** The receipt outlasts the turn's own card, which may be deleted. */
const isPaid = (card: JudgedCard): boolean => card.taken.receipt === turnId(card);

const isOwed = (card: JudgedCard): boolean => card.isTaken && !isPaid(card) && !cardOrKept(turnId(card))?.withdrawn;

async function pay(rollId: string): Promise<void> {
  const card = cardOrKept(rollId);
  const company = isJudged(card) && isOwed(card) && card.actor && companyOf(card.actor);
  if (!company) return;
  const [id, visibility] = [turnId(card), card.isPublic ? "public" : "gm"] as const;
  await orderTurn.run({
    id,
    company: company.id,
    seen: company.state.turns,
    orders: { kind: "exploration" },
    visibility,
  });
  await card.write({ taken: { receipt: id } });
}

export const loseTurn = gmJob("loseExplorationTurn", pay, { durable: true });

export const explorationTurnEffect: EffectType = {
  type: "explorationTurn",
  game: "errant",
  plan: (_effect, { actor, card }) =>
    actor === card.actor && companyOf(actor)?.state.kind === "exploration" && !combatantOf(actor)
      ? { text: t("Outcomes.takesTurn") }
      : null,
  shared: {
    async make(card) {
      if (isOwed(card)) await loseTurn(card.id);
    },
    async takeBack(card, asks) {
      const id = turnId(card);
      if (!isPaid(card) || cardOrKept(id)?.withdrawn) return true;
      const turn = eventCard(id);
      if (!turn && asks && card.isTaken) throw new Refusal(t("Outcomes.turnDeleted"));
      if (!turn || (!asks && (!turn.isLatest || turn.settled || cardsAbout(turn).length))) return false;
      await undoTurn(turn);
      return !eventCard(id);
    },
  },
};

/** The turn's own Undo takes back the outcome that cost it. This runs inside that job, so it asks nothing. */
export const lostTurnOnCards: CardAddon = {
  async takeBack(turn) {
    if (!(turn instanceof EventCard)) return true;
    const rolls = takenOutcomes.summaries("errant").map(({ card }) => latest({ id: card }));
    const card = rolls.find(({ taken }) => taken.receipt === turn.id);
    await card?.write({ taken: { receipt: "" } });
    if (card?.actor) await undoChange(card.actor, { card: card.id, key: OUTCOME_KEY }, { asks: false });
    return true;
  },
};
