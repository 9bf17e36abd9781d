import { judgePool, POOL, type PoolResult, type PoolTerms } from "../../../rules/assets/pool.ts";
import { D6 } from "../../../rules/numbers.ts";
import { facesOf } from "../../../table/dice.ts";

/** A pool of d6. Its total is its successes. It never holds the threshold, which may be hidden. */
export class PoolRoll extends Roll {
  /** A pool with no dice left is a constant, since "0d6" is not safe in every Foundry build. */
  static for(dice: number, { guaranteed = 0, guaranteedGuards = true }: PoolTerms = {}): PoolRoll {
    const parts = [dice && `${dice}d6cs>=5`, guaranteed].filter(Boolean);
    return new this(parts.join(" + ") || "0", {}, { guaranteed, guaranteedGuards } as Roll.Options);
  }

  get faces(): number[] {
    return facesOf(this, D6).slice(0, POOL.max);
  }

  get outcome(): PoolResult {
    return judgePool({ ...(this.options as PoolTerms), faces: this.faces });
  }
}
