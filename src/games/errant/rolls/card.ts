import { numeral, percent, t } from "../../../foundry/i18n.ts";
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { ATTRIBUTES, checkOdds, isAutomatic, judgeCheck, type Check } from "../../../rules/errant/check.ts";
import { D20 } from "../../../rules/numbers.ts";
import type { Occasion } from "../../../rules/outcomes.ts";
import { cardOrKept, withFields } from "../../../table/cards/card.ts";
import { changeNotes } from "../../../table/cards/change-notes.ts";
import type { CardView, Note } from "../../../table/cards/view.ts";
import { facesOf, numberedDice } from "../../../table/dice.ts";
import { formatSum, total, type Term } from "../../../table/forms/terms.ts";
import { isBlank } from "../../../table/input.ts";
import {
  choiceField,
  flagField,
  groupField,
  keyedField,
  lineField,
  optionalWholeField,
  wholeField,
} from "../../../table/models/fields.ts";
import { D20Card } from "../../../table/rolls/d20-card.ts";
import { rulingFields } from "../../../table/rolls/roll-card.ts";
import { aidFor } from "./aid-card.ts";
import { readTypedDv } from "./dv.ts";
import { ErrantRoll } from "./roll.ts";

const Fields = withFields(D20Card, () => ({
  /** The score that was rolled against. */
  attribute: wholeField(ANY_SCORE),
  /** The attribute that the Check called for. */
  called: choiceField(ATTRIBUTES, "phys"),
  dv: wholeField(ANY_SCORE),
  action: lineField(),
  /** The name of whoever a save is against. */
  cause: lineField(),
  /** Rerolls whose price was taken back, by `r` and their place among the message's rolls. */
  undoneRolls: keyedField(flagField()),
  ruling: groupField({ ...rulingFields(), dv: optionalWholeField(ANY_SCORE) }),
}));

export class ErrantCheckCard extends Fields {
  get game(): string {
    return "errant";
  }

  protected get gameTags(): string[] {
    return [this.action, this.called];
  }

  /** The book says what an exchange of a negotiation does, so only outcomes written for exchanges suit one. */
  override get occasion(): Occasion | null {
    const occasion = super.occasion;
    return occasion?.tags.includes("exchange") ? { ...occasion, only: ["exchange"] } : occasion;
  }

  /** The DV that the die was rolled at, and its parts. */
  protected get asked(): { dv: number; terms: readonly Term[] } {
    return { dv: this.dv, terms: this.terms };
  }

  /** As it now stands, after the GM's ruling and any aid. */
  get check(): Check {
    return {
      attribute: this.attribute,
      dv: total([{ label: "", value: this.ruling.dv ?? this.asked.dv }, ...aidFor(this)]),
    };
  }

  /** The rolls that count towards the result, of which the last stands. */
  protected get rolls(): readonly Roll[] {
    return this.message.rolls.filter((_roll, place) => !this.undoneRolls[`r${place}`]);
  }

  override get die(): number | null {
    return this.#faces.at(-1) ?? null;
  }

  get #faces(): number[] {
    return this.rolls.flatMap((roll) => facesOf(roll, D20));
  }

  /** An NPC's score is its Threat + 8, which is not for those who cannot read its sheet. */
  get #isForeign(): boolean {
    const { actor, message } = this;
    if (game.user.isGM || !message.author?.isGM || actor?.hasPlayerOwner) return false;
    return !actor?.testUserPermission(game.user, "OBSERVER");
  }

  /** The save at 0 HP has outcomes of its own, and so have the Checks of a Downtime Turn. */
  protected override get showsStakes(): boolean {
    const asker = cardOrKept(this.about)?.message.type;
    return !this.#isForeign && asker !== "errantDefence" && asker !== "errantUndertaking";
  }

  protected override get automatic(): boolean {
    return isAutomatic(this.check.dv);
  }

  protected get difficultyChanged(): boolean {
    return (this.ruling.dv ?? this.asked.dv) !== this.asked.dv;
  }

  protected succeeds(die: number): boolean {
    return judgeCheck({ ...this.check, die }).success;
  }

  protected createRoll(): ErrantRoll {
    return ErrantRoll.for(this.check);
  }

  /** What the roll cost its roller, or did to them. */
  protected changeNotes(): Note[] {
    return changeNotes(this.actor, this.id);
  }

  protected override describe(view: CardView): void {
    super.describe(view);
    const { check } = this;
    const { dv, terms } = this.asked;
    const sum = terms.length > 1 ? formatSum(terms) : terms[0]?.label;
    const values = { dv: numeral(check.dv), attribute: check.attribute, odds: percent(checkOdds(check)) };
    if (this.cause) view.subtitle += ` · ${t("Errant.Save.cause", { name: this.cause })}`;
    const range = this.#isForeign ? "Calls.dv" : "Errant.range";
    if (this.#isForeign && view.pictures.pop()) view.pictures.push(numberedDice(this.rolls.slice(-1)));
    view.facts.push(
      t(this.automatic ? "Errant.automatic" : isAutomatic(check.dv) ? "Errant.cannotFail" : range, values),
    );
    // A Check that began with no die was not rolled at its first DV.
    const before = this.rolls[0]?.dice.length ? "Errant.rolledAt" : "Errant.setAt";
    if (this.difficultyChanged) view.facts.push(t(before, { dv: numeral(dv) }));
    else if (sum && sum !== t("Errant.dv")) view.facts.push(t("Card.sum", { sum, total: numeral(dv) }));
    const earlier = this.#faces.slice(0, -1);
    if (earlier.length) view.facts.push(t("Errant.rerolled", { faces: earlier.join(", ") }));
    view.notes.push(...aidFor(this).map(({ label }) => ({ text: label })), ...this.changeNotes());
    if (!game.user.isGM) return;
    const field = { name: "dv", label: t("Errant.dv") };
    const run = (typed: string): Promise<void> => {
      const read = isBlank(typed) ? null : readTypedDv(field, typed, this.action === "save");
      return this.write({ ruling: { dv: read && read.dv + (read.relative ? dv : 0) } });
    };
    view.more.push({ kind: "text", ...field, value: String(this.ruling.dv ?? this.asked.dv), run });
  }
}
