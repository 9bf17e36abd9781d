import { anObject, oneOf } from "./arguments.ts";

/** Both scales run from the least at stake to the most. */
export const POSITIONS = ["shaky", "risky", "dire"] as const;
export const IMPACTS = ["weak", "fair", "strong"] as const;

export type Position = (typeof POSITIONS)[number];
export type Impact = (typeof IMPACTS)[number];

export interface Stakes {
  readonly position: Position;
  readonly impact: Impact;
}

export const DEFAULT_STAKES: Stakes = { position: "risky", impact: "fair" };

/** S1: Impact grades a success and Position a failure. */
export function grade(stakes: Stakes, success: boolean): Position | Impact {
  const { position, impact } = anObject("stakes", stakes);
  return oneOf("success", success, [true, false])
    ? oneOf("impact", impact, IMPACTS)
    : oneOf("position", position, POSITIONS);
}

/** S2: one step more (1) or less (-1) at stake on both scales, or null if either would be left. */
export function trade(stakes: Stakes, step: 1 | -1): Stakes | null {
  anObject("stakes", stakes);
  oneOf("step", step, [1, -1]);
  const position = POSITIONS[POSITIONS.indexOf(oneOf("position", stakes.position, POSITIONS)) + step];
  const impact = IMPACTS[IMPACTS.indexOf(oneOf("impact", stakes.impact, IMPACTS)) + step];
  return position && impact ? { position, impact } : null;
}
