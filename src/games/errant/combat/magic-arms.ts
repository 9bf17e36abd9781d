// True Strikes and Deflects, which are spent on a card after its dice are rolled.
import { t } from "../../../foundry/i18n.ts";
import { payAndWrite } from "../../../table/cards/post.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { Refusal } from "../../../table/input.ts";
import { spendCharge } from "../inventory/edits.ts";
import type { ErrantGearModel } from "../models/gear.ts";
import { CHARGE, type CombatCard } from "./combat-card.ts";

async function useCharge(card: CombatCard, actor: Actor.Implementation, gear: ErrantGearModel): Promise<void> {
  const cost = { key: CHARGE, describe: (): Described => spendCharge(gear), onUndo: { charged: false } };
  if (!(await payAndWrite<CombatCard>(card, actor, cost, { charged: true }))) throw new Refusal(t("Refusal.stale"));
}

/** A button for each of these that has a charge left. A card takes one. */
export function offerCharges(view: CardView, card: CombatCard, arms: readonly (ErrantGearModel | null)[]): void {
  const { mine } = card;
  if (!mine || card.isOver || card.usesCharge) return;
  const charged = [...new Set(arms)].flatMap((gear) => (gear?.chargesLeft ? gear : []));
  for (const gear of charged) {
    const words = { charge: t(`Magic.Charge.${gear.kind}`), name: gear.parent.name, left: gear.chargesLeft };
    const label = t(charged[1] ? "Magic.useOf" : "Magic.use", words);
    view.buttons.push(button(`charge-${gear.id}`, label, () => useCharge(card, mine, gear)));
  }
}
