// An incident report is a journal entry that only GMs can see until they share it. Its countermeasures are in a secret
// block, which Foundry keeps from players until it is revealed.
import { t } from "../../../foundry/i18n.ts";
import { pleaFor, proposeCountermeasures } from "../../../rules/assets/incident/countermeasures.ts";
import type { Countermeasure } from "../../../rules/assets/incident/types.ts";
import { writeIncident, type Written } from "../../../rules/assets/incident/write.ts";
import { hashOf } from "../../../rules/hash.ts";
import { defused } from "../../../rules/markup.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { isOpenToAll } from "../../../table/ownership.ts";
import { endCardId } from "../models/location.ts";
import { shownNumber, type Run } from "../models/run.ts";
import { formatCountermeasure, hasAlready, locationsFor, storeProposals } from "./countermeasures.ts";
import { incidentOf } from "./facts.ts";

const FOLDER = "errantryIncident";
/** The `topic` of the cards that lead to a report. */
export const INCIDENT = "incident";

/** A run's closing card, its report, that report's page and the card that shares it have ids with one ending. */
export const reportIdOf = (card: string): string => `inc${card.slice(3)}`;
export const noticeId = (report: string): string => `shr${report.slice(3)}`;

const asText = (text: string): string => foundry.utils.escapeHTML(defused(text));

function htmlOf(id: string, written: Written, countermeasures: readonly Countermeasure[]): string {
  const { opening, log, findings, officer } = written;
  const heading = (key: string): string => `<h2>${asText(t(`Incident.${key}`))}</h2>`;
  const paragraph = (text: string): string => `<p>${asText(text)}</p>`;
  const lines = log.map(({ time, text }) => `<p><strong>${time}</strong> ${asText(text)}</p>`);
  const proposals = countermeasures.map(
    (each) => `<li><p>${asText(pleaFor(each))} <em>${asText(formatCountermeasure(each))}</em></p></li>`,
  );
  return [
    paragraph(opening),
    ...(lines.length ? [heading("log"), ...lines, heading("findings")] : []),
    ...findings.map(paragraph),
    `<p><em>${asText(t("Incident.signed", { officer }))}</em></p>`,
    proposals.length
      ? `<section class="secret" id="secret-${id}">${heading("proposals")}<ol>${proposals.join("")}</ol></section>`
      : "",
  ].join("");
}

const pageOf = (id: string): JournalEntryPage.Implementation | undefined => game.journal.get(id)?.pages.get(id);

const contentOf = (id: string): string => pageOf(id)?.text.content ?? "";

/** The block's opening tag, however an editor has since ordered it. */
const secretTag = (id: string): RegExp => new RegExp(`<section\\b[^>]*\\bid="secret-${id}"[^>]*>`);

/** Of the words and pictures alone, since the server may tidy the markup and revealing the block is no edit. */
const fingerprintOf = (html: string): string => hashOf(html.replace(/<(?!img\b)[^>]*>|&#?\w+;|[^\p{L}\p{N}]/gu, ""));

/** It changes nothing the second time, unless the ledger has grown. */
export async function fileReport(run: Run, location: Actor.Implementation | null): Promise<void> {
  const id = reportIdOf(endCardId(run.number, run.reopened));
  const incident = incidentOf(run, location);
  const countermeasures = proposeCountermeasures(incident, (each) => hasAlready(location, each));
  const content = htmlOf(id, writeIncident(incident), countermeasures);
  const name = t(location ? "Incident.titleAt" : "Incident.title", { number: shownNumber(run), place: incident.place });
  const page = { _id: id, name, text: { content }, flags: { errantry: { written: fingerprintOf(content) } } };
  if (!game.folders.has(FOLDER))
    await Folder.implementation.create(
      { _id: FOLDER, name: t("Incident.folder"), type: "JournalEntry" },
      { keepId: true },
    );
  if (game.journal.has(id)) await pageOf(id)?.update(page);
  else {
    const data = { _id: id, name, folder: FOLDER, pages: [page] };
    await JournalEntry.implementation.create(data, { keepId: true, keepEmbeddedIds: true });
  }
  if (location) await storeProposals(location, id, countermeasures);
}

/** For a run that is reopened. A report that the GM has added to or rewritten is kept, renamed and no longer shared. */
export async function discardReport(id: string): Promise<void> {
  const journal = game.journal.get(id);
  for (const location of locationsFor(id)) await storeProposals(location, id, []);
  await game.messages.get(noticeId(id))?.delete();
  const isUntouched = journal?.pages.size === 1 && pageOf(id)?.flags.errantry?.written === fingerprintOf(contentOf(id));
  if (isUntouched) await journal.delete();
  else if (journal) {
    const name = t("Incident.superseded", { name: pageOf(id)?.name ?? journal.name });
    await journal.update({ name, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } });
  }
}

export function isShared(id: string): boolean {
  const journal = game.journal.get(id);
  return journal !== undefined && isOpenToAll(journal);
}

/** Null if it has no countermeasures. */
export function showsCountermeasures(id: string): boolean | null {
  const [tag] = secretTag(id).exec(contentOf(id)) ?? [];
  return tag === undefined ? null : /\brevealed\b/.test(tag);
}

export function reportOrRefuse(id: string): JournalEntry.Implementation {
  const journal = game.journal.get(id);
  if (!journal) throw new Refusal(t("Incident.deleted"));
  return journal;
}

export const shareReport = gmJob("shareReport", async ({ id, shared }: { id: string; shared: boolean }) => {
  const journal = reportOrRefuse(id);
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  await journal.update({ ownership: { default: shared ? OBSERVER : NONE } });
  if (!shared) return void (await game.messages.get(noticeId(id))?.delete());
  const words = { title: t("Incident.leaked"), subtitle: journal.name, facts: [t("Incident.leakedHow")] };
  await postReport({ id: noticeId(id), game: "assets", topic: INCIDENT, visibility: "public", ...words });
});

export const revealCountermeasures = gmJob(
  "revealCountermeasures",
  async ({ id, shown }: { id: string; shown: boolean }) => {
    reportOrRefuse(id);
    const tag = `<section class="secret${shown ? " revealed" : ""}" id="secret-${id}">`;
    await pageOf(id)?.update({ text: { content: contentOf(id).replace(secretTag(id), tag) } });
  },
);
