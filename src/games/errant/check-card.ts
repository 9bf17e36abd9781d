import { numeral, percent, t } from "../../foundry/i18n.ts";
import { ANY_SCORE } from "../../rules/arguments.ts";
import { checkOdds, isAutomatic, judgeCheck, type Check } from "../../rules/errant/check.ts";
import { D20Card } from "../../table/cards/d20-card.ts";
import { integer } from "../../table/cards/fields.ts";
import type { Ruling } from "../../table/cards/roll-card.ts";
import type { CardView } from "../../table/cards/view.ts";
import { isBlank, readNumber } from "../../table/input.ts";
import { spellSum } from "../../table/rolls/terms.ts";
import { ErrantRoll } from "./roll.ts";

export class CheckCard extends D20Card {
  declare readonly attribute: number;
  declare readonly dv: number;
  declare readonly ruling: Ruling & { readonly dv: number | null };

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), attribute: integer(ANY_SCORE, 0), dv: integer(ANY_SCORE, 0) };
  }

  protected static override rulingSchema(): foundry.data.fields.DataSchema {
    return { ...super.rulingSchema(), dv: integer() };
  }

  get game(): string {
    return "errant";
  }

  get check(): Check {
    return { attribute: this.attribute, dv: this.ruling.dv ?? this.dv };
  }

  protected override get showsStakes(): boolean {
    return true;
  }

  protected override get automatic(): boolean {
    return isAutomatic(this.check.dv);
  }

  protected get difficultyChanged(): boolean {
    return this.check.dv !== this.dv;
  }

  protected succeeds(die: number): boolean {
    return judgeCheck({ ...this.check, die }).success;
  }

  protected createRoll(): ErrantRoll {
    return ErrantRoll.for(this.check);
  }

  protected override describe(view: CardView): void {
    super.describe(view);
    const { attribute, dv } = this.check;
    const odds = percent(checkOdds(this.check));
    view.facts.push(t(this.automatic ? "Errant.automatic" : "Errant.range", { dv: numeral(dv), attribute, odds }));
    if (this.difficultyChanged) view.facts.push(t("Errant.rolledAt", { dv: numeral(this.dv) }));
    else if (this.terms.length > 1) view.facts.push(t("Card.sum", { sum: spellSum(this.terms), total: numeral(dv) }));
    if (!game.user.isGM) return;
    const field = { name: "dv", label: t("Errant.dv") };
    const run = (typed: string): Promise<void> => this.rule({ dv: isBlank(typed) ? null : readNumber(field, typed) });
    view.more.push({ kind: "text", ...field, value: String(dv), run });
  }
}
