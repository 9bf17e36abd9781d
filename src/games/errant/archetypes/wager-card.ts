import { plural, t } from "../../../foundry/i18n.ts";
import { judgeBargain, wagerHolds } from "../../../rules/errant/deviant.ts";
import { D10 } from "../../../rules/errant/dice.ts";
import { actorByUuid, portraitOf } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { deliveryNotes, type Delivery } from "../../../table/cards/deliveries.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { facesOf, numberedDice } from "../../../table/dice.ts";
import { flagField, lineField, optionalChoiceField, wholeField } from "../../../table/models/fields.ts";

const PICKS = ["own", "hidden"] as const;

const Fields = withFields(Card, () => ({
  actorUuid: lineField(),
  name: lineField(),
  proficiency: lineField(),
  claim: lineField(),
  jettons: wholeField({ initial: 1, min: 1, max: 999 }),
  bargain: flagField(),
  pick: optionalChoiceField(PICKS),
}));

/**
 * A Deviant's claim, backed by Jettons. In a devil's bargain the hidden die is rolled only once the player has picked:
 * the odds are the same, nobody can peek at it, and no GM need be online.
 */
export class WagerCard extends Fields {
  get game(): string {
    return "errant";
  }

  /** Null while a bargain waits for its pick. */
  get #outcome(): { holds: boolean; regained: number } | null {
    const { jettons, pick } = this;
    const [own, hidden] = this.message.rolls.flatMap((roll) => facesOf(roll, D10));
    if (own && !this.bargain) return { holds: wagerHolds({ jettons, die: own }), regained: 0 };
    return own && hidden && pick ? judgeBargain({ jettons, own, hidden, pick }) : null;
  }

  deliveries(): Delivery[] {
    const actor = actorByUuid(this.actorUuid);
    const regained = this.#outcome?.regained;
    if (!actor || !regained) return [];
    const text = plural("Wager.regained", regained);
    const edits: Edit[] = [{ path: "resource.spent", add: -regained }];
    return [
      {
        actor,
        key: "regained",
        version: "",
        text,
        label: t("Archetype.apply"),
        runs: "atOnce",
        describe: () => ({ text, edits }),
      },
    ];
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid];
  }

  view(): CardView {
    const { pick, jettons } = this;
    const actor = actorByUuid(this.actorUuid);
    const outcome = this.#outcome;
    const view = blankView(
      t(this.bargain ? "Wager.bargain" : "Wager.title"),
      [this.name, this.proficiency].filter(Boolean).join(" · "),
    );
    view.portrait = portraitOf(this.name, actor?.img ?? null);
    const picture = numberedDice(this.message.rolls);
    const dice = picture.dice.map((die, index) => ({ ...die, dropped: pick !== null && PICKS[index] !== pick }));
    view.pictures.push(Object.assign(picture, { dice }));
    if (this.claim) view.facts.push(t("Wager.claimed", { claim: this.claim }));
    view.facts.push(t("Wager.range", { jettons }));
    if (pick) view.facts.push(t(`Wager.Picked.${pick}`));
    if (outcome) {
      const tone = outcome.holds ? "success" : "failure";
      view.verdict = { text: t(`Wager.${tone}`), tone };
      if (!outcome.holds) view.notes.push({ text: t(pick === "hidden" ? "Wager.worse" : "Wager.counterclaim") });
    } else {
      view.verdict = { text: t("Wager.which"), tone: "neutral" };
      if (this.message.isOwner)
        view.buttons.push(...PICKS.map((id) => button(id, t(`Wager.Pick.${id}`), () => this.#choose(id))));
    }
    view.notes.push(...deliveryNotes(this, [actor]));
    return view;
  }

  async #choose(pick: (typeof PICKS)[number]): Promise<void> {
    const hidden = await new Roll("1d10").evaluate({ allowInteractive: false });
    await this.write({ pick }, [hidden]);
  }
}
