// F5: a natural 1 or 20 in battle offers its effects as outcomes.
import { t } from "../../../foundry/i18n.ts";
import { NATURAL_EFFECTS, naturalEffects, type NaturalEffect } from "../../../rules/falchion/battle.ts";
import type { Dependency } from "../../../table/cards/card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { Proposal } from "../../../table/outcomes/effects.ts";
import { allOutcomes } from "../../../table/outcomes/library.ts";
import { tableNamed, tableUuidIn } from "../../../table/tables.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";
import type { FalchionCheckCard } from "./card.ts";
import { offerStrike, withdrawStrike } from "./counterattack.ts";
import { effectSettings, hasBlow, naturalId, ownWordsFor } from "./natural-effects.ts";

const worded = (effect: NaturalEffect, text: string): string =>
  t("Falchion.effect", { name: t(`Falchion.Effect.${effect}`), text }).trim();

const effectsOpenTo = ({ action, standingNatural: natural, ruling }: FalchionCheckCard): NaturalEffect[] =>
  ruling.effect ? [] : naturalEffects({ action, natural });

/** What the card's own offers are worked out from. */
export function naturalDependencies(card: FalchionCheckCard): Dependency[] {
  const settings = effectsOpenTo(card).map((effect) => effectSettings[effect]);
  return settings.flatMap((setting) => [{ setting }, tableUuidIn(setting.value) ?? ""]);
}

/** As on an older card. */
const lacksRiposte = ({ riposte, actor }: FalchionCheckCard): boolean =>
  !riposte && actor !== null && itemsOf(actor, FalchionWeaponModel).length > 0;

function proposalFor(card: FalchionCheckCard, effect: NaturalEffect): Proposal | [] {
  const [id, own] = [naturalId(effect), ownWordsFor(effect)];
  const table = tableUuidIn(own);
  if (table) return { id, label: worded(effect, ""), effects: [{ type: "table", what: table }] };
  if (own) return { id, label: worded(effect, own), effects: [] };
  const house = allOutcomes().find((each) => each.id === id && each.isOn);
  if (!house) return [];
  if (effect === "counterattack" && hasBlow(house.effects) && lacksRiposte(card))
    return { id, label: worded(effect, t("Falchion.mayStrike", { name: card.name })), effects: [] };
  // A foe who has no actor is the GM's to keep track of.
  return { ...house, effects: house.effects.filter(({ onFoe }) => !onFoe || card.opponent) };
}

export const naturalOffers = (card: FalchionCheckCard): Proposal[] =>
  effectsOpenTo(card).flatMap((effect) => proposalFor(card, effect));

/** Whether it deals the drifter's damage, or would once the card has a creature. */
export function takesBlow(card: FalchionCheckCard, { id, effects }: Proposal): boolean {
  const awaitsFoe = id === naturalId("critical") && !card.foe.uuid && !ownWordsFor("critical");
  return awaitsFoe || hasBlow(effects);
}

/** A natural's effect rests on the die, and not on Position or Impact. Null for any other outcome. */
export function naturalStands(card: FalchionCheckCard): boolean | null {
  const effect = NATURAL_EFFECTS.find((each) => naturalId(each) === card.taken.id);
  return effect && card.grade ? effectsOpenTo(card).includes(effect) : null;
}

/** A counterattack that has been made goes with it. */
async function clearEffect(card: FalchionCheckCard): Promise<void> {
  if (await withdrawStrike(card)) await card.write({ ruling: { effect: null, effectText: "" } });
}

/** An older card holds its effect as words. */
function describeStoredEffect(card: FalchionCheckCard, view: CardView): void {
  const { effect, effectText } = card.ruling;
  if (!effect || !card.standingNatural) return;
  const undo = button("clearEffect", t("Card.undo"), () => clearEffect(card));
  view.notes.push({ text: worded(effect, effectText), button: game.user.isGM ? undo : undefined });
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
  offerStrike(card, view);
  for (const effect of game.user.isGM && !card.isTaken ? effectsOpenTo(card) : []) {
    const uuid = tableUuidIn(effectSettings[effect].value);
    if (uuid && !tableNamed(uuid))
      view.notes.push({ text: worded(effect, t("Falchion.tableGone", { uuid })), tone: "alarm" });
  }
}
