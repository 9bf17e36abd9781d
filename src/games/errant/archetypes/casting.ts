// Casting a prepared Sorcery is a Check: to keep it stable or, once it is not, to avoid a miscast.
import { t } from "../../../foundry/i18n.ts";
import { sorceryDepletion } from "../../../rules/errant/archetypes.ts";
import { D20 } from "../../../rules/numbers.ts";
import { withFields } from "../../../table/cards/card.ts";
import { deliveryNotes, type Delivery } from "../../../table/cards/deliveries.ts";
import { paymentsFor } from "../../../table/cards/post.ts";
import { FIRST_CHANGE } from "../../../table/cards/report-card.ts";
import { button, type CardControl, type CardView, type Note } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { liveChange } from "../../../table/changes/record.ts";
import { facesOf } from "../../../table/dice.ts";
import { total, type Term } from "../../../table/forms/terms.ts";
import { lineField, listField, wholeField } from "../../../table/models/fields.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { dealDamage } from "../combat/damage.ts";
import { castAt } from "../magic/words.ts";
import { MISCAST_DIE } from "../models/gear.ts";
import { SorceryModel } from "../models/powers.ts";
import { ErrantCheckCard } from "../rolls/card.ts";
import { ErrantRoll } from "../rolls/roll.ts";

/** The d6s of a Sorcery's damage, and its Depletion, as this Errant casts it. */
export function potency(
  actor: Actor.Implementation,
  { damaging, ongoing }: SorceryModel,
): { dice: number; depletion: number } {
  const renown = castAt(actor);
  return { dice: damaging ? renown : 0, depletion: ongoing ? sorceryDepletion(renown) : 0 };
}

export const lasting = (item: string, depletion: number): Described => ({
  text: t("Sorcery.lasts", { depletion }),
  edits: [{ item, path: "depletion", set: depletion }],
});

export const unsettling = ({ id, prepared, parent }: SorceryModel, count = 1): Described => ({
  text: t(count > 1 ? "Sorcery.manyUnstable" : "Sorcery.nowUnstable", { name: parent.name, count }),
  edits: [{ item: id, path: "unstable", add: count, range: { max: prepared } }],
});

const damageCardId = (card: string): string => `${card.slice(0, 12)}Hurt`;

interface Casting {
  /** The card that it was cast on. */
  readonly card: string;
  readonly title: string;
  readonly dice: number;
  /** The Sorcery's id. */
  readonly item: string;
}

/** The damage waits for a click, so that the caster can see the Check and pick targets first. It is rolled once. */
export function damageButton(actor: Actor.Implementation | null, { card, title, dice, item }: Casting): CardControl[] {
  const id = damageCardId(card);
  if (!dice || !actor?.isOwner || game.messages.has(id) || liveChange(actor, { card: id, key: "damage" })) return [];
  const formula = `${dice}d6`;
  const roll = (): Promise<unknown> => {
    const { damageType } = itemsOf(actor, SorceryModel).find((sorcery) => sorcery.id === item) ?? {};
    const restsOn = [{ card, key: FIRST_CHANGE }, ...paymentsFor(actor, card)];
    const costs = [{ key: "damage", describe: (): Described => ({ text: "", edits: [], restsOn }) }];
    return dealDamage(actor, { id, about: card, title, formula, damageType, costs });
  };
  return [button("damage", t("Sorcery.damage", { formula }), roll, true)];
}

const Fields = withFields(ErrantCheckCard, () => ({
  /** The id and the name of the Sorcery. */
  sorcery: lineField(),
  sorceryName: lineField(),
  summary: listField(lineField()),
  dice: wholeField(),
  depletion: wholeField(),
  /** By the face of the d3, as the Grimoire read when it was cast. With no Grimoire, one line that says so. */
  miscasts: listField(lineField()),
}));

export class CastingCard extends Fields {
  /** The rules of magic say what follows. */
  override get hasOutcomes(): boolean {
    return false;
  }

  protected override get rolls(): readonly Roll[] {
    return super.rolls.filter((roll) => roll instanceof ErrantRoll);
  }

  /** Against a miscast, the message's first d20 is part of the DV. */
  protected override get asked(): { dv: number; terms: readonly Term[] } {
    const [first] = this.message.rolls;
    const [value] = this.action === "miscast" && first ? facesOf(first, D20) : [];
    const terms = value ? [{ label: "d20", value }, ...this.terms] : this.terms;
    return { dv: total(terms), terms };
  }

  get #takesEffect(): boolean {
    return this.action === "stabilise" || this.success === true;
  }

  /** The d3 is rolled with the Check, so that a reroll or a ruling finds it ready. */
  get #miscast(): Note[] {
    const [face = 1] = this.message.rolls.flatMap((roll) => facesOf(roll, { min: 1, max: MISCAST_DIE }));
    const text = this.miscasts[face - 1];
    return text && this.success === false ? [{ text, tone: "alarm" }, { text: t("Grimoire.miscastLasts") }] : [];
  }

  /** Each follows the verdict, and so is taken back if a reroll or the GM changes it. */
  deliveries(): Delivery[] {
    const { actor, depletion } = this;
    const sorcery: unknown = actor?.items.get(this.sorcery)?.system;
    if (!actor || !(sorcery instanceof SorceryModel)) return [];
    const follow = (key: string, happens: boolean, change: Described): Delivery[] => {
      if (!happens && !liveChange(actor, { card: this.id, key })) return [];
      const text = happens ? change.text : t("Sorcery.outdated");
      // A change to the sheet would tell the caster the result of a blind roll.
      const runs = this.message.isContentVisible ? "atOnce" : undefined;
      const describe = (): Described => (happens ? change : { text: "", edits: [] });
      return [{ actor, key, version: String(happens), text, label: t("Archetype.apply"), runs, describe }];
    };
    return [
      ...follow("unstable", this.action === "stabilise" && this.success === false, unsettling(sorcery)),
      ...follow("lasts", depletion > 0 && this.#takesEffect, lasting(sorcery.id, depletion)),
    ];
  }

  protected override changeNotes(): Note[] {
    return deliveryNotes(this, [this.actor]);
  }

  protected override get showsStakes(): boolean {
    return false;
  }

  protected override describe(view: CardView): void {
    super.describe(view);
    view.subtitle += ` · ${this.title}`;
    view.title = this.sorceryName;
    if (view.verdict && this.success !== null)
      view.verdict = { ...view.verdict, text: t(`Sorcery.Verdict.${this.action}.${view.verdict.tone}`) };
    view.notes.unshift(...this.#miscast);
    if (!this.#takesEffect) return;
    view.notes.unshift(...this.summary.map((text) => ({ text })));
    view.buttons.push(
      ...damageButton(this.actor, { card: this.id, title: this.sorceryName, dice: this.dice, item: this.sorcery }),
    );
  }
}
