import { t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import { HELP_MODES, type HelpMode } from "../../../rules/assets/standing.ts";
import { nameOf, targetedActors } from "../../../table/actors.ts";
import { optionsFrom } from "../../../table/controls.ts";
import { isBlank, Refusal, sameName } from "../../../table/input.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import { isRunner } from "../models/runner.ts";
import { hasThreshold, openOffers } from "./assist.ts";
import type { PoolCard } from "./card.ts";
import type { Assist } from "./fields.ts";
import { canCancel } from "./follow-ups.ts";

/** A player is offered the crew and whom they have targeted, so that the GM's runners stay unnamed. */
function askWho(ask: Ask): Pick<Assist, "actorUuid" | "name"> {
  const known = game.actors.filter((actor) => actor.hasPlayerOwner || game.user.isGM);
  const options = [...new Set([...targetedActors(), ...known])]
    .filter((actor) => isRunner(actor) && actor !== ask.actor)
    .map((actor) => ({ value: actor.uuid, label: nameOf(actor), alias: nameOf(actor) }));
  if (!options.length) ask.problems.push(new Refusal(t("Assist.nobody"), "helping"));
  const actorUuid = ask.choice({ name: "helping", label: t("Assist.helping"), hint: t("Assist.nextRoll") }, options);
  return { actorUuid, name: options.find(({ value }) => value === actorUuid)?.label ?? "" };
}

/** A11: whom the roll helps and how, chosen before rolling. With no card to help, it is offered beforehand. */
export function askAssist(ask: Ask, helped: PoolCard | null): Assist {
  const { actorUuid, name } = helped ?? askWho(ask);
  const modes: readonly HelpMode[] = !helped || hasThreshold(helped) ? HELP_MODES : ["mistakes"];
  const likely = helped && !canCancel(helped) ? modes.at(-1) : modes[0];
  const options = optionsFrom(modes, (mode) => t(`Assist.Mode.${mode}`));
  const question = { name: "help", label: t("Assist.help"), kind: "scale", wide: true } as const;
  const mode = ask.choice(question, options, ask.inDialog ? likely : undefined) as HelpMode;
  if (!ask.inDialog) requireHow(ask);
  return { mode, actorUuid, name, beforehand: !helped };
}

/** A dialog must be able to open with this blank, so there it is checked with the preview. */
export function requireHow(ask: Ask): void {
  if (isBlank(ask.raw("approach"))) ask.problems.push(new Refusal(t("Assist.how"), "approach"));
}

/** A GM's private roll for one of the crew leaves public help alone, since its going would give the roll away. */
export function offersFor(ask: Ask): PoolCard[] {
  const visibility = ask.raw("visibility");
  const isOpen = sameName(typeof visibility === "string" && visibility ? visibility : pickedVisibility(), "public");
  const isUnseen = game.user.isGM && ask.actor.hasPlayerOwner && !isOpen;
  return openOffers(ask.actor.uuid).filter(({ isPublic }) => !(isUnseen && isPublic));
}
