import { t } from "../../../foundry/i18n.ts";
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { nameOf } from "../../../table/actors.ts";
import { HIDDEN_MOVE, MOVE } from "../../../table/amounts.ts";
import { applyChange, isRecorded, recordByHand } from "../../../table/changes/changes.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { isLocation, locationOf } from "../models/location.ts";
import { isRunner } from "../models/runner.ts";
import { isSeen, metersOf, planMove } from "./meters.ts";

/** `card` is the test that caused it, on which the move then shows. */
export async function moveBy(actor: Actor.Implementation, tracker: string, by: number, card = ""): Promise<void> {
  const { hidden, text } = planMove(actor, tracker, by);
  const key = (hidden ? HIDDEN_MOVE : MOVE) + foundry.utils.randomID(8);
  if (text) await applyChange(actor, { card, key }, () => planMove(actor, tracker, by));
}

/** Savvy or heat that is typed on a sheet or a token, or set by a macro, is listed with the moves, in the same write. */
export function traceByHand(actor: Actor.Implementation, update: object): void {
  const path = isRunner(actor) ? "savvy" : isLocation(actor) ? "heat" : "";
  if (!path || isRecorded(update)) return;
  const valueIn = (data: object): number => Number(foundry.utils.getProperty(data, `system.${path}`) ?? NaN);
  const [from, to] = [valueIn(actor._source), valueIn(update)];
  if (!Number.isInteger(to) || to < 0 || to === from) return;
  const key = (path === "heat" && locationOf(actor).hidden ? HIDDEN_MOVE : MOVE) + foundry.utils.randomID(8);
  const text = t("Tracker.byHand", { name: t(`Models.Assets.${path}`), from, to, user: game.user.name });
  recordByHand(actor, update, { key, text, path, from, to });
}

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
  const move = await askOrRead({ title: submit, game: "assets" }, options, (form) => {
    const picked = form.choice({ name: "tracker", label: t("Tracker.tracker") }, listed);
    const by = form.number({ name: "by", label: t("Tracker.by"), placeholder: "+1" }, ANY_SCORE, 1);
    const choice = choices.find(({ value }) => value === picked);
    const plan = choice && planMove(choice.actor, choice.id, by);
    const warnings = plan && isSeen(plan) ? [plan.text || t("Tracker.stays")] : [];
    return { answer: choice && { ...choice, by }, submit, warnings };
  });
  if (move) await moveBy(move.actor, move.id, move.by, card);
}
