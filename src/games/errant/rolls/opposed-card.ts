import { t } from "../../../foundry/i18n.ts";
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { judgeOpposed, type OpposedResult, type OpposedSide } from "../../../rules/errant/opposed.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { cardOrKept, withFields, type Card } from "../../../table/cards/card.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { button, type CardView, type Verdict } from "../../../table/cards/view.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { flagField, groupField, optionalWholeField, wholeField } from "../../../table/models/fields.ts";
import { RequestCard } from "../../../table/requests/request-card.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { rulingFields } from "../../../table/rolls/roll-card.ts";
import { ErrantCheckCard } from "./card.ts";
import { makesChecks } from "./cause.ts";
import { ErrantRoll } from "./roll.ts";

const TONES: Readonly<Record<OpposedResult, Verdict["tone"]>> = {
  first: "success",
  second: "failure",
  neither: "failure",
  tie: "neutral",
};

const isOpposed = (card: Card | null | undefined): card is OpposedCard => card instanceof OpposedCard;

const Fields = withFields(ErrantCheckCard, () => ({
  /** The GM's word on a tie, which may be written on either card: the round to roll, or a draw. */
  ruling: groupField({
    ...rulingFields(),
    dv: optionalWholeField(ANY_SCORE),
    round: wholeField({ initial: 1, min: 1, max: 999 }),
    draw: flagField(),
  }),
}));

/** E6: one side of an opposed Check. Each side is its roller's own card, and shows the result from that side. */
export class OpposedCard extends Fields {
  /** Either side's result rests on the other's card. */
  override get isKeptWhileRead(): boolean {
    return true;
  }

  override get asksOnce(): boolean {
    return true;
  }

  /** The request that set just two characters against each other, if this answers one. */
  get #duel(): RequestCard | null {
    const request = cardOrKept(this.about);
    return request instanceof RequestCard && request.asked.length === 2 ? request : null;
  }

  /** The two cards that meet: a duel's answers, or a card and the first to oppose it. */
  get #pair(): (Card | undefined)[] {
    const duel = this.#duel;
    if (duel) return duel.members.map(({ answer }) => answer);
    const target = cardOrKept(this.about);
    const lead = isOpposed(target) ? target : this;
    if (lead.withdrawn) return [];
    return [lead, cardsAbout(lead).find((card) => isOpposed(card) && card.actorUuid !== lead.actorUuid)];
  }

  /** Check `isContentVisible` before showing anything of it. */
  get rival(): OpposedCard | undefined {
    const pair = this.#pair.filter(isOpposed);
    return pair.some(({ id }) => id === this.id) ? pair.find(({ id }) => id !== this.id) : undefined;
  }

  override get opponent(): Actor.Implementation | null {
    const { rival } = this;
    return rival?.message.isContentVisible ? rival.actor : null;
  }

  get round(): number {
    return Math.max(this.ruling.round, this.rival?.ruling.round ?? 1);
  }

  protected override get rolls(): readonly Roll[] {
    const { round } = this;
    return super.rolls.filter(({ options }) => ((options as { round?: number }).round ?? 1) >= round);
  }

  protected override get automatic(): boolean {
    return false;
  }

  protected override createRoll(): ErrantRoll {
    return ErrantRoll.for(this.check, this.round);
  }

  get #side(): OpposedSide | null {
    const { die, ruling } = this;
    if (die === null || !this.message.isContentVisible || isAnimating(this.id)) return null;
    return { ...this.check, die, ruled: ruling.verdict && ruling.verdict === "success" };
  }

  /** With this side first. Null until this viewer can see both dice. */
  get result(): OpposedResult | null {
    const { rival } = this;
    const [first, second] = [this.#side, rival && rival.#side];
    return first && second ? judgeOpposed({ first, second }) : null;
  }

  /** Impact grades a win, and Position a loss, even that of a side that passed its Check. */
  protected override get diceSucceed(): boolean | null {
    const { result } = this;
    return !result || result === "tie" ? null : result === "first";
  }

  protected override describe(view: CardView): void {
    super.describe(view);
    const { rival, result, round, die } = this;
    if (round > 1) view.facts.push(t("Errant.Opposed.round", { round }));
    if (rival && result) this.#describeResult(view, rival, result);
    else if (die !== null) {
      view.verdict ??= {
        text: t(this.succeeds(die) ? "Errant.Opposed.passes" : "Errant.Opposed.fails"),
        tone: "neutral",
      };
      view.notes.push({ text: this.#waitingFor(rival), tone: "muted" });
    }
    const suits = (actor: Actor.Implementation): boolean => makesChecks(actor) && actor.uuid !== this.actorUuid;
    const open = !rival && !this.#duel && !isOpposed(cardOrKept(this.about));
    if (open && (game.user.isGM || game.actors.some((actor) => actor.isOwner && suits(actor))))
      view.buttons.push(button("oppose", t("Errant.Opposed.oppose"), () => this.#oppose(suits), true));
  }

  #waitingFor(rival?: OpposedCard): string {
    if (!rival) return t(isOpposed(cardOrKept(this.about)) ? "Errant.Opposed.late" : "Errant.Opposed.open");
    return rival.message.isContentVisible
      ? t("Errant.Opposed.waiting", { name: rival.name })
      : t("Errant.Opposed.private");
  }

  #describeResult(view: CardView, rival: OpposedCard, result: OpposedResult): void {
    const drawn = result === "tie" && (this.ruling.draw || rival.ruling.draw);
    const theirs = rival.die ?? 0;
    const aside = t(rival.succeeds(theirs) ? "Errant.Opposed.against" : "Errant.Opposed.againstFailed", {
      name: rival.name,
      die: theirs,
    });
    view.verdict = { text: t(`Errant.Opposed.Result.${drawn ? "draw" : result}`), tone: TONES[result], aside };
    if (result === "neither") view.notes.push({ text: t("Errant.Opposed.worse") });
    if (result !== "tie" || drawn) return;
    view.notes.push({ text: t("Errant.Opposed.tied") });
    if (!game.user.isGM) return;
    const round = this.round + 1;
    view.buttons.push(
      button("draw", t("Errant.Opposed.draw"), () => this.write({ ruling: { draw: true } })),
      button("again", t("Errant.Opposed.again"), () => this.write({ ruling: { round } }), true),
    );
  }

  async #oppose(suits: (actor: Actor.Implementation) => boolean): Promise<void> {
    const actor = await pickActor("errant", suits);
    const options = {
      action: "opposed",
      attribute: this.called,
      about: this.id,
      ...(!this.isPublic && { visibility: "gm" }),
    };
    if (actor) await rollFromClick(actor, options, true, ["action"]);
  }
}
