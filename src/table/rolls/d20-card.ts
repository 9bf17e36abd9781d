import { t } from "../../foundry/i18n.ts";
import { D20 } from "../../rules/numbers.ts";
import { button, type CardView } from "../cards/view.ts";
import { d20Strip, facesOf } from "../dice.ts";
import { RollCard, type Setback } from "./roll-card.ts";

/** A roll of one d20, drawn as a strip of twenty cells. */
export abstract class D20Card extends RollCard {
  /** Whether this face would succeed, as the card now stands. */
  protected abstract succeeds(die: number): boolean;

  /** A fresh roll for the card as it now stands. */
  protected abstract createRoll(): Roll;

  /** Whether the card succeeds with no die. */
  protected get automatic(): boolean {
    return false;
  }

  /** The latest d20 on the card, or null if none has been rolled. */
  get die(): number | null {
    return this.message.rolls.flatMap((roll) => facesOf(roll, D20)).at(-1) ?? null;
  }

  protected get diceSucceed(): boolean | null {
    const { die } = this;
    return this.automatic || (die === null ? null : this.succeeds(die));
  }

  /** S4: any failure may feed the alarm. */
  get setback(): Setback | null {
    return this.success === false ? { dice: 1, fumble: false, owed: false } : null;
  }

  override get nextRoll(): (() => Promise<void>) | null {
    return this.success === null && this.die === null ? (): Promise<void> => this.rollAgain() : null;
  }

  protected describe(view: CardView): void {
    const { die, automatic, nextRoll } = this;
    if (!automatic || die !== null) view.pictures.push(d20Strip((face) => this.succeeds(face), die));
    if (!nextRoll) return;
    view.verdict = { text: t("Card.needsRoll"), tone: "neutral" };
    if (this.message.isOwner) view.buttons.push(button("roll", t("Card.roll"), nextRoll, true));
  }

  freshRoll(): Promise<Roll> {
    return this.createRoll().evaluate({ allowInteractive: !this.message.blind });
  }

  /** Adds a roll and keeps the earlier ones. */
  async rollAgain(): Promise<void> {
    await this.write({}, [await this.freshRoll()]);
  }
}
