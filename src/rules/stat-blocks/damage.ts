// Reads one attack's damage, such as "2-8 + poison", in lower case.
import { trimMarks } from "./text.ts";
import type { Attack } from "./types.ts";

export type Damage = Pick<Attack, "formula" | "effect" | "damageType">;

const DIE = String.raw`(?:[1-9]\d? ?)?d ?[1-9]\d{0,2}`;
const TERM = String.raw`(?:${DIE}|\d{1,3})`;
/** Dice that a word claims are no part of the sum, as in "1d6 + 2d4 turns asleep". Nor is a number set apart. */
const FORMULA = new RegExp(
  String.raw`^${DIE}(?:[+-]\d{1,3}(?![\dd]|-\d)| ?[+-] ?${TERM}(?=$| ?[+,;)(]| ?- | (?:or|and|each|damage)\b)){0,9}(?!\d|(?!hp\b)[a-z]|[.,]\d| ?[×*] ?\d| x ?\d)`,
);
/** A number that nothing else claims, as "2 turns asleep" or "1 or 2" would. */
const FLAT = /^([1-9]\d{0,2})(?: ?(?:hp|(?:hit )?points?|pts?)\b(?: of)?)?(?: damage)?(?=$| each\b| ?[+,;] ?[a-z]{2})/;
const RANGE = /^([1-9]\d?) ?- ?([1-9]\d{0,2})(?: ?(\+) ?(\d\d?)(?=$| ?[+,(]| or\b))?(?!\w)/;
/** What dice may count besides hit points, as in "1d4 turns asleep" and "1d3 points of wisdom". */
const NOT_HP =
  /^ ?(?:(?:points?|pts?)(?: of)? )?(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|(?:level|round|turn|hour|day|year)s?)\b/;
const SIZES = [6, 4, 8, 10, 12, 20, 3, 2, 100];

export const HAS_DICE = /(?<![a-z])\d*d\d|\d-\d/;
export const BY_WEAPON =
  /(?<!\),?)(?:,? or|\/) ?(?:by |as |per )?weapon(?: type| damage)?(?: ?[+-] ?\d+)?(?![a-z]| ?\(?d?\d| ?\+ ?\d*d\d)/g;

const TYPES: readonly (readonly [Damage["damageType"], RegExp])[] = [
  [undefined, /^(?:physical|slashing|piercing|blunt|bludgeoning|crushing)\b/],
  ["burning", /^(?:burning|fire)\b/],
  ["shock", /^(?:shock(?:ing)?|lightning|electric(?:al|ity)?)\b/],
  ["toxic", /^toxic\b/],
];

/** B/X writes dice as their range: 2-8 is 2d4, and 2-7 is 1d6+1. */
function rangeFormula(low: number, high: number, bonus: number): string | null {
  const plus = (more: number): string => (more ? `+${more}` : "");
  if (SIZES.includes(high / low)) return `${low}d${high / low}${plus(bonus)}`;
  for (let dice = 1; dice < low; dice++) {
    const size = (high - low) / dice + 1;
    if (SIZES.includes(size)) return `${dice}d${size}${plus(low - dice + bonus)}`;
  }
  return null;
}

function splitFormula(text: string, mayBeFlat: boolean): [formula: string | null, rest: string] {
  const [dice] = FORMULA.exec(text) ?? [];
  if (dice) return [dice.replace(/ /g, "").replace(/(?<!\d)d/g, "1d"), text.slice(dice.length)];
  const [flat, points] = (mayBeFlat && FLAT.exec(text)) || [];
  if (flat && points) return [points, text.slice(flat.length)];
  const [range = "", low, high, , bonus = 0] = RANGE.exec(text) ?? [];
  const formula = rangeFormula(Number(low), Number(high), Number(bonus));
  return [formula, formula ? text.slice(range.length) : text];
}

/** `mayBeFlat` is for a place where a bare number can only be damage. */
export function readDamage(text: string, mayBeFlat: boolean): Damage {
  const plain = trimMarks(text.replace(BY_WEAPON, "").replace(/[()]/g, " "));
  const [formula, after] = splitFormula(plain, mayBeFlat);
  if (!formula || NOT_HP.test(after)) {
    const effect = plain.replace(/^\+ ?(?=[a-z])/, "").replace(/^0(?: ?hp)?(?=$| \+ [a-z])/, "no damage");
    return { formula: null, effect: trimMarks(effect) };
  }
  const rest = after.replace(/^ ?\*+/, "").trim();
  const [damageType, word] =
    TYPES.find(([, word]) => word.test(rest) && /^\S+(?:$| damage| each| ?[+,;]| and| plus)/.test(rest)) ?? [];
  const effect = trimMarks(rest.replace(word ?? "", ""))
    .replace(/^(?:(?:hp|points?|of|damage|dmg|each|all|per(?: attack| hit|$))(?: |$))+/, "")
    .replace(/^(?:\+(?!\d+ (?:to|vs|against)\b)|plus\b)/, "");
  return { formula, effect: trimMarks(effect), ...(damageType && { damageType }) };
}

/** Figures that were meant as damage, and that the formula does not hold. */
export const isUnread = ({ formula, effect }: Damage): boolean =>
  formula
    ? /^(?:or|and|to|[-/×x]) ?\+?d?\d|^[\d d+,/-]+(?:$|or\b)/.test(effect)
    : /^\+?d?\d|^d\b/.test(effect) || /(?<![a-z])\d*d\d+(?!\d| (?:round|turn|hour|day|minute))/.test(effect);
