import { judgeCheck, type Check, type CheckResult } from "../../../rules/falchion/check.ts";
import { D20 } from "../../../rules/numbers.ts";
import { facesOf } from "../../../table/dice.ts";

/** A Falchion check. Its numbers live in `options`, the one part of a Roll that survives being sent. */
export class FalchionRoll extends Roll {
  static for(check: Check): FalchionRoll {
    return new this("1d20", {}, { ...check } as Roll.Options);
  }

  /** The verdict as rolled, before any ruling on its card. */
  get outcome(): CheckResult {
    return judgeCheck({ ...(this.options as Check), die: facesOf(this, D20)[0] ?? NaN });
  }
}
