import { anObject, ANY_COUNT, oneOf, whole, type Range } from "../arguments.ts";
import { clamp } from "../numbers.ts";
import { DEFAULT_STAKES, grade, IMPACTS, POSITIONS, type Impact, type Position, type Stakes } from "../stakes.ts";

/** The exchanges that take a Check. */
export const CHECKED_EXCHANGES = ["giving", "taking", "convincing"] as const;
export type CheckedExchange = (typeof CHECKED_EXCHANGES)[number];

export const EXCHANGES = ["banal", ...CHECKED_EXCHANGES, "bribe"] as const;
export type ExchangeKind = (typeof EXCHANGES)[number];

/** Ruling: it stops at 2, where the reaction table does. Three dice and a modifier can start it above 12. */
export const DISPOSITION: Range = { min: 2, max: 30 };

/** What each exchange past the last that an NPC tolerates does to their disposition. */
export const OVERSTAY = -2;

const SHIFTS: Readonly<Record<CheckedExchange, Partial<Record<Position | Impact, number>>>> = {
  giving: { fair: 1, strong: 3 },
  taking: { risky: -1, dire: -3 },
  convincing: { risky: -1, dire: -3 },
};

export interface JudgedExchange extends Partial<Stakes> {
  readonly kind: CheckedExchange;
  readonly success: boolean;
}

/** What an exchange's Check does to disposition. */
export function judgeExchange(exchange: JudgedExchange): { shift: number } {
  const { kind, success, position, impact } = anObject("exchange", exchange);
  const stakes = {
    position: oneOf("position", position ?? DEFAULT_STAKES.position, POSITIONS),
    impact: oneOf("impact", impact ?? DEFAULT_STAKES.impact, IMPACTS),
  };
  return { shift: SHIFTS[oneOf("kind", kind, CHECKED_EXCHANGES)][grade(stakes, success)] ?? 0 };
}

export interface Step {
  readonly from: number;
  readonly to: number;
  readonly overstays: boolean;
}

export interface Standing {
  readonly disposition: number;
  /** How many more exchanges the NPC tolerates. */
  readonly left: number;
  /** Kept too long, they have ended it themselves. */
  readonly brokenOff: boolean;
  /** One for each exchange, up to the one at which they broke it off. */
  readonly steps: readonly Step[];
}

/** Where a negotiation stands after exchanges that made these shifts. */
export function negotiate(talk: { start: number; tolerated: number; shifts: readonly number[] }): Standing {
  const tolerated = whole("tolerated", talk.tolerated, ANY_COUNT);
  let disposition = whole("start", talk.start, DISPOSITION);
  const steps: Step[] = [];
  for (const shift of talk.shifts) {
    const [from, overstays] = [disposition, steps.length >= tolerated];
    disposition = clamp(from + shift + (overstays ? OVERSTAY : 0), DISPOSITION);
    steps.push({ from, to: disposition, overstays });
    if (overstays && disposition === DISPOSITION.min) return { disposition, left: 0, brokenOff: true, steps };
  }
  return { disposition, left: Math.max(0, tolerated - steps.length), brokenOff: false, steps };
}
