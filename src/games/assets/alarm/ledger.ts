// The steps from which the GM's jobs build the next state of the run. Each returns a new run; only `save` writes.
import { addEntry, undoEntry } from "../../../rules/assets/alarm.ts";
import { closeRolls, reopenRolls, tallyExtended } from "../../../rules/assets/extended.ts";
import { sum } from "../../../rules/numbers.ts";
import { currentTests, isCrewTest } from "../extended/state.ts";
import type { ExtendedTest } from "../extended/test.ts";
import { alarm, currentRun, entriesFor, newEntry, nextEntryId, storeRun, topLevel } from "./run.ts";
import type { Entry, Run } from "./run.ts";
import { isOrdinary, waitingMistakes } from "./waiting.ts";

/** The run with its extended tests brought up to date from their cards. */
export const freshRun = (): Run => ({ ...currentRun(), tests: currentTests() });

export const withEntry = (run: Run, entry: Entry): Run => ({
  ...run,
  entries: addEntry(run.entries, entry, topLevel()),
});

export const withTest = (run: Run, test: ExtendedTest): Run => ({
  ...run,
  tests: run.tests.map((each) => (each.id === test.id ? test : each)),
});

export type Ending = "finished" | "interrupted" | "abandoned";

/** A12, A13: sends a test's outstanding mistakes to the pool. */
export function withTestSettled(run: Run, test: ExtendedTest, kind: Ending): Run {
  const id = nextEntryId(test.id);
  // A fumble is applied from its card. If the chat was cleared first, its dice come in here.
  const stranded = test.rolls.filter(
    (roll) => roll.fumble && !roll.closedBy && !game.messages.has(roll.id) && !entriesFor(roll.id).length,
  );
  const dice = tallyExtended(test.rolls).mistakes + sum(stranded.map((roll) => roll.mistakes + (roll.carried ?? 0)));
  const settled = {
    ...test,
    rolls: closeRolls(test.rolls, id, kind === "interrupted" && !test.cumulative),
    answers: test.answers + 1,
    abandonedBy: kind === "abandoned" ? id : test.abandonedBy,
  };
  const secret = !isCrewTest(test) || test.rolls.some((roll) => roll.secret && !roll.closedBy);
  return withEntry(withTest(run, settled), newEntry(id, kind, { card: test.id, name: test.name, dice, secret }));
}

/** A9: takes in every public card's ordinary mistakes. */
export function withOrdinaryMistakes(start: Run): Run {
  return waitingMistakes()
    .filter(isOrdinary)
    .reduce((run, { id, name, dice }) => {
      const test = run.tests.find((each) => each.id === id);
      if (test) return withTestSettled(run, test, "finished");
      return withEntry(run, newEntry(nextEntryId(id), "mistakes", { card: id, name, dice }));
    }, start);
}

/** Undoing an interruption or an abandonment gives the test back its successes and its mistakes. */
export function withUndone(run: Run, { id, kind, card }: Entry): Run {
  const undone = { ...run, entries: undoEntry(run.entries, id, topLevel()) };
  const test = run.tests.find((each) => each.id === card);
  if (!test || kind === "finished") return undone;
  const abandonedBy = test.abandonedBy === id ? "" : test.abandonedBy;
  return withTest(undone, { ...test, rolls: reopenRolls(test.rolls, id), abandonedBy });
}

/** Asks the modules that listen whether the alarm may change. */
export const mayBecome = ({ entries }: Run): boolean => Hooks.call("errantry.preAlarmChange", alarm(entries), alarm());

/** The one write. Resolves to false if a module cancelled it. */
export async function save(run: Run): Promise<boolean> {
  if (!mayBecome(run)) return false;
  await storeRun(run);
  return true;
}
