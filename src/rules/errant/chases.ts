import { anObject, whole, wholeList } from "../arguments.ts";
import { sum } from "../numbers.ts";
import { D10, D4 } from "./dice.ts";

export type ChaseRole = "fugitives" | "pursuers";
export type ChaseResult = "escaped" | "caught" | "tied" | "running";

/** The faces of each side's movement dice. A side that did not roll has none. */
export type ChaseDice = Readonly<Record<ChaseRole, readonly number[]>>;

/** A side with fewer dice than this cannot end a chase. */
export const FOURS_TO_END = 2;

function checked(dice: ChaseDice): ChaseDice {
  const { fugitives, pursuers } = anObject("dice", dice);
  return { fugitives: wholeList("fugitives", fugitives, D4), pursuers: wholeList("pursuers", pursuers, D4) };
}

const count = (faces: readonly number[], face: number): number => faces.filter((each) => each === face).length;

/** Two 4s end it for their side. Any face that both sides show allows missiles. */
export function judgeChase(dice: ChaseDice): { result: ChaseResult; missiles: boolean } {
  const { fugitives, pursuers } = checked(dice);
  const [escapes, catches] = [fugitives, pursuers].map((faces) => count(faces, D4.max) >= FOURS_TO_END);
  return {
    result: escapes ? (catches ? "tied" : "escaped") : catches ? "caught" : "running",
    missiles: fugitives.some((face) => pursuers.includes(face)),
  };
}

/** Doubles other than 4s give their side an action. */
export const hasDoubles = (faces: readonly number[]): boolean =>
  wholeList("faces", faces, D4).some((face) => face < D4.max && count(faces, face) > 1);

/** The side with the lower total, which meets a development. Null if they are level. */
export function laggard(dice: ChaseDice): ChaseRole | null {
  const { fugitives, pursuers } = checked(dice);
  const lead = sum(fugitives) - sum(pursuers);
  return lead ? (lead < 0 ? "fugitives" : "pursuers") : null;
}

/** The higher total settles a tie. */
export function breakTie(dice: ChaseDice): ChaseResult {
  const behind = laggard(dice);
  return behind ? (behind === "fugitives" ? "caught" : "escaped") : "tied";
}

export const DEVELOPMENTS = [
  ...(["hidingSpot", "throng", "dilemma", "hazard", "obstacle"] as const),
  ...(["opportunity", "pathsConverge", "shortcut", "separated", "twist"] as const),
] as const;
export type Development = (typeof DEVELOPMENTS)[number];

export const developmentAt = (die: number): Development => DEVELOPMENTS[whole("die", die, D10) - 1] ?? "twist";

export const opponentsOf = (role: ChaseRole): ChaseRole => (role === "fugitives" ? "pursuers" : "fugitives");

/** The Check that a development calls for. */
export interface Trial {
  readonly side: ChaseRole;
  readonly who: "slowest" | "fastest" | "strongest" | "all";
  readonly attribute: "phys" | "skill";
  /** Whether the side may pass it by. */
  readonly optional?: boolean;
}

/** Null for a development that is only described. `side` is the one that met it. */
export function trialOf(development: Development, side: ChaseRole): Trial | null {
  const trials: Partial<Record<Development, Trial>> = {
    hidingSpot: { side: "fugitives", who: "slowest", attribute: "skill" },
    throng: { side, who: "strongest", attribute: "phys", optional: true },
    hazard: { side, who: "all", attribute: "skill" },
    obstacle: { side, who: "fastest", attribute: "skill" },
    shortcut: { side, who: "all", attribute: "skill", optional: true },
    ...(side === "pursuers" && { separated: { side, who: "slowest", attribute: "skill" } }),
  };
  return trials[development] ?? null;
}

export interface Aftermath {
  readonly result?: "escaped" | "caught";
  /** A movement roll that one side makes at once, by itself. */
  readonly extra?: { readonly side: ChaseRole; readonly sprints: boolean };
  /** Whether those who failed are out of the chase. */
  readonly dropsOut?: boolean;
}

/** What a development's Check leads to. `passed` is whether anyone passed it. */
export function afterTrial(development: Development, side: ChaseRole, passed: boolean): Aftermath {
  const gain = (role: ChaseRole): Aftermath => ({ extra: { side: role, sprints: false } });
  switch (development) {
    case "hidingSpot":
      return passed ? { result: "escaped" } : gain("pursuers");
    case "throng":
    case "obstacle":
      return passed ? {} : gain(opponentsOf(side));
    case "shortcut":
      if (passed) return { extra: { side, sprints: true }, dropsOut: true };
      return { result: side === "fugitives" ? "caught" : "escaped" };
    case "separated":
      return { dropsOut: true };
    default:
      return {};
  }
}
