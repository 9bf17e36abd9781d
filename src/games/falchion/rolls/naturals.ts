// F5: a natural 1 or 20 in battle offers its effects as outcomes.
import { t } from "../../../foundry/i18n.ts";
import { naturalEffects, type NaturalEffect } from "../../../rules/falchion/battle.ts";
import { actorByUuid } from "../../../table/actors.ts";
import type { Dependency } from "../../../table/cards/card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Proposal } from "../../../table/outcomes/effects.ts";
import { allOutcomes } from "../../../table/outcomes/library.ts";
import { answerTo, withdraw } from "../../../table/rolls/answers.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { SystemSetting } from "../../../table/settings.ts";
import { tableNamed, tableUuidIn } from "../../../table/tables.ts";
import type { FalchionCheckCard } from "./card.ts";

/** The GM's own words or a roll table's UUID, which take the place of the house outcome and its numbers. */
export const effectSettings: Readonly<Record<NaturalEffect, SystemSetting<string>>> = {
  critical: new SystemSetting<string>("falchionCritical", { initial: "" }),
  counterattack: new SystemSetting<string>("falchionCounterattack", { initial: "" }),
  fumble: new SystemSetting<string>("falchionFumble", { initial: "" }),
  equipment: new SystemSetting<string>("falchionEquipment", { initial: "" }),
};

export const naturalId = (effect: NaturalEffect): string => `falchion-${effect}`;

const worded = (effect: NaturalEffect, text: string): string =>
  t("Falchion.effect", { name: t(`Falchion.Effect.${effect}`), text }).trim();

const effectsOpenTo = ({ action, standingNatural: natural, ruling }: FalchionCheckCard): NaturalEffect[] =>
  ruling.effect ? [] : naturalEffects({ action, natural });

/** What the card's own offers are worked out from. */
export function naturalDependencies(card: FalchionCheckCard): Dependency[] {
  const settings = effectsOpenTo(card).map((effect) => effectSettings[effect]);
  return settings.flatMap((setting) => [{ setting }, tableUuidIn(setting.value) ?? ""]);
}

function proposalFor(card: FalchionCheckCard, effect: NaturalEffect): Proposal | [] {
  const [id, own] = [naturalId(effect), effectSettings[effect].value.trim()];
  const table = tableUuidIn(own);
  if (table) return { id, label: worded(effect, ""), effects: [{ type: "table", what: table }] };
  if (own) return { id, label: worded(effect, own), effects: [] };
  const house = allOutcomes().find((each) => each.id === id && each.isOn);
  // A foe who has no actor is the GM's to keep track of.
  return house ? { ...house, effects: house.effects.filter(({ onFoe }) => !onFoe || card.opponent) } : [];
}

export const naturalOffers = (card: FalchionCheckCard): Proposal[] =>
  effectsOpenTo(card).flatMap((effect) => proposalFor(card, effect));

/** A counterattack that has been made goes with it. */
async function clearEffect(card: FalchionCheckCard): Promise<void> {
  const strike = answerTo(card, card.actorUuid);
  if (!strike || (await withdraw(strike))) await card.write({ ruling: { effect: null, effectText: "" } });
}

function strikeBack(card: FalchionCheckCard): Promise<void> {
  const against = actorByUuid(card.foe.uuid)?.uuid;
  return rollFromClick(card.ownedActor(), { action: "attack", against, about: card.id }, true);
}

/** An older card holds its effect as words, and its counterattack is a roll of its own. */
function describeStoredEffect(card: FalchionCheckCard, view: CardView): void {
  const { effect, effectText } = card.ruling;
  if (!effect || !card.standingNatural) return;
  const undo = button("clearEffect", t("Card.undo"), () => clearEffect(card));
  view.notes.push({ text: worded(effect, effectText), button: game.user.isGM ? undo : undefined });
  if (effect === "counterattack" && card.actor?.isOwner && !answerTo(card, card.actorUuid))
    view.buttons.push(button("strikeBack", t("Falchion.strikeBack"), () => strikeBack(card), true));
}

export function describeNaturals(card: FalchionCheckCard, view: CardView): void {
  const { natural, standingNatural } = card;
  if (!natural || !view.verdict) return;
  const name = t(`Falchion.Natural.${natural}`);
  view.verdict = standingNatural
    ? { ...view.verdict, text: t("Falchion.naturalVerdict", { natural: name, verdict: view.verdict.text }) }
    : { ...view.verdict, aside: name };
  if (standingNatural) view.facts.push(t(`Falchion.Always.${natural}`));
  describeStoredEffect(card, view);
  for (const effect of game.user.isGM && !card.isTaken ? effectsOpenTo(card) : []) {
    const uuid = tableUuidIn(effectSettings[effect].value);
    if (uuid && !tableNamed(uuid))
      view.notes.push({ text: worded(effect, t("Falchion.tableGone", { uuid })), tone: "alarm" });
  }
}
