import { targetedActors } from "../../../table/actors.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { errantOf } from "../models/errant.ts";

interface Reaction {
  /** The NPC's UUID, or "". */
  readonly uuid: string;
  readonly label: string;
  readonly value: number;
}

/** The reaction rolls that this user has seen. */
export const reactions = new CardIndex(
  (card) => (card instanceof ReportCard && card.topic === "reaction" && card.message.author?.isGM ? card.topic : ""),
  ({ message, actorUuids: [uuid = ""], subtitle, title, verdict, value }: ReportCard): Reaction | null =>
    message.visible && message.isContentVisible
      ? { uuid, label: `${subtitle || title}: ${verdict.text}`, value }
      : null,
);

/** A targeted NPC's latest reaction is switched on. With none, the latest of all is there to be switched on. */
export const reactionInChecks: RollAddon = {
  terms(form, tags) {
    if (!tags.includes("errant.pres") || tags.includes("errant.save") || !errantOf(form.actor)) return [];
    const seen = reactions.summaries("reaction");
    const targeted = targetedActors().map(({ uuid }) => uuid);
    const theirs = seen.findLast(({ uuid }) => targeted.includes(uuid));
    const { label = "", value } = theirs ?? seen.at(-1) ?? {};
    return value ? form.offers([{ id: "reaction", label, value, on: Boolean(theirs) }]) : [];
  },
};
