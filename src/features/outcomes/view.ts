// A card's outcome, its hard choice and the GM's offers, as each viewer sees them.
import { t } from "../../foundry/i18n.ts";
import { ACTION_KINDS } from "../../rules/action-kinds.ts";
import type { Card } from "../../table/cards/card.ts";
import { undoneNote } from "../../table/cards/change-notes.ts";
import { button, type CardControl, type CardView } from "../../table/cards/view.ts";
import { Refusal } from "../../table/input.ts";
import type { JudgedCard } from "../../table/outcomes/card.ts";
import { choose, hasChooser, optionsOf, pickOf, withdrawChoice } from "../../table/outcomes/choice.ts";
import { detailOf, offerOf, type Offer } from "../../table/outcomes/effects.ts";
import { findOffer, isJudged, offersOf, SEAL, unturnedSeals } from "../../table/outcomes/offers.ts";
import { canUndoOutcome, isOutdated, takeOutcome, undoOutcome } from "../../table/outcomes/take.ts";
import { optionsFrom } from "../../table/windows/controls.ts";
import { askHardChoice, askOwnWords } from "./dialogs.ts";

/** The offers on a card that nobody has touched for this long are drawn folded. */
const FRESH_MS = 20 * 60_000;

export function takeOffer(card: JudgedCard, id: string, ifNotOffered: string): Promise<void> {
  const offer = findOffer(card, id);
  if (offer) return takeOutcome(card, offer);
  throw new Refusal(card.isTaken ? t("Outcomes.hasOne") : ifNotOffered, "id");
}

const hintOf = (offer: Offer): string => (offer.id.startsWith(SEAL) ? t("Outcomes.fromSeal") : detailOf(offer));

function addTaken(card: JudgedCard, view: CardView): void {
  const { label, detail, gmDetail, byChoice } = card.taken;
  const { isGM } = game.user;
  const undo =
    isGM && canUndoOutcome(card) ? button("undoOutcome", t("Card.undo"), () => undoOutcome(card)) : undefined;
  const details = [byChoice && t("Outcomes.chosenBy", { name: card.name }), (isGM && gmDetail) || detail];
  const line = { text: label, detail: details.filter(Boolean).join(" · "), button: undo };
  if (isOutdated(card))
    view.notes.push({
      text: t("Outcomes.outdated", { outcome: `${label} ${line.detail}` }),
      tone: "alarm",
      button: undo,
    });
  else view.outcomes = [...(view.outcomes ?? []).filter(({ isPlain }) => !isPlain), line];
}

function addChoice(card: JudgedCard, view: CardView): void {
  const pick = pickOf(card);
  const choices = optionsOf(card).map((option, index): CardControl => {
    const offer = offerOf(card, option);
    const label = offer?.label ?? offerOf(card, { ...option, effects: [] })?.label ?? option.label;
    const hint = offer ? detailOf(offer) : t("Outcomes.cannotNow");
    const disabled = !offer || !card.actor?.isOwner || (Boolean(pick) && !game.user.isGM);
    return { ...button(`choose-${index}`, label, () => choose(card, index)), hint, disabled };
  });
  const withdraw = button("withdrawChoice", t("Outcomes.withdrawChoice"), () => withdrawChoice(card));
  const title = t("Outcomes.choiceFor", { name: card.name });
  view.offers = { title, isOpen: true, isChoice: true, choices, controls: game.user.isGM ? [withdraw] : [] };
  if (pick) view.notes.push({ text: t("Outcomes.waitsForGm", { outcome: offerOf(card, pick)?.label ?? "" }) });
}

function kindControl(card: JudgedCard): CardControl {
  const kinds = optionsFrom(ACTION_KINDS, (id) => t(`Outcomes.Kind.${id}`));
  kinds.sort((one, other) => one.label.localeCompare(other.label, game.i18n.lang));
  const own = card.actionKind;
  return {
    kind: "select",
    name: "actionKind",
    label: t("Outcomes.kind"),
    value: card.offers.kind || (own ?? ""),
    options: [...(own ? [] : [{ value: "", label: t("Outcomes.anyKind") }]), ...kinds],
    run: (value) => card.write({ offers: { hand: 0, kind: ACTION_KINDS.find((id) => id === value) ?? "" } }),
  };
}

function addOffers(card: JudgedCard, view: CardView): void {
  const offers = offersOf(card);
  const own = button("ownOutcome", t("Outcomes.own"), () => askOwnWords(card));
  const { isDealt } = card;
  const kind = card.isAction ? [kindControl(card)] : [];
  if (!offers.length) return void (isDealt && view.more.push(own, ...kind));
  const hard = button("hardChoice", t("Outcomes.hardChoice"), () => askHardChoice(card, offers));
  const others = button("otherOutcomes", t("Outcomes.others"), () =>
    card.write({ offers: { hand: card.offers.hand + 1 } }),
  );
  view.offers = {
    title: t("Outcomes.offers"),
    isOpen: Date.now() - (card.message._stats.modifiedTime ?? card.postedAt) < FRESH_MS,
    choices: offers.map((offer) => ({
      ...button("outcome", offer.label, () => undefined),
      value: offer.id,
      hint: hintOf(offer),
      run: (id) => takeOffer(card, id, t("Outcomes.cannotNow")),
    })),
    controls: isDealt ? [others, own, ...(hasChooser(card) ? [hard] : []), ...kind] : [],
  };
}

function addSealControl(card: JudgedCard, view: CardView): void {
  if (!card.sealed || !unturnedSeals(card.game).includes(card.onFailure)) return;
  view.more.push(button("dropSeal", t("Outcomes.dropSeal"), () => card.write({ offers: { sealDropped: true } })));
}

export function describeOutcome(card: Card, view: CardView): void {
  if (!isJudged(card)) return;
  const { isGM } = game.user;
  if (card.isTaken) addTaken(card, view);
  else if (card.taken.count) view.notes.push(undoneNote(card.taken.label));
  if (card.hasOpenChoice) addChoice(card, view);
  else if (isGM && card.grade && !card.isTaken) addOffers(card, view);
  if (isGM) addSealControl(card, view);
}
