import { sum, tidyText } from "../numbers.ts";
import { THRESHOLD } from "./pool.ts";

/** One character's roll in an extended test, after its spends and assists. */
export interface ExtendedRoll {
  readonly id: string;
  readonly by: string;
  readonly successes: number;
  readonly mistakes: number;
  /** Cancellations left over for the team's earlier mistakes. */
  readonly spare: number;
  /** Help against the threshold. */
  readonly lowered: number;
  readonly fumble: boolean;
  /** From a private card. Its mistakes are held apart, so that the public ones tell nothing of it. */
  readonly secret?: boolean;
  /** On a fumble: the earlier mistakes that it took with it. */
  readonly carried?: number;
  /** What dealt with its mistakes. From then on they stay as they are. */
  readonly closedBy?: string;
  /** The interruption that cost it its successes. */
  readonly lostTo?: string;
  /** Struck out by the GM: it gives nothing, costs nothing and takes no time. */
  readonly withdrawn?: boolean;
}

export interface ExtendedTally {
  readonly successes: number;
  /** Outstanding, apart from those that a fumble has taken. */
  readonly mistakes: number;
  /** A team's rolls in one round run side by side, so this is also how many durations have passed. */
  readonly rounds: number;
  /** Who has rolled in the latest round. */
  readonly rolled: readonly string[];
  /** After assists. */
  readonly threshold: number | null;
  readonly met: boolean;
}

/** A12: successes and mistakes add up over the rolls, oldest first. */
export function tallyExtended(all: readonly ExtendedRoll[], set: number | null = null): ExtendedTally {
  const rolls = all.filter(({ withdrawn }) => !withdrawn);
  const held = { open: 0, secret: 0 };
  let rounds = 0;
  let rolled: string[] = [];
  for (const roll of rolls) {
    if (!rounds || rolled.includes(roll.by)) [rounds, rolled] = [rounds + 1, []];
    rolled.push(roll.by);
    const side = roll.secret ? "secret" : "open";
    if (!roll.closedBy && !roll.fumble) held[side] = Math.max(0, held[side] + roll.mistakes - roll.spare);
  }
  const mistakes = held.open + held.secret;
  const kept = rolls.filter(({ lostTo }) => !lostTo);
  const successes = sum(kept.map((roll) => roll.successes));
  const threshold = set === null ? null : Math.max(THRESHOLD.min, set - sum(kept.map(({ lowered }) => lowered)));
  return { successes, mistakes, rounds, rolled, threshold, met: threshold !== null && successes >= threshold };
}

/** The private rolls, or the public ones. With no `secret`, all of them. */
export const rollsOn = <Roll extends ExtendedRoll>(rolls: readonly Roll[], secret?: boolean): Roll[] =>
  rolls.filter((roll) => secret === undefined || secret === Boolean(roll.secret));

/** Whether one more cancellation on this roll would leave the test with fewer mistakes. */
export function isWorthCancelling(rolls: readonly ExtendedRoll[], id: string): boolean {
  const mended = rolls.map((roll) => (roll.id === id ? { ...roll, spare: roll.spare + 1 } : roll));
  return tallyExtended(mended).mistakes < tallyExtended(rolls).mistakes;
}

/**
 * A13: the outstanding mistakes leave the test, and a simple test that is interrupted `loses` its successes too.
 * `secret` limits it to the private rolls, or to the public ones.
 */
export function closeRolls<Roll extends ExtendedRoll>(
  rolls: readonly Roll[],
  cause: string,
  { loses = false, secret }: { loses?: boolean; secret?: boolean } = {},
): Roll[] {
  const closing = new Set(rollsOn(rolls, secret));
  return rolls.map((roll) =>
    closing.has(roll) ? { closedBy: cause, ...(loses && { lostTo: cause }), ...roll } : roll,
  );
}

/** Takes back what `closeRolls` did. */
export function reopenRolls<Roll extends ExtendedRoll>(rolls: readonly Roll[], cause: string): Roll[] {
  const without = (roll: Roll): unknown => Object.fromEntries(Object.entries(roll).filter(([, by]) => by !== cause));
  return rolls.map(without) as Roll[];
}

/**
 * Brings the record up to date with the rolls as they now stand. One that is no longer among them stays as recorded.
 * A12, ruling: a fumble takes the earlier rounds' outstanding mistakes with it, and nothing can then reduce them.
 */
export function recordRolls<Roll extends ExtendedRoll>(record: readonly Roll[], current: readonly Roll[]): Roll[] {
  const merged = new Map(record.map((roll) => [roll.id, roll]));
  for (const roll of current) {
    const known = merged.get(roll.id);
    const { successes, lowered, secret } = roll;
    merged.set(roll.id, { ...known, ...(known?.closedBy ? { successes, lowered, secret } : roll) } as Roll);
  }
  let rolls: Roll[] = [];
  for (const roll of merged.values()) {
    const { carried, ...own } = roll;
    const fumble = roll.fumble && !roll.withdrawn;
    const secret = Boolean(roll.secret);
    if (fumble && carried === undefined) {
      const taken = tallyExtended(rollsOn(rolls, secret)).mistakes;
      rolls = [...closeRolls(rolls, roll.id, { secret }), { ...roll, carried: taken }];
    } else if (!fumble && carried !== undefined) {
      // It is withdrawn, or the reroll that made it a fumble is undone.
      rolls = [...reopenRolls(rolls, roll.id), own as Roll];
    } else rolls.push(roll);
  }
  return rolls;
}

/** In seconds, longest first. */
export const DURATION_UNITS = { week: 604_800, day: 86_400, hour: 3600, minute: 60, second: 1 } as const;

const UNIT_NAMES = /^(?:w|w(?:ee)?ks?|d|days?|h|h(?:ou)?rs?|m|min(?:ute)?s?|s|sec(?:ond)?s?)$/;
const DURATION_PART = /(\d{1,6}(?:[.,]\d{1,2})?)(?![.,]?\d) ?([a-z]+)?[., ]*/gy;

/** The seconds in "10", "30 sec", "1.5 hours" or "1h 30m", or null. A bare number is minutes. */
export function readDuration(text: string): number | null {
  const tidy = tidyText(text).toLowerCase().replaceAll(" and ", " ");
  if (!tidy || tidy.replace(DURATION_PART, "")) return null;
  const sizeOf = (unit: string): number =>
    Object.entries(DURATION_UNITS).find(([name]) => UNIT_NAMES.test(unit) && name[0] === unit[0])?.[1] ?? NaN;
  const parts = [...tidy.matchAll(DURATION_PART)];
  const seconds = sum(parts.map(([, count = "", unit = "m"]) => Number(count.replace(",", ".")) * sizeOf(unit)));
  return Number.isNaN(seconds) ? null : Math.round(seconds);
}
