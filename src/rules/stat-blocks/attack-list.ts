// Reads a list of attacks, such as "2 claws (1d4) and 1 bite (1d8)", in lower case.
import { HAS_DICE, readDamage } from "./damage.ts";
import { isUnclosed, trimMarks } from "./text.ts";
import type { Attack } from "./types.ts";

export interface Part {
  readonly text: string;
  /** Whether "or" comes before it. */
  readonly alternative: boolean;
}

/** Splits a list at its joins, but not inside round brackets. */
export function splitList(text: string, joins: RegExp): Part[] {
  const parts: Part[] = [];
  let [part, alternative] = ["", false];
  [...text.split(joins), ""].forEach((piece, index, { length }) => {
    if (index < length - 1 && (index % 2 === 0 || isUnclosed(part))) part += piece;
    else {
      if (part.trim()) parts.push({ text: trimMarks(part), alternative });
      alternative = piece === "or" || (alternative && !part.trim());
      part = "";
    }
  });
  return parts;
}

const JOINS = new RegExp(
  `(${[
    // The slash of "on 19/20" joins two numbers.
    String.raw`[;&]|(?<!\bon \d\d?)/`,
    // The comma of "bite, 1d3" leads to its damage.
    String.raw`(?<!(?:^|[,;] )(?:\d )?[a-z -]{1,30}(?=, \d*d\d+(?:[+-]\d+)?(?:$|[,;]| (?:each|or|damage)\b| \+ [a-z]))),`,
    String.raw`(?<=\) )plus(?= (?:\d{1,2} )?[a-z ]{3,20}\(\d*d\d)`,
    String.raw`(?<!-)\b(?:and|either)\b(?!-)`,
    // The "or" of "on 19 or 20" joins two numbers.
    String.raw`(?<!-|(?:^| )\d+ (?=or \d))\bor\b(?!-)`,
    String.raw`(?<=\S ?)(?<!\bor )\+(?= \d{1,2} ?(?:×|x |(?!level|point)[a-z]{3})| [a-z ]{3,20}\(\d*d\d)`,
    String.raw`(?<=\))\+(?=\d ?[×x]|[a-z ]{3,20}\()`,
    // A list may have nothing but a space between one attack's damage and the next attack.
    String.raw`(?<=\)) (?=\d{1,2} ?(?:×|\*|x|[a-z]{3})|(?!(?:or|and|plus|with|per|if|on|vs|each)\b)[a-z][a-z ]{2,20}\()`,
  ].join("|")})`,
);
const COUNT = /^([1-9]\d?)(?:x| ?[×*]| x(?![a-z-])| |$) ?(?!-|to |or |d\d|\d)|(?: ?×| x) ?([1-9]\d?)(?= ?\(| \d*d\d|$)/;
const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
/** A bonus is part of a weapon's name, as in "+1 sword (1d8+1)". */
const NAME = /^(?:\+\d )?[^(+:@]*?(?: \+\d\d? ?(?=\(\d*d\d))?(?=[(+:@]|\b\d{0,2}d\d|\b\d|\b(?:for|at) \d|$)/;

/** Writes "two claws", "claws (2 × 1d4)", "claws (×2)" and "claw (1d4) twice" in the ways that `COUNT` reads. */
const withPlainCount = (text: string): string =>
  text
    .replace(/^[a-z]+(?= )/, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word))
    .replace(/^([a-z ]+)\(([2-9]) ?[x×] ?(?=\d*d\d)/, "$2 $1(")
    .replace(/ ?\([x×] ?([2-9])\)/, " x$1")
    .replace(/ twice$/, " x2");

function readAttack({ text: typed, alternative }: Part, damageIsApart: boolean): Attack {
  const text = withPlainCount(typed);
  // Dice with no attack after them are its damage, and with one they are a number of attacks.
  if (/^\d*d\d+(?:[+-]\d+)?(?:$| (?:or|\+) )/.test(text) && !damageIsApart) {
    return { name: "", count: 1, ...readDamage(text, false), alternative };
  }
  if (/^(?:1 )?by weapon(?: type)?$/.test(text))
    return { name: "weapon", count: 1, formula: null, effect: "by weapon", alternative };
  const counted = COUNT.exec(text);
  const count = counted ? Number(counted[1] ?? counted[2]) : /^d?\d/.test(text) ? null : 1;
  const uncounted = text.replace(COUNT, "");
  const rest = count === null ? uncounted.slice(uncounted.search(/\b(?!to\b|or\b)[a-z]{2}|$/)) : uncounted;
  const [name = ""] = NAME.exec(rest) ?? [];
  const detail = rest.slice(name.length).replace(/^(?:[:@]|for|at) ?|(?<=^\()[+-]\d\d?(?: to hit)?[,;] /, "");
  const damage = readDamage(detail, detail.startsWith("(") && !damageIsApart);
  return { name: trimMarks(name), count, ...damage, alternative };
}

export interface Listed {
  readonly attack: Attack;
  readonly text: string;
}

export const readList = (text: string, damageIsApart: boolean): Listed[] =>
  // Bare numbers are choices if each has damage to go with it: "1 or 2", with "1d8 or 1d4/1d4".
  splitList(text, damageIsApart && /^\d(?: or \d)+$/.test(text) ? /(or)/ : JOINS)
    .filter((part) => !/^see (?:below|text|description)$/.test(part.text) || part.text === text)
    .map((part) => ({ attack: readAttack(part, damageIsApart), text: part.text }));

/** Where a list ends in the damage of all its attacks, as "3 (1d4/1d4/1d8)" does, the two apart. */
export function splitOffDamage(text: string): [attacks: string, damage: string] {
  const [, count, dice] = /^(\d\d?)(?: ?[×x@:] ?| for | at | )(\d*d\d.*)$/.exec(text) ?? [];
  if (count && dice) return [count, dice];
  const [, attacks = "", damage = ""] =
    /^([^()@:]*?) ?[@:] ?(.*)$/.exec(text) ?? /^([^()]*?) ?\(([^()]*)\)$/.exec(text) ?? [];
  const isShared =
    /^\d*d?\d+(?:[+-]\d+)? ?\/ ?\d*d?\d/.test(damage) || (/^\d+$/.test(attacks) && /^by weapon/.test(damage));
  return isShared && !HAS_DICE.test(attacks) ? [attacks, damage] : [text, ""];
}

/** The lists that "or" parts. */
export function choicesOf(attacks: readonly Attack[]): Attack[][] {
  const starts = attacks.flatMap(({ alternative }, index) => (alternative || !index ? index : []));
  return starts.map((start, at) => attacks.slice(start, starts[at + 1]));
}
