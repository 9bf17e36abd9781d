// Reads the fields that hold one number. Each takes its field's text in lower case.
import type { Range } from "../arguments.ts";
import { clamp } from "../numbers.ts";
import { MORALE_MODIFIER, type Dialect } from "./dialect.ts";
import { outsideBrackets } from "./text.ts";
import type { Reading } from "./types.ts";

const UNREAD: Reading = { value: null };

/** The number that a pattern finds, if it is in range. */
function figure(pattern: RegExp, text: string, { min, max }: Range): Reading {
  const value = Number(pattern.exec(text)?.[1]);
  return value >= min && value <= max ? { value } : UNREAD;
}

/** A number, then perhaps a note. Not the start of a range, a formula or a longer number. */
const NOTED = /^(\d+)(?=$| ?[([*]|[,;.] [a-z]| (?!to |or |d ?\d|x ?\d)[a-z])/;
/** HP and MV may give second values, after the one that counts. */
const FIRST = new RegExp(String.raw`${NOTED.source.slice(0, -1)}| ?/ ?\d)`);
/** An adventure lists the hit points of each of a group. */
const GROUP_HP = /^(\d+)(?=(?:, ?\d\d?){2}|, ?\d\d?(?!\d)| ?[x×] ?\d)/;

export const readThreat = (text: string): Reading => figure(NOTED, text, { min: 0, max: 99 });
export const readHp = (text: string): Reading => figure(FIRST, text, { min: 0, max: 9999 });
export const readMovementDice = (text: string): Reading => figure(FIRST, text, { min: 0, max: 99 });
export const readGroupHp = (text: string): Reading =>
  figure(GROUP_HP.test(text) ? GROUP_HP : FIRST, text, { min: 0, max: 9999 });

const MORALE = { min: 2, max: 12 };
/** Of the 36 rolls of 2d6, how many are at most 2, at most 3, and so on. */
const ROLLS_AT_MOST = [1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36];
/** A number past 20 is on no dice but percent. */
const PERCENT = /^(\d{1,3}(?= ?%)|2[1-9]|[3-9]\d|1\d\d)(?: ?%)?\+?(?=$| ?\([a-z])/;

/** The morale that holds on 2d6 about as often. Half way between two, it is the higher. */
function moraleFromPercent(percent: number): number {
  const gaps = ROLLS_AT_MOST.map((rolls) => Math.abs(100 * rolls - 36 * percent));
  return MORALE.min + gaps.lastIndexOf(Math.min(...gaps));
}

/** Adventurer Conqueror King gives morale as a modifier, where 0 is B/X's 8. */
function readMoraleModifier(text: string): Reading {
  const [, modifier] = MORALE_MODIFIER.exec(text) ?? [];
  return modifier ? { value: clamp(8 + Number(modifier), MORALE) } : UNREAD;
}

/** Morale is rolled on 2d6. Other games put it in percent, or on 2d10. */
export function readMorale(text: string, scale: Dialect["morale"]): Reading {
  if (scale === "modifier") return readMoraleModifier(text);
  const [, percent] = PERCENT.exec(text) ?? [];
  if (percent) return { value: moraleFromPercent(Number(percent)) };
  const isOn2d10 = scale === "2d10" || /^(?:1[3-9]|20)$|^[a-z ]+\(\d+(?: ?- ?\d+)?\)$/.test(text);
  return isOn2d10 ? { value: null, doubt: "moraleScale" } : figure(NOTED, text, MORALE);
}

const AC = /^(?:ac )?(-?\d{1,2})?\**(?: ?\[ ?(?:aac )?(-?\d{1,2}) ?\])?(?![\d%]|[.,]\d|d\d| ?[-+] ?\d| to )/;

/** Ascending AC is the bracketed one, or 19 less the descending one. Descending AC never passes 10. */
function readAscendingAc(text: string, isAscending: boolean): Reading {
  const signed = text.replace(/^- /, "-").replace(/^\+/, "");
  const [head = "", plain, bracketed] = AC.exec(signed) ?? [];
  const [first, second] = [Number(plain), Number(bracketed)];
  const value = first > 10 || (isAscending && !bracketed) ? first : bracketed ? second : 19 - first;
  if (!(value >= 0 && value <= 40)) return UNREAD;
  if (plain && bracketed && ![19, 20].includes(first + second)) return { value, doubt: "mismatch" };
  const rest = outsideBrackets(signed.slice(head.length));
  const isPair = [19, 20].includes(first + Number(/^ ?\/ ?(\d+)$/.exec(rest)?.[1]));
  return /\d/.test(rest) && !isPair ? { value, doubt: "several" } : { value };
}

function readAcFromZero(text: string): Reading {
  const { value } = figure(NOTED, text, { min: 0, max: 30 });
  return value === null ? UNREAD : { value: value + 10 };
}

/** AC as it ascends from 10, however the game writes it. */
export function readAc(text: string, { ac, isAcGuessed }: Dialect): Reading {
  const reading = ac === "fromZero" ? readAcFromZero(text) : readAscendingAc(text, ac === "ascending");
  return isAcGuessed && reading.value !== null ? { doubt: "acScale", ...reading } : reading;
}

const UNDER_ONE = /^(?:1\/[2348]|0?\.5|0|< ?1|(?:1?d[2-8](?:-1)?|(?:1-)?[1-4])(?= ?(?:hp|hit points?)))(?![\d/])/;
const HIT_DICE =
  /^(\d{1,2})(?:d(?:4|6|8|10|12)(?: ?- ?\d)?| 1\/2)?\**(?: ?\+ ?(?:\d?d\d|\d-\d|\d{1,2})| ?- ?(\d{1,2}))?(?![\d/d-]|\.\d)/;
const HIT_POINTS = /\d+ ?(?:hp|hit points?)\b|\bhp ?\d+/;

/** "3+1", "3-1" and "3**" are 3, and less than 1 is 1. "3-5" is a range, so it is not read. */
export function readHitDice(text: string): Reading {
  const [, bracketed] = /^\d+ ?(?:hp|hit points) \((\d\d?) ?hd\)$/.exec(text) ?? [];
  if (bracketed) return { value: Number(bracketed) };
  const [small] = UNDER_ONE.exec(text) ?? [];
  const [head = "", dice = "1", less = "0"] = small ? [small] : (HIT_DICE.exec(text) ?? []);
  const rest = text.slice(head.length);
  const value = Math.max(1, Number(dice));
  if (!head || (!small && !/^\d+ ?\+/.test(head) && /^ ?(?:hp|hit point|per\b)/.test(rest))) return UNREAD;
  const isRange = Number(less) >= Math.max(2, value) || /^\+? (?:to|or)\b/.test(rest);
  const hasMore = /\d/.test(
    outsideBrackets(rest)
      .replace(HIT_POINTS, "")
      .replace(/\[\+\d+\]/, ""),
  );
  return isRange || hasMore ? { value: null, doubt: "several" } : { value };
}

/** The hit points that stand beside the Hit Dice, as in "5** (22hp)". */
export const readHpBesideHd = (text: string): number | null =>
  figure(/(?:^|\( ?(?:hp ?)?|[,*] |^\d+ )(\d+)(?: ?(?:hp|hit points?)\b(?! ?(?:per|\/))|(?<=hp ?\d{1,4})\))/, text, {
    min: 1,
    max: 9999,
  }).value;
