import { npcAttribute, type Attribute } from "../../../rules/errant/check.ts";
import { STEALTH, USUAL_STEALTH } from "../../../rules/errant/encounters.ts";
import { CHECKED_EXCHANGES, type CheckedExchange } from "../../../rules/errant/negotiation.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { eachField, hpField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Bar, Group, Line, Whole } from "../../../table/models/fields.ts";
import type { Maxima } from "../../../table/models/system.ts";

interface Schema extends ActorSchema {
  threat: Whole;
  hp: Bar;
  /** Movement dice. */
  movement: Whole;
  /** 0 where a stat block gave none. */
  morale: Whole;
  alignment: Line;
  /** How many are met where a table does not say, such as "2d6". */
  appearing: Line;
  /** The highest face of the d6 on which it surprises the Company. */
  stealth: Whole;
  /** The trace that it leaves. */
  sign: Line;
  /** The DV, Position and Impact of each kind of exchange in a negotiation, such as "4 dire strong". */
  terms: Group<Record<CheckedExchange, Line>>;
}

export class NpcModel extends ActorModel<Schema> {
  static override icon = "icons/svg/skull.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      threat: wholeField({ label: "Models.Errant.threat", initial: 1, min: 0, max: 99 }),
      hp: hpField(6),
      movement: wholeField({ label: "Models.Errant.movement", initial: 2, min: 0, max: 99 }),
      morale: wholeField({ label: "Models.morale", initial: 7, min: 0, max: 12 }),
      alignment: lineField({ label: "Models.Errant.alignment" }),
      appearing: lineField({ label: "Meeting.appearing" }),
      stealth: wholeField({ label: "Meeting.stealth", initial: USUAL_STEALTH, ...STEALTH }),
      sign: lineField({ label: "Meeting.trace" }),
      terms: eachField(CHECKED_EXCHANGES, (kind) => lineField({ label: `Parley.Field.${kind}` })),
    };
  }

  get maxima(): Maxima {
    return { "hp.value": this.hp.max };
  }

  /** E3: the same for every attribute. */
  score(attribute?: Attribute): number;
  score(): number {
    return npcAttribute(this.threat);
  }
}

export function npcOf(actor: Actor.Implementation | null | undefined): NpcModel | null {
  const system = actor?.system;
  return system instanceof NpcModel ? system : null;
}
