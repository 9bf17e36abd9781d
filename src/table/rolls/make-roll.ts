// A roll from its options to its card. It loads with the first roll.
import { t } from "../../foundry/i18n.ts";
import { nameOf } from "../actors.ts";
import { postCard } from "../cards/card.ts";
import { features } from "../feature.ts";
import { FormDialog } from "../forms/dialog.ts";
import type { Options } from "../forms/form.ts";
import { featuresFor } from "../games.ts";
import { Ask } from "./ask.ts";
import type { Posted } from "./pipeline.ts";
import { planRoll, type FullPlan, type Rolling } from "./roller.ts";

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

function planInDialog({ ask, game }: FullPlan, options: Options): Promise<FullPlan | null> {
  const { actor } = ask;
  const title = t("Roll.title", { name: nameOf(actor) });
  return FormDialog.open({ title, game, actor, icon: "fa-solid fa-dice", classes: ["errantry-roll"] }, (edits) => {
    const form = new Ask(ask, options, edits);
    const answer = planRoll(form);
    const preview = answer.preview();
    const warnings = [
      ...(preview.warnings ?? []),
      ...ask.rolling.addons.flatMap((addon) => addon.warnings?.(form) ?? []),
    ];
    return { form, answer, preview: { title: answer.title, ...preview, warnings } };
  });
}

/** The game's own addons come before those of every game. */
async function loadRolling({ type }: Actor.Implementation): Promise<Required<Rolling>> {
  const own = await Promise.all(featuresFor(type).flatMap(({ rolling }) => rolling?.() ?? []));
  return {
    rollers: own.flatMap(({ rollers }) => rollers),
    addons: [...own.flatMap(({ addons = [] }) => addons), ...features.flatMap(({ rollAddons = [] }) => rollAddons)],
  };
}

/** Whether the options leave a roll short of something that only its dialog can supply. */
export async function needsDialog(actor: Actor.Implementation, options: Options): Promise<boolean> {
  const quick = new Ask({ actor, rolling: await loadRolling(actor), locked: [] }, options, null);
  planRoll(quick);
  return quick.problems.length > 0;
}

export async function makeRoll(
  actor: Actor.Implementation,
  options: Options,
  dialog: boolean,
  locked: readonly string[],
): Posted {
  const ask = new Ask({ actor, rolling: await loadRolling(actor), locked }, options, dialog ? {} : null);
  const first = planRoll(ask);
  if (ask.problems[0]) throw ask.problems[0];
  const plan = dialog ? await planInDialog(first, options) : first;
  return plan && post(plan);
}
