import { plural, t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import { HELP_MODES, type HelpMode } from "../../../rules/assets/standing.ts";
import { nameOf, targetedActors } from "../../../table/actors.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { button, type CardView, type Note } from "../../../table/cards/view.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { isBlank, Refusal, sameName } from "../../../table/input.ts";
import { roll } from "../../../table/rolls/pipeline.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { rollsPools } from "../models/guards.ts";
import { currentRun, isOfThisRun, runOf } from "../models/run.ts";
import type { Assist, PoolCard } from "./card.ts";
import { canCancel, offerButton, onPoolCards, otherRunners, ownsOtherRunner } from "./follow-ups.ts";
import { assistsOf, helpedTest, isPoolCard, isSeenWith, poolCardById } from "./links.ts";

export const waitingHelp = new CardIndex(
  (card) => (isPoolCard(card) && card.isOffer ? `${runOf(card)} ${card.assist.actorUuid}` : ""),
  (offer) => (isPoolCard(offer) && offer.message.isContentVisible && !helpedTest(offer) ? offer.id : null),
);

/** The help that waits for this runner's next roll. */
const openOffers = (actorUuid: string): PoolCard[] =>
  waitingHelp.summaries(`${currentRun().number} ${actorUuid}`).flatMap((id) => poolCardById(id) ?? []);

const hasThreshold = ({ kind, round }: PoolCard): boolean => kind === "test" || Boolean(round?.counts);

async function assist(card: PoolCard): Promise<void> {
  const actor = await pickActor("assets", otherRunners(card));
  if (actor) await roll(actor, { kind: "assist", about: card.id, dialog: true });
}

export function formatHelp({ name, approach: how, successes, assist: { mode } }: PoolCard): Note {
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

export const assistsOnCards = onPoolCards((card, view) => {
  if (card.kind === "assist") describeGiven(card, view);
  const assists = assistsOf(card);
  view.notes.push(...assists.map(formatHelp));
  const { fumble } = card.result;
  if (fumble && assists.some((each) => each.assist.mode === "mistakes"))
    view.notes.push({ text: t("Assist.fumbled"), tone: "muted" });

  if (!isOfThisRun(card) || !(hasThreshold(card) || canCancel(card)) || !ownsOtherRunner(card)) return;
  const control = button("assist", t("Assist.button"), () => assist(card));
  if (card.message.isAuthor) view.more.push(control);
  else offerButton(card, view, control);
});

/** A player is offered the crew and whom they have targeted, so that the GM's runners stay unnamed. */
function askWho(form: RollForm): Pick<Assist, "actorUuid" | "name"> {
  const known = game.actors.filter((actor) => actor.hasPlayerOwner || game.user.isGM);
  const options = [...new Set([...targetedActors(), ...known])]
    .filter((actor) => rollsPools(actor) && actor !== form.actor)
    .map((actor) => ({ value: actor.uuid, label: nameOf(actor), alias: nameOf(actor) }));
  if (!options.length) form.problems.push(new Refusal(t("Assist.nobody"), "helping"));
  const actorUuid = form.choice({ name: "helping", label: t("Assist.helping"), hint: t("Assist.nextRoll") }, options);
  return { actorUuid, name: options.find(({ value }) => value === actorUuid)?.label ?? "" };
}

/** A11: whom the roll helps and how, chosen before rolling. With no card to help, it is offered beforehand. */
export function askAssist(form: RollForm, helped: PoolCard | null): Assist {
  const { actorUuid, name } = helped ?? askWho(form);
  const modes: readonly HelpMode[] = !helped || hasThreshold(helped) ? HELP_MODES : ["mistakes"];
  const likely = helped && !canCancel(helped) ? modes.at(-1) : modes[0];
  const options = optionsFrom(modes, (mode) => t(`Assist.Mode.${mode}`));
  const question = { name: "help", label: t("Assist.help"), kind: "scale", wide: true } as const;
  const mode = form.choice(question, options, form.inDialog ? likely : undefined) as HelpMode;
  if (!form.inDialog) requireHow(form);
  return { mode, actorUuid, name, beforehand: !helped };
}

/** A dialog must be able to open with this blank, so there it is checked with the preview. */
export function requireHow(form: RollForm): void {
  if (isBlank(form.raw("approach"))) form.problems.push(new Refusal(t("Assist.how"), "approach"));
}

/** A GM's private roll for one of the crew leaves public help alone, since its going would give the roll away. */
export function offersFor(form: RollForm): PoolCard[] {
  const visibility = form.raw("visibility");
  const isOpen = sameName(typeof visibility === "string" && visibility ? visibility : pickedVisibility(), "public");
  const isUnseen = game.user.isGM && form.actor.hasPlayerOwner && !isOpen;
  return openOffers(form.actor.uuid).filter(({ isPublic }) => !(isUnseen && isPublic));
}
