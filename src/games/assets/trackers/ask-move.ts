import { t } from "../../../foundry/i18n.ts";
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { askOrRead } from "../alarm/ask.ts";
import { isSeen, metersOf, planMove } from "./meters.ts";
import { moveBy } from "./moves.ts";

/** Asks which of these actors' trackers to move, and how far. */
export async function askMove(actors: readonly Actor.Implementation[], options: Options, card = ""): Promise<void> {
  const choices = actors.flatMap((actor) =>
    metersOf(actor)
      .filter(isSeen)
      .map(({ id, name }) => ({ actor, id, value: `${actor.uuid}.${id}`, label: name, alias: name })),
  );
  const listed = choices.map(({ actor, ...option }) => ({ ...option, aside: nameOf(actor) }));
  if (!choices.length) throw new Refusal(t("Tracker.none"));
  const submit = t("Tracker.move");
  const move = await askOrRead(submit, options, (form) => {
    const picked = form.choice({ name: "tracker", label: t("Tracker.tracker") }, listed);
    const by = form.number({ name: "by", label: t("Tracker.by"), placeholder: "+1" }, ANY_SCORE, 1);
    const choice = choices.find(({ value }) => value === picked);
    const plan = choice && planMove(choice.actor, choice.id, by);
    const warnings = plan && isSeen(plan) ? [plan.text || t("Tracker.stays")] : [];
    return { answer: choice && { ...choice, by }, submit, warnings };
  });
  if (move) await moveBy(move.actor, move.id, move.by, card);
}
