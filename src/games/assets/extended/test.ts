import type { ExtendedRoll } from "../../../rules/assets/extended.ts";

export interface TestRoll extends ExtendedRoll {
  /** From a private card, and so left out of the players' totals. */
  readonly secret: boolean;
}

/** An extended test as the run stores it. Each roll is a player's own card; the GM's client copies its figures here. */
export interface ExtendedTest {
  readonly id: string;
  readonly name: string;
  readonly cumulative: boolean;
  readonly threshold: number | null;
  readonly revealed: boolean;
  /** What one round takes. */
  readonly minutes: number;
  /** The UUIDs of the runners who may roll. */
  readonly team: readonly string[];
  readonly rolls: readonly TestRoll[];
  /** How often the GM has answered whether another roll interrupted it. */
  readonly answers: number;
  /** The ledger entry that abandoned it, or "". */
  readonly abandonedBy: string;
  /** Over in an earlier run, and kept only for its cards. */
  readonly past?: boolean;
}
