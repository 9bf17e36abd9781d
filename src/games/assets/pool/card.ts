import { plural, t } from "../../../foundry/i18n.ts";
import { buildPool, GUARANTEED, judgePool, THRESHOLD, type PoolResult } from "../../../rules/assets/pool.ts";
import { flag, integer, text } from "../../../table/cards/fields.ts";
import { RollCard, type Ruling, type Setback } from "../../../table/cards/roll-card.ts";
import type { CardView, Verdict } from "../../../table/cards/view.ts";
import { spellSum } from "../../../table/rolls/terms.ts";
import { diceRow } from "./pictures.ts";
import { PoolRoll } from "./roll.ts";
import { addThresholdControls } from "./threshold.ts";

interface PoolRuling extends Ruling {
  readonly threshold: number | null;
  readonly revealed: boolean | null;
  /** Whether the GM has changed a threshold that the players had seen. */
  readonly revised: boolean;
  readonly hint: string;
}

/** An Errant Assets test. */
export class PoolCard extends RollCard {
  declare readonly guaranteed: number;
  declare readonly guaranteedGuards: boolean;
  declare readonly threshold: number | null;
  declare readonly revealed: boolean;
  declare readonly ruling: PoolRuling;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      guaranteed: integer(GUARANTEED, 0),
      guaranteedGuards: flag(true),
      threshold: integer(THRESHOLD),
      revealed: flag(),
    };
  }

  protected static override rulingSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.rulingSchema(),
      threshold: integer(THRESHOLD),
      revealed: flag(null),
      revised: flag(),
      hint: text(),
    };
  }

  get game(): string {
    return "assets";
  }

  get faces(): number[] {
    return this.message.rolls.find((roll) => roll instanceof PoolRoll)?.faces ?? [];
  }

  get isRevealed(): boolean {
    return (this.ruling.revealed ?? this.revealed) && (this.ruling.threshold ?? this.threshold) !== null;
  }

  /** A4: the only way to read the threshold. To a player, a hidden one is the same as none. */
  get knownThreshold(): number | null {
    return this.isRevealed || game.user.isGM ? (this.ruling.threshold ?? this.threshold) : null;
  }

  get result(): PoolResult {
    const { faces, guaranteed, guaranteedGuards } = this;
    return judgePool({ faces, guaranteed, guaranteedGuards, threshold: this.knownThreshold });
  }

  get setback(): Setback | null {
    const { mistakes, fumble } = this.result;
    return mistakes ? { dice: mistakes, fumble, owed: true } : null;
  }

  protected get diceSucceed(): boolean | null {
    return this.result.success;
  }

  protected get difficultyChanged(): boolean {
    return this.isRevealed && this.ruling.revised;
  }

  protected describe(view: CardView): void {
    const { result, guaranteed, knownThreshold: threshold } = this;
    const successes = plural("Pool.successes", result.successes);
    view.verdict = this.#verdict(view.verdict, result, successes);
    view.pictures.push(diceRow(this.faces, { guaranteed }));

    const { size, lost } = buildPool({ parts: this.terms.map(({ value }) => value) });
    const sum = plural("Pool.sum", size, { sum: spellSum(this.terms) });
    view.facts.push(lost ? `${sum} · ${plural("Pool.lost", lost)}` : sum);
    const tally = [
      threshold === null ? successes : t("Pool.against", { successes, threshold }),
      result.overage && plural("Pool.surplus", result.overage),
    ];
    if (threshold !== null || result.fumble || this.ruling.verdict) view.facts.push(tally.filter(Boolean).join(" · "));

    if (this.ruling.hint && !this.isRevealed) view.notes.push({ text: t("Pool.hinted", { hint: this.ruling.hint }) });
    if (game.user.isGM) addThresholdControls(this, view);
    else if (this.success === null) view.notes.push({ text: t("Pool.waiting") });
  }

  /** A5: a fumble that meets the threshold still completes the action, and the card says both. */
  #verdict(graded: Verdict | undefined, { mistakes, fumble }: PoolResult, successes: string): Verdict {
    const aside = mistakes ? plural("Pool.mistakes", mistakes) : "";
    if (!fumble) return { text: successes, tone: "neutral", ...graded, aside };
    return this.success
      ? { text: t("Pool.doneButFumbled"), tone: "success", aside }
      : { text: t(graded ? "Pool.failedAndFumbled" : "Pool.fumble"), tone: "failure", aside };
  }
}
