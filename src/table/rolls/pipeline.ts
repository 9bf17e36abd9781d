import { t } from "../../foundry/i18n.ts";
import { nameOf, readOwnActor } from "../actors.ts";
import { postCardData, type Posted } from "../cards/post.ts";
import { liveChange } from "../changes/record.ts";
import { FormDialog } from "../forms/dialog.ts";
import { copyOfOptions, type Options } from "../forms/form.ts";
import { attempt, isBlank, readFlag } from "../input.ts";
import { SystemSetting } from "../settings.ts";
import { alreadyAnswered, ANSWER, answerId } from "./answers.ts";
import { RollForm } from "./roll-form.ts";
import { planRoll, rollAddons, type FullPlan } from "./roller.ts";
import { stakesEverywhere } from "./stakes.ts";

/** Swaps what a click and a Shift-click do. */
export const quickRolls = new SystemSetting<boolean>("quickRolls", { initial: false, scope: "user" });

async function post(plan: FullPlan): Posted {
  const { form, type, title, approach, about, stakes, visibility } = plan;
  const { actor } = form;
  const id = answerId(about, actor, { ...plan.system, ...form.extra });
  const who = { actorUuid: actor.uuid, name: nameOf(actor), img: actor.img ?? "" };
  const system = {
    ...who,
    title,
    approach,
    about,
    ...stakes,
    stakesEverywhere: stakesEverywhere.value,
    ...plan.system,
    ...form.extra,
  };
  // Typing in one's own dice would show a blind roll to its roller.
  const manner = { allowInteractive: visibility !== "blind" };
  const first = await plan.createRoll().evaluate(manner);
  const rolls: Roll[] = [first];
  for (const roll of plan.moreRolls?.(first) ?? []) rolls.push(await roll.evaluate(manner));
  const costs = [...(id ? [ANSWER] : []), ...form.costs];
  const message = await postCardData({ id, type, system, rolls, actor, visibility, costs });
  if (!message && id && liveChange(actor, { card: id, key: ANSWER.key })) throw alreadyAnswered(actor);
  return message;
}

function planInDialog({ form: { actor, locked }, game }: FullPlan, options: Options): Promise<FullPlan | null> {
  const title = t("Roll.title", { name: nameOf(actor) });
  return FormDialog.open({ title, game, actor, icon: "fa-solid fa-dice", classes: ["errantry-roll"] }, (edits) => {
    const form = new RollForm(actor, options, edits, locked);
    const answer = planRoll(form);
    const preview = answer.preview();
    const warnings = [...(preview.warnings ?? []), ...rollAddons.flatMap((addon) => addon.warnings?.(form) ?? [])];
    const help = rollAddons.find((addon) => addon.help)?.help?.(answer);
    return { form, answer, preview: { title: answer.title, ...preview, warnings, help } };
  });
}

/** Whether the options leave a roll short of something that only its dialog can supply. */
function needsDialog(actor: Actor.Implementation, options: Options): boolean {
  const quick = new RollForm(actor, options, null);
  planRoll(quick);
  return quick.problems.length > 0;
}

async function makeRoll(
  actor: Actor.Implementation,
  options: Options,
  dialog: boolean,
  locked: readonly string[],
): Posted {
  const form = new RollForm(actor, options, dialog ? {} : null, locked);
  const first = planRoll(form);
  if (form.problems[0]) throw form.problems[0];
  const plan = dialog ? await planInDialog(first, options) : first;
  return plan && post(plan);
}

/**
 * Options, then the dialog if wanted, then dice, then the card. Resolves to null if cancelled.
 * The dialog does not let the `locked` options change.
 */
export async function roll(
  actor: Actor.Implementation,
  given?: Options | null,
  locked: readonly string[] = [],
): Posted {
  readOwnActor(actor);
  const options = copyOfOptions(given ?? {});
  if (!Hooks.call("errantry.preRoll", actor, options)) return null;

  const dialog = isBlank(options.dialog) ? !quickRolls.value : readFlag({ name: "dialog" }, options.dialog);
  const message = await makeRoll(actor, options, dialog, locked);
  if (message) Hooks.callAll("errantry.roll", message, actor);
  return message;
}

export type Click = Pick<MouseEvent, "shiftKey">;

const wantsDialog = (event: Click): boolean => event.shiftKey === quickRolls.value;

/** `how` is the click, or else whether to open the dialog. */
export function rollFromClick(
  actor: Actor.Implementation,
  options: Options,
  how: Click | boolean,
  locked?: readonly string[],
): Promise<void> {
  return attempt(async () => {
    const wanted = typeof how === "boolean" ? how : wantsDialog(how);
    // A quick roll that lacks a choice, such as a skill with no usual attribute, asks for it.
    return roll(actor, { ...options, dialog: needsDialog(actor, options) || wanted }, locked);
  });
}
