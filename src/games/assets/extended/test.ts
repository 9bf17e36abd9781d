import type { ExtendedRoll } from "../../../rules/assets/extended.ts";

/** An extended test as the run stores it. Each roll is a player's own card; the GM's client copies its figures here. */
export interface ExtendedTest {
  readonly id: string;
  readonly name: string;
  readonly cumulative: boolean;
  readonly threshold: number | null;
  readonly revealed: boolean;
  /** Whether the GM has announced its success. Until then, private rolls end nothing. */
  readonly declared: boolean;
  /** What one round takes. */
  readonly minutes: number;
  /** The UUIDs of the runners who may roll. */
  readonly team: readonly string[];
  readonly rolls: readonly ExtendedRoll[];
  /** How often the GM has answered whether another roll interrupted it. */
  readonly answers: number;
  /** The ledger entry that abandoned it, or "". */
  readonly abandonedBy: string;
  /** Over in an earlier run, and kept only for its cards. */
  readonly past?: boolean;
}
