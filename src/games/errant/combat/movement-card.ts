import { t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import { D4 } from "../../../rules/errant/dice.ts";
import { isImmobile } from "../../../rules/errant/inventory.ts";
import { movementFeet, shiftFeet } from "../../../rules/errant/movement.ts";
import { withFields } from "../../../table/cards/card.ts";
import { changeNotes } from "../../../table/cards/change-notes.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import type { CardView } from "../../../table/cards/view.ts";
import { facesOf, rollDice } from "../../../table/dice.ts";
import { flagField, wholeField } from "../../../table/models/fields.ts";
import { encumbranceOf, movementDiceOf } from "../inventory/load.ts";
import { suffers } from "../models/wound.ts";
import { CombatCard, whoIs } from "./combat-card.ts";

const Fields = withFields(CombatCard, () => ({
  dice: wholeField(),
  /** Whether their load or a wound should have kept them from moving at all. */
  immobile: flagField(),
}));

export class MovementCard extends Fields {
  view(): CardView {
    const faces = this.message.rolls.slice(0, 1).flatMap((roll) => facesOf(roll, D4));
    const feet = this.ruling.figure ?? movementFeet({ faces, dash: this.featTotal("dash") });
    const view = this.startView(t("Combat.movement"), this.name);
    view.verdict = {
      text: t("Combat.feet", { feet }),
      tone: "neutral",
      aside: t("Combat.shift", { feet: shiftFeet(this.dice) }),
    };
    this.drawDice(view, "dash");
    if (this.immobile) view.notes.push({ text: t("Combat.immobile", { name: this.name }), tone: "alarm" });
    view.notes.push(...changeNotes(this.actor, this.id));
    this.offerFeats(view, "dash");
    this.offerRuling(view, t("Combat.movement"), feet);
    return view;
  }
}

/** A mount gives its own `dice`, which depend on its riders and team. */
export async function rollMovement(actor: Actor.Implementation, dice = movementDiceOf(actor)): Posted {
  const immobile = isImmobile(encumbranceOf(actor)) || suffers(actor, "immobile");
  const visibility = pickedVisibility();
  const roll = await rollDice(dice ? `${dice}d4` : "0");
  return postCard({
    type: "errantMovement",
    system: { ...whoIs(actor), dice, immobile },
    rolls: [roll],
    actor,
    visibility,
  });
}
