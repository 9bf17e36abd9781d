// Side initiative lives in flags, since Foundry cannot reliably change a combat's subtype (foundryvtt#11951).
import type { Pace, Side } from "../../../rules/errant/initiative.ts";
import { errantOf } from "../models/errant.ts";

export interface CombatFlags {
  readonly sides?: boolean;
  /** The GM's word on who won a round. */
  readonly ruling?: { readonly round: number; readonly winner: Side };
  /** The side that has the first round to itself. */
  readonly surpriser?: Side;
  /** The round and winner for which the turn was last sent to the top of the list. */
  readonly ordered?: string;
  /** The highest round reached. */
  readonly counted?: number;
}

export interface CombatantFlags {
  readonly side?: Side;
  readonly pace?: Pace;
  /** Where format 1 kept the round in which a countdown began. It is now a flag of the actor's. */
  readonly dyingSince?: number;
}

export const hasErrants = (combat: Combat.Implementation): boolean =>
  combat.combatants.some(({ actor }) => Boolean(errantOf(actor)));
