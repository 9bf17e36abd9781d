import { anObject, whole } from "../arguments.ts";
import { D20 } from "../numbers.ts";
import { judgeCheck, type Check } from "./check.ts";

export interface OpposedSide extends Check {
  readonly die: number;
  /** S3: the GM has ruled that this side wins (true) or fails (false), whatever its die shows. */
  readonly ruled?: boolean | null;
}

/** On a tie the GM picks a draw or another round. When neither wins, things get worse for both. */
export type OpposedResult = "first" | "second" | "tie" | "neither";

/** A side's die if it succeeded, or 0. A DV below 0 cannot fail, but still rolls. */
function standing(name: string, given: OpposedSide): number {
  const { attribute, dv, die, ruled } = anObject(name, given);
  if (typeof ruled === "boolean") return ruled ? Infinity : 0;
  const side = { attribute: whole(`${name}.attribute`, attribute), dv: whole(`${name}.dv`, dv) };
  return judgeCheck({ ...side, die: whole(`${name}.die`, die, D20) }).success ? die : 0;
}

/** E6: a success beats a failure, and the higher die beats a lower success. */
export function judgeOpposed({ first, second }: { first: OpposedSide; second: OpposedSide }): OpposedResult {
  const [ours, theirs] = [standing("first", first), standing("second", second)];
  if (ours === theirs) return ours ? "tie" : "neither";
  return ours > theirs ? "first" : "second";
}
