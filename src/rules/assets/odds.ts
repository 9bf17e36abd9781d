import { whole } from "../arguments.ts";
import { judgeCounts, POOL, type PoolTerms } from "./pool.ts";

export interface PoolOdds {
  /** Null with no threshold. */
  readonly success: number | null;
  readonly fumble: number;
}

const choose = (from: number, count: number): number => (count ? (choose(from - 1, count - 1) * from) / count : 1);

/** Exact odds, summed over every split of the dice into successes (2 faces), mistakes (1) and blanks (3). */
export function poolOdds({ dice, ...terms }: PoolTerms & { readonly dice: number }): PoolOdds {
  whole("dice", dice, POOL);
  const ways = { all: 0, success: 0, fumble: 0 };
  for (let hits = 0; hits <= dice; hits++) {
    for (let mistakes = 0; hits + mistakes <= dice; mistakes++) {
      const count = choose(dice, hits) * choose(dice - hits, mistakes) * 2 ** hits * 3 ** (dice - hits - mistakes);
      const { success, fumble } = judgeCounts(hits, mistakes, terms);
      ways.all += count;
      if (success) ways.success += count;
      if (fumble) ways.fumble += count;
    }
  }
  const hasThreshold = terms.threshold !== undefined && terms.threshold !== null;
  return { success: hasThreshold ? ways.success / ways.all : null, fumble: ways.fumble / ways.all };
}
