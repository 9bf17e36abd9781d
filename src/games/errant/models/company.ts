import type { CompanyPace, TurnKind } from "../../../rules/errant/event-die.ts";
import { SystemSetting } from "../../../table/settings.ts";
import { errantOf } from "./errant.ts";
import { hpOf, isDead } from "./harm.ts";

export const EVENT_TYPE = "errantEvent";
/** The key of the change that a card's result makes to each member. */
export const EVENT_KEY = "event";

export interface Company {
  /** By actor id: who the GM has added or sent away. Any other Errant is a member if a player owns them. */
  readonly members: Readonly<Record<string, boolean>>;
  readonly kind: TurnKind;
  readonly pace: CompanyPace;
  /** Event Dice that the GM adds: positive above 0, negative below. */
  readonly extraDice: number;
  readonly turns: Readonly<Record<TurnKind, number>>;
  readonly restedLastTurn: boolean;
}

/** Only the active GM writes it, through the jobs in `company/jobs.ts`. */
export const company = new SystemSetting<Company>("company", {
  initial: {
    members: {},
    kind: "exploration",
    pace: "normal",
    extraDice: 0,
    turns: { exploration: 0, travel: 0, downtime: 0 },
    restedLastTurn: false,
  },
});

export const turnsMoveClock = new SystemSetting("turnsMoveClock", { initial: true });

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
