import { signed, t } from "../../../foundry/i18n.ts";
import { ANY_COUNT, ANY_SCORE } from "../../../rules/arguments.ts";
import { judgeAttack, type AttackResult } from "../../../rules/errant/attack.ts";
import { reduceDamage } from "../../../rules/errant/harm.ts";
import { readDamage, stepFormula } from "../../../rules/errant/ladder.ts";
import { DAMAGE_TYPES } from "../../../rules/errant/wounds.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { speaksFor, withFields, type Dependency } from "../../../table/cards/card.ts";
import { deliveryNotes, type Delivering, type Delivery } from "../../../table/cards/deliveries.ts";
import type { CardView } from "../../../table/cards/view.ts";
import type { Describe, Described } from "../../../table/changes/changes.ts";
import { wasUndone } from "../../../table/changes/record.ts";
import { total } from "../../../table/forms/terms.ts";
import { choiceField, flagField, groupField, lineField, rowsField, wholeField } from "../../../table/models/fields.ts";
import { RequestCard } from "../../../table/requests/request-card.ts";
import type { RollCard } from "../../../table/rolls/roll-card.ts";
import { errantOf } from "../models/errant.ts";
import { npcOf } from "../models/npc.ts";
import { CombatCard, featName } from "./combat-card.ts";
import { offerTargets } from "./damage.ts";
import { offerDefence } from "./defend.ts";
import { offerFollowUps } from "./follow-ups.ts";
import { gearById, takeHit, together, useAmmunition, wear } from "./injury.ts";
import { offerCharges } from "./magic-arms.ts";
import { formatDice } from "./weapons.ts";

export interface Target {
  readonly uuid: string;
  readonly name: string;
}

/** A player can edit their own message, so every figure is held within what dice can show. */
function judgeRoll(roll: Roll, missile: boolean): AttackResult {
  const dice = roll.dice.flatMap(({ faces, results }) => {
    const size = clamp(Math.trunc(faces ?? 1) || 1, { min: 1, max: ANY_COUNT.max });
    return results.map(({ result }) => ({ size, face: clamp(Math.trunc(result) || 1, { min: 1, max: size }) }));
  });
  const bonus = clamp(Math.trunc((roll.total ?? 0) - sum(dice.map(({ face }) => face))) || 0, ANY_SCORE);
  const result = judgeAttack({ dice, bonus, missile });
  return { ...result, damage: clamp(result.damage, ANY_COUNT), most: clamp(result.most, ANY_COUNT) };
}

const Fields = withFields(CombatCard, () => ({
  title: lineField(),
  approach: lineField(),
  /** Before enhancing and impairing, which `terms` counts in steps. */
  formula: lineField(),
  terms: rowsField({ label: lineField(), value: wholeField(ANY_SCORE) }),
  /** Added to the damage. The formula has their sum already. */
  modifiers: rowsField({ label: lineField(), value: wholeField(ANY_SCORE) }),
  damageType: choiceField(DAMAGE_TYPES, "physical"),
  rider: lineField(),
  targets: rowsField({ uuid: lineField(), name: lineField() }),
  /** Whether the dice are the defender's to roll. */
  unrolled: flagField(),
  weapon: lineField(),
  ammunition: lineField(),
  /** The attribute of the save that halves it, if one does. */
  save: lineField(),
  gambit: groupField({ giveUp: wholeField(), text: lineField() }),
}));

/** Damage on its way to its targets: from a weapon, or with no `weapon` from a Sorcery or a special. */
export class AttackCard extends Fields implements Delivering {
  /** The dice after the attacker's steps and these further ones, summed first. */
  stepped(further = 0): string {
    return stepFormula({
      formula: readDamage(this.formula) ?? "",
      steps: clamp(total(this.terms) + further, ANY_SCORE),
    });
  }

  takeLabel(further = 0): string {
    return this.unrolled && this.formula
      ? t("Combat.takeDice", { dice: formatDice(this.stepped(further)) })
      : t("Combat.take");
  }

  /** The first, who is the only one for most attacks. */
  get target(): Actor.Implementation | null {
    return actorByUuid(this.targets[0]?.uuid ?? "");
  }

  /** The card on which an Errant has met this attack. */
  defenceOf(uuid: string): CombatCard | undefined {
    const cards = cardsAbout(this).filter((card) => card instanceof CombatCard);
    // An Undo cannot mark a card that is only kept.
    const stands = ({ actor, id }: CombatCard): boolean => !actor || !wasUndone(actor, { card: id, key: "cost" });
    return cards.find(
      (card) => card.actorUuid === uuid && card.id !== this.id && speaksFor(card, uuid) && stands(card),
    );
  }

  /** Null until the dice are rolled, as far as this viewer knows. */
  get result(): AttackResult | null {
    const message = this.unrolled ? this.defenceOf(this.targets[0]?.uuid ?? "")?.message : this.message;
    const roll = message?.isContentVisible && message.rolls[0];
    return roll ? judgeRoll(roll, Boolean(this.ammunition)) : null;
  }

  get damage(): number {
    const rolled = (this.result?.[this.usesCharge ? "most" : "damage"] ?? 0) + this.featTotal("smite");
    return this.ruling.figure ?? clamp(rolled - this.gambit.giveUp, ANY_COUNT);
  }

  /** The saves that it has asked for: against a gambit, or to halve it. */
  get requests(): RequestCard[] {
    return cardsAbout(this).filter((card) => card instanceof RequestCard);
  }

  saveOf(uuid: string): RollCard | undefined {
    const answer = this.requests.flatMap(({ members }) => members).findLast((each) => each.uuid === uuid)?.answer;
    return answer?.message.isContentVisible ? answer : undefined;
  }

  damageTo(uuid: string, less = 0): number {
    return reduceDamage({ damage: this.damage, less, halved: Boolean(this.save && this.saveOf(uuid)?.success) });
  }

  deliveries(): Delivery[] {
    const { result, actor, damageType, id } = this;
    if (!result) return [];
    const hits = this.targets.flatMap(({ uuid, name }): Delivery[] => {
      const target = actorByUuid(uuid);
      if (!target || !npcOf(target) || !(this.formula || this.ruling.figure !== null)) return [];
      const damage = this.damageTo(uuid);
      const describe: Describe = (then) => takeHit(target, { damage, damageType, id }, then);
      const runs = this.save && !this.saveOf(uuid) ? undefined : "bySetting";
      const words = { text: t("Harm.wouldTake", { name, damage }), label: t("Harm.apply") };
      return [{ actor: target, key: "hit", version: String(damage), ...words, describe, runs }];
    });
    if (!actor || !speaksFor(this, this.actorUuid)) return hits;
    const describe = (): Described =>
      together(
        wear(gearById(actor, this.weapon), result.weaponWear),
        useAmmunition(gearById(actor, this.ammunition), result.ammunition),
      );
    const { text } = describe();
    const worn: Delivery = { actor, key: "wear", version: "", text, label: t("Harm.apply"), describe, runs: "atOnce" };
    return text ? [worn, ...hits] : hits;
  }

  override get dependsOn(): Dependency[] {
    return [...super.dependsOn, ...this.targets.map(({ uuid }) => uuid)];
  }

  view(): CardView {
    const { result, damage, targets, rider, formula } = this;
    const names = game.i18n.getListFormatter().format(targets.map(({ name }) => name));
    const who = names ? t("Combat.against", { name: this.name, target: names }) : this.name;
    const view = this.startView(this.title, [who, this.approach].filter(Boolean).join(" · "));
    const dice = formatDice(this.stepped());
    // An NPC has nothing to add to its hit, whose damage is on the defender's card.
    const isMet = this.unrolled && npcOf(this.actor) && this.ruling.figure === null;
    const text = t(!result ? "Combat.incoming" : isMet ? "Combat.met" : "Combat.damage", { dice, damage });
    view.verdict = {
      text: formula ? text : t("Combat.noDice"),
      tone: "neutral",
      aside: t(`Combat.Type.${this.damageType}`),
    };
    this.drawDice(view, "smite");
    const later = [
      { label: t("Magic.Charge.weapon"), value: result && this.usesCharge ? result.most - result.damage : 0 },
      { label: featName("smite"), value: this.featTotal("smite") },
      { label: t("Combat.gambit"), value: -this.gambit.giveUp },
    ].filter(({ value }) => value);
    const reasons = [...this.terms, ...this.modifiers, ...later].map(({ label, value }) => `${label} ${signed(value)}`);
    if (reasons.length || (result && /[+-]/.test(formula)))
      view.facts.push([dice, ...reasons].filter(Boolean).join(" · "));
    if (rider && !(result && this.unrolled)) view.notes.push({ text: t("Combat.also", { rider }) });
    if (result?.opening && this.weapon && !this.unrolled) view.notes.push({ text: t("Combat.opening") });
    view.notes.push(...deliveryNotes(this, [this.actor]));
    targets.forEach((target, index) => {
      const actor = actorByUuid(target.uuid);
      if (!actor) view.notes.push({ text: t("Refusal.actorGone", { ...target }), tone: "muted" });
      else if (errantOf(actor) && !this.defenceOf(target.uuid)) offerDefence(view, this, actor, index);
    });
    if (!result) return view;
    if (this.actor && result.damage < result.most) offerCharges(view, this, [gearById(this.actor, this.weapon)]);
    if (this.weapon && formula) this.offerFeats(view, "smite", "cleave");
    if (this.weapon) offerFollowUps(view, this);
    offerTargets(view, this);
    this.offerRuling(view, t("Combat.formula"), damage);
    return view;
  }
}
