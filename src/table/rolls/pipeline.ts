import { t } from "../../foundry/i18n.ts";
import type { Options } from "../forms/form.ts";
import { attempt, isBlank, readFlag, Refusal } from "../input.ts";
import { lazy } from "../lazy.ts";
import { Setting } from "../settings.ts";

/** Swaps what a click and a Shift-click do. */
export const quickRolls = new Setting("quickRolls", { initial: false, scope: "user" });

const makeRoll = lazy(() => import("./make-roll.ts"), "makeRoll");
const needsDialog = lazy(() => import("./make-roll.ts"), "needsDialog");

export type Posted = Promise<ChatMessage.Implementation | null>;

/** A macro's author may have passed anything. */
export function copyOfOptions(given: unknown): Record<string, unknown> {
  if (typeof given !== "object" || Array.isArray(given)) throw new Refusal(t("Refusal.noOptions"), "options");
  return { ...given };
}

/**
 * Options, then the dialog if wanted, then dice, then the card. Resolves to null if cancelled.
 * The dialog does not let the `locked` options change.
 */
export async function roll(actor: Actor.Implementation, given: Options = {}, locked: readonly string[] = []): Posted {
  if (!(actor instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: actor.name }), "actor");
  const options = copyOfOptions(given);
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
    return roll(actor, { ...options, dialog: (await needsDialog(actor, options)) || wanted }, locked);
  });
}
