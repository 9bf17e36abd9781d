// The steps from which the GM's jobs build the next state of the run. Each returns a new run; only `save` writes.
import { addEntries, knownStates, undoneWith } from "../../../rules/assets/alarm.ts";
import { closeRolls, reopenRolls, rollsOn } from "../../../rules/assets/extended.ts";
import { alarm, currentRun, ladder, newEntry, nextEntryId, storeRun } from "../models/run.ts";
import type { Entry, ExtendedTest, Run } from "../models/run.ts";
import { currentTests, heldBy, isCrewTest } from "../rolls/rounds.ts";
import { isOrdinary, waitingMistakes } from "./waiting.ts";

/** The run with its extended tests brought up to date from their cards. */
export const freshRun = (): Run => ({ ...currentRun(), tests: currentTests() });

export const withEntries = (run: Run, added: readonly Entry[]): Run => ({
  ...run,
  entries: addEntries(run.entries, added, ladder(run.states)),
  states: added.some(({ steps }) => steps) ? knownStates(ladder(run.states)) : run.states,
});

export const withResolved = (run: Run, raises: readonly string[], resolved = true): Run => ({
  ...run,
  entries: run.entries.map((each) => (raises.includes(each.id) ? { ...each, resolved } : each)),
});

export const withTest = (run: Run, test: ExtendedTest): Run => ({
  ...run,
  tests: run.tests.map((each) => (each.id === test.id ? test : each)),
});

export type Ending = "finished" | "interrupted" | "abandoned" | "withdrawn";

/** A12, A13: sends a test's outstanding mistakes to the pool: all of them, or just the private or the public ones. */
export function withTestSettled(run: Run, test: ExtendedTest, kind: Ending, secret?: boolean): Run {
  const id = nextEntryId(test.id);
  const settled = {
    ...test,
    rolls: closeRolls(test.rolls, id, { loses: kind === "interrupted" && !test.cumulative, secret }),
    answers: test.answers + 1,
    abandonedBy: kind === "abandoned" ? id : test.abandonedBy,
  };
  const unseen = !isCrewTest(test) || rollsOn(test.rolls, secret).some((roll) => roll.secret && !roll.closedBy);
  const dice = kind === "withdrawn" ? 0 : heldBy(test, secret);
  const entry = newEntry(id, kind, { card: test.id, name: test.name, dice, secret: unseen });
  return withEntries(withTest(run, settled), [entry]);
}

/** A9: takes in every public card's ordinary mistakes, as part of an alarm roll if its id is given. */
export function withOrdinaryMistakes(start: Run, partOf = ""): Run {
  const waiting = waitingMistakes().filter(isOrdinary);
  const tests = start.tests.filter((test) => waiting.some(({ id }) => id === test.id));
  const entries = waiting
    .filter(({ id }) => !tests.some((test) => test.id === id))
    .map(({ id, name, dice, deed, spends }) =>
      newEntry(nextEntryId(id), "mistakes", { card: id, name, dice, deed, spends }),
    );
  const swept = tests.reduce((run, test) => withTestSettled(run, test, "finished", false), withEntries(start, entries));
  const taken = swept.entries.slice(start.entries.length).map((entry) => ({ ...entry, partOf }));
  return { ...swept, entries: [...start.entries, ...taken] };
}

/** Whatever next ended or interrupted a test would have taken what an earlier interruption did. */
const restsOn = (later: Entry, { id, kind, card }: Entry): boolean =>
  later.answers === id || (kind === "interrupted" && later.card === card);

export const entriesUndoneWith = (id: string): Entry[] => undoneWith(currentRun().entries, id, restsOn);

/** A card's mistakes and a raise wait again, and a test gets back its successes and the mistakes that it held. */
export function withUndone(run: Run, { id, card, answers }: Entry): Run {
  const entries = run.entries.map((each) => (each.id === id ? { ...each, undone: true } : each));
  const undone = withResolved({ ...run, entries }, [answers], false);
  const test = run.tests.find((each) => each.id === card);
  if (!test) return undone;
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
