import { plural, t } from "../../../foundry/i18n.ts";
import { ANY_COUNT } from "../../../rules/arguments.ts";
import { healingAfterCures, judgeBeneficence, type Beneficence } from "../../../rules/errant/miracles.ts";
import { D6 } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf, portraitOf } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { deliveryNotes, type Delivery } from "../../../table/cards/deliveries.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { facesOf, numberedDice } from "../../../table/dice.ts";
import { lineField, listField, rowsField, wholeField } from "../../../table/models/fields.ts";
import { errantOf } from "../models/errant.ts";
import { healingDelivery, hpOf } from "../models/harm.ts";
import { woundsOf } from "../models/wound.ts";

export const apotheosisOf = (actor: Actor.Implementation): Described => ({
  text: t("Miracle.dies", { name: nameOf(actor) }),
  edits: [errantOf(actor) ? { path: "harm.dead", set: true } : { path: "hp.value", add: -(hpOf(actor)?.value ?? 0) }],
});

const Fields = withFields(Card, () => ({
  actorUuid: lineField(),
  name: lineField(),
  patientUuid: lineField(),
  patientName: lineField(),
  favour: wholeField(),
  statuses: wholeField(),
  wounds: rowsField({ id: lineField(), name: lineField() }),
  woe: listField(lineField()),
}));

/** A Zealot's healing Miracle. Its author may give up some of the healing for cures, and the patient's owner applies it. */
export class BeneficenceCard extends Fields {
  get game(): string {
    return "errant";
  }

  get #outcome(): Beneficence | null {
    // A second roll is the woe's.
    const faces = this.message.rolls.slice(0, 1).flatMap((roll) => facesOf(roll, D6));
    const outcome = faces.length ? judgeBeneficence({ faces, favour: this.favour }) : null;
    // A card from before woes were rolled healed nothing, and stays as it happened.
    return outcome?.result === "woe" && !this.woe.length ? { ...outcome, healing: 0 } : outcome;
  }

  /** What is left to heal, with so many more cures than those chosen, or null if it does not reach. */
  #healing(statuses = 0, wounds = 0): number | null {
    const healing = Math.min(ANY_COUNT.max, this.#outcome?.healing ?? 0);
    return healingAfterCures({ healing, statuses: this.statuses + statuses, wounds: this.wounds.length + wounds });
  }

  deliveries(): Delivery[] {
    const [actor, result] = [actorByUuid(this.patientUuid), this.#outcome?.result];
    if (!actor || !result || (result === "woe" && !this.#outcome?.healing)) return [];
    if (result === "apotheosis") {
      const death = apotheosisOf(actor);
      return [
        { actor, key: result, version: "", text: death.text, label: t("Archetype.apply"), describe: () => death },
      ];
    }
    const healing = healingDelivery(actor, this.#healing() ?? 0);
    // A change to the sheet would tell its player the result of a blind roll.
    const runs = this.message.isContentVisible ? healing.runs : undefined;
    const marks = result === "mark" && errantOf(actor) !== null;
    const describe = (): Described => {
      const { text, edits } = healing.describe();
      const cures = this.wounds.filter(({ id }) => actor.items.has(id)).map(({ id }) => ({ remove: id }));
      return { text, edits: [...edits, ...cures, ...(marks ? [{ path: "marked", set: true } as const] : [])] };
    };
    return [{ ...healing, version: [healing.version, ...this.wounds.map(({ id }) => id)].join(), runs, describe }];
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid, this.patientUuid];
  }

  view(): CardView {
    const [actor, outcome] = [actorByUuid(this.actorUuid), this.#outcome];
    const view = blankView(
      t("Miracle.beneficence"),
      t("Miracle.tends", { name: this.name, patient: this.patientName }),
    );
    view.portrait = portraitOf(this.name, actor?.img ?? null);
    if (!outcome) return view;
    const { result, total } = outcome;
    const tone = result === "boon" || result === "mark" ? "success" : "failure";
    const aside = t("Miracle.sum", { formula: this.message.rolls[0]?.formula ?? "", total });
    view.verdict = { text: t(`Miracle.Result.${result}`), tone, aside };
    view.pictures.push(numberedDice(this.message.rolls));
    if (result === "mark" || result === "woe")
      view.facts.push(t(`Miracle.Patient.${result}`, { name: this.patientName }), ...this.woe);
    if (this.statuses) view.facts.push(plural("Miracle.lifted", this.statuses));
    view.facts.push(...this.wounds.map(({ name }) => t("Miracle.mended", { name })));
    view.notes.push(...deliveryNotes(this, [actor]));
    if (this.message.isOwner) this.#offerCures(view);
    return view;
  }

  #offerCures({ buttons }: CardView): void {
    const { statuses, wounds } = this;
    const patient = actorByUuid(this.patientUuid);
    if (this.#healing(1) !== null)
      buttons.push(button("lift", t("Miracle.lift"), () => this.write({ statuses: statuses + 1 })));
    for (const { parent } of patient && this.#healing(0, 1) !== null ? woundsOf(patient) : []) {
      const [id, name] = [parent.id ?? "", parent.name];
      const mend = (): Promise<void> => this.write({ wounds: [...wounds, { id, name }] });
      if (!wounds.some((wound) => wound.id === id))
        buttons.push(button(`mend-${id}`, t("Miracle.mend", { name }), mend));
    }
    if (statuses || wounds.length)
      buttons.push(button("healOnly", t("Miracle.healOnly"), () => this.write({ statuses: 0, wounds: [] })));
  }
}
