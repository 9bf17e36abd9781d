// An outcome is one action: a change to each character that it touches, its line on the card, and one Undo.
import { t } from "../../foundry/i18n.ts";
import type { OutcomeEffect } from "../../rules/outcomes.ts";
import { actorByUuid } from "../actors.ts";
import { cardOrKept } from "../cards/card.ts";
import { restore } from "../cards/kept.ts";
import { paymentsFor } from "../cards/post.ts";
import { applyChanges, type Described } from "../changes/changes.ts";
import { liveChange, OUTCOME_KEY } from "../changes/record.ts";
import { undoChange } from "../changes/undo.ts";
import { Refusal, requireGm } from "../input.ts";
import type { JudgedCard } from "./card.ts";
import { detailOf, effectTypeOf, filledIn, offerOf, storedEffects } from "./effects.ts";
import type { Offer, Proposal, Shared } from "./effects.ts";
import { isJudged } from "./offers.ts";

/** An update replaces a card's data, so one that was read before a dialog or a write is out of date. */
export function latest({ id }: { readonly id: string }): JudgedCard {
  const card = cardOrKept(id);
  if (!isJudged(card)) throw new Refusal(t("Refusal.cardGone"));
  return card;
}

function possible(card: JudgedCard, proposal: Proposal): Offer {
  const offer = offerOf(card, proposal);
  if (!offer) throw new Refusal(t("Outcomes.impossible", { name: card.name }));
  return offer;
}

const touchedBy = (card: JudgedCard, { consequences }: Offer): Actor.Implementation[] => [
  ...new Set([card.actor ?? [], consequences.flatMap(({ actor }) => actor ?? [])].flat()),
];

/** Whether this user may write all that the outcome changes. */
export function mayCarryOut(card: JudgedCard, offer: Offer): boolean {
  const needsGm = (effect: OutcomeEffect): unknown => {
    const { draw, shared } = effectTypeOf(card.game, effect) ?? {};
    return draw ?? shared;
  };
  const ownsAll = [card.message, ...touchedBy(card, offer)].every(({ isOwner }) => isOwner);
  return game.user.isGM || (ownsAll && !offer.effects.some(needsGm));
}

function describeFor(card: JudgedCard, actor: Actor.Implementation, proposal: Proposal): Described {
  const offer = possible(card, proposal);
  const consequences = offer.consequences.filter((each) => each.actor === actor);
  return {
    text: [offer.label, detailOf({ consequences }, false)].filter(Boolean).join(" "),
    edits: consequences.flatMap(({ edits = [] }) => edits),
    hidden: !card.isPublic,
    gmUndoes: true,
    restsOn: paymentsFor(card.actor, card.id),
    onUndo: [{ id: card.id, system: { taken: { undone: true } } }],
  };
}

function sharedEffects(card: JudgedCard): Shared<void>[] {
  const ofEffects = storedEffects(card.taken.effects).flatMap((effect) => {
    const shared = effectTypeOf(card.game, effect)?.shared;
    return shared ? { ...shared, make: (): Promise<void> => shared.make(card, filledIn(effect)) } : [];
  });
  return card.shared ? [card.shared, ...ofEffects] : ofEffects;
}

/** Of two users who take one at once, the roller's record lets one through. */
export async function takeOutcome(read: JudgedCard, proposal: Proposal, { byChoice = false } = {}): Promise<void> {
  const drawing = proposal.effects.map(async (effect) => effectTypeOf(read.game, effect)?.draw?.(effect.what ?? ""));
  const drawn = await Promise.all(drawing);
  await restore(read.id);
  const card = latest(read);
  const hasOne = (): Refusal => new Refusal(t("Outcomes.hasOne"));
  if (card.isTaken) throw hasOne();
  const grade = byChoice ? card.hasOpenChoice && card.offers.choice.grade : card.grade === read.grade && card.grade;
  if (!grade || card.withdrawn) throw new Refusal(t("Refusal.stale"));

  const offer = possible(card, proposal);
  const actors = touchedBy(card, offer);
  const [detail, gmDetail] = [detailOf(offer, false), detailOf(offer, true)];
  const taken = {
    count: card.taken.count + 1,
    id: offer.id,
    grade,
    basis: card.basisOf(offer),
    label: [offer.label, ...drawn].filter(Boolean).join(" "),
    effects: JSON.stringify(offer.effects),
    detail,
    gmDetail: gmDetail === detail ? "" : gmDetail,
    actorUuids: actors.map(({ uuid }) => uuid),
    byChoice,
    undone: false,
  };
  const plans = actors.map((actor) => ({
    actor,
    card: card.id,
    key: OUTCOME_KEY,
    describe: (): Described => describeFor(card, actor, proposal),
  }));
  if (!plans.length) await card.write({ taken });
  else if (!(await applyChanges(plans, [{ id: card.id, system: { taken } }]))) throw hasOne();
  if (game.user.isGM) await seeToShared(latest(card));
  Hooks.callAll("errantry.outcome", card.message, { id: offer.id, label: taken.label });
}

const holderOf = ({ id, taken }: JudgedCard): Actor.Implementation | undefined =>
  taken.actorUuids
    .flatMap((uuid) => actorByUuid(uuid) ?? [])
    .find((actor) => liveChange(actor, { card: id, key: OUTCOME_KEY }));

/** Not once the records have forgotten what it did. With its characters gone, only its words are left to take back. */
export const canUndoOutcome = (card: JudgedCard): boolean =>
  card.isTaken && (Boolean(holderOf(card)) || !card.taken.actorUuids.some(actorByUuid));

/** Resolves to whether it is gone. What rests on it goes too, but only if it `asks` and the GM agrees. */
export async function undoOutcome(read: JudgedCard, { asks = true } = {}): Promise<boolean> {
  requireGm();
  const card = latest(read);
  if (!canUndoOutcome(card)) return !card.isTaken;
  const first = async (): Promise<boolean> => {
    for (const { takeBack } of sharedEffects(card)) if (!(await takeBack(card, asks))) return false;
    return true;
  };
  await restore(card.id);
  const holder = holderOf(card);
  if (holder) await undoChange(holder, { card: card.id, key: OUTCOME_KEY }, { asks, first });
  else if (await first()) await card.write({ taken: { undone: true } });
  return !latest(card).isTaken;
}

/** Brings shared state into line with the card, whoever took or undid its outcome. */
export async function seeToShared(card: JudgedCard): Promise<void> {
  for (const { make, takeBack } of sharedEffects(card)) await (card.isTaken ? make(card) : takeBack(card, true));
}

/** Whether the roll has since been judged otherwise. */
export const isOutdated = (card: JudgedCard): boolean => card.isTaken && (card.withdrawn || !card.bearsOutTaken);
