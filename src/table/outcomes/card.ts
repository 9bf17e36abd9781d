import { actionKindOf, ACTION_KINDS, isActionKind, type ActionKind } from "../../rules/action-kinds.ts";
import { GRADES, type Grade, type Occasion } from "../../rules/outcomes.ts";
import { actorByUuid } from "../actors.ts";
import { threadOf } from "../cards/card-index.ts";
import { Card, withFields } from "../cards/card.ts";
import { isAnimating } from "../cards/dice-so-nice.ts";
import type { ActorModel } from "../models/actor.ts";
import { choiceField, flagField, groupField, lineField, listField, rowsField, wholeField } from "../models/fields.ts";
import { ENDLESS } from "../models/fields.ts";
import type { Proposal, Shared } from "./effects.ts";
import { offersShown } from "./library.ts";
import { offersOf } from "./offers.ts";

const Fields = withFields(Card, () => ({
  actorUuid: lineField(),
  name: lineField(),
  title: lineField(),
  approach: lineField(),
  /** Whom the roller had targeted. */
  targetUuid: lineField(),
  /** What the caller said of the roll, such as its kind of action. */
  tags: listField(lineField()),
  /** For a roll whose own rules say what follows. */
  noOffers: flagField(),

  /** The stakes in words. A sealed failure is for the GM alone until it comes true. */
  onSuccess: lineField(),
  onFailure: lineField(),
  sealed: flagField(),

  /** Only a GM writes these. */
  offers: groupField({
    hand: wholeField(ENDLESS),
    kind: choiceField(ACTION_KINDS, ""),
    sealDropped: flagField(),
    /** A hard choice. Each option is a copy of its outcome, with its effects as JSON. */
    choice: groupField({
      id: lineField(),
      grade: choiceField(GRADES, ""),
      options: rowsField({ id: lineField(), label: lineField(), effects: lineField() }),
    }),
  }),

  /** The latest outcome that was taken, as it was then. */
  taken: groupField({
    /** How many have been taken. */
    count: wholeField(ENDLESS),
    id: lineField(),
    grade: choiceField(GRADES, ""),
    /** See `basisOf`. */
    basis: lineField(),
    label: lineField(),
    effects: lineField(),
    detail: lineField(),
    /** The detail with what players may not see. */
    gmDetail: lineField(),
    /** Those whose records hold it. */
    actorUuids: listField(lineField()),
    /** The id of what a shared effect has made, so that it is not made again if that is deleted. */
    receipt: lineField(),
    byChoice: flagField(),
    undone: flagField(),
  }),
}));

export const combatantOf = (actor: Actor.Implementation): Combatant.Implementation | undefined =>
  game.combats.contents
    .flatMap((combat) => (combat.started ? combat.combatants.contents : []))
    .find((combatant) => combatant.actor === actor);

/** A card that is judged by Position and Impact, and so can have an outcome. */
export abstract class JudgedCard extends Fields {
  /** Null while this viewer cannot know how the roll went. */
  abstract get grade(): Grade | null;

  /** Whether the GM is offered outcomes for it, once it has a grade. */
  abstract get hasOutcomes(): boolean;

  /** What the game's rules know of the roll, such as "save" and "phys". */
  protected abstract get gameTags(): readonly string[];

  /** Whether the world's outcomes are dealt to it, beside its own. */
  get isDealt(): boolean {
    return offersShown.value && this.hasOutcomes;
  }

  /** What the game's own rules offer for this roll. These come first, and no setting switches them off. */
  get ownOffers(): Proposal[] {
    return [];
  }

  /** Whether someone set out to do it, so that it has a kind of action. */
  get isAction(): boolean {
    return true;
  }

  /** What any outcome of this card does to shared state, whatever its effects. */
  get shared(): Shared<void> | undefined {
    return undefined;
  }

  /** Null once the actor, or its token, has been deleted. */
  get actor(): Actor.Implementation | null {
    return actorByUuid(this.actorUuid);
  }

  /** Whoever the roll was against. */
  get opponent(): Actor.Implementation | null {
    return actorByUuid(this.targetUuid);
  }

  protected get isNpc(): boolean {
    const model = this.actor?.system.constructor as typeof ActorModel | undefined;
    return model !== undefined && !model.isPlayerCharacter;
  }

  /** The tag of a roll that only its own outcomes suit. */
  get special(): string | undefined {
    return this.gameTags.find((tag) => ["save", "attack", "defence"].includes(tag));
  }

  /** From the words that everyone can read. In a title a skill says more than an attribute, and a weapon says nothing. */
  get actionKind(): ActionKind | undefined {
    const title = this.special ? [] : this.title.split("+").reverse();
    const words = [this.approach, ...title, this.onSuccess, this.sealed ? "" : this.onFailure];
    return this.tags.find(isActionKind) ?? actionKindOf(words.join(" "));
  }

  get occasion(): Occasion | null {
    const { game, grade, actor, isNpc } = this;
    const [special, kind] = [this.special, [this.offers.kind || (this.actionKind ?? [])].flat()];
    const situation = [isNpc ? "npc" : "pc", actor && combatantOf(actor) ? "combat" : "calm"];
    const tags = [...this.tags.filter((tag) => !isActionKind(tag)), ...this.gameTags, ...kind, ...situation];
    // Outcomes for a kind of action are written for a player's character who sets out to do it.
    const own = isNpc || tags.includes("gambit") ? [] : kind;
    const only = special ? [special, ...own] : isNpc ? ["npc", "opposed"] : [];
    return grade && { game, grade, tags, only };
  }

  get isTaken(): boolean {
    return this.taken.count > 0 && !this.taken.undone;
  }

  /** A player who cannot know the grade takes the GM's word for it. So does everyone while 3D dice are moving. */
  mayHaveGrade(wanted: Grade | ""): boolean {
    const { grade } = this;
    return grade ? grade === wanted : !game.user.isGM || [...threadOf(this.id)].some(isAnimating);
  }

  /** What this outcome takes from the card beside its grade, such as its damage. It is kept for `bearsOutTaken`. */
  basisOf(_outcome: Proposal): string {
    return "";
  }

  /** Whether the roll, as it is now judged, still has the outcome that was taken. */
  get bearsOutTaken(): boolean {
    return this.mayHaveGrade(this.taken.grade);
  }

  /** A choice is put for one grade. */
  get hasOpenChoice(): boolean {
    const { id, grade } = this.offers.choice;
    return id !== "" && !this.isTaken && !this.withdrawn && this.mayHaveGrade(grade);
  }

  /** What the GM is offered. To a player it is always empty. */
  get outcomes(): { id: string; label: string }[] {
    return offersOf(this).map(({ id, label }) => ({ id, label }));
  }
}
