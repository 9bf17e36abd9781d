import { wholeList, type Range } from "./arguments.ts";
import { D6, sum } from "./numbers.ts";

/** The sum of a roll that must have just so many dice. */
export function totalOf(faces: readonly number[], count: number, die: Range = D6): number {
  const checked = wholeList("faces", faces, die);
  if (checked.length !== count) throw new RangeError(`faces must hold ${count} dice, not ${checked.length}.`);
  return sum(checked);
}
