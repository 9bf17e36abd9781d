import { numeral, percent, t } from "../../foundry/i18n.ts";
import { ANY_SCORE } from "../../rules/arguments.ts";
import { checkOdds, DIFFICULTIES, DIFFICULTY_BONUS, judgeCheck, targetNumber } from "../../rules/falchion/check.ts";
import type { Check, Difficulty } from "../../rules/falchion/check.ts";
import { D20Card } from "../../table/cards/d20-card.ts";
import { choice, group, integer } from "../../table/cards/fields.ts";
import type { Ruling, Setback } from "../../table/cards/roll-card.ts";
import type { CardView } from "../../table/cards/view.ts";
import { spellSum } from "../../table/rolls/terms.ts";
import { difficultyOptions, situationTerms } from "./difficulty.ts";
import { FalchionRoll } from "./roll.ts";

export class CheckCard extends D20Card {
  /** The drifter's own share of the target. */
  declare readonly scores: Pick<Check, "primary" | "secondary" | "skill" | "modifier">;
  declare readonly difficulty: Difficulty;
  declare readonly threat: number;
  declare readonly ruling: Ruling & { readonly difficulty: Difficulty | null };

  static override defineSchema(): foundry.data.fields.DataSchema {
    const score = (): foundry.data.fields.DataField.Any => integer(ANY_SCORE, 0);
    return {
      ...super.defineSchema(),
      scores: group({ primary: score(), secondary: score(), skill: score(), modifier: score() }),
      difficulty: choice(DIFFICULTIES, "standard"),
      threat: score(),
    };
  }

  protected static override rulingSchema(): foundry.data.fields.DataSchema {
    return { ...super.rulingSchema(), difficulty: choice(DIFFICULTIES) };
  }

  get game(): string {
    return "falchion";
  }

  get #difficulty(): Difficulty {
    return this.ruling.difficulty ?? this.difficulty;
  }

  get check(): Check {
    return { ...this.scores, difficulty: DIFFICULTY_BONUS[this.#difficulty], threat: this.threat };
  }

  get natural(): 1 | 20 | null {
    const { die } = this;
    return die === null ? null : judgeCheck({ ...this.check, die }).natural;
  }

  /** S4: a natural 20 is offered as a fumble. */
  override get setback(): Setback | null {
    const setback = super.setback;
    return setback && { ...setback, fumble: this.natural === 20 };
  }

  protected get difficultyChanged(): boolean {
    return this.#difficulty !== this.difficulty;
  }

  protected succeeds(die: number): boolean {
    return judgeCheck({ ...this.check, die }).success;
  }

  protected createRoll(): FalchionRoll {
    return FalchionRoll.for(this.check);
  }

  protected override describe(view: CardView): void {
    super.describe(view);
    const { natural, check } = this;
    if (natural && view.verdict) view.verdict = { ...view.verdict, aside: t(`Falchion.Natural.${natural}`) };
    const sum = spellSum([...this.terms, ...situationTerms(this.#difficulty, this.threat)]);
    view.facts.push(t("Falchion.sum", { sum, target: numeral(targetNumber(check)), odds: percent(checkOdds(check)) }));
    if (!game.user.isGM) return;
    view.more.push({
      kind: "select",
      name: "difficulty",
      label: t("Falchion.difficulty"),
      value: this.#difficulty,
      options: difficultyOptions(),
      run: (difficulty) => this.rule({ difficulty }),
    });
  }
}
