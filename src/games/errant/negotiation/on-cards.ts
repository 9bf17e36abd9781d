// A negotiation's part in other cards: those that lead to one, and those of its exchanges.
import { signed, t } from "../../../foundry/i18n.ts";
import { CHECKED_EXCHANGES, OVERSTAY, type Step } from "../../../rules/errant/negotiation.ts";
import { actorByUuid } from "../../../table/actors.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { cardOrKept, type Card } from "../../../table/cards/card.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { ChaseStep } from "../chases/step.ts";
import { actorsOf } from "../chases/sides.ts";
import { creatureAt } from "../encounters/creatures.ts";
import { EncounterCard } from "../encounters/encounter-card.ts";
import { idAfter, showCard } from "../encounters/meeting.ts";
import { companyOf, currentCompany } from "../models/company.ts";
import { formatStanding } from "./card.ts";
import { checkedKindOf, exchangeOn, ExchangeCard } from "./exchanges.ts";
import { offerNext } from "./moves.ts";
import { openNegotiation } from "./open.ts";
import { talkById, type Talk } from "./talk.ts";
import { formatTerms } from "./terms.ts";

/** The negotiation's card names them and gives their disposition, so the encounter's shows those too. */
async function parleyWith(encounter: EncounterCard, id: string): Promise<void> {
  const { companyId, creature, reaction, id: about } = encounter;
  const npc = await creatureAt(creature?.actorUuid ?? "");
  // A player's log takes a card in at its end, so this one must come first.
  await showCard(encounter, true, { shown: { creature: true, reaction: true } });
  await openNegotiation({ id, about, companyId, npc, name: creature?.name, reaction: reaction.total });
}

function parleyAfter({ actorUuids, message, id: about }: ReportCard, id: string): Promise<unknown> {
  const [npc, reaction] = [actorByUuid(actorUuids[0] ?? ""), message.rolls[0]?.total ?? null];
  return openNegotiation({ id, about, companyId: currentCompany().id, npc, reaction });
}

async function parleyWhenCaught(step: ChaseStep, id: string): Promise<void> {
  const [[member], [other]] = [actorsOf(step.goingOn("company")), step.goingOn("others")];
  const { id: companyId } = (member && companyOf(member)) ?? currentCompany();
  const npc = await creatureAt(other?.uuid ?? "");
  await openNegotiation({ id, about: step.id, companyId, npc, name: step.others.name, reaction: null });
}

/** Null for a card that leads to none. */
function parleyFrom(card: Card, id: string): (() => unknown) | null {
  if (card instanceof EncounterCard && card.isUndecided) return () => parleyWith(card, id);
  if (card instanceof ReportCard && card.topic === "reaction") return () => parleyAfter(card, id);
  const isCaught =
    card instanceof ChaseStep && card.result === "caught" && !card.next && !game.combats.has(card.fightId);
  return isCaught ? () => parleyWhenCaught(card, id) : null;
}

function offerParley(card: Card, { buttons }: CardView): void {
  const id = idAfter(card, "P");
  const open = game.user.isGM && parleyFrom(card, id);
  if (open && !cardOrKept(id)) buttons.push(button("parley", t("Parley.button"), open));
}

function formatStep({ from, to, overstays }: Step): string {
  const moved = t(from === to ? "Parley.stays" : "Parley.moves", { from, to });
  return overstays ? t("Parley.overstays", { moved, by: signed(OVERSTAY) }) : moved;
}

/** The book's result is the card's outcome. The latest card also leads on, as the negotiation's has scrolled away. */
function describeExchange(card: Card, talk: Talk, view: CardView): void {
  const { exchanges, standing, name } = talk;
  const place = exchanges.findIndex((each) => each.card.id === card.id);
  const [exchange, step] = [exchanges[place], standing.steps[place]];
  if (!exchange) return;
  const kind = checkedKindOf(card);
  if (kind) view.title = t("Parley.check", { kind: t(`Parley.Kind.${kind}`), check: view.title });
  const others = view.outcomes?.filter(({ isPlain }) => !isPlain) ?? [];
  if (!step) view.outcomes = [{ text: t("Parley.tooLate", { name }) }, ...others];
  else if (exchange.result)
    view.outcomes = [{ text: t(`Parley.Result.${exchange.result}`, { name }), detail: formatStep(step) }, ...others];
  else if (card instanceof ExchangeCard) return void view.notes.push({ text: t("Parley.Next.bribe", { name }) });
  if (place < exchanges.length - 1) return;
  const terms = (talk.isOpen ? CHECKED_EXCHANGES : []).map((each) =>
    t("Parley.brief", { say: t(`Parley.Say.${each}`), terms: formatTerms(talk.termsNow(each)) }),
  );
  view.notes.push({ text: [formatStanding(standing), terms.join(" · ")].join(" ").trim(), tone: "muted" });
  offerNext(talk, view);
}

export const negotiationOnCards: CardAddon = {
  extend(card, view) {
    const talk = talkById(card.about);
    if (talk) describeExchange(card, talk, view);
    else offerParley(card, view);
  },
  dependsOn: (card) => (exchangeOn(card) && talkById(card.about)?.dependsOn) ?? [],
};
