import { CardIndex } from "../../../table/cards/card-index.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";

interface Reaction {
  /** The NPC's UUID, or "". */
  readonly uuid: string;
  readonly label: string;
  readonly value: number;
}

const reports = new CardIndex(
  (card) => (card instanceof ReportCard && card.topic === "reaction" && card.message.author?.isGM ? card.topic : ""),
  ({ message, actorUuids: [uuid = ""], subtitle, title, verdict, value }: ReportCard): Reaction | null =>
    message.visible && message.isContentVisible
      ? { uuid, label: `${subtitle || title}: ${verdict.text}`, value }
      : null,
);

/** The reaction rolls that this user has seen, oldest first. */
export const seenReactions = (): Reaction[] => reports.summaries("reaction");
