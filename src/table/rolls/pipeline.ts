import { t } from "../../foundry/i18n.ts";
import { postCard } from "../cards/card.ts";
import { attempt, isBlank, readFlag, Refusal } from "../input.ts";
import { Setting } from "../settings.ts";
import { Ask, type RollOptions } from "./ask.ts";
import { RollDialog } from "./dialog.ts";
import { planRoll, type FullPlan } from "./roller.ts";

/** Swaps what a click and a Shift-click do. */
export const quickRolls = new Setting("quickRolls", { initial: false, scope: "user" });

type Posted = Promise<ChatMessage.Implementation | null>;

async function post(actor: Actor.Implementation, plan: FullPlan): Posted {
  const { type, title, approach, about, stakes, visibility } = plan;
  const name = actor.token?.name ?? actor.name;
  const system = {
    actorUuid: actor.uuid,
    name,
    img: actor.img ?? "",
    title,
    approach,
    about,
    ...stakes,
    ...plan.system,
  };
  const refund = await plan.pay?.();
  let message: ChatMessage.Implementation | null = null;
  try {
    // Typing in one's own dice would show a blind roll to its roller.
    const roll = await plan.createRoll().evaluate({ allowInteractive: visibility !== "blind" });
    message = await postCard({ type, system, rolls: [roll], actor, visibility });
  } finally {
    if (!message) await refund?.();
  }
  return message;
}

/** Options, then the dialog if wanted, then dice, then the card. Resolves to null if cancelled. */
export async function roll(actor: Actor.Implementation, given: RollOptions = {}): Posted {
  if (!(actor instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: actor.name }), "actor");
  const options = { ...given };
  if (!Hooks.call("errantry.preRoll", actor, options)) return null;

  const dialog = isBlank(options.dialog) ? !quickRolls.value : readFlag({ name: "dialog" }, options.dialog);
  const ask = new Ask(actor, options, dialog ? {} : null);
  const first = planRoll(ask);
  if (ask.problems[0]) throw ask.problems[0];
  const plan = dialog ? await RollDialog.ask(actor, options, first.game) : first;

  const message = plan && (await post(actor, plan));
  if (message) Hooks.callAll("errantry.roll", message, actor);
  return message;
}

export const wantsDialog = (event: { readonly shiftKey: boolean }): boolean => event.shiftKey === quickRolls.value;

export function rollFromClick(actor: Actor.Implementation, options: RollOptions, event: MouseEvent): Promise<void> {
  return attempt(() => {
    // A quick roll that lacks a choice, such as a skill with no usual attribute, asks for it.
    const quick = new Ask(actor, options, null);
    planRoll(quick);
    return roll(actor, { ...options, dialog: wantsDialog(event) || quick.problems.length > 0 });
  });
}
