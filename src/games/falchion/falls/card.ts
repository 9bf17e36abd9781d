// F11, house: the card that announces 0 HP. A drifter's offers two ways up, and a creature's tests its companions.
import { t } from "../../../foundry/i18n.ts";
import { hpOnRising } from "../../../rules/falchion/battle.ts";
import { actorByUuid, actorsInPlay, ownedActor, portraitOf } from "../../../table/actors.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { Card, speaksFor, withFields, type Dependency } from "../../../table/cards/card.ts";
import { deliveryNotes, type Delivering, type Delivery } from "../../../table/cards/deliveries.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { liveChange } from "../../../table/changes/record.ts";
import type { Options } from "../../../table/forms/form.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { flagField, lineField, listField, wholeField, ENDLESS } from "../../../table/models/fields.ts";
import { systemOf } from "../../../table/models/system.ts";
import { ANSWER, answerTo } from "../../../table/rolls/answers.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { DrifterModel } from "../models/drifter.ts";
import { fighterOf, hasFallen, isDrifter } from "../models/fighter.ts";
import { FalchionCheckCard } from "../rolls/card.ts";
import { offerMorale } from "../rolls/morale.ts";
import { fallsOf } from "./fall.ts";

const RISE = "rise";

const Fields = withFields(Card, () => ({
  actorUuid: lineField(),
  name: lineField(),
  img: lineField(),
  isDrifter: flagField(),
  /** Which of the actor's falls it is. */
  count: wholeField(ENDLESS),
  /** One of each kind of creature that stood with it. */
  companions: listField(lineField()),
}));

export class FallCard extends Fields implements Delivering {
  get game(): string {
    return "falchion";
  }

  get #actor(): Actor.Implementation | null {
    return actorByUuid(this.actorUuid);
  }

  /** The card is posted just before the actor's count rises. */
  get #isCurrent(): boolean {
    const actor = this.#actor;
    return actor !== null && hasFallen(actor) && fallsOf(actor).count <= this.count;
  }

  get #tries(): FalchionCheckCard[] {
    return cardsAbout(this)
      .filter((card) => card instanceof FalchionCheckCard)
      .filter((card) => card.isPublic && speaksFor(card, card.actorUuid));
  }

  override get asksOnce(): boolean {
    return true;
  }

  override get isKeptWhileRead(): boolean {
    return true;
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid, ...this.companions];
  }

  deliveries(): Delivery[] {
    const actor = this.#actor;
    const max = fighterOf(actor)?.hp.max;
    if (!actor || !max || !this.isDrifter) return [];
    const hasRisen = liveChange(actor, { card: this.id, key: RISE });
    const success = this.#tries.find((card) => card.success);
    const words = { name: this.name, hp: hpOnRising(max) };
    if (!success) {
      // A ruling has taken away the roll that raised them.
      const line = { text: t("Falchion.Fall.overruled", words), label: t("Falchion.takeBack") };
      const describe: Delivery["describe"] = () => ({ text: "", edits: [] });
      return hasRisen?.version === RISE ? [{ actor, key: RISE, version: "", ...line, describe, runs: "atOnce" }] : [];
    }
    const describe: Delivery["describe"] = () => ({
      text: t("Falchion.Fall.rises", words),
      edits: [
        { path: "hp.value", expect: 0 },
        { path: "hp.value", add: words.hp, range: { max } },
      ],
      restsOn: [{ card: success.id, key: ANSWER.key }],
    });
    const line = { text: t("Falchion.Fall.mayRise", words), label: t("Falchion.Fall.rise") };
    const rise = { actor, key: RISE, version: RISE, ...line, describe };
    return hasRisen || this.#isCurrent ? [{ ...rise, runs: "atOnce" }] : [];
  }

  view(): CardView {
    const { name } = this;
    const kind = this.isDrifter ? "drifter" : "creature";
    const view = blankView(t(`Falchion.Fall.Title.${kind}`), name);
    view.portrait = portraitOf(name, this.img);
    const isOver = this.#actor !== null && !this.#isCurrent;
    view.verdict = isOver
      ? { text: t("Falchion.Fall.over"), tone: "neutral" }
      : { text: t("Falchion.Fall.verdict"), tone: this.isDrifter ? "failure" : "success" };
    if (this.#isCurrent) {
      view.facts.push(t(`Falchion.Fall.Next.${kind}`, { name }));
      for (const uuid of this.companions) offerMorale(this, view, actorByUuid(uuid), "Falchion.Morale.sawFall");
    }
    if (this.isDrifter) this.#describeTries(view);
    return view;
  }

  #describeTries(view: CardView): void {
    const tries = this.#tries;
    for (const { name, actorUuid } of tries.filter(({ success }) => !success)) {
      const key = actorUuid === this.actorUuid ? "Falchion.Fall.clungInVain" : "Falchion.Fall.tendedInVain";
      view.notes.push({ text: t(key, { name }), tone: "muted" });
    }
    view.notes.push(...deliveryNotes(this, [this.#actor]));
    if (!this.#isCurrent || tries.some(({ success }) => success)) return;
    if (this.#actor?.isOwner && !answerTo(this, this.actorUuid))
      view.buttons.push(button("cling", t("Falchion.Fall.cling"), () => this.#cling(), true));
    if (actorsInPlay().some((actor) => actor.isOwner && this.#mayTend(actor)))
      view.buttons.push(button("tend", t("Falchion.Fall.tend", { name: this.name }), () => this.#tend()));
  }

  #mayTend(actor: Actor.Implementation): boolean {
    return isDrifter(actor) && !hasFallen(actor) && !answerTo(this, actor.uuid);
  }

  #cling(): Promise<void> {
    const options = { primary: "wil", secondary: "foc", approach: t("Falchion.Fall.cling") };
    return this.#try(ownedActor(this.actorUuid, this.name), options);
  }

  async #tend(): Promise<void> {
    const actor = await pickActor(this.game, (each) => this.#mayTend(each));
    if (!actor) return;
    const skill = systemOf(actor, DrifterModel).skillNamed(t("Falchion.Fall.skill"))?.parent.id ?? undefined;
    const approach = t("Falchion.Fall.tend", { name: this.name });
    await this.#try(actor, { primary: "mnd", secondary: "foc", skill, approach });
  }

  #try(actor: Actor.Implementation, options: Options): Promise<void> {
    const { name, id: about } = this;
    const words = { onSuccess: t("Falchion.Fall.ifWorks", { name }), onFailure: t("Falchion.Fall.ifFails", { name }) };
    return rollFromClick(actor, { ...options, ...words, about, offers: false, visibility: "public" }, false);
  }
}
