import { targetedActors } from "../../../table/actors.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { errantOf } from "../models/errant.ts";

const reports = new CardIndex((card) => (card instanceof ReportCard && card.message.author?.isGM ? card.topic : ""));

/** A targeted NPC's latest reaction is switched on. With none, the latest of all is there to be switched on. */
export const reactionInChecks: RollAddon = {
  terms(ask, tags) {
    if (!tags.includes("errant.pres") || tags.includes("errant.save") || !errantOf(ask.actor)) return [];
    const seen = (reports.find("reaction") as ReportCard[]).filter(
      ({ message }) => message.visible && message.isContentVisible,
    );
    const targeted = targetedActors().map(({ uuid }) => uuid);
    const theirs = seen.findLast(({ actorUuids }) => targeted.includes(actorUuids[0] ?? ""));
    const card = theirs ?? seen.at(-1);
    if (!card?.value) return [];
    const label = `${card.subtitle || card.title}: ${card.verdict.text}`;
    return ask.offers([{ id: "reaction", label, value: card.value, on: Boolean(theirs) }]);
  },
};
