import { ANY_COUNT, whole } from "../arguments.ts";

export const QUALITY = { destroyed: 0, shoddy: 1, average: 2, masterwork: 3 } as const;

/** What is left of a Depletion, Burn or Quality after a loss. */
export const deplete = ({ value, loss = 1 }: { value: number; loss?: number }): number =>
  Math.max(0, whole("value", value, ANY_COUNT) - whole("loss", loss, ANY_COUNT));

/** An item at Depletion 0 takes one Supply per quarter slot. Without enough it is gone, and no Supply is spent. */
export function refill({ quarters, supply }: { quarters: number; supply: number }): {
  refilled: boolean;
  supply: number;
} {
  const refilled = whole("quarters", quarters, ANY_COUNT) <= whole("supply", supply, ANY_COUNT);
  return { refilled, supply: refilled ? supply - quarters : supply };
}
