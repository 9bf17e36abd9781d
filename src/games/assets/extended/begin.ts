import { signed, t } from "../../../foundry/i18n.ts";
import { readDuration } from "../../../rules/assets/extended.ts";
import { raisedThreshold } from "../../../rules/assets/measures.ts";
import { THRESHOLD } from "../../../rules/assets/pool.ts";
import { actorByUuid, nameOf, selectedActors } from "../../../table/actors.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { readChoice, Refusal, requireGm, type Field } from "../../../table/input.ts";
import { surcharge } from "../models/measures.ts";
import type { ExtendedTest } from "../models/run.ts";
import { crew, isRunner } from "../models/runner.ts";
import { isCrewTest } from "../rolls/rounds.ts";
import { amendTest } from "./jobs.ts";

function readSeconds({ name, label = name }: Field, raw: unknown): number {
  const seconds = typeof raw === "string" || typeof raw === "number" ? readDuration(String(raw)) : null;
  if (seconds === null) throw new Refusal(t("Extended.badDuration", { field: label }), name);
  return seconds;
}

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
export async function beginTest(options: Options = {}, edited?: ExtendedTest): Promise<string | null> {
  requireGm();
  const submit = t(edited ? "Extended.save" : "Extended.begin");
  const terms = await askOrRead({ title: t("Extended.test"), game: "assets" }, options, (form) => {
    const name = form.text({ name: "name", label: t("Extended.name"), placeholder: t("Extended.test") });
    const kinds = ["cumulative", "simple"].map((value) => ({ value, label: t(`Extended.Kind.${value}`) }));
    const hint = t("Extended.kindHint");
    const kind = form.choice({ name: "kind", label: t("Extended.kind"), kind: "scale", hint }, kinds, "cumulative");
    const duration = { name: "duration", label: t("Extended.duration"), placeholder: t("Extended.durationHint") };
    const answer = {
      name: name || t("Extended.test"),
      cumulative: kind === "cumulative",
      seconds: form.parsed(duration, readSeconds, 0),
      threshold: form.number({ name: "threshold", label: t("Pool.threshold") }, THRESHOLD, null),
      revealed: form.flag({ name: "reveal", label: t("Extended.revealed") }, false),
      team: askTeam(form),
    };
    // House: the alarm raises a threshold once, as the crew's test begins.
    const { threshold: plain, team } = answer;
    if (edited || plain === null || !surcharge() || !isCrewTest({ team })) return { answer, submit };
    const raised = raisedThreshold(plain, surcharge());
    const warnings = [t("Measures.raised", { plain, by: signed(surcharge()), raised })];
    return { answer: { ...answer, threshold: raised }, submit, warnings };
  });
  if (!terms) return null;
  const id = edited?.id ?? foundry.utils.randomID();
  // Only what the GM changed, so that what another GM has done since the dialog opened stands.
  const changed = Object.entries(terms).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(edited?.[key as keyof typeof terms]),
  );
  const isNewGoal = terms.threshold !== edited?.threshold || terms.revealed !== edited.revealed;
  await amendTest({ id, ...Object.fromEntries(changed), ...(isNewGoal && { declared: false }) });
  return id;
}

export function editTest(test: ExtendedTest): Promise<unknown> {
  const { name, cumulative, seconds, threshold, revealed, team } = test;
  const kind = cumulative ? "cumulative" : "simple";
  return beginTest(
    {
      name,
      kind,
      duration: seconds ? (seconds % 60 ? `${seconds} sec` : `${seconds / 60} min`) : "",
      threshold,
      reveal: revealed,
      team: team.filter(actorByUuid),
    },
    test,
  );
}
