import { t } from "../../foundry/i18n.ts";
import { nameOf } from "../actors.ts";
import { postCard } from "../cards/card.ts";
import { FormDialog } from "../forms/dialog.ts";
import type { Options } from "../forms/form.ts";
import { attempt, isBlank, readFlag, Refusal } from "../input.ts";
import { Setting } from "../settings.ts";
import { Ask } from "./ask.ts";
import { planRoll, rollAddons, type FullPlan } from "./roller.ts";

/** Swaps what a click and a Shift-click do. */
export const quickRolls = new Setting("quickRolls", { initial: false, scope: "user" });

type Posted = Promise<ChatMessage.Implementation | null>;

async function post(plan: FullPlan): Posted {
  const { ask, type, title, approach, about, stakes, visibility } = plan;
  const { actor } = ask;
  const who = { actorUuid: actor.uuid, name: nameOf(actor), img: actor.img ?? "" };
  const system = { ...who, title, approach, about, ...stakes, ...plan.system, ...ask.extra };
  const id = foundry.utils.randomID();
  const refunds: (() => Promise<unknown>)[] = [];
  let message: ChatMessage.Implementation | null = null;
  try {
    for (const pay of ask.costs) refunds.unshift(await pay(id));
    // Typing in one's own dice would show a blind roll to its roller.
    const manner = { allowInteractive: visibility !== "blind" };
    const first = await plan.createRoll().evaluate(manner);
    const rolls: Roll[] = [first];
    for (const roll of plan.moreRolls?.(first) ?? []) rolls.push(await roll.evaluate(manner));
    message = await postCard({ id, type, system, rolls, actor, visibility });
  } finally {
    if (!message) for (const refund of refunds) await refund();
  }
  return message;
}

function planInDialog({ ask: { actor, locked }, game }: FullPlan, options: Options): Promise<FullPlan | null> {
  const title = t("Roll.title", { name: nameOf(actor) });
  return FormDialog.open({ title, game, actor, icon: "fa-solid fa-dice", classes: ["errantry-roll"] }, (edits) => {
    const form = new Ask(actor, options, edits, locked);
    const answer = planRoll(form);
    const preview = answer.preview();
    const warnings = [...(preview.warnings ?? []), ...rollAddons().flatMap((addon) => addon.warnings?.(form) ?? [])];
    return { form, answer, preview: { title: answer.title, ...preview, warnings } };
  });
}

/**
 * Options, then the dialog if wanted, then dice, then the card. Resolves to null if cancelled.
 * The dialog does not let the `locked` options change.
 */
export async function roll(actor: Actor.Implementation, given: Options = {}, locked: readonly string[] = []): Posted {
  if (!(actor instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: actor.name }), "actor");
  const options = { ...given };
  if (!Hooks.call("errantry.preRoll", actor, options)) return null;

  const dialog = isBlank(options.dialog) ? !quickRolls.value : readFlag({ name: "dialog" }, options.dialog);
  const ask = new Ask(actor, options, dialog ? {} : null, locked);
  const first = planRoll(ask);
  if (ask.problems[0]) throw ask.problems[0];
  const plan = dialog ? await planInDialog(first, options) : first;

  const message = plan && (await post(plan));
  if (message) Hooks.callAll("errantry.roll", message, actor);
  return message;
}

export type Click = Pick<MouseEvent, "shiftKey">;

export const wantsDialog = (event: Click): boolean => event.shiftKey === quickRolls.value;

/** `how` is the click, or else whether to open the dialog. */
export function rollFromClick(
  actor: Actor.Implementation,
  options: Options,
  how: Click | boolean,
  locked?: readonly string[],
): Promise<void> {
  return attempt(() => {
    // A quick roll that lacks a choice, such as a skill with no usual attribute, asks for it.
    const quick = new Ask(actor, options, null);
    planRoll(quick);
    const wanted = typeof how === "boolean" ? how : wantsDialog(how);
    return roll(actor, { ...options, dialog: wanted || quick.problems.length > 0 }, locked);
  });
}
