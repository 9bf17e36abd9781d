import { targetedActors } from "../../../table/actors.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { cardOrKept, type Card } from "../../../table/cards/card.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { errantOf } from "../models/errant.ts";

interface Reaction {
  /** The NPC's UUID, or "". */
  readonly uuid: string;
  readonly label: string;
  readonly value: number;
}

/** A card that holds a reaction among other things, as an encounter's does. */
const reacts = (card: Card): card is Card & { readonly reactionTerm: Reaction | null } => "reactionTerm" in card;

const isReaction = (card: Card): boolean => reacts(card) || (card instanceof ReportCard && card.topic === "reaction");

function summarise(card: Card): Reaction | null {
  if (!(card.message.visible && card.message.isContentVisible)) return null;
  if (!(card instanceof ReportCard)) return reacts(card) ? card.reactionTerm : null;
  const { actorUuids, subtitle, title, verdict, value } = card;
  return { uuid: actorUuids[0] ?? "", label: `${subtitle || title}: ${verdict.text}`, value };
}

/** The reaction rolls that this user has seen. */
export const reactions = new CardIndex(
  (card) => (isReaction(card) && card.message.author?.isGM ? "reaction" : ""),
  summarise,
);

/**
 * A roll about a card that holds a reaction, as an exchange is, always has it. Otherwise a targeted NPC's latest is
 * switched on, and with none, the latest of all is there to be switched on.
 */
export const reactionInChecks: RollAddon = {
  terms(form, tags) {
    if (!tags.includes("errant.pres") || tags.includes("errant.save") || !errantOf(form.actor)) return [];
    const about = form.raw("about");
    const card = typeof about === "string" ? cardOrKept(about) : null;
    const own = card && reacts(card) && card.reactionTerm;
    if (own) return own.value ? [{ label: own.label, value: own.value }] : [];
    const seen = reactions.summaries("reaction");
    const targeted = targetedActors().map(({ uuid }) => uuid);
    const theirs = seen.findLast(({ uuid }) => targeted.includes(uuid));
    const { label = "", value } = theirs ?? seen.at(-1) ?? {};
    return value ? form.offers([{ id: "reaction", label, value, on: Boolean(theirs) }]) : [];
  },
};
