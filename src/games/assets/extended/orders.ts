import { t } from "../../../foundry/i18n.ts";
import { THRESHOLD } from "../../../rules/assets/pool.ts";
import { actorByUuid, nameOf, selectedActors } from "../../../table/actors.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { gmJob } from "../../../table/gm-queue.ts";
import { readChoice, Refusal } from "../../../table/input.ts";
import { askGm } from "../alarm/ask.ts";
import { freshRun, save, withTest, withTestSettled } from "../alarm/ledger.ts";
import { currentRun, nextEntryId, storeRun } from "../alarm/run.ts";
import { isRunner } from "../models/runner.ts";
import { crew } from "../savvy/award.ts";
import { readMinutes } from "./duration.ts";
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

/** The dialog has a switch for each runner. A macro lists them under `team`. */
function askTeam(form: Form): string[] {
  const given = form.raw("team");
  const wanted = [given ?? []].flat();
  const named = wanted.flatMap((each) => (typeof each === "string" && actorByUuid(each)) || []);
  const runners = [...new Set([...named, ...crew(), ...selectedActors(), ...game.actors])].filter(isRunner);
  const pick = (name: unknown): Actor.Implementation =>
    readChoice({ name: "team" }, name, runners, (actor) => [nameOf(actor), actor.uuid]);
  const team = given ? wanted.map(pick) : crew();
  const offered = [...new Set([...team, ...crew(), ...selectedActors().filter(isRunner)])];
  const chosen = (offered.length ? offered : runners).filter((actor, index) =>
    form.flag({ name: `use-${index}`, label: t("Extended.member", { name: nameOf(actor) }) }, team.includes(actor)),
  );
  if (!chosen.length) form.problems.push(new Refusal(t("Extended.needsTeam"), "team"));
  return chosen.map(({ uuid }) => uuid);
}

/** Resolves to the test's id, or to null if the dialog is closed. */
export async function beginTest(options: Options = {}, id?: string): Promise<string | null> {
  const submit = t(id ? "Extended.save" : "Extended.begin");
  const terms = await askGm(t("Extended.test"), options, (form) => {
    const name = form.text({ name: "name", label: t("Extended.name"), placeholder: t("Extended.test") });
    const kinds = ["cumulative", "simple"].map((value) => ({ value, label: t(`Extended.Kind.${value}`) }));
    const hint = t("Extended.kindHint");
    const kind = form.choice({ name: "kind", label: t("Extended.kind"), kind: "scale", hint }, kinds, "cumulative");
    const duration = { name: "duration", label: t("Extended.duration"), placeholder: t("Extended.durationHint") };
    const answer = {
      name: name || t("Extended.test"),
      cumulative: kind === "cumulative",
      minutes: form.parsed(duration, readMinutes, 0),
      threshold: form.number({ name: "threshold", label: t("Pool.threshold") }, THRESHOLD, null),
      revealed: form.flag({ name: "reveal", label: t("Extended.revealed") }, false),
      team: askTeam(form),
    };
    return { answer, submit };
  });
  if (!terms) return null;
  const test = { id: id ?? foundry.utils.randomID(), ...terms };
  await amendTest(test);
  return test.id;
}

export function editTest({ id, name, cumulative, minutes, threshold, revealed, team }: ExtendedTest): Promise<unknown> {
  const kind = cumulative ? "cumulative" : "simple";
  return beginTest(
    {
      name,
      kind,
      duration: minutes ? `${minutes} min` : "",
      threshold,
      reveal: revealed,
      team: team.filter(actorByUuid),
    },
    id,
  );
}
