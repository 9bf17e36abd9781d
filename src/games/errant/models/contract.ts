import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { MOUNT_KINDS, TACKS, type MountKind, type Tack } from "../../../rules/errant/mounts.ts";
import { RENOWN } from "../../../rules/errant/renown.ts";
import {
  HIRELING_SCORE,
  MORALE_ROLL,
  PERIODS,
  periodsDue,
  RAISE,
  raiseFromShare,
  RETAINER_KINDS,
  SHARE,
  wageFor,
  type Period,
  type RetainerKind,
} from "../../../rules/errant/retainers.ts";
import { choiceField, eachField, ENDLESS, groupField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Group, Line, Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { COIN_RANGE, errantOf, SCORE } from "./errant.ts";
import { isDead } from "./harm.ts";
import { mountOf, type MountModel } from "./mount.ts";
import { retainerOf, type RetainerModel } from "./retainer.ts";

export const CONTRACT_TYPE = "errantContract";

interface Schema extends ItemSchema {
  kind: Choice<RetainerKind | MountKind>;
  /** The usual wage for a month, in pennies. */
  monthly: Whole;
  period: Choice<Period>;
  raise: Whole;
  /** A henchman's, in quarters. */
  share: Whole;
  /** The 2d6 that was rolled on hiring. */
  moraleRoll: Whole;
  /** The world's time at which the next wage falls due. */
  paidUntil: Whole;
  /** What a GM's client needs to create the actor. `entry` is an id in the compendium, or "" for an actor who existed. */
  start: Group<{ entry: Line; attributes: Group<Record<Attribute, Whole>>; renown: Whole; tack: Choice<Tack> }>;
}

export const serviceOf = (actor: Actor.Implementation | null | undefined): RetainerModel | MountModel | null =>
  retainerOf(actor) ?? mountOf(actor);

/**
 * The terms on which an Errant keeps a retainer, an animal or a vehicle. It is the employer's item, so that hiring is one
 * change to one character, which a player can make and undo. It has the id of the actor whom it binds.
 */
export class ContractModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      kind: choiceField([...RETAINER_KINDS, ...MOUNT_KINDS], "hireling"),
      monthly: wholeField({ label: "Retainer.usualWage", ...COIN_RANGE }),
      period: choiceField(PERIODS, "month"),
      raise: wholeField(RAISE),
      share: wholeField({ initial: SHARE.min, ...SHARE }),
      moraleRoll: wholeField({ initial: 7, ...MORALE_ROLL }),
      paidUntil: wholeField({ min: -ENDLESS.max, max: ENDLESS.max }),
      start: groupField({
        entry: lineField(),
        attributes: eachField(ATTRIBUTES, () => wholeField({ initial: HIRELING_SCORE, ...SCORE })),
        renown: wholeField({ initial: RENOWN.min, ...RENOWN }),
        tack: choiceField(TACKS, "none"),
      }),
    };
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  /** Null before they arrive, and once they are deleted. A copy of their employer has no claim on them. */
  get servant(): Actor.Implementation | null {
    const actor = game.actors.get(this.id);
    return actor && serviceOf(actor)?.employer === this.parent.actor?.id ? actor : null;
  }

  get name(): string {
    return this.servant?.name ?? this.parent.name;
  }

  /** `awaited` until a GM's client has created the actor. */
  get state(): "awaited" | "serving" | "dead" | "gone" {
    const { servant, id } = this;
    if (!servant) {
      const hasCome = game.actors.has(id) || this.parent.actor?.flags.errantry?.arrived?.[id];
      return this.start.entry && !hasCome ? "awaited" : "gone";
    }
    const person = errantOf(servant);
    return (person ? isDead(person) : mountOf(servant)?.isLost) ? "dead" : "serving";
  }

  /** Whether it costs wages and counts toward the employer's limit. */
  get isInForce(): boolean {
    return this.state === "awaited" || this.state === "serving";
  }

  /** What the pay adds to the Morale roll. */
  get generosity(): number {
    return this.kind === "henchman" ? raiseFromShare(this.share) : this.raise;
  }

  get wage(): number {
    return wageFor({ monthly: this.monthly, period: this.period, raise: this.raise });
  }

  get periodsOwed(): number {
    const { paidUntil, period } = this;
    return this.wage && this.isInForce ? periodsDue({ paidUntil, period, now: game.time.worldTime }) : 0;
  }

  get owed(): number {
    return this.periodsOwed * this.wage;
  }
}

export const contractsOf = (employer: Actor.Implementation): ContractModel[] => itemsOf(employer, ContractModel);
