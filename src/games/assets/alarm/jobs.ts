import { t } from "../../../foundry/i18n.ts";
import { alarmDice, alarmSteps } from "../../../rules/assets/alarm.ts";
import { D6 } from "../../../rules/numbers.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { postCard } from "../../../table/cards/post.ts";
import { facesOf } from "../../../table/dice.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { RollCard } from "../../../table/rolls/roll-card.ts";
import {
  alarm,
  currentRun,
  entriesFor,
  isApplied,
  isOfThisRun,
  newEntry,
  nextEntryId,
  stateName,
  storeRun,
} from "../models/run.ts";
import type { Entry } from "../models/run.ts";
import { alarmOncePerRoll, alarmShown } from "../models/settings.ts";
import { poolCardById } from "../rolls/links.ts";
import {
  entriesUndoneWith,
  freshRun,
  save,
  withEntries,
  withOrdinaryMistakes,
  withResolved,
  withUndone,
} from "./ledger.ts";
import { deedOf, kindOf, setbackOf, spendsOn } from "./waiting.ts";

const isRecorded = (id: string): boolean => currentRun().entries.some((each) => each.id === id);

/** A9: takes in every public card's ordinary mistakes, adds the cause, rolls the pool, and posts the roll. */
async function rollWith(cause: Entry): Promise<void> {
  const swept = withOrdinaryMistakes(freshRun(), cause.id);
  const dice = alarmDice(alarm(swept.entries).pool + cause.dice);
  // Not interactive: a prompt for hand-rolled dice would hold up every other change.
  const roll = await new Roll(dice ? `${dice}d6` : "0").evaluate({ allowInteractive: false });
  if (isRecorded(cause.id)) return;
  const faces = facesOf(roll, D6);
  const steps = alarmSteps({ faces, oncePerRoll: alarmOncePerRoll.value });
  const run = withEntries(swept, [{ ...cause, faces, steps }]);
  if (!(await save(run))) return;

  const { pool, level } = alarm(run.entries);
  const system = { name: cause.name, pool, steps: run.entries.at(-1)?.steps, state: stateName(level) };
  const visibility = cause.secret || alarmShown.value !== "all" ? "blind" : "public";
  await postCard({ id: cause.id, type: "alarmRoll", system, rolls: [roll], visibility });
}

/** Mistakes that were applied in the instant that their roll was taken back, and on which nothing rests. */
const strandedBy = (card: string): Entry | undefined =>
  cardOrKept(card)?.withdrawn
    ? entriesFor(card).find(({ id, kind }) => kind === "mistakes" && entriesUndoneWith(id).length === 1)
    : undefined;

async function dropStranded(card: string): Promise<void> {
  const entry = strandedBy(card);
  if (entry) await save(withUndone(freshRun(), entry));
}

const dropJob = gmJob("dropStranded", dropStranded);

export async function followWithdrawal(card: string): Promise<void> {
  if (strandedBy(card)) await dropJob(card);
}

const applyJob = gmJob("applyCard", async (order: { card: string; entry: string; dice?: number; withdraws?: true }) => {
  if (order.entry !== nextEntryId(order.card)) return;
  const card = cardOrKept(order.card);
  const setback = card instanceof RollCard && !card.withdrawn && isOfThisRun(card) && setbackOf(card);
  if (!setback) throw new Refusal(t("Refusal.stale"));
  if (isApplied(card)) return;
  const kind = order.withdraws ? "withdrawn" : kindOf(card, setback);
  const dice = order.withdraws ? 0 : (order.dice ?? setback.dice);
  const facts = { card: card.id, name: card.name, deed: deedOf(card), spends: spendsOn(card), secret: !card.isPublic };
  const added = newEntry(order.entry, kind, { ...facts, dice });
  await (kind === "fumble" ? rollWith(added) : save(withEntries(freshRun(), [added])));
  await dropStranded(card.id);
});

/** The amount is read when the job runs. `dice` is the GM's own figure for a failed d20. */
export const applyCard = (card: string, dice?: number): Promise<void> =>
  applyJob({ card, entry: nextEntryId(card), dice });

/** The card's mistakes stop waiting, and add nothing. It is an entry like any other, so it shows and can be undone. */
export const withdrawCard = (card: string): Promise<void> =>
  applyJob({ card, entry: nextEntryId(card), withdraws: true });

const rollJob = gmJob("rollAlarm", async (id: string) => {
  if (!isRecorded(id)) await rollWith(newEntry(id, "roll"));
});

export const rollAlarm = (): Promise<void> => rollJob(foundry.utils.randomID());

const adjustJob = gmJob("adjustAlarm", async ({ id, dice, steps }: { id: string; dice: number; steps: number }) => {
  if (isRecorded(id)) return;
  const run = withEntries(freshRun(), [newEntry(id, "hand", { dice, steps })]);
  const added = run.entries.at(-1);
  if (added?.dice || added?.steps) await save(run);
});

export const adjustAlarm = ({ dice = 0, steps = 0 }): Promise<void> =>
  adjustJob({ id: foundry.utils.randomID(), dice, steps });

/** Names the entries, so that a raise which the GM has not yet seen stays marked. */
export const resolveAlarm = gmJob("resolveAlarm", (ids: readonly string[]) =>
  storeRun(withResolved(currentRun(), ids)),
);

/** For a raise that was let pass. */
export const reopenAlarm = gmJob("reopenAlarm", async (id: string) => {
  const run = currentRun();
  if (!run.entries.some(({ answers, undone }) => answers === id && !undone))
    await storeRun(withResolved(run, [id], false));
});

/** A spend can be undone until its card is applied, so one that is gone since was undone in that very instant. */
function recounted(entry: Entry): Entry {
  const card = entry.spends && entry.kind === "mistakes" && !entry.undone ? poolCardById(entry.card) : null;
  if (!card || spendsOn(card) >= entry.spends) return entry;
  return { ...entry, spends: spendsOn(card), dice: Math.max(entry.dice - alarm().pool, card.setback?.dice ?? 0) };
}

const isMiscounted = (): boolean => currentRun().entries.some((entry) => recounted(entry) !== entry);

const recountJob = gmJob<null>("recountMistakes", async () => {
  const run = currentRun();
  if (isMiscounted()) await save({ ...run, entries: run.entries.map(recounted) });
});

export async function recountMistakes(): Promise<void> {
  if (isMiscounted()) await recountJob(null);
}

export const alarmJobs = [applyJob, rollJob, adjustJob, resolveAlarm, reopenAlarm, recountJob, dropJob];
