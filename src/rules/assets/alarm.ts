import { whole, wholeList } from "../arguments.ts";
import { clamp, D6, sum } from "../numbers.ts";
import { isMistake, POOL } from "./pool.ts";
import { WEEK } from "./savvy.ts";
import { TRACKER } from "./trackers.ts";

/** One line of a run's ledger: what it did to the alarm pool and to the alarm state. Only `undone` ever changes. */
export interface LedgerEntry {
  readonly id: string;
  readonly dice: number;
  readonly steps: number;
  readonly undone: boolean;
  /** The id of the state that its steps led to. */
  readonly to?: string;
  /** The alarm roll that went with it. */
  readonly faces?: readonly number[] | null;
  /** The id of the alarm roll that took it in. They are one action. */
  readonly partOf?: string;
}

export interface Alarm {
  readonly pool: number;
  readonly level: number;
}

/** The ids of the alarm's states, from calm upward. */
export interface Ladder {
  readonly states: readonly string[];
  /** With those that have been removed since the run began. */
  readonly known: readonly string[];
}

/** Today's states, with each one that has gone just above the one that it used to follow. */
export function knownStates({ states, known }: Ladder): string[] {
  const merged = [...states];
  for (const [index, id] of known.entries())
    if (!merged.includes(id)) merged.splice(merged.indexOf(known[index - 1] ?? "") + 1, 0, id);
  return merged;
}

/** A state that has been removed stands for the nearest below it. -1 if there is none. */
function levelOf(id: string, { states, known }: Ladder): number {
  const nearest = [...known.slice(0, Math.max(0, known.indexOf(id))), id].findLast((each) => states.includes(each));
  return nearest === undefined ? -1 : states.indexOf(nearest);
}

/** A9: the pool is the sum of the live entries, so nothing can count twice. The state is the last that they reached. */
export function tallyAlarm(entries: readonly LedgerEntry[], ladder: Ladder): Alarm {
  const live = entries.filter((entry) => !entry.undone);
  const level = live.reduce((sofar, { to, steps }) => {
    const reached = to ? levelOf(to, ladder) : -1;
    return reached < 0 ? sofar + steps : reached;
  }, 0);
  return { pool: sum(live.map(({ dice }) => dice)), level: clamp(level, { min: 0, max: ladder.states.length - 1 }) };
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

/**
 * Trims each new entry to what it can do: the pool never goes below 0, nor the state off its ladder. An entry whose id
 * is already in the ledger is a repeat, and changes nothing.
 */
export function addEntries<Entry extends LedgerEntry>(
  entries: readonly Entry[],
  added: readonly Entry[],
  ladder: Ladder,
): Entry[] {
  const known = new Set(entries.map(({ id }) => id));
  let { pool, level } = tallyAlarm(entries, ladder);
  const fresh = added
    .filter(({ id }) => !known.has(id))
    .map((entry) => {
      const dice = Math.max(0 - pool, entry.dice);
      const steps = clamp(level + entry.steps, { min: 0, max: ladder.states.length - 1 }) - level;
      pool += dice;
      level += steps;
      return { ...entry, dice, steps, ...(steps !== 0 && { to: ladder.states[level] }) };
    });
  return [...entries, ...fresh];
}

export const actionOf = ({ id, partOf = "" }: LedgerEntry): string => partOf || id;

/**
 * The entries of this one's action, and of all that rest on it, oldest first. An alarm roll rests on the dice that it
 * rolled, a lowering on what it lowered, and a move of the state on the moves before it. `restsOn` adds other reasons.
 */
export function undoneWith<Entry extends LedgerEntry>(
  entries: readonly Entry[],
  id: string,
  restsOn: (later: Entry, earlier: Entry) => boolean = () => false,
): Entry[] {
  const live = entries.filter(({ undone }) => !undone);
  const actions = new Set(live.filter((entry) => entry.id === id).map(actionOf));

  function firstToFall(): Entry | undefined {
    const gone: Entry[] = [];
    let [actual, without] = [0, 0];
    return live.find((entry) => {
      actual += entry.dice;
      if (actions.has(actionOf(entry))) return void gone.push(entry);
      without += entry.dice;
      const movesState = entry.steps !== 0 || Boolean(entry.faces?.some(isMistake));
      return (
        without < 0 ||
        (Boolean(entry.faces) && alarmDice(without) !== alarmDice(actual)) ||
        gone.some((earlier) => (movesState && earlier.steps !== 0) || restsOn(entry, earlier))
      );
    });
  }

  for (let next = firstToFall(); next; next = firstToFall()) actions.add(actionOf(next));
  return live.filter((entry) => actions.has(actionOf(entry)));
}

/** A10: the heat that a pool leaves behind, rounded down. */
export function heatFrom({ pool, perDie = 1 }: { pool: number; perDie?: number }): number {
  const dice = whole("pool", pool, { min: 0, max: Number.MAX_SAFE_INTEGER });
  if (!Number.isFinite(perDie) || perDie < 0) throw new RangeError("perDie must be a number, 0 or more.");
  return clamp(Math.floor(dice * perDie), TRACKER);
}

interface Cooling {
  readonly heat: number;
  readonly perWeek: number;
  /** Since it last fell. */
  readonly seconds: number;
}

/** House: heat falls by so much in each whole week. A part-week carries over, while there is heat left to lose. */
export function fadeHeat({ heat, perWeek, seconds }: Cooling): { lost: number; carried: number } {
  const lost = Math.min(heat, Math.floor(seconds / WEEK) * perWeek);
  return { lost, carried: perWeek && lost < heat ? seconds % WEEK : 0 };
}
