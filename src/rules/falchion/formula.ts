// F8: a damage formula is Foundry's to roll. This spells it Foundry's way, and keeps it from running away.
import { sum, tidyText } from "../numbers.ts";

export const MOST_DAMAGE_DICE = 99;
const LONGEST = 200;

/** A formula as people type it, such as "2 D 6 − 1", "1d6x10" or "@level d6". */
export const tidyFormula = (typed: string): string =>
  tidyText(typed)
    .replace(/(@[\w.]+) (?=d ?\d)/gi, "($1)")
    // Foundry would take the hyphen for part of the name.
    .replace(/(@[\w.]+)-/g, "$1 -")
    .replace(/×|(?<=[\d)] ?)x(?= ?\d)/gi, "*")
    .replace(/\) ?d ?(?=\d)/gi, ")d")
    .replace(/(?<![\w.@)])(?:(\d+) ?)?d ?(?=\d)/gi, (_dice, count?: string) => `${count ?? 1}d`);

/** Dice may be kept, dropped, bounded, rerolled once or explode, but a d1 would explode for ever. */
const DICE = /(?<![\w.)])([1-9]\d*)d[1-9]\d{0,2}(?:(?:k[hl]?|d[hl])\d{0,2}|(?:min|max|r)\d{1,3}|(?<!d1)x)?(?![\w.(])/g;
const FUNCTION = /\b(?:floor|ceil|round|abs|min|max)\(/g;
const FLAVOUR = /\[[^[\]]*\]/g;

/** The tidy formula, or null unless it is arithmetic on a known and modest number of dice. */
export function readFormula(typed: string): string | null {
  if (typed.length > LONGEST) return null;
  const formula = tidyFormula(typed).replace(/(?<![\w)])\((\d+)\)(?=d\d)/g, "$1");
  const plain = formula.replace(FLAVOUR, " ");
  const dice = sum(Array.from(plain.matchAll(DICE), ([, count]) => Number(count)));
  const arithmetic = plain.replace(DICE, "1").replace(FUNCTION, "(");
  const isSound = /^[\d .,()*/+-]*$/.test(arithmetic) && !/\*\*|\/[ (]*0(?![.\d])/.test(arithmetic);
  return isSound && dice <= MOST_DAMAGE_DICE ? formula : null;
}
