// Side initiative lives in flags, since Foundry cannot reliably change a combat's subtype (foundryvtt#11951).
import type { Pace, Side } from "../../../rules/errant/initiative.ts";
import { errantOf } from "../models/errant.ts";

interface Flags {
  readonly sides?: boolean;
  /** The GM's word on who won a round. */
  readonly ruling?: { readonly round: number; readonly winner: Side };
  /** The round and winner for which the turn was last sent to the top of the list. */
  readonly ordered?: string;
  /** The highest round reached. */
  readonly counted?: number;
  readonly side?: Side;
  readonly pace?: Pace;
  /** The round in which a combatant's countdown began. */
  readonly dyingSince?: number;
}

export const flagsOf = (document: Combat.Implementation | Combatant.Implementation): Flags =>
  foundry.utils.getProperty(document, "flags.errantry") ?? {};

export const setFlags = (document: Combat.Implementation | Combatant.Implementation, flags: Flags): Promise<unknown> =>
  (document as Combat.Implementation).update({ flags: { errantry: flags } } as never);

export const hasErrants = (combat: Combat.Implementation): boolean =>
  combat.combatants.some(({ actor }) => Boolean(errantOf(actor)));
