// A10: the start of a run, and its end.
import { plural, t } from "../../../foundry/i18n.ts";
import { heatFrom } from "../../../rules/assets/alarm.ts";
import { sum } from "../../../rules/numbers.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { cardById } from "../../../table/cards/card.ts";
import { postReport, ReportCard } from "../../../table/cards/report-card.ts";
import { applyChange } from "../../../table/changes/changes.ts";
import { liveChange } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { notify, Refusal, requireGm } from "../../../table/input.ts";
import { freshRun, mayBecome, withOrdinaryMistakes, withTestSettled } from "../alarm/ledger.ts";
import { byRun, isOrdinary, moveToThisRun, waitingMistakes } from "../alarm/waiting.ts";
import { addedFrom, undoCountermeasures } from "../incidents/countermeasures.ts";
import { discardReport, fileReport, INCIDENT, reportIdOf } from "../incidents/journal.ts";
import { endCardId, heatChange, isLocation, locationOf } from "../models/location.ts";
import { alarm, currentRun, endedRun, runLocation, shownNumber, stateName, storeRun, type Run } from "../models/run.ts";
import type { ExtendedTest } from "../models/run.ts";
import { alarmShown, heatPerDie, incidentReports } from "../models/settings.ts";
import { currentTests, heldBy, isOver } from "../rolls/rounds.ts";
import { HEAT, planMove } from "../trackers/meters.ts";

const KEPT_RUNS = 10;
const KEPT_TESTS = 3;

/** The setting takes any number, or a blank. */
const heatOf = (pool: number): number => heatFrom({ pool, perDie: Math.max(0, heatPerDie.value || 0) });

/** With all that the end of a run takes in: ordinary mistakes, and those that extended tests hold. */
function closingRun(): Run {
  const swept = withOrdinaryMistakes(freshRun());
  return swept.tests
    .filter((test) => heldBy(test, false))
    .reduce((run, test) => withTestSettled(run, test, "finished", false), swept);
}

/** An unfinished extended test goes on with its successes, but none of its mistakes reach the next run. */
function runAfter({ number, tests: held }: Run, skipped?: number): Run {
  // The next run uses the same entry ids again, and undoing one of its entries must reopen nothing of this run's.
  const end = endCardId(number);
  const tests = held.map((test) => ({
    ...test,
    rolls: test.rolls.map((roll) => ({ ...roll, closedBy: end, lostTo: roll.lostTo && end })),
  }));
  const ends = (test: ExtendedTest): boolean => isOver(test) || Boolean(test.oneRun);
  const past = tests.filter(ends).map((test) => ({ ...test, past: true }));
  const kept = [...past.slice(-KEPT_TESTS), ...tests.filter((test) => !ends(test))];
  const blank = { reopened: 0, started: false, location: "", entries: [], states: [] };
  return { ...blank, number: number + 1, ...(skipped && { skipped }), tests: kept };
}

/** The next run has a ledger of its own, so each card is given what it needs to go on reading as it does. */
async function sealCards({ entries, tests }: Run, next: Run): Promise<void> {
  const flags = new Map<string, object>();
  for (const { id, card, kind, dice, undone } of entries)
    for (const each of [id, card]) flags.set(each, { entry: { kind, dice, undone } });
  for (const test of tests.filter(({ id }) => !next.tests.some((kept) => kept.id === id)))
    for (const { id } of test.rolls) flags.set(id, { ...flags.get(id), test });
  const updates = [...flags].flatMap(([_id, errantry]) => (game.messages.has(_id) ? { _id, flags: { errantry } } : []));
  if (updates.length) await ChatMessage.updateDocuments(updates);
}

export const hasLeftovers = (): boolean => closingRun().entries.length + waitingMistakes().length > 0;

export const orderStart = gmJob("startRun", async ({ location, keep }: { location: string; keep: boolean }) => {
  if (currentRun().started) return;
  const dropped = !keep && hasLeftovers();
  const run = dropped ? runAfter(closingRun(), (currentRun().skipped ?? 0) + 1) : freshRun();
  if (!mayBecome(run)) return;
  if (dropped) await sealCards(freshRun(), run);
  await storeRun({ ...run, started: true, location });
});

// The ledger is sealed last, and the steps before it can be repeated, so a GM who drops out halfway loses nothing.
async function closeRun(order: { number: number; location: string }): Promise<void> {
  const [before, run] = [freshRun(), closingRun()];
  const { number, reopened, skipped } = run;
  const card = endCardId(number, reopened);
  const next = runAfter(run, skipped);
  if (order.number !== number || !mayBecome(next)) return;
  const owing = (): string[] => byRun.summaries(String(number)).map(({ id }) => id);
  const inTime = new Set(owing());
  const known = new Set([...inTime, ...game.messages.map(({ id }) => id)]);
  const tally = (): string => JSON.stringify(byRun.summaries(String(number)).filter(({ id }) => known.has(id)));
  const counted = tally();
  const { pool, level } = alarm(run.entries);
  const heat = heatOf(pool);
  const state = stateName(level);
  const actor = actorByUuid(order.location);
  const move = actor && planMove(actor, HEAT, heat);
  const words = {
    verdict: { text: actor ? t("Run.heat", { heat }) : t("Run.noHeat"), tone: "neutral" as const, aside: state },
    facts: [plural("Run.poolWas", pool)],
  };
  const isReported = incidentReports.value && (run.started || run.entries.length > 0);
  if (isReported) await fileReport(run, actor);
  await postReport({
    id: card,
    topic: isReported ? INCIDENT : "",
    game: "alarm",
    title: t("Run.over", { number: shownNumber(run) }),
    subtitle: actor?.name ?? "",
    ...words,
    changes: move?.edits.length ? [{ actor: actor as Actor.Implementation, ...move }] : [],
    visibility: alarmShown.value === "all" && !move?.hidden ? "public" : "gm",
  });
  const posted = cardById(card);
  // It was posted on an earlier try, and the crew's mistakes have changed since.
  if (posted instanceof ReportCard && posted.facts[0] !== words.facts[0]) {
    if (actor)
      await applyChange(actor, { ...heatChange(card), version: String(heat) }, () => planMove(actor, HEAT, heat));
    await posted.write({ ...words, actorUuids: actor ? [actor.uuid] : [] });
  }
  if (actor) {
    const earlier = locationOf(actor).runs.filter((each) => each.number !== number);
    const row = { number, heat, state, ...(reopened > 0 && { reopened }), ...(skipped && { skipped }) };
    await actor.update({ system: { runs: [...earlier, row].slice(-KEPT_RUNS) } });
  }
  // A spend was made or undone while all that was being written.
  if (tally() !== counted) return closeRun(order);
  await sealCards(run, next);
  await storeRun(next, before);
  await moveToThisRun(owing().filter((id) => !inTime.has(id)));
}

export const orderEnd = gmJob("endRun", closeRun, { durable: true });

/** The run that has just ended, while nothing rests on its end. */
export const reopenable = (): Run | undefined => (waitingMistakes().length ? undefined : endedRun());

// As at the end, the ledger is written last, and the steps before it can be repeated.
export const orderReopen = gmJob(
  "reopenRun",
  async (number: number) => {
    if (currentRun().number === number) return;
    // Its heat has gone by now, so a roll that has come meanwhile does not stop it, and joins it instead.
    const run = endedRun();
    if (run?.number !== number) throw new Refusal(t("Run.tooLate"));
    if (!mayBecome(run)) return;
    const card = endCardId(number, run.reopened);
    if (heatedBy(card) || addedFrom(reportIdOf(card)).length) throw new Refusal(t("Changes.stale"));
    await discardReport(reportIdOf(card));
    for (const actor of game.actors.filter(isLocation)) {
      const { runs } = locationOf(actor);
      if (runs.some((each) => each.number === number))
        await actor.update({ system: { runs: runs.filter((each) => each.number !== number) } });
    }
    const sealed = game.messages.filter(
      ({ flags: { errantry } }) => errantry?.run === number && Boolean(errantry.entry),
    );
    const updates = sealed.map(({ id }) => ({ _id: id, flags: { errantry: { entry: null } } }));
    if (updates.length) await ChatMessage.updateDocuments(updates);
    await cardById(card)?.write({ withdrawn: true });
    await storeRun({ ...run, reopened: run.reopened + 1 });
    await moveToThisRun(byRun.summaries(String(number + 1)).map(({ id }) => id));
  },
  { durable: true },
);

const heatedBy = (card: string): Actor.Implementation | undefined =>
  game.actors.find((actor) => isLocation(actor) && Boolean(liveChange(actor, heatChange(card))));

/** Undoes the end of a run: its heat and its report go, and its pool, its state and all that waited come back. */
export async function reopenRun(number: number): Promise<void> {
  const run = reopenable();
  if (run?.number !== number) throw new Refusal(t("Run.tooLate"));
  const card = endCardId(number, run.reopened);
  const actor = heatedBy(card);
  // Here and not in the job, since this may ask the GM about later moves of the heat, and about countermeasures.
  const first = (): Promise<boolean> => undoCountermeasures(reportIdOf(card));
  if (actor) await undoChange(actor, heatChange(card), { first });
  // Another GM may have undone the heat in the same moment.
  if (!heatedBy(card) && (await first())) await orderReopen(number);
}

/** What ending the run would come to, without building its ledger. */
export function heatSoFar(): number {
  const waiting = waitingMistakes().map((each) => (isOrdinary(each) ? each.dice : 0));
  const held = currentTests().map((test) => (isOver(test) ? 0 : heldBy(test, false)));
  return heatOf(alarm().pool + sum(waiting) + sum(held));
}

export function askLocation(form: Form, label: string): string {
  const places = game.actors.filter(isLocation).map(({ uuid, name }) => ({ value: uuid, label: name, alias: name }));
  const none = { value: "", label: t("Roll.none"), alias: "none" };
  return form.choice({ name: "location", label }, [none, ...places], runLocation()?.uuid ?? "");
}

export async function startRun(options: Options = {}): Promise<void> {
  requireGm();
  const submit = t("Run.start");
  const order = await askOrRead({ title: submit, game: "assets" }, options, (form) => {
    const location = askLocation(form, t("Run.location"));
    const keep = form.flag({ name: "keep", label: t("Run.keep"), place: hasLeftovers() ? "input" : "none" }, false);
    return { answer: { location, keep }, submit, warnings: currentRun().started ? [t("Run.underWay")] : [] };
  });
  // Not thrown, since macros call this to make sure of a run and then go on.
  if (order && currentRun().started) notify("warn", t("Run.underWay"));
  else if (order) await orderStart(order);
}

export async function endRun(options: Options = {}): Promise<void> {
  requireGm();
  const { number } = currentRun();
  const order = await askOrRead({ title: t("Run.end"), game: "assets" }, options, (form) => {
    const location = askLocation(form, t("Run.heatGoesTo"));
    const left = waitingMistakes().filter((waiting) => !isOrdinary(waiting)).length;
    return {
      answer: { number, location },
      submit: location ? t("Run.endWith", { heat: heatSoFar() }) : t("Run.end"),
      warnings: reopenable()
        ? [t("Run.nothingToEnd")]
        : [t("Run.seals"), ...(left ? [plural("Run.leftOut", left)] : [])],
    };
  });
  // To end an empty run would cost the last one its Reopen. It is no error, so that a macro goes on.
  if (order && reopenable()) notify("info", t("Run.nothingToEnd"));
  else if (order) await orderEnd(order);
}
