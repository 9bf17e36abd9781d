import { t } from "../../../foundry/i18n.ts";
import { ANY_COUNT } from "../../../rules/arguments.ts";
import { attackRolls, COMBAT_DIE, type Feat } from "../../../rules/errant/archetypes.ts";
import { sum } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf, ownedActor, portraitOf } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { payAndWrite, type Cost } from "../../../table/cards/post.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { changesOf, wasUndone, type ListedChange } from "../../../table/changes/record.ts";
import { numberedDice, rollDice } from "../../../table/dice.ts";
import { isBlank, notify, readNumber, Refusal } from "../../../table/input.ts";
import {
  flagField,
  groupField,
  keyedField,
  lineField,
  optionalWholeField,
  wholeField,
} from "../../../table/models/fields.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { errantOf } from "../models/errant.ts";
import { FeatModel } from "../models/powers.ts";
import { canUseFeat, resourceLeft, spendEdits } from "../models/resource.ts";

export const featName = (feat: Feat): string => t(`Feat.Kind.${feat}`);

/** The key of the change that spends a card's True Strike or Deflect. */
export const CHARGE = "charge";

/** "" outside a combat. */
export const currentCombatId = (): string => (game.combat?.started && game.combat.id) || "";

/** What every card here stores of its character. */
export const whoIs = (actor: Actor.Implementation): Record<"actorUuid" | "name" | "img" | "combatId", string> => ({
  actorUuid: actor.uuid,
  name: nameOf(actor),
  img: actor.img ?? "",
  combatId: currentCombatId(),
});

interface PlannedFeat {
  readonly value: number;
  readonly rolls: readonly Roll[];
  readonly cost: Cost & { readonly onUndo: { feats: Record<string, { feat: string }> } };
  readonly feats: Record<string, { feat: Feat; value: number }>;
}

const Fields = withFields(Card, () => ({
  actorUuid: lineField(),
  name: lineField(),
  img: lineField(),
  combatId: lineField(),
  feats: keyedField(groupField({ feat: lineField(), value: wholeField({ min: 0, max: COMBAT_DIE }) })),
  /** Whether a True Strike or a Deflect was spent on it. */
  charged: flagField(),
  ruling: groupField({ figure: optionalWholeField(ANY_COUNT) }),
}));

/** A character's attack, defence or move: one figure, which combat dice can change and the GM can overrule. */
export abstract class CombatCard extends Fields {
  get game(): string {
    return "errant";
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid, `Combat.${this.combatId}`];
  }

  /** An attack and its defence each need the other, for the damage and the save that are still owed. */
  override get isKeptWhileRead(): boolean {
    return true;
  }

  get actor(): Actor.Implementation | null {
    return actorByUuid(this.actorUuid);
  }

  /** The character, if this user may change both them and the card. */
  get mine(): Actor.Implementation | null {
    const { actor } = this;
    return this.message.isOwner && actor?.isOwner ? actor : null;
  }

  /** Whether the combat that it belongs to has ended, and with it the time to add to the card. */
  get isOver(): boolean {
    return this.combatId !== "" && !game.combats.has(this.combatId);
  }

  /** "" outside a combat. It asks the card's own, since `game.combat` is null until the tracker is drawn. */
  get #turn(): string {
    const combat = game.combats.get(this.combatId);
    return combat ? `${combat.id}.${combat.round}` : "";
  }

  /** The combat dice spent on a Feat, less any that were taken back. */
  #featDice(feat: Feat): number[] {
    const { actor, id: card } = this;
    const used = Object.entries(this.feats).filter(([key]) => !actor || !wasUndone(actor, { card, key }));
    return used.flatMap(([, each]) => (each.feat === feat ? each.value : []));
  }

  get usesCharge(): boolean {
    const { actor, id: card } = this;
    // An Undo cannot mark a card that is only kept.
    return this.charged && !(actor && wasUndone(actor, { card, key: CHARGE }));
  }

  featTotal(feat: Feat): number {
    return sum(this.#featDice(feat));
  }

  /** Rolls a combat die, which is not spent until its cost and its entry are written. */
  async planFeat(feat: Feat, label = featName(feat)): Promise<PlannedFeat> {
    const actor = ownedActor(this.actorUuid, this.name);
    const rolls = feat === "cleave" ? [] : [await rollDice(`1d${COMBAT_DIE}`)];
    const value = rolls[0]?.total ?? 0;
    const key = foundry.utils.randomID();
    const text = t(value ? "Combat.featRolled" : "Combat.featUsed", { feat: label, value });
    const describe = (): Described => ({ text, edits: spendEdits(actor, "combatDice") });
    const cost = { key, version: this.#turn, describe, onUndo: { feats: { [key]: { feat: "" } } } };
    const { used, most } = this.#countFeats(actor);
    // The table decides what a turn is, so one Feat too many is pointed out and not refused.
    if (used >= most) notify("warn", t("Combat.tooManyFeats", { name: nameOf(actor), used: used + 1, most }));
    return { value, rolls, cost, feats: { [key]: { feat, value } } };
  }

  /** Spends a combat die, and resolves to its face. */
  async useFeat(feat: Feat, label?: string): Promise<number> {
    const { value, cost, feats, rolls } = await this.planFeat(feat, label);
    const isPaid = await payAndWrite<CombatCard>(this, ownedActor(this.actorUuid, this.name), cost, { feats }, rolls);
    if (!isPaid) throw new Refusal(t("Refusal.stale"));
    return value;
  }

  /** Outside a combat, a card is taken for a turn. */
  #countFeats(actor: Actor.Implementation): { used: number; most: number } {
    const turn = this.#turn;
    const counts = ({ card, key, version, undone }: ListedChange): boolean =>
      !undone && (turn ? version === turn : card === this.id && key in this.feats);
    const most = attackRolls({ archetype: "violent", renown: errantOf(actor)?.renown ?? 1 });
    return { used: changesOf(actor).filter(counts).length, most };
  }

  /** The card's own roll, if it shows one, and then the combat dice that count towards its figure. */
  protected drawDice(view: CardView, feat: Feat, ownRoll = true): void {
    const own = numberedDice(this.message.rolls.slice(0, Number(ownRoll)));
    // A flat 1 is a die only for the rules.
    const rolled = own.dice.map((die) => (die.sides === "d1" ? { ...die, sides: "" } : die));
    const dice = [
      ...rolled,
      ...this.#featDice(feat).map((face) => ({ face, sides: `d${COMBAT_DIE}`, dropped: false })),
    ];
    const description = t("Dice.rolled", { faces: dice.map(({ face }) => face).join(", ") });
    const picture = { ...own, dice, description };
    if (dice.length) view.pictures.push(picture);
  }

  protected startView(title: string, subtitle: string): CardView {
    return { ...blankView(title, subtitle), portrait: portraitOf(this.name, this.img) };
  }

  /** A button for each Feat that the character can use. A home-made one counts as the first of them. */
  protected offerFeats(view: CardView, basic: Feat, ...others: Feat[]): void {
    const { mine } = this;
    if (!mine || this.isOver || !resourceLeft(mine, "combatDice")) return;
    const { used, most } = this.#countFeats(mine);
    for (const feat of [basic, ...others].filter((each) => canUseFeat(mine, each))) {
      view[used < most ? "buttons" : "more"].push(button(feat, featName(feat), () => this.useFeat(feat)));
    }
    for (const { parent } of itemsOf(mine, FeatModel).filter(({ kind, rollsDie }) => !kind && rollsDie)) {
      view.more.push(button(`feat-${parent.id}`, parent.name, () => this.useFeat(basic, parent.name)));
    }
  }

  protected offerRuling(view: CardView, label: string, figure: number): void {
    if (this.ruling.figure !== null) view.notes.push({ text: t("Card.overruled"), tone: "muted" });
    if (!game.user.isGM) return;
    const field = { name: "figure", label };
    const run = (typed: string): Promise<void> =>
      this.write({ ruling: { figure: isBlank(typed) ? null : readNumber(field, typed, ANY_COUNT) } });
    view.more.push({ kind: "text", ...field, value: String(figure), run });
  }
}
