import { whole, wholeList } from "../arguments.ts";
import { clamp, D6, sum } from "../numbers.ts";
import { isMistake, POOL } from "./pool.ts";
import { TRACKER } from "./trackers.ts";

/** One line of a run's ledger: what it did to the alarm pool and to the alarm state. */
export interface LedgerEntry {
  readonly id: string;
  readonly dice: number;
  readonly steps: number;
  readonly undone: boolean;
}

export interface Alarm {
  readonly pool: number;
  readonly level: number;
}

/** A9: the pool and the state are sums over the live entries, so nothing can count twice. */
export function tallyAlarm(entries: readonly LedgerEntry[]): Alarm {
  const live = entries.filter((entry) => !entry.undone);
  return { pool: sum(live.map((entry) => entry.dice)), level: sum(live.map((entry) => entry.steps)) };
}

/** The pool holds any number, but no more than a full pool is rolled. */
export const alarmDice = (pool: number): number =>
  Math.min(whole("pool", pool, { min: 0, max: Number.MAX_SAFE_INTEGER }), POOL.max);

/** The chance that rolling the pool shows a 1. */
export const alarmOdds = (pool: number): number => 1 - (5 / 6) ** alarmDice(pool);

/** One step for each 1, or one for the whole roll. */
export function alarmSteps({
  faces,
  oncePerRoll = false,
}: {
  faces: readonly number[];
  oncePerRoll?: boolean;
}): number {
  const ones = wholeList("faces", faces, D6).filter(isMistake).length;
  return oncePerRoll ? Math.min(1, ones) : ones;
}

/** Trims each live entry to what it can do in its turn: the pool never goes below 0, nor the state outside 0 to top. */
function settle<Entry extends LedgerEntry>(entries: readonly Entry[], top: number): Entry[] {
  let [pool, level] = [0, 0];
  return entries.map((entry) => {
    if (entry.undone) return entry;
    const dice = Math.max(0 - pool, entry.dice);
    const steps = clamp(level + entry.steps, { min: 0, max: top }) - level;
    pool += dice;
    level += steps;
    return { ...entry, dice, steps };
  });
}

/** An entry whose id is already in the ledger is a repeat, and changes nothing. */
export function addEntries<Entry extends LedgerEntry>(
  entries: readonly Entry[],
  added: readonly Entry[],
  top: number,
): Entry[] {
  const known = new Set(entries.map(({ id }) => id));
  const fresh = added.filter(({ id }) => !known.has(id));
  return fresh.length ? settle([...entries, ...fresh], top) : [...entries];
}

/** Undo marks one entry. Later alarm rolls stand; a later lowering shrinks if there is now less to lower. */
export function undoEntry<Entry extends LedgerEntry>(entries: readonly Entry[], id: string, top: number): Entry[] {
  return settle(
    entries.map((entry) => (entry.id === id ? { ...entry, undone: true } : entry)),
    top,
  );
}

/** A10: the heat that a pool leaves behind, rounded down. */
export function heatFrom({ pool, perDie = 1 }: { pool: number; perDie?: number }): number {
  const dice = whole("pool", pool, { min: 0, max: Number.MAX_SAFE_INTEGER });
  if (!Number.isFinite(perDie) || perDie < 0) throw new RangeError("perDie must be a number, 0 or more.");
  return clamp(Math.floor(dice * perDie), TRACKER);
}
