import { gmJob } from "../../../table/gm-queue.ts";
import { freshRun, save, withTest, withTestSettled } from "../alarm/ledger.ts";
import { currentRun, nextEntryId, storeRun } from "../alarm/run.ts";
import { findTest, isOver } from "./state.ts";
import type { ExtendedTest } from "./test.ts";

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

type Stop = "interrupted" | "abandoned";

const stop = gmJob("stopTest", async ({ id, entry, how }: { id: string; entry: string; how: Stop }) => {
  const test = findTest(id);
  if (test && !isOver(test) && entry === nextEntryId(id)) await save(withTestSettled(freshRun(), test, how));
});

/** A12, A13. Two requests that saw the same ledger stop it once. */
export const stopTest = (id: string, how: Stop): Promise<void> => stop({ id, entry: nextEntryId(id), how });
