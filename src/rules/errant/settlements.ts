// What a settlement's tier decides, and how buying up its Supply drives its prices.
import { whole, wholeList } from "../arguments.ts";
import { MONEY } from "./money.ts";
import { TIER } from "./trade.ts";

/** The faces of the die for Conspicuous Consumption, and for how many are looking for work. */
export const settlementDie = (tier: number): number => 2 + 2 * whole("tier", tier, TIER);

export const hasMercenaries = (tier: number): boolean => whole("tier", tier, TIER) >= 3;

/** Each amount of Supply that raises prices once it has been bought. The last is all that there is. */
export const supplySteps = (tier: number): number[] =>
  Array.from({ length: whole("tier", tier, TIER) + 1 }, (_, step) => 5 * 2 ** (tier + step));

export interface Market {
  readonly supplyLeft: number;
  /** What prices are multiplied by: 1, 2, 4, 6 and so on. */
  readonly inflation: number;
}

/** `bought` is the Supply sold between one Downtime Turn and the next, oldest first. The last is still running. */
export function marketAfter({ tier, bought }: { tier: number; bought: readonly number[] }): Market {
  const steps = supplySteps(tier);
  let [level, hasRisen] = [0, false];
  for (const sold of wholeList("bought", bought, MONEY)) {
    const carried: number = hasRisen ? level : Math.max(0, level - 1);
    const reached = steps.filter((step) => sold >= step).length;
    [level, hasRisen] = [Math.max(carried, reached), reached > carried];
  }
  return { supplyLeft: Math.max(0, Math.max(...steps) - (bought.at(-1) ?? 0)), inflation: 2 * level || 1 };
}
