import { isAutomatic, judgeCheck, type Check, type CheckResult } from "../../../rules/errant/check.ts";
import { D20 } from "../../../rules/numbers.ts";
import { facesOf } from "../../../table/dice.ts";

/** An Errant Check. Its numbers live in `options`, the one part of a Roll that survives being sent. */
export class ErrantRoll extends Roll {
  /** E2: an automatic success is a constant, with no die. E6: a `round` of an opposed Check always has one. */
  static for({ attribute, dv }: Check, round?: number): ErrantRoll {
    return new this(isAutomatic(dv) && !round ? "0" : "1d20", {}, {
      attribute,
      dv,
      ...(round && { round }),
    } as Roll.Options);
  }

  /** The verdict as rolled, before any ruling on its card. */
  get outcome(): CheckResult {
    return judgeCheck({ ...(this.options as Check), die: facesOf(this, D20)[0] });
  }
}
