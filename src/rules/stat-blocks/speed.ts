// Old-school games give speed in three units, and two of them use brackets for different things.
import type { SpeedScale } from "./dialect.ts";
import type { Reading } from "./types.ts";

const MODE = String.raw`(?:(?:fly|swim|burrow|climb|walk|glide|crawl|hover|levitat|tunnel|land|ground|web)[a-z]*|fl|sw)[:.]? ?`;
const UNIT = String.raw`(?: ?('|ft\b\.?|feet|"))?`;
const SPEED = new RegExp(
  String.raw`^(?:-? ?/{1,2} ?)?(?:${MODE})?(\d{1,4})${UNIT}(?: ?(?:${MODE})?(?:\( ?(\d{1,3})${UNIT} ?[),;]|/ ?(\d{1,3})))?`,
);
/** The start of "0 (swim 18)" or "(fly 24)", where the creature cannot walk. */
const NO_WALK = new RegExp(
  String.raw`^(?=.*\b${MODE})(?:(?:0['"]?(?: ?\(0'?\))?|nil|none)[ ,;/(]+|\()(?=(?:${MODE})?[1-9])`,
);
/** A range, a formula or another unit. */
const NOT_A_SPEED =
  /^(?:\d|[.,]\d|d\d| ?[-+x×] ?\d| (?:to|or) \d| ?(?:m|met(?:er|re)s?|sq|squares?|yards?|yds?|miles?)\b)/;

const third = (feet: number): number => Math.floor(feet / 3);

function withBracket(first: number, second: number, scale: SpeedScale): Reading {
  const isThird = Math.abs(first / 3 - second) <= 1;
  const couldTurn = second <= 30 && second % 5 === 0;
  if (scale === "basicFantasy" && isThird && first >= 90) return { value: second, doubt: "speedUnit" };
  if (scale === "basicFantasy" && couldTurn) return { value: first };
  if (isThird) return { value: second };
  if (couldTurn && scale === "ascending") return { value: first };
  return { value: couldTurn && first % 30 ? first : second, doubt: "speedUnit" };
}

function inFeet(feet: number, scale: SpeedScale): Reading {
  if (scale === "basicFantasy") return { value: feet };
  if (scale === "exploring")
    return feet % 30 && feet > 20 ? { value: third(feet), doubt: "speedUnit" } : { value: third(feet) };
  // Exploring speeds go in steps of 30 feet, so only those can be either.
  if (feet % 30) return feet % 5 || feet > 100 ? { value: feet, doubt: "speedUnit" } : { value: feet };
  if (scale === "ascending" && feet < 90) return feet > 30 ? { value: feet, doubt: "speedUnit" } : { value: feet };
  return scale !== "descending" && feet >= 90 ? { value: third(feet) } : { value: third(feet), doubt: "speedUnit" };
}

/** Encounter speed, in feet. Of several speeds the first above 0 counts. */
export function readSpeed(typed: string, scale: SpeedScale): Reading {
  const text = typed.replace(NO_WALK, "");
  if (/^(?:0|0'|nil|none|immobile)(?:$|[ ,;/])/.test(text)) return { value: 0 };
  const [head, digits, unit, bracketed, , slashed] = SPEED.exec(text) ?? [];
  const first = Number(digits);
  if (!head || first > 1999 || (!bracketed && NOT_A_SPEED.test(text.slice(head.length)))) return { value: null };
  // A rate, as in 12" or a bare 12, is tens of feet of exploring speed.
  const rate = third(first * 10);
  if (unit === '"' && first <= 48) return { value: rate };
  if (!unit && (first <= 36 || first === 48) && !(bracketed && first % 10 === 0)) {
    if (scale === "wizardry" || (first % 10 && first !== 25 && first !== 35)) return { value: rate };
    if (scale === "basicFantasy") return { value: first };
    return { value: scale === "ascending" ? first : rate, doubt: "speedUnit" };
  }
  if (bracketed && scale !== "exploring") return withBracket(first, Number(bracketed), scale);
  if (scale !== "basicFantasy" && Number(slashed) * 3 === first) return { value: third(first) };
  return inFeet(first, scale);
}
