import { plural, signed, t } from "../../../foundry/i18n.ts";
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { COMBAT_DIE } from "../../../rules/errant/archetypes.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { allLinkedCards, cardsAbout } from "../../../table/cards/card-index.ts";
import { cardOrKept, speaksFor, withFields } from "../../../table/cards/card.ts";
import { deliveryNotes, type Delivering, type Delivery } from "../../../table/cards/deliveries.ts";
import { FIRST_CHANGE, ReportCard } from "../../../table/cards/report-card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Describe } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { inForce, liveChange, recordOf, wasUndone, type Change } from "../../../table/changes/record.ts";
import { MODIFIER } from "../../../table/input.ts";
import { flagField, lineField, wholeField } from "../../../table/models/fields.ts";
import { answerTo } from "../../../table/rolls/answers.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { RollCard } from "../../../table/rolls/roll-card.ts";
import { errantOf } from "../models/errant.ts";
import { ancestryReady, canUseFeat } from "../models/resource.ts";
import { help } from "./ally.ts";
import { AttackCard } from "./attack-card.ts";
import { CHARGE, CombatCard, featName } from "./combat-card.ts";
import { armourOf, gearById, takeHit, together, wear } from "./injury.ts";
import { offerCharges } from "./magic-arms.ts";
import { formatDice, stepsLabel } from "./weapons.ts";

const Fields = withFields(CombatCard, () => ({
  blocks: wholeField(),
  /** All that the defender enhanced or impaired, Blocks included. */
  steps: wholeField(ANY_SCORE),
  /** The id of the piece that a maximum die wears. */
  armour: lineField(),
  tough: flagField(),
}));

/** An Errant's own card for a hit that they take. It is `about` the attack. */
export class DefenceCard extends Fields implements Delivering {
  get attack(): AttackCard | null {
    const card = cardOrKept(this.about);
    return card instanceof AttackCard && card.message.isContentVisible && card.defenceOf(this.actorUuid) === this
      ? card
      : null;
  }

  /** What allies have taken off with Protect, each on a card of their own. */
  get protection(): number {
    const stands = (card: ReportCard): boolean => {
      const [uuid = ""] = card.actorUuids;
      const ally = actorByUuid(uuid);
      return card.isPublic && speaksFor(card, uuid) && !(ally && wasUndone(ally, { card: card.id, key: FIRST_CHANGE }));
    };
    const reports = cardsAbout(this).filter((card) => card instanceof ReportCard);
    const dice = reports.filter((card) => card.topic === "protect" && stands(card));
    const cardless = game.actors.contents
      .flatMap((ally) => inForce(recordOf(ally)))
      .filter(({ card, restsOn }) => restsOn?.[0]?.card === this.id && !game.messages.has(card));
    const values = [...dice.map(({ value }) => value), ...cardless.map(({ outcome = 0 }) => outcome)];
    return sum(values.map((value) => clamp(value, { min: 0, max: COMBAT_DIE })));
  }

  get damage(): number {
    const hit = this.usesCharge ? 0 : this.attack?.damageTo(this.actorUuid, this.featTotal("grit") + this.protection);
    return this.ruling.figure ?? hit ?? 0;
  }

  get hit(): Change | undefined {
    const { actor } = this;
    return actor ? liveChange(actor, { card: this.id, key: "hit" }) : undefined;
  }

  /** The save at 0 HP, once it is rolled. */
  get save(): RollCard | undefined {
    return answerTo(this, this.actorUuid);
  }

  override get asksOnce(): boolean {
    return true;
  }

  /** Sorceries and the like wear no armour, and nor does what is Deflected. */
  get armourWear(): number {
    const { attack } = this;
    return (!this.usesCharge && attack?.weapon && attack.result?.armourWear) || 0;
  }

  deliveries(): Delivery[] {
    const { actor, attack, damage, tough, armour, name, id, save } = this;
    if (!actor || !attack) return [];
    const common = { actor, label: t("Harm.apply"), runs: "atOnce" } as const;
    const describe: Describe = (then) => {
      const hit = takeHit(actor, { damage, damageType: attack.damageType, tough, id }, then);
      return { ...hit, ...together(hit, wear(gearById(actor, armour), this.armourWear)) };
    };
    const version = [damage, tough, armour, ...(this.usesCharge ? [CHARGE] : [])].join();
    const all: Delivery[] = [];
    if (attack.formula || this.ruling.figure !== null) {
      all.push({ ...common, key: "hit", version, text: t("Harm.wouldTake", { name, damage }), describe });
    }
    const made = liveChange(actor, { card: id, key: "save" });
    // A failed save stands when its card is deleted, but not when the GM withdraws it.
    const isWithdrawn =
      !save && allLinkedCards(this).some((card) => card instanceof RollCard && card.withdrawn && card.about === id);
    const failed = save
      ? save.message.isContentVisible && save.success === false
      : !isWithdrawn && made?.version === "true";
    const out = this.hit?.outcome !== undefined && failed;
    if (out || made) {
      const text = t(out ? "Harm.falls" : isWithdrawn ? "Harm.saveWithdrawn" : "Harm.stands", { name });
      const edits: Edit[] = out ? [{ path: "harm.outOfAction", set: true }] : [];
      all.push({
        ...common,
        key: "save",
        version: isWithdrawn ? "withdrawn" : String(out),
        text,
        describe: () => ({ text, edits, restsOn: out ? [{ card: id, key: "hit" }] : [] }),
      });
    }
    return all;
  }

  view(): CardView {
    const { attack, actor, damage, name } = this;
    const source = attack && t("Combat.source", { name: attack.name, weapon: attack.title });
    const view = this.startView(t("Combat.defends", { name }), source ?? "");
    this.drawDice(view, "grit", attack?.unrolled);
    view.notes.push(...deliveryNotes(this, [actor]));
    if (!attack) return view;
    view.verdict = {
      text: t("Combat.damage", { damage }),
      tone: "neutral",
      aside: t(`Combat.Type.${attack.damageType}`),
    };
    view.facts.push(...this.#reasons(attack));
    const fate = this.usesCharge ? "Magic.stopped" : this.blocks ? "Combat.stopped" : "Combat.also";
    if (attack.rider) view.notes.push({ text: t(fate, { rider: attack.rider }) });
    if (attack.weapon && attack.result?.opening) view.notes.push({ text: t("Combat.opening") });
    if (actor) this.#offerSave(view, actor);
    // The piece that this very hit destroyed can still turn it.
    if (actor && (damage || (attack.rider && !this.blocks)))
      offerCharges(view, this, [gearById(actor, this.armour), ...armourOf(actor)]);
    if (damage) this.offerFeats(view, "grit");
    if (damage && !this.isOver) this.#offerHelp(view, attack);
    this.#offerChoices(view);
    this.offerRuling(view, t("Combat.formula"), damage);
    return view;
  }

  /** Why the damage is not simply the attacker's dice. Empty when it is. */
  #reasons(attack: AttackCard): string[] {
    const { blocks, steps } = this;
    const terms = [
      [stepsLabel(steps + blocks), steps + blocks],
      [featName("grit"), -this.featTotal("grit")],
      [featName("protect"), -this.protection],
    ] as const;
    const reasons = [
      ...(blocks ? [plural("Combat.blockCount", blocks)] : []),
      ...terms.flatMap(([label, value]) => (value ? `${label} ${signed(value)}` : [])),
      ...(this.usesCharge ? [t("Magic.deflected")] : []),
    ];
    const dice = [...new Set([attack.stepped(), attack.stepped(steps)])].map(formatDice).join(" → ");
    return reasons.length || /[+-]/.test(attack.formula) ? [[dice, ...reasons].filter(Boolean).join(" · ")] : [];
  }

  #offerSave(view: CardView, actor: Actor.Implementation): void {
    const { save, name } = this;
    const owed = this.hit?.outcome;
    if (owed === undefined || errantOf(actor)?.harm.dead) return;
    if (save) {
      const stands =
        save.message.isContentVisible && save.success && !liveChange(actor, { card: this.id, key: "save" });
      if (stands) view.notes.push({ text: t("Harm.stands", { name }) });
      return;
    }
    if (this.isOver || errantOf(actor)?.hp.value || liveChange(actor, { card: this.id, key: "save" })?.edits.length)
      return;
    const dv = Math.min(owed, MODIFIER.max);
    const options = {
      action: "save",
      attribute: "phys",
      dv,
      about: this.id,
      approach: t("Harm.saveFor"),
      visibility: this.isPublic ? "public" : "gm",
    };
    const roll = button("save", t("Harm.save"), () => rollFromClick(actor, options, false), true);
    view.notes.push({ text: t("Harm.mustSave", { dv }), button: actor.isOwner ? roll : undefined });
  }

  #offerChoices(view: CardView): void {
    const { mine, hit, tough, armour } = this;
    if (!mine) return;
    const lostHp = hit?.result?.moves.some(({ path, from }) => path === "hp.value" && Number(from) > 0);
    if (tough || (lostHp && hit?.outcome !== undefined && ancestryReady(mine, "tough"))) {
      const run = (checked: string): Promise<void> => this.write({ tough: checked === "true" });
      view.fields.push({ kind: "toggle", name: "tough", label: t("Harm.useTough"), checked: tough, run });
    }
    const pieces = new Set([gearById(mine, armour) ?? [], armourOf(mine)].flat());
    if (!this.armourWear || this.blocks || pieces.size < 2) return;
    const options = [...pieces].map(({ id, parent }) => ({ value: id, label: parent.name }));
    const run = (id: string): Promise<void> => this.write({ armour: id });
    view.more.push({ kind: "select", name: "armour", label: t("Combat.armour"), value: armour, options, run });
  }

  /** A Violent ally's Feats. The GM owns everyone, so for them these are folded away. */
  #offerHelp(view: CardView, attack: AttackCard): void {
    for (const feat of ["protect", "avenge"] as const) {
      const suits = (ally: Actor.Implementation): boolean => ally.uuid !== this.actorUuid && canUseFeat(ally, feat);
      if (!game.actors.some((ally) => ally.isOwner && suits(ally))) continue;
      view[game.user.isGM ? "more" : "buttons"].push(
        button(feat, featName(feat), () => help(this, attack, feat, suits)),
      );
    }
  }
}
