// Old-school games mean different things by the same figure. This tells which is meant, from a block and its neighbours.
import type { Fields } from "./types.ts";

/**
 * What a game means by a distance. Basic Fantasy gives feet a round, with a turning distance in brackets. OSRIC gives
 * the exploring speed, which is three times as much. B/X gives that too, with feet a round in brackets. Swords &
 * Wizardry gives a bare rate. Other games are known only by how they write AC.
 */
export type SpeedScale = "basicFantasy" | "exploring" | "wizardry" | "ascending" | "bothAcs" | "descending";

export interface Dialect {
  /** Adventurer Conqueror King's AC ascends from 0, and others' from 10. */
  readonly ac: "ascending" | "descending" | "fromZero";
  readonly isAcGuessed: boolean;
  readonly speed: SpeedScale;
  readonly morale: "2d6" | "2d10" | "modifier";
}

/** What a paste's blocks show together, that one alone may not. */
export interface Habits {
  readonly acAscends: boolean;
  readonly givesExploringSpeed: boolean;
}

/** Fewer blocks than this show no habit. */
const ENOUGH = 3;
const BRACKETED_SPEED = /\( ?\d+ ?(?:'|ft)? ?\)/;
export const MORALE_MODIFIER = /^([+-][0-6]|0)(?=$| ?\()/;

const loneAc = ({ ac = "" }: Fields): number => Number(/^-?\d+(?!\d| ?\[)/.exec(ac)?.[0]);
const loneFeet = ({ movement = "" }: Fields): number =>
  BRACKETED_SPEED.test(movement) ? NaN : Number(/^[1-9]\d*(?= ?(?:'|ft|feet))/i.exec(movement)?.[0]);

export function habitsOf(blocks: readonly Fields[]): Habits {
  const acs = blocks.map(loneAc).filter(Number.isFinite);
  const speeds = blocks.map(loneFeet).filter(Number.isFinite);
  const share = (test: (feet: number) => boolean): number => speeds.filter(test).length / speeds.length;
  return {
    acAscends: acs.filter((ac) => ac > 10).length >= ENOUGH && acs.every((ac) => ac >= 10),
    // Exploring speeds go in steps of 30 feet, and few creatures cover 90 in a round.
    givesExploringSpeed:
      speeds.length >= ENOUGH && share((feet) => feet % 30 === 0) >= 0.8 && share((feet) => feet >= 90) >= 0.5,
  };
}

type HasLabel = (pattern: RegExp) => boolean;

/** Basic Fantasy has neither alignment nor THAC0, and its AC ascends from 10. */
function isBasicFantasy(fields: Fields, hasLabel: HasLabel): boolean {
  const isPlain = "damage" in fields && !("alignment" in fields) && !("thac0" in fields);
  const hasItsLabels = hasLabel(/^(?:dam|no\.? of attacks)$/) && !(loneAc(fields) < 10);
  return isPlain && (loneAc(fields) > 10 || hasItsLabels);
}

function speedScale(fields: Fields, hasLabel: HasLabel, habits: Habits, ascends: boolean): SpeedScale {
  if (habits.givesExploringSpeed && loneFeet(fields)) return "exploring";
  if (ascends) return "ascending";
  // OSRIC's two ACs add up to 20, and B/X's to 19.
  const [, low, high] = /^(-?\d+) ?\[(\d+)\]/.exec(fields.ac ?? "") ?? [];
  const isOsric = Number(low) + Number(high) === 20 || hasLabel(/^(?:frequency|rarity|lair \w+)$/);
  if (isOsric && !BRACKETED_SPEED.test(fields.movement ?? "")) return "exploring";
  if (high && hasLabel(/^(?:cl|hde|challenge level)\b/)) return "wizardry";
  return high ? "bothAcs" : "descending";
}

export function dialectOf(fields: Fields, labels: readonly string[], habits: Habits): Dialect {
  const hasLabel: HasLabel = (pattern) => labels.some((label) => pattern.test(label));
  const ac = loneAc(fields);
  // Adventurer Conqueror King's full blocks have labels of their own. Its short ones are known only by their morale.
  const isAcks = hasLabel(/^(?:dungeon|wilderness) enc/);
  if (isAcks || (MORALE_MODIFIER.test(fields.morale ?? "") && ac >= 0 && ac < 10))
    return { ac: "fromZero", isAcGuessed: !isAcks, speed: "descending", morale: "modifier" };
  // These labels are AD&D 2nd edition's, whose morale runs to 20.
  const morale = hasLabel(/^(?:sz|diet|activity cycle)$/) ? "2d10" : "2d6";
  if (isBasicFantasy(fields, hasLabel)) return { ac: "ascending", isAcGuessed: false, speed: "basicFantasy", morale };
  const ascends = ac > 10 || hasLabel(/^aac$/) || (ac === 10 && habits.acAscends);
  const speed = speedScale(fields, hasLabel, habits, ascends);
  // No armour is 10 both in AD&D and where AC ascends.
  const isAdnd = "thac0" in fields || hasLabel(/^(?:frequency|rarity)$/) || /^\d+"/.test(fields.movement ?? "");
  return { ac: ascends ? "ascending" : "descending", isAcGuessed: ac === 10 && !ascends && !isAdnd, speed, morale };
}
