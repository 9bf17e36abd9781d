// A location's Alarm tab: what security does there at each state, and what it proposes since the last run.
import { t } from "../../../foundry/i18n.ts";
import { deleting } from "../../../foundry/version.ts";
import { ALARM_DICE, COUNTDOWN, GUARDS, SURCHARGE } from "../../../rules/assets/measures.ts";
import type { OutcomeEffect } from "../../../rules/outcomes.ts";
import { blankView, findControl } from "../../../table/cards/view.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import type { Form } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { filledIn } from "../../../table/outcomes/effects.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { formatEffect } from "../alarm/outcome.ts";
import { ownResponse, responsesAt } from "../alarm/responses.ts";
import { proposedBy } from "../incidents/countermeasures.ts";
import { addReportControls, type ReportLines } from "../incidents/index.ts";
import { reportIdOf } from "../incidents/journal.ts";
import { alarmStates } from "../models/house-lists.ts";
import { endCardId, isLocation, locationOf, type LocationModel } from "../models/location.ts";
import type { StateResponse } from "../models/security.ts";
import { valueOf } from "./trackers.ts";

type LocationSheet = ActorSheet<LocationModel>;

const reportsOf = ({ runs }: LocationModel): string[] =>
  runs.map(({ number, reopened }) => reportIdOf(endCardId(number, reopened)));

/** The latest report, for when its closing card is gone. */
function reportLines({ actor, system }: LocationSheet): ReportLines {
  const lines = { notes: [], buttons: [] };
  const id = reportsOf(system).findLast((each) => game.journal.has(each) || proposedBy(actor, each).length > 0);
  if (id) addReportControls(id, lines, actor);
  return lines;
}

async function useReport(sheet: LocationSheet, name: string): Promise<void> {
  const control = findControl({ ...blankView(""), ...reportLines(sheet) }, name);
  if (!control) throw new Refusal(t("Refusal.stale"));
  await control.run("");
}

/** Sharing or deleting a report changes the journal, and not the location. A report's page has its entry's id. */
export function followReports(): void {
  const redraw = ({ id }: { readonly id: string | null }): void => {
    if (!game.user.isGM || !id) return;
    for (const location of game.actors.filter(isLocation))
      if (reportsOf(locationOf(location)).includes(id)) location.render(false);
  };
  Hooks.on("updateJournalEntry", redraw);
  Hooks.on("deleteJournalEntry", redraw);
  Hooks.on("updateJournalEntryPage", redraw);
  Hooks.on("deleteJournalEntryPage", redraw);
}

export function drawAlarm(sheet: LocationSheet): object {
  const states = alarmStates()
    .slice(1)
    .map(({ id, label }) => {
      const [response] = responsesAt(sheet.actor, id);
      return {
        id,
        label,
        isOwn: Boolean(ownResponse(sheet.actor, id)),
        text: response?.label.replaceAll("{name}", t("Measures.crew")),
        effects: response?.effects.map(formatEffect).join(" · "),
      };
    });
  return { states, report: reportLines(sheet), inputs: [field(sheet, "extraGuards")] };
}

function readResponse(form: Form): StateResponse {
  const text = form.text({ name: "text", label: t("Outcomes.label"), hint: t("Measures.textHint") });
  const number = (name: string, range: typeof GUARDS): number =>
    form.number({ name, label: t(`Measures.Field.${name}`), placeholder: "0" }, range, 0);
  const figures = {
    dice: number("dice", ALARM_DICE),
    threshold: number("threshold", SURCHARGE),
    guards: number("guards", GUARDS),
    countdown: number("countdown", COUNTDOWN),
  };
  const atZero = form.text({ name: "atZero", label: t("Measures.atZero"), hint: t("Measures.atZeroHint") });
  const [stray] = /\{(?!name\})[^}]*\}/.exec(text) ?? [];
  const fault =
    (!text && new Refusal(t("Outcomes.Fault.blank", { field: t("Outcomes.label") }), "text")) ||
    (stray && new Refusal(t("Measures.stray", { stray }), "text")) ||
    (figures.countdown > 0 && !atZero && new Refusal(t("Measures.needsZero"), "atZero")) ||
    (figures.countdown === 0 && atZero && new Refusal(t("Measures.needsCountdown"), "countdown"));
  if (fault && !form.problems.length) form.problems.push(fault);
  return { text, ...figures, atZero };
}

/** It starts from what applies now, so that the house's can be reworded. */
async function editResponse({ actor }: ActorSheet, state: string): Promise<void> {
  const [now] = responsesAt(actor, state);
  const find = (type: string): Required<OutcomeEffect> =>
    filledIn(now?.effects.find((effect) => effect.type === type) ?? { type });
  const figures = ["threshold", "guards", "countdown"].map((type) => [type, find(type).amount || undefined] as const);
  const dice = find("alarm").amount || undefined;
  const given = { text: now?.label, dice, ...Object.fromEntries(figures), atZero: find("countdown").what };
  const label = alarmStates().find(({ id }) => id === state)?.label ?? state;
  const frame = { title: t("Measures.editTitle", { state: label, name: actor.name }), game: "assets", focus: "text" };
  const answer = await askUser(frame, (form) => ({ answer: readResponse(form), submit: t("House.save") }), given);
  if (answer) await actor.update({ system: { alarm: { [state]: answer } } });
}

export const alarmActions = ownerActions<LocationSheet>({
  useReport: (sheet, target) => useReport(sheet, valueOf(target)),
  editResponse: (sheet, target) => editResponse(sheet, valueOf(target)),
  resetResponse: ({ actor }, target) => actor.update({ system: { alarm: { ...deleting(valueOf(target)) } } }),
});
