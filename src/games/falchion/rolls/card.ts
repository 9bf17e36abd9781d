import { actorByUuid } from "../../../table/actors.ts";
import { numeral, percent, t } from "../../../foundry/i18n.ts";
import type { ActionKind } from "../../../rules/action-kinds.ts";
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { ACTIONS, DAMAGE, NATURAL_EFFECTS } from "../../../rules/falchion/battle.ts";
import { checkOdds, DIFFICULTIES, DIFFICULTY_BONUS, judgeCheck, targetNumber } from "../../../rules/falchion/check.ts";
import type { Check, Difficulty } from "../../../rules/falchion/check.ts";
import { D20 } from "../../../rules/numbers.ts";
import { withFields, type Dependency } from "../../../table/cards/card.ts";
import type { Delivering, Delivery } from "../../../table/cards/deliveries.ts";
import type { CardControl, CardView } from "../../../table/cards/view.ts";
import { facesOf } from "../../../table/dice.ts";
import { formatSum } from "../../../table/forms/terms.ts";
import { isBlank, MODIFIER, readNumber } from "../../../table/input.ts";
import {
  choiceField,
  groupField,
  lineField,
  optionalChoiceField,
  optionalWholeField,
  wholeField,
} from "../../../table/models/fields.ts";
import type { Proposal, Shared } from "../../../table/outcomes/effects.ts";
import { D20Card } from "../../../table/rolls/d20-card.ts";
import { rulingFields, type Setback } from "../../../table/rolls/roll-card.ts";
import { allowsStrike, strikeWithOutcome } from "./counterattack.ts";
import { basisOfBlow, damageDeliveries, describeDamage } from "./damage.ts";
import { difficultyOptions, situationTerms } from "./difficulty.ts";
import { offerMoraleAtHalf } from "./morale.ts";
import { describeNaturals, naturalDependencies, naturalOffers, naturalStands, takesBlow } from "./naturals.ts";
import { FalchionRoll } from "./roll.ts";

const Fields = withFields(D20Card, () => ({
  /** The drifter's own share of the target. */
  scores: groupField({
    primary: wholeField(ANY_SCORE),
    secondary: wholeField(ANY_SCORE),
    skill: wholeField(ANY_SCORE),
    modifier: wholeField(ANY_SCORE),
  }),
  difficulty: choiceField(DIFFICULTIES, "standard"),
  threat: wholeField(ANY_SCORE),
  action: choiceField(ACTIONS, "check"),
  /** The creature that it was rolled against. */
  foe: groupField({ uuid: lineField(), name: lineField() }),
  /** The formula and rider of the weapon or the creature's attack, as they were at the time. */
  blow: groupField({ damage: lineField(), rider: lineField() }),
  /** The id of the weapon that an attack was made with. */
  weapon: lineField(),
  /** A defence's counterattack, as a formula. It is rolled with a natural 1. */
  riposte: lineField(),
  /** The sorcery or hexcite that was cast, and what it does. */
  cast: groupField({ name: lineField(), text: lineField() }),
  ruling: groupField({
    ...rulingFields(),
    difficulty: optionalChoiceField(DIFFICULTIES),
    threat: optionalWholeField(ANY_SCORE),
    damage: optionalWholeField(DAMAGE),
    /** Older cards hold a natural's effect here. It is now their outcome. */
    effect: optionalChoiceField(NATURAL_EFFECTS),
    effectText: lineField(),
  }),
}));

export class FalchionCheckCard extends Fields implements Delivering {
  get game(): string {
    return "falchion";
  }

  protected get gameTags(): string[] {
    const natural = this.ruling.effect ? null : this.standingNatural;
    return [this.action, ...(natural ? [natural === 1 ? "critical" : "fumble"] : [])];
  }

  /** A sorcery has no use for a blade's mishaps. */
  override get special(): string | undefined {
    return this.cast.name ? "magic" : super.special;
  }

  override get actionKind(): ActionKind | undefined {
    return this.cast.name ? "magic" : super.actionKind;
  }

  override get ownOffers(): Proposal[] {
    return naturalOffers(this);
  }

  override basisOf(outcome: Proposal): string {
    return takesBlow(this, outcome) ? basisOfBlow(this) : "";
  }

  override get bearsOutTaken(): boolean {
    const { basis } = this.taken;
    return (!basis || basis === basisOfBlow(this)) && (naturalStands(this) ?? super.bearsOutTaken);
  }

  override get shared(): Shared<void> | undefined {
    return strikeWithOutcome(this);
  }

  /** F7: only a plain check looks to the roller's target, which may be a friend or left over from another roll. */
  override get opponent(): Actor.Implementation | null {
    return this.action === "check" && !this.foe.name ? super.opponent : actorByUuid(this.foe.uuid);
  }

  get #difficulty(): Difficulty {
    return this.ruling.difficulty ?? this.difficulty;
  }

  get #threat(): number {
    return this.ruling.threat ?? this.threat;
  }

  /** Damage may be rolled on a d20 too. */
  override get die(): number | null {
    const checks = this.message.rolls.filter((roll) => roll instanceof FalchionRoll);
    return checks.flatMap((roll) => facesOf(roll, D20)).at(-1) ?? null;
  }

  get check(): Check {
    return { ...this.scores, difficulty: DIFFICULTY_BONUS[this.#difficulty], threat: this.#threat };
  }

  get natural(): 1 | 20 | null {
    const { die } = this;
    return die === null ? null : judgeCheck({ ...this.check, die }).natural;
  }

  /** Null also if the GM has overruled it. */
  get standingNatural(): 1 | 20 | null {
    const { natural } = this;
    return this.success === (natural === 1) ? natural : null;
  }

  /** S4: a natural 20 is offered as a fumble. */
  override get setback(): Setback | null {
    const setback = super.setback;
    return setback && { ...setback, fumble: this.natural === 20 };
  }

  protected get difficultyChanged(): boolean {
    return this.#difficulty !== this.difficulty || this.#threat !== this.threat || this.ruling.damage !== null;
  }

  /** A counterattack is made once. */
  override get asksOnce(): boolean {
    return allowsStrike(this);
  }

  deliveries(): Delivery[] {
    return damageDeliveries(this);
  }

  protected succeeds(die: number): boolean {
    return judgeCheck({ ...this.check, die }).success;
  }

  protected createRoll(): FalchionRoll {
    return FalchionRoll.for(this.check);
  }

  override get dependsOn(): Dependency[] {
    return [...super.dependsOn, this.foe.uuid, ...naturalDependencies(this)];
  }

  protected override describe(view: CardView): void {
    super.describe(view);
    const { check, cast } = this;
    const sum = formatSum([...this.terms, ...situationTerms(this.#difficulty, this.#threat)]);
    view.facts.push(t("Falchion.sum", { sum, target: numeral(targetNumber(check)), odds: percent(checkOdds(check)) }));
    if (this.foe.name) view.subtitle += ` · ${t("Falchion.versus", { name: this.foe.name })}`;
    if (game.user.isGM) view.more.push(...this.#adjustments());
    if (cast.text && this.success) view.notes.push({ text: cast.text });
    describeNaturals(this, view);
    describeDamage(this, view);
    offerMoraleAtHalf(this, view);
  }

  #adjustments(): CardControl[] {
    const threat = { name: "threat", label: t("Falchion.threat") };
    return [
      {
        kind: "select",
        name: "difficulty",
        label: t("Falchion.difficulty"),
        value: this.#difficulty,
        options: difficultyOptions(),
        run: (difficulty) => this.write({ ruling: { difficulty: DIFFICULTIES.find((id) => id === difficulty) } }),
      },
      {
        kind: "text",
        ...threat,
        value: numeral(this.#threat),
        run: (typed) => this.write({ ruling: { threat: isBlank(typed) ? null : readNumber(threat, typed, MODIFIER) } }),
      },
    ];
  }
}
