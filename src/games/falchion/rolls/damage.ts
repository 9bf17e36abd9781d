import { numeral, t } from "../../../foundry/i18n.ts";
import { DAMAGE, damageTaken, whoIsHurt } from "../../../rules/falchion/battle.ts";
import { clamp } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { deliveryNotes, type Delivery } from "../../../table/cards/deliveries.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { liveChange } from "../../../table/changes/record.ts";
import { numberedDice } from "../../../table/dice.ts";
import { isBlank, readNumber } from "../../../table/input.ts";
import { wornArmour } from "../models/armour.ts";
import { CreatureModel } from "../models/creature.ts";
import { DrifterModel } from "../models/drifter.ts";
import type { FalchionCheckCard } from "./card.ts";
import { chooseFoe } from "./foe.ts";
import { FalchionRoll } from "./roll.ts";

const lands = ({ action, success }: FalchionCheckCard): boolean =>
  success !== null && whoIsHurt({ action, success }) !== null;

const damageRoll = ({ message }: FalchionCheckCard): Roll | undefined =>
  message.rolls.find((roll) => !(roll instanceof FalchionRoll));

/** Before armour. Null until it is rolled, or the GM has set it. */
function damageOf(card: FalchionCheckCard): number | null {
  const total = damageRoll(card)?.total;
  return (
    card.ruling.damage ?? (Number.isFinite(total) ? clamp(Math.floor(Number(total)), { ...DAMAGE, min: 1 }) : null)
  );
}

/** F8: a hit hurts the creature, and a failed defence the drifter. The GM's 0 hurts nobody. */
export function damageDeliveries(card: FalchionCheckCard): Delivery[] {
  const actor = card.action === "attack" ? actorByUuid(card.foe.uuid) : card.actor;
  const system = actor?.system;
  if (!actor || !(system instanceof DrifterModel || system instanceof CreatureModel)) return [];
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
    const [roll, damage] = [damageRoll(card), damageOf(card)];
    if (damage !== null) {
      const dice = numberedDice(roll ? [roll] : []);
      const formula = ruling.damage === null ? blow.damage : "";
      const picture = {
        ...dice,
        partial: "errantry.falchion-damage",
        total: t("Falchion.damage", { damage }),
        formula,
      };
      view.pictures.push(picture);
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
  }
  view.notes.push(...deliveryNotes(card));
}
