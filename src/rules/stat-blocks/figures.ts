import type { Range } from "../arguments.ts";

/** The number that a pattern finds, if it is in range. */
function figure(pattern: RegExp, text: string, { min, max }: Range): number | null {
  const value = Number(pattern.exec(text)?.[1]);
  return value >= min && value <= max ? value : null;
}

/** A number, then perhaps a note. Not the start of a range, a formula or a longer number. */
const NOTED = /^(\d+)(?=$| ?[([*]|[,;] [a-z]| (?!to |or |d ?\d|x ?\d)[a-z])/;
/** HP and MV may give second values, after the one that counts. */
const FIRST = new RegExp(String.raw`${NOTED.source.slice(0, -1)}| ?/ ?\d)`);

export const readThreat = (text: string): number | null => figure(NOTED, text, { min: 0, max: 99 });
export const readHp = (text: string): number | null => figure(FIRST, text, { min: 0, max: 9999 });
export const readMovementDice = (text: string): number | null => figure(FIRST, text, { min: 0, max: 99 });
export const readMorale = (text: string): number | null => figure(NOTED, text, { min: 2, max: 12 });

/** Ascending AC is the bracketed one, or 19 less the descending one. Descending AC never passes 10. */
export function readAscendingAc(text: string): number | null {
  const first = figure(/^(-?\d+)(?=$| ?[([]| (?!to |or )[a-z])/, text.replace(/^- /, "-"), { min: -20, max: 40 });
  if (first !== null && first > 10) return first;
  const bracketed = figure(/^(?:-? ?\d+ ?)?\[ ?(\d+) ?\]/, text, { min: 0, max: 40 });
  return bracketed ?? (first === null ? null : 19 - first);
}

/** "3+1", "3-1" and "3**" are 3, and less than 1 is 1. "3-5" is a range, so it is not read. */
export function readHitDice(text: string): number | null {
  if (/^(?:1\/[248]|0?\.5|(?:1[-d])?[1-4] ?(?:hp|hit points?))(?![\d/])/.test(text)) return 1;
  const [, dice, less = 0] =
    /^(\d{1,2})(?:d8| 1\/2)?(?: ?\+ ?\d{1,2}| ?- ?(\d))?(?: ?\*){0,9}(?=$| ?\(|,? \d+ ?hp)/.exec(text) ?? [];
  const hd = Math.max(1, Number(dice));
  return dice && Number(less) < Math.max(2, hd) ? hd : null;
}

/** The hit points that stand beside the Hit Dice, as in "5** (22hp)". */
export const readHpBesideHd = (text: string): number | null =>
  figure(/(?:^|\( ?(?:hp ?)?|[,*] |^\d+ )(\d+)(?: ?(?:hp|hit points?)\b(?! ?(?:per|\/))|(?<=hp ?\d{1,4})\))/, text, {
    min: 1,
    max: 9999,
  });

/** Encounter speed is the bracketed one, as in "90' (30')". */
export const readSpeed = (text: string): number | null =>
  figure(/^(?:\d+ ?(?:'|ft\.?|feet)? ?\( ?|(?=0'?$))(\d+) ?(?:'|ft\.?|feet)? ?(?:\)|$)/, text, { min: 0, max: 1999 });
