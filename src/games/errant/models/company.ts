import { COMPANY_PACES, TURN_KINDS, type CompanyPace, type TurnKind } from "../../../rules/errant/event-die.ts";
import {
  choiceField,
  eachField,
  ENDLESS,
  flagField,
  groupField,
  keyedField,
  lineField,
  optionalNumberField,
  wholeField,
  type Choice,
  type DataSchema,
  type Flag,
  type Group,
  type Keyed,
  type Line,
  type OptionalNumber,
  type Whole,
} from "../../../table/models/fields.ts";
import { SettingModel, type Plain } from "../../../table/setting-model.ts";
import { ModelSetting, SystemSetting } from "../../../table/settings.ts";
import { errantOf } from "./errant.ts";
import { hpOf, isDead } from "./harm.ts";

export const EVENT_TYPE = "errantEvent";
/** The key of the change that a card's result makes to each member. */
export const EVENT_KEY = "event";

export const EXTRA_DICE = { min: -9, max: 9 };

interface Schema extends DataSchema {
  /** By actor id: who the GM has added or sent away. Any other Errant is a member if a player owns them. */
  members: Keyed<Flag>;
  kind: Choice<TurnKind>;
  pace: Choice<CompanyPace>;
  /** Event Dice that the GM adds: positive above 0, negative below. */
  extraDice: Whole;
  turns: Group<Record<TurnKind, Whole>>;
  restedLastTurn: Flag;
  /** Its card's id, its place among the turns of every kind, and the world's time at its end. */
  lastTurn: Group<{ id: Line; kind: Choice<TurnKind>; serial: Whole; endsAt: OptionalNumber }>;
  /** The id of the last step that was added to `extraDice`. */
  lastStep: Line;
}

export type Company = Plain<Schema>;

class CompanyModel extends SettingModel<Schema> {
  static override key = "company";

  static override defineSchema(): Schema {
    return {
      members: keyedField(flagField()),
      kind: choiceField(TURN_KINDS, "exploration"),
      pace: choiceField(COMPANY_PACES, "normal"),
      extraDice: wholeField(EXTRA_DICE),
      turns: eachField(TURN_KINDS, () => wholeField(ENDLESS)),
      restedLastTurn: flagField(),
      lastTurn: groupField({
        id: lineField(),
        kind: choiceField(TURN_KINDS, "exploration"),
        serial: wholeField(ENDLESS),
        endsAt: optionalNumberField(),
      }),
      lastStep: lineField(),
    };
  }
}

/** Only the active GM writes it, through the jobs in `company/jobs.ts`. */
export const company = new ModelSetting(CompanyModel);

export const turnsMoveClock = new SystemSetting<boolean>("turnsMoveClock", { initial: true });

/** Errants, and the NPCs who carry their torches. */
export const canJoin = ({ type }: { type: string }): boolean => type === "errant" || type === "npc";

export function companyMembers(): Actor.Implementation[] {
  const { members } = company.value;
  return game.actors.filter((actor) => members[actor.id] ?? (errantOf(actor) !== null && actor.hasPlayerOwner));
}

export function hasDied(actor: Actor.Implementation): boolean {
  const errant = errantOf(actor);
  return errant ? isDead(errant) : !hpOf(actor)?.value;
}

/** The dead need no light, food or rest. */
export const livingMembers = (): Actor.Implementation[] => companyMembers().filter((actor) => !hasDied(actor));
