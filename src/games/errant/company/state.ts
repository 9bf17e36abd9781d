import { companyDice, type CompanyPace, type EventDice, type TurnKind } from "../../../rules/errant/event-die.ts";
import { lightLevel, type LightLevel } from "../../../rules/errant/light.ts";
import { Setting } from "../../../table/settings.ts";
import { hpOf, isDead } from "../combat/harm.ts";
import { totalBurn } from "../inventory/light.ts";
import { encumbranceOf } from "../inventory/load.ts";
import { errantOf } from "../models/errant.ts";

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

/** Only the active GM writes it, through the jobs in `orders.ts`. */
export const company = new Setting<Company>("company", {
  initial: {
    members: {},
    kind: "exploration",
    pace: "normal",
    extraDice: 0,
    turns: { exploration: 0, travel: 0, downtime: 0 },
    restedLastTurn: false,
  },
});

export const turnsMoveClock = new Setting("turnsMoveClock", { initial: true });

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

export function companyLight(): { level: LightLevel; burn: number; members: number } {
  const members = livingMembers();
  const counts = { burn: totalBurn(members), members: members.length };
  return { ...counts, level: lightLevel(counts) };
}

/** Pace, rest and load weigh on the march, and not on a month at home. */
export function nextDice({ kind, pace, restedLastTurn, extraDice }: Company): EventDice {
  const march = { pace, restedLastTurn, encumbrances: livingMembers().map(encumbranceOf) };
  const { positive, negative } = companyDice(kind === "downtime" ? {} : march);
  return { positive: positive + Math.max(0, extraDice), negative: negative + Math.max(0, -extraDice) };
}
