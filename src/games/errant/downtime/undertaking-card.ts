import { t } from "../../../foundry/i18n.ts";
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { actorByUuid, lastPlace, portraitOf } from "../../../table/actors.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { Card, cardOrKept, withFields, type Dependency } from "../../../table/cards/card.ts";
import { deliveryNotes, type Delivery } from "../../../table/cards/deliveries.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { numberedDice } from "../../../table/dice.ts";
import { lossEdits, stackOf } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import { choiceField, lineField, listField, optionalWholeField, wholeField } from "../../../table/models/fields.ts";
import { ANSWER, answerTo } from "../../../table/rolls/answers.ts";
import { roll } from "../../../table/rolls/pipeline.ts";
import type { RollCard } from "../../../table/rolls/roll-card.ts";
import { rollTable } from "../../../table/tables.ts";
import { learnSorcery } from "../magic/learning.ts";
import { GEAR_TYPE, gearOf, type ErrantGearModel } from "../models/gear.ts";
import { isSolved, solving, sorceryIn } from "../models/grimoire.ts";
import type { Month } from "../models/month.ts";
import { downtimeTable } from "./news.ts";

export const UNDERTAKING_TYPE = "errantUndertaking";

const KINDS = ["consumption", "alchemy", "pact", "grimoire"] as const;

const Fields = withFields(Card, () => ({
  kind: choiceField(KINDS, "consumption"),
  actorUuid: lineField(),
  name: lineField(),
  title: lineField(),
  /** What it came to before any Check, such as the pennies wasted. */
  headline: lineField(),
  facts: listField(lineField()),
  attribute: choiceField(ATTRIBUTES, "phys"),
  /** Null if it calls for no Check. */
  dv: optionalWholeField(ANY_SCORE),
  /** The id of the item that it works on, or the words of the pact. */
  subject: lineField(),
  /** The room that an alchemical product takes. */
  quarters: wholeField(),
  mishap: lineField(),
}));

/** A part of a Downtime Turn that ends in an ordinary Check or save, with all that can change one. */
export class UndertakingCard extends Fields {
  get game(): string {
    return "errant";
  }

  override get asksOnce(): boolean {
    return true;
  }

  /** Deleting it escapes no save: the turn's card offers to put it back. */
  override get isKeptWhileRead(): boolean {
    return true;
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid];
  }

  get #answer(): RollCard | undefined {
    return answerTo(this, this.actorUuid);
  }

  /** Null until this viewer knows. */
  get #success(): boolean | null {
    return this.#answer?.message.isContentVisible ? this.#answer.success : null;
  }

  /** Whether its Check or save is still to be made, or the mishap of a failed save. */
  get awaitsRoll(): boolean {
    if (this.withdrawn || this.dv === null) return false;
    return !this.#answer || (this.kind === "consumption" && this.#success === false && !this.mishap);
  }

  async rollCheck(): Promise<void> {
    const { kind, attribute, dv, id, name, title } = this;
    const actor = actorByUuid(this.actorUuid);
    if (!actor) throw new Refusal(t("Refusal.actorGone", { name }));
    const options = { action: kind === "consumption" ? "save" : "check", attribute, dv, about: id, approach: title };
    await roll(actor, options, ["action", "attribute"]);
  }

  async #rollMishap(): Promise<void> {
    const { roll: die, rows } = await rollTable(downtimeTable("mishap"));
    await this.write({ mishap: rows.map(({ text }) => text).join(" ") }, [die]);
  }

  #brew(actor: Actor.Implementation): Described {
    const { subject, title: name, quarters } = this;
    const kit = stackOf(actor.items.get(subject));
    if (!kit) throw new Refusal(t("Alchemy.kitGone"));
    const system = { quarters, depletion: { value: 1, max: 1 } };
    const create = { type: GEAR_TYPE, name, system, sort: lastPlace(actor) } as const;
    return { text: t("Alchemy.made", { product: name }), edits: [...lossEdits(kit, 1), { create }] };
  }

  get #grimoire(): ErrantGearModel | undefined {
    const actor = actorByUuid(this.actorUuid);
    return actor ? gearOf(actor, "grimoire").find(({ id }) => id === this.subject) : undefined;
  }

  #solve(success: boolean): Described {
    const gear = this.#grimoire;
    if (!gear) throw new Refusal(t("Stack.gone", { name: this.title }));
    if (success) return { text: t("Solving.solved"), edits: solving(gear) };
    return { text: t("Solving.harder"), edits: [{ item: gear.id, path: "grimoire.failures", add: 1 }] };
  }

  #resolve(actor: Actor.Implementation, success: boolean): Described {
    if (this.kind === "grimoire") return this.#solve(success);
    if (!success) return { text: t(`Downtime.Failed.${this.kind}`), edits: [] };
    if (this.kind === "alchemy") return this.#brew(actor);
    const isSame = { path: "pact", expect: this.subject, orRefuse: t("Pact.changed") } as const;
    return { text: t("Pact.cleared"), edits: [isSame, { path: "pact", set: "" }] };
  }

  deliveries(): Delivery[] {
    const [actor, answer, success] = [actorByUuid(this.actorUuid), this.#answer, this.#success];
    if (!actor || !answer || success === null || this.kind === "consumption") return [];
    const restsOn = [{ card: answer.id, key: ANSWER.key }];
    const words = { text: t("Downtime.resultWaits"), label: t("Downtime.applyResult") };
    const describe = (): Described => ({ ...this.#resolve(actor, success), restsOn });
    return [{ actor, key: "result", version: String(success), ...words, describe, runs: "atOnce" }];
  }

  view(): CardView {
    const { title, name, headline, dv, kind } = this;
    const actor = actorByUuid(this.actorUuid);
    const view = blankView(title, name);
    view.portrait = portraitOf(name, actor?.img ?? null);
    if (headline) view.verdict = { text: headline, tone: "neutral" };
    if (this.message.rolls.length) view.pictures.push(numberedDice(this.message.rolls));
    view.facts.push(...this.facts);
    view.notes.push(...deliveryNotes(this, [actor]));
    if (dv !== null && !this.#answer) {
      const words = { attribute: t(`Errant.Attribute.${this.attribute}`), dv };
      const label = t(kind === "consumption" ? "Errant.Title.save" : "Errant.Title.check", words);
      view.notes.push({ text: t(kind === "consumption" ? "Consumption.mustSave" : "Downtime.mustCheck", words) });
      if (actor?.isOwner) view.buttons.push(button("check", label, () => this.rollCheck(), true));
    } else if (kind === "consumption") this.#describeMorning(view);
    const gear = this.#success && actor?.isOwner ? this.#grimoire : undefined;
    if (gear && isSolved(gear) && !sorceryIn(gear))
      view.buttons.push(button("learn", t("Grimoire.write"), () => learnSorcery(gear), true));
    return view;
  }

  #describeMorning({ notes, buttons }: CardView): void {
    const { mishap, dv } = this;
    if (dv === null || this.#success) notes.push({ text: t("Consumption.noMishap"), tone: "muted" });
    else if (this.#success === null) notes.push({ text: t("Consumption.unseen"), tone: "muted" });
    else if (mishap) notes.push({ text: t("Consumption.mishap", { mishap }), tone: "alarm" });
    else {
      notes.push({ text: t("Consumption.goesWrong") });
      if (this.message.isOwner)
        buttons.push(button("mishap", t("Consumption.rollMishap"), () => this.#rollMishap(), true));
    }
  }
}

/** A reminder for each of the turn's cards that still waits for a roll, since the panel may be covering the chat. */
export function rollsOwed({ id }: Month, kinds: readonly (typeof KINDS)[number][] = KINDS): string[] {
  const turn = cardOrKept(id);
  return (turn ? cardsAbout(turn) : [])
    .filter((card) => card instanceof UndertakingCard)
    .filter(({ kind, awaitsRoll }) => awaitsRoll && kinds.includes(kind))
    .map(({ name, title }) => t("Downtime.mustRoll", { name, title }));
}
