import { t } from "../../../foundry/i18n.ts";
import { recordRolls } from "../../../rules/assets/extended.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { freshRun, save, withTest, withTestSettled, type Ending } from "../alarm/ledger.ts";
import { currentRun, entriesFor, isApplied, nextEntryId, storeRun, type ExtendedTest } from "../models/run.ts";
import { findTest, isOver } from "../rolls/rounds.ts";

/** Copies the rounds' cards into the run, so that the tests outlast a cleared chat log. */
export const recordRounds = gmJob<null>("recordRounds", async () => {
  const run = freshRun();
  if (JSON.stringify(run.tests) !== JSON.stringify(currentRun().tests)) await storeRun(run);
});

/** Begins a test, or changes one. */
export const amendTest = gmJob("amendTest", async (changes: Partial<ExtendedTest> & { id: string }) => {
  const run = freshRun();
  const known = run.tests.find(({ id }) => id === changes.id);
  const test = { rolls: [], answers: 0, abandonedBy: "", ...known, ...changes } as ExtendedTest;
  if (known) await storeRun(withTest(run, test));
  else if (changes.team) await storeRun({ ...run, tests: [...run.tests, test] });
});

/** Strikes out a round that was made in error. */
export const withdrawRound = gmJob("withdrawRound", async (order: { test: string; id: string; withdrawn: boolean }) => {
  const { id, withdrawn } = order;
  const test = findTest(order.test);
  if (!test || isApplied(order)) return;
  const rolls = test.rolls.map((roll) => (roll.id === id && !roll.closedBy ? { ...roll, withdrawn } : roll));
  await storeRun(withTest(freshRun(), { ...test, rolls: recordRolls(rolls, []) }));
});

interface Stop {
  readonly id: string;
  readonly entry: string;
  readonly how: Ending;
  readonly secret?: boolean;
}

// Two requests that saw the same ledger stop it once. The second is told if it meant another ending.
export const stopJob = gmJob("stopTest", async ({ id, entry, how, secret }: Stop) => {
  const test = findTest(id);
  const needsEnd = how === "finished" || how === "withdrawn";
  if (!needsEnd && entriesFor(id).some((each) => each.id === entry && each.kind !== how))
    throw new Refusal(t("Changes.stale"));
  if (!test || isOver(test) !== needsEnd || entry !== nextEntryId(id)) return;
  await save(withTestSettled(freshRun(), test, how, secret));
});

/** A12, A13. */
export const stopTest = (id: string, how: "interrupted" | "abandoned"): Promise<void> =>
  stopJob({ id, entry: nextEntryId(id), how });

/** Applies or withdraws the private or the public mistakes of a test that is over. */
export const finishTest = (id: string, secret: boolean, how: "finished" | "withdrawn" = "finished"): Promise<void> =>
  stopJob({ id, entry: nextEntryId(id), how, secret });
