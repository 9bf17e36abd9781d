import { whole, wholeList, type Range } from "../arguments.ts";
import { clamp, D6, sum } from "../numbers.ts";

export const POOL: Range = { min: 0, max: 21 };
export const THRESHOLD: Range = { min: 1, max: 12 };
export const DICE_PER_GUARANTEE = 5;

export interface Pool {
  /** The sum of the parts, held within 0 to 21. */
  readonly size: number;
  /** Dice above the cap. */
  readonly lost: number;
  /** What is left to roll after buying guaranteed successes. */
  readonly dice: number;
}

export interface PoolTerms {
  readonly guaranteed?: number;
  /** Left out while the GM has not set it. */
  readonly threshold?: number | null;
  /** Whether guaranteed successes count against a fumble. */
  readonly guaranteedGuards?: boolean;
}

export interface PoolResult {
  readonly successes: number;
  readonly mistakes: number;
  readonly fumble: boolean;
  /** Null with no threshold. */
  readonly success: boolean | null;
  readonly overage: number | null;
}

export const isSuccess = (face: number): boolean => face >= 5;
export const isMistake = (face: number): boolean => face === 1;

export const mostGuaranteed = (size: number): number => Math.floor(size / DICE_PER_GUARANTEE);
export const GUARANTEED: Range = { min: 0, max: mostGuaranteed(POOL.max) };

/** A1, A3: add everything, then cap, then trade five dice for each guaranteed success. */
export function buildPool({ parts, guaranteed = 0 }: { parts: readonly number[]; guaranteed?: number }): Pool {
  const total = sum(wholeList("parts", parts));
  const size = clamp(total, POOL);
  whole("guaranteed", guaranteed, { min: 0, max: mostGuaranteed(size) });
  return { size, lost: Math.max(0, total - size), dice: size - guaranteed * DICE_PER_GUARANTEE };
}

/** A4, A5: the verdict on so many 5s and 6s and so many 1s. */
export function judgeCounts(hits: number, mistakes: number, terms: PoolTerms): PoolResult {
  const { guaranteed = 0, threshold = null, guaranteedGuards = true } = terms;
  const successes = hits + whole("guaranteed", guaranteed, GUARANTEED);
  const margin = threshold === null ? null : successes - whole("threshold", threshold, THRESHOLD);
  return {
    successes,
    mistakes,
    fumble: mistakes > (guaranteedGuards ? successes : hits),
    success: margin === null ? null : margin >= 0,
    overage: margin === null ? null : Math.max(0, margin),
  };
}

/** A2: 5s and 6s succeed, and 1s are mistakes. */
export function judgePool({ faces, ...terms }: PoolTerms & { readonly faces: readonly number[] }): PoolResult {
  const rolled = wholeList("faces", faces, D6);
  whole("the number of faces", rolled.length, POOL);
  return judgeCounts(rolled.filter(isSuccess).length, rolled.filter(isMistake).length, terms);
}
