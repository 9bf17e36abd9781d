import { t } from "../../foundry/i18n.ts";
import { trade } from "../../rules/stakes.ts";
import { portraitOf } from "../actors.ts";
import { isAnimating } from "../cards/dice-so-nice.ts";
import { button, type CardControl, type CardPicture, type Verdict } from "../cards/view.ts";
import { formatStakes } from "../rolls/stakes.ts";
import type { Asked, RequestCard } from "./request-card.ts";
import { proposeTrade, tradeOf } from "./trade-card.ts";

interface Row {
  readonly name: string;
  readonly portrait: object;
  readonly status: Verdict;
  readonly roll?: CardControl;
  readonly prepare?: CardControl;
  readonly trades: readonly CardControl[];
}

/** An answer is shown just as its own card shows it to this viewer, so the request gives nothing away. */
function statusOf(request: RequestCard, { uuid, actor, answer }: Asked): Verdict {
  const tone = "neutral";
  if (answer && isAnimating(answer.id)) return { text: t("Card.tumbling"), tone };
  if (answer?.nextRoll) return { text: t("Request.waiting"), tone };
  if (answer) return (answer.message.isContentVisible && answer.view().verdict) || { text: t("Request.rolled"), tone };
  const proposal = tradeOf(request, uuid);
  if (!actor || !proposal) return { text: t(actor ? "Request.waiting" : "Request.gone"), tone };
  return { text: t(`Request.Status.${proposal.status}`, { stakes: formatStakes(proposal) }), tone };
}

function tradeButtons(request: RequestCard, member: Asked, index: number): CardControl[] {
  const { stakes } = request;
  const proposal = tradeOf(request, member.uuid);
  if (!stakes || game.user.isGM || (proposal && proposal.status !== "declined")) return [];
  return ([-1, 1] as const).flatMap((step) => {
    const traded = trade(stakes, step);
    if (!traded) return [];
    const label = t("Request.propose", { stakes: formatStakes(traded) });
    return button(`trade${step}-${index}`, label, () => proposeTrade(request, member, traded));
  });
}

function row(request: RequestCard, member: Asked, index: number): Row {
  const { name, actor, answer } = member;
  const shown = { name, portrait: portraitOf(name, actor?.img ?? null), status: statusOf(request, member), trades: [] };
  if (!actor?.isOwner) return shown;
  // The GM may roll for a player who is away, but is not urged to.
  const urged = !game.user.isGM || !actor.hasPlayerOwner;
  const roll = (run: () => unknown): CardControl => button(`roll-${index}`, t("Request.rollFor", { name }), run, urged);
  if (answer) return answer.nextRoll && answer.message.isOwner ? { ...shown, roll: roll(answer.nextRoll) } : shown;
  return {
    ...shown,
    roll: roll(() => request.answer(member)),
    prepare: button(`prepare-${index}`, t("Request.prepare", { name }), () => request.answer(member, true)),
    trades: tradeButtons(request, member, index),
  };
}

/** Everyone asked, each with their result or with the buttons that answer. */
export function roster(request: RequestCard, members: readonly Asked[]): CardPicture & { readonly rows: Row[] } {
  const rows = members.map((member, index) => row(request, member, index));
  const count = members.filter(({ answer }) => answer && !answer.nextRoll).length;
  return {
    partial: "errantry.roster",
    description: t(count < rows.length ? "Request.tally" : "Request.complete", { count, total: rows.length }),
    rows,
    controls: rows.flatMap(({ roll, prepare, trades }) => [roll ?? [], prepare ?? [], trades].flat()),
  };
}
