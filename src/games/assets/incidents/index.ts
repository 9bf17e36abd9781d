import { openSheet } from "../../../foundry/applications.ts";
import { t } from "../../../foundry/i18n.ts";
import type { Card, Dependency } from "../../../table/cards/card.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import { isLocation } from "../models/location.ts";
import { incidentReports } from "../models/settings.ts";
import { countermeasureNotes, locationsFor } from "./countermeasures.ts";
import { INCIDENT, isShared, noticeId, reportIdOf, reportOrRefuse, revealCountermeasures } from "./journal.ts";
import { shareReport, showsCountermeasures } from "./journal.ts";

export type ReportLines = Pick<CardView, "notes" | "buttons">;

/** The way to a report, for whoever may read it. */
function addReading(id: string, { notes, buttons }: ReportLines): void {
  const journal = game.journal.get(id);
  if (journal?.visible)
    buttons.push(button("readReport", t("Incident.read"), () => openSheet(reportOrRefuse(id)), true));
  else if (game.user.isGM) notes.push({ text: t("Incident.deleted"), tone: "muted" });
}

/** All that a GM can do with a report, on a run's closing card or on the location's sheet. */
export function addReportControls(id: string, lines: ReportLines, location?: Actor.Implementation): void {
  const { notes, buttons } = lines;
  addReading(id, lines);
  if (!game.user.isGM) return;
  if (location) notes.push(...countermeasureNotes(location, id));
  if (!game.journal.has(id)) return;
  const [shared, shown] = [isShared(id), showsCountermeasures(id)];
  const share = (): Promise<void> => shareReport({ id, shared: !shared });
  buttons.push(
    button(shared ? "unshareReport" : "shareReport", t(shared ? "Incident.unshare" : "Incident.share"), share),
  );
  if (shown === null || (!shared && !shown)) return;
  const reveal = (): Promise<void> => revealCountermeasures({ id, shown: !shown });
  const name = shown ? "hideCountermeasures" : "showCountermeasures";
  buttons.push(button(name, t(`Incident.${name}`), reveal));
}

const leadsToReport = (card: Card): card is ReportCard => card instanceof ReportCard && card.topic === INCIDENT;

/** Never a copy of the location that took the heat. A card that gave no heat knows its location only by name. */
function locationOn({ id, actorUuids, subtitle }: ReportCard): Actor.Implementation | undefined {
  const all = locationsFor(reportIdOf(id));
  if (actorUuids.length) return all.find(({ uuid }) => actorUuids.includes(uuid));
  return all.find(({ name }) => name === subtitle) ?? all[0];
}

function extend(card: Card, view: CardView): void {
  if (!leadsToReport(card)) return;
  const id = reportIdOf(card.id);
  if (card.id === noticeId(id)) {
    addReading(id, view);
    return;
  }
  const location = game.user.isGM ? locationOn(card) : undefined;
  if (location) view.notes.push({ text: t("Incident.proposes") });
  addReportControls(id, view, location);
}

function dependsOn(card: Card): Dependency[] {
  if (!leadsToReport(card)) return [];
  return [`JournalEntry.${reportIdOf(card.id)}`, ...game.actors.filter(isLocation).map(({ uuid }) => uuid)];
}

/** Security's account of a run, and what it would do about the next. */
export const incidents: Feature = {
  cardAddons: [{ extend, dependsOn }],
  jobs: [shareReport, revealCountermeasures],
  settings: [incidentReports],
};
