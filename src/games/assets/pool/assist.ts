import { plural, t } from "../../../foundry/i18n.ts";
import { HELP_MODES, type HelpMode } from "../../../rules/assets/standing.ts";
import { nameOf, targetedActors } from "../../../table/actors.ts";
import { cardOf } from "../../../table/cards/card.ts";
import { redrawCard } from "../../../table/cards/draw.ts";
import { button, type CardView, type Note } from "../../../table/cards/view.ts";
import { optionsFrom } from "../../../table/controls.ts";
import { isBlank, Refusal } from "../../../table/input.ts";
import { pickActor } from "../../../table/pick-actor.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import { roll } from "../../../table/rolls/pipeline.ts";
import { isOfThisRun } from "../alarm/waiting.ts";
import { isRunner } from "../models/runner.ts";
import type { PoolCard } from "./card.ts";
import type { Assist } from "./fields.ts";
import { canCancel, offerButton, onTests, otherRunners, ownsOtherRunner } from "./follow-ups.ts";
import { assistsOf, helpedTest, isSeenWith, isTest, openOffers } from "./links.ts";

const hasThreshold = ({ kind }: PoolCard): boolean => kind === "test" || kind === "round";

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

export const offersFor = (actor: Actor.Implementation): PoolCard[] => openOffers(actor.uuid).filter(isOfThisRun);

async function assist(card: PoolCard): Promise<void> {
  const actor = await pickActor("assets", otherRunners(card));
  if (actor) await roll(actor, { kind: "assist", about: card.id, dialog: true });
}

export function spellHelp({ name, approach: how, successes, assist: { mode } }: PoolCard): Note {
  if (!successes) return { text: t("Assist.getsNothing", { name, how }), tone: "muted" };
  return { text: plural(`Assist.Gets.${mode}`, successes, { name, how }) };
}

function describeGiven(card: PoolCard, view: CardView): void {
  const { successes } = card;
  const { mode, name } = card.assist;
  const text = successes ? plural(`Assist.Gives.${mode}`, successes, { name }) : t("Assist.givesNothing", { name });
  view.notes.push({ text });
  const helped = helpedTest(card);
  if (helped?.message.isContentVisible) {
    if (!isSeenWith(card, helped)) view.notes.push({ text: t("Assist.unseen"), tone: "alarm" });
  } else if (card.isOffer && isOfThisRun(card)) view.notes.push({ text: t("Assist.waiting", { name }), tone: "muted" });
}

export const assistsOnCards = onTests((card, view) => {
  if (card.kind === "assist") describeGiven(card, view);
  const assists = assistsOf(card);
  view.notes.push(...assists.map(spellHelp));
  const { fumble } = card.result;
  if (fumble && assists.some((each) => each.assist.mode === "mistakes"))
    view.notes.push({ text: t("Assist.fumbled"), tone: "muted" });

  if (!isOfThisRun(card) || !(hasThreshold(card) || canCancel(card)) || !ownsOtherRunner(card)) return;
  const control = button("assist", t("Assist.button"), () => assist(card));
  if (card.message.isAuthor) view.more.push(control);
  else offerButton(card, view, control);
});

/** An offer and the roll that picks it up are not linked by `about`, so nothing else redraws them. */
export function redrawOffers(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!isTest(card)) return;
  card.helpedBy.forEach(redrawCard);
  if (card.isOffer) redrawCard(helpedTest(card)?.id ?? "");
}
