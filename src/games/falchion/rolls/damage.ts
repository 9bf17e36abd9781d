import { numeral, t } from "../../../foundry/i18n.ts";
import { DAMAGE, damageTaken, whoIsHurt } from "../../../rules/falchion/battle.ts";
import { clamp } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { deliveryNotes, type Delivery } from "../../../table/cards/deliveries.ts";
import { button, type CardPicture, type CardView } from "../../../table/cards/view.ts";
import { liveChange } from "../../../table/changes/record.ts";
import { numberedDice } from "../../../table/dice.ts";
import { isBlank, readNumber } from "../../../table/input.ts";
import { wornArmour } from "../models/armour.ts";
import { fighterOf } from "../models/fighter.ts";
import type { FalchionCheckCard } from "./card.ts";
import { chooseFoe } from "./foe.ts";
import { FalchionRoll } from "./roll.ts";

const lands = ({ action, success }: FalchionCheckCard): boolean =>
  success !== null && whoIsHurt({ action, success }) !== null;

const hasRiposte = ({ riposte, natural }: FalchionCheckCard): boolean => riposte !== "" && natural === 1;

/** A counterattack's comes first, since only a later ruling can make a natural 1 fail. */
function rollsOf(card: FalchionCheckCard): { riposte?: Roll; blow?: Roll } {
  const [first, second] = card.message.rolls.filter((roll) => !(roll instanceof FalchionRoll));
  return hasRiposte(card) ? { riposte: first, blow: second } : { blow: first };
}

const totalOf = (roll?: Roll): number | null =>
  Number.isFinite(roll?.total) ? clamp(Math.floor(Number(roll?.total)), { ...DAMAGE, min: 1 }) : null;

/** Before armour. Null until it is rolled, or the GM has set it. */
const damageOf = (card: FalchionCheckCard): number | null => card.ruling.damage ?? totalOf(rollsOf(card).blow);

/** The damage that the drifter rolled, in an attack or for a counterattack. With none, a blow still does 1 (F8). */
export const ownDamageOf = (card: FalchionCheckCard): number =>
  (card.action === "attack" ? damageOf(card) : totalOf(rollsOf(card).riposte)) ?? 1;

/** Whom the drifter's own damage falls on, and how hard. */
export const basisOfBlow = (card: FalchionCheckCard): string => `${ownDamageOf(card)} ${card.foe.uuid}`;

const damagePicture = (roll: Roll | undefined, total: string, formula: string): CardPicture => {
  const picture = { ...numberedDice(roll ? [roll] : []), partial: "errantry.falchion-damage", total, formula };
  return picture;
};

/** F8: a hit hurts the creature, and a failed defence the drifter. The GM's 0 hurts nobody. */
export function damageDeliveries(card: FalchionCheckCard): Delivery[] {
  const actor = card.action === "attack" ? actorByUuid(card.foe.uuid) : card.actor;
  const system = fighterOf(actor);
  if (!actor || !system) return [];
  const [key, name] = ["damage", nameOf(actor)];
  const damage = lands(card) && damageOf(card);
  if (!damage) {
    // A ruling has taken away damage that was already applied.
    const words = { text: t("Falchion.withdrawn", { name }), label: t("Falchion.takeBack") };
    const withdrawal = { actor, key, version: "0", ...words, describe: () => ({ text: "", edits: [] }) };
    return liveChange(actor, { card: card.id, key }) ? [{ ...withdrawal, runs: "bySetting" }] : [];
  }
  const describe: Delivery["describe"] = () => {
    const armour = clamp(Math.floor(system.armour) + wornArmour(actor), DAMAGE);
    const taken = damageTaken({ damage, armour });
    const text = t(taken < damage ? "Falchion.tookThroughArmour" : "Falchion.took", { name, taken });
    return { text, edits: [{ path: "hp.value", add: -taken, range: { max: system.hp.max } }] };
  };
  const words = { text: t("Falchion.notApplied", { name }), label: t("Falchion.apply") };
  return [{ actor, key, version: String(damage), ...words, describe, runs: "bySetting" }];
}

/** For a blow that lands only by the GM's later ruling. */
async function rollDamage(card: FalchionCheckCard): Promise<void> {
  const roll = await new Roll(card.blow.damage).evaluate({ allowInteractive: !card.message.blind });
  await card.write({}, [roll]);
}

export function describeDamage(card: FalchionCheckCard, view: CardView): void {
  if (card.action === "attack" && !card.foe.uuid && game.user.isGM) {
    view.buttons.push(button("chooseFoe", t("Falchion.chooseFoe"), () => chooseFoe(card)));
  }
  if (lands(card)) {
    const { blow, ruling } = card;
    const [roll, damage] = [rollsOf(card).blow, damageOf(card)];
    if (damage !== null) {
      const formula = ruling.damage === null ? blow.damage : "";
      view.pictures.push(damagePicture(roll, t("Falchion.damage", { damage }), formula));
    } else if (blow.damage && card.message.isOwner) {
      view.buttons.push(button("damage", t("Falchion.rollDamage"), () => rollDamage(card), true));
    }
    if (card.action === "attack" && card.foe.uuid && !actorByUuid(card.foe.uuid))
      view.notes.push({ text: t("Refusal.actorGone", { name: card.foe.name }), tone: "muted" });
    if (blow.rider) view.notes.push({ text: t("Falchion.rider", { rider: blow.rider }) });
    const field = { name: "setDamage", label: t("Models.Falchion.damage") };
    const run = (typed: string): Promise<void> =>
      card.write({ ruling: { damage: isBlank(typed) ? null : readNumber(field, typed, DAMAGE) } });
    if (game.user.isGM) view.more.push({ kind: "text", ...field, value: damage === null ? "" : numeral(damage), run });
  } else if (hasRiposte(card)) {
    const total = t("Falchion.riposte", { damage: ownDamageOf(card) });
    view.pictures.push(damagePicture(rollsOf(card).riposte, total, card.riposte));
  }
  view.notes.push(...deliveryNotes(card, [card.actor]));
}
