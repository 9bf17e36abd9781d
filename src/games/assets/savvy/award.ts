import { plural, t } from "../../../foundry/i18n.ts";
import { ANY_COUNT } from "../../../rules/arguments.ts";
import { nameOf, selectedActors } from "../../../table/actors.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { isBlank, Refusal, requireGm } from "../../../table/input.ts";
import { crew, isRunner } from "../models/runner.ts";
import { reportGains } from "./gains.ts";

interface Award {
  readonly runners: readonly Actor.Implementation[];
  readonly amount: number;
  readonly reason: string;
}

const AMOUNT = { min: 1, max: 99 };

function readAward(form: Form, named: readonly Actor.Implementation[]): Award {
  const runners = [...new Set([...named, ...crew(), ...selectedActors(), ...game.actors])].filter(isRunner);
  const options = [
    ...(crew().length ? [{ value: "crew", label: t("Savvy.crew") }] : []),
    ...runners.map((actor) => ({ value: actor.uuid, label: nameOf(actor), alias: nameOf(actor) })),
  ];
  if (!options.length) throw new Refusal(t("Savvy.noRunners"));
  const to = form.choice({ name: "to", label: t("Savvy.to") }, options, crew().length ? "crew" : undefined);
  const amount = form.number({ name: "amount", label: t("Savvy.amount"), placeholder: "1" }, AMOUNT, 1);
  const reason = form.text({ name: "reason", label: t("Savvy.reason"), placeholder: t("Roll.approachHint") });
  return { runners: to === "crew" ? crew() : runners.filter(({ uuid }) => uuid === to), amount, reason };
}

/** A7. `to` is a runner, a runner's name or "crew". With no `amount`, a dialog asks. */
export async function awardSavvy(given: Options = {}): Promise<void> {
  requireGm();
  const named = given.to instanceof Actor ? [given.to] : [];
  const title = t("Savvy.award");
  const options = { dialog: isBlank(given.amount), ...given };
  const award = await askOrRead({ title, game: "assets" }, options, (form) => ({
    answer: readAward(form, named),
    submit: title,
  }));
  if (!award) return;
  const changes = award.runners.map((actor) => ({
    actor,
    text: plural("Savvy.gains", award.amount, { name: nameOf(actor) }),
    edits: [{ path: "savvy", add: award.amount, range: ANY_COUNT } as const],
  }));
  await reportGains({ title: t("Savvy.awarded"), subtitle: award.reason }, changes);
}
