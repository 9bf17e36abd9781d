import { plural, t } from "../../../foundry/i18n.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { button, type CardView, type Note } from "../../../table/cards/view.ts";
import { pickActor } from "../../../table/pick-actor.ts";
import { roll } from "../../../table/rolls/pipeline.ts";
import { currentRun } from "../alarm/run.ts";
import { isOfThisRun, runOf } from "../alarm/waiting.ts";
import type { PoolCard } from "./card.ts";
import { canCancel, offerButton, onTests, otherRunners, ownsOtherRunner } from "./follow-ups.ts";
import { assistsOf, helpedTest, isSeenWith, isTest, testById } from "./links.ts";

const offers = new CardIndex(
  (card) => (isTest(card) && card.isOffer ? `${runOf(card)} ${card.assist.actorUuid}` : ""),
  (offer: PoolCard) => (offer.message.isContentVisible && !helpedTest(offer) ? offer.id : null),
);

/** The help that waits for this runner's next roll. */
export const openOffers = (actorUuid: string): PoolCard[] =>
  offers.summaries(`${currentRun().number} ${actorUuid}`).flatMap((id) => testById(id) ?? []);

export const hasThreshold = ({ kind, round }: PoolCard): boolean => kind === "test" || Boolean(round?.counts);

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
