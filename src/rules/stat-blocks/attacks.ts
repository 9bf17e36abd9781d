import { isUnclosed, trimMarks } from "./text.ts";
import type { Attack, Remark } from "./types.ts";

type Damage = Pick<Attack, "formula" | "effect">;

const DIE = String.raw`(?:[1-9]\d? ?)?d ?[1-9]\d{0,2}`;
const TERM = String.raw`(?:${DIE}|\d{1,3})`;
/** A term set apart by spaces counts only if no word claims it, as in "1d6 + 2d4 turns asleep". */
const FORMULA = new RegExp(
  String.raw`^${DIE}(?:[+-]${TERM}| ?[+-] ?${TERM}(?=$| ?[-+,;)]| (?:or|and|each|damage)\b)){0,9}(?![\da-z]|[.,]\d| ?[×*]| x ?\d)`,
);
/** A number that nothing else claims, as "2 turns asleep" or "1 or 2" would. */
const FLAT = /^([1-9]\d{0,2})(?: ?(?:hp|(?:hit )?points?)\b(?: of)?)?(?: damage)?(?=$| each\b| ?[+,;] ?[a-z]{2})/;
const RANGE = /^([1-9]\d?) ?- ?([1-9]\d{0,2})(?!\w)/;
const SIZES = [2, 3, 4, 6, 8, 10, 12, 20];

/** B/X writes dice as their range: 2-8 is 2d4, and 2-7 is 1d6+1. */
function rangeFormula(low: number, high: number): string | null {
  if (SIZES.includes(high / low)) return `${low}d${high / low}`;
  return SIZES.includes(high - low + 1) ? `1d${high - low + 1}+${low - 1}` : null;
}

/** `mayBeFlat` is for a place where a bare number can only be damage. */
function readDamage(text: string, mayBeFlat: boolean): Damage {
  const [dice] = FORMULA.exec(text) ?? [];
  const [range, low, high] = RANGE.exec(text) ?? [];
  const [flat = "", points] = (mayBeFlat && FLAT.exec(text)) || [];
  const formula =
    dice?.replace(/ /g, "").replace(/(?<!\d)d/g, "1d") ?? points ?? rangeFormula(Number(low), Number(high));
  const rest = formula ? text.slice((dice ?? range ?? flat).length) : text;
  return { formula, effect: trimMarks(rest.replace(/^ ?(?:\+|each\b)/, "")) };
}

/** Figures that were meant as damage, and that no formula came of. */
const isUnread = ({ formula, effect }: Damage): boolean => !formula && /^d?\d|^d\b/.test(effect);

/** Splits a list at its joins, but not inside round brackets. */
function splitList(text: string, joins: RegExp): { text: string; alternative: boolean }[] {
  const parts: { text: string; alternative: boolean }[] = [];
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

const JOINS = /([,;/&]|(?<!-)\b(?:and|or|either)\b(?!-)|\+(?= ?\d{1,2} ?(?:×|x |[a-z]{3})))/;
const COUNT = /^([1-9]\d?)(?:x| ?[×*]| x(?![a-z-])| |$) ?(?!-|to |d\d|\d)|(?: ?×| x) ?([1-9]\d?)(?= ?\(|$)/;

function readAttack({ text, alternative }: { text: string; alternative: boolean }, damageIsApart: boolean): Attack {
  const counted = COUNT.exec(text);
  const rest = text.replace(COUNT, "");
  const count = counted ? Number(counted[1] ?? counted[2]) : /^d?\d/.test(text) ? null : 1;
  const skip = count === null ? rest.search(/\b(?!to\b)[a-z]{2}|$/) : 0;
  const cut = skip + rest.slice(skip).search(/[(+]|\b\d{0,2}d\d|\b\d|$/);
  const detail = trimMarks(rest.slice(cut).replace(/[()]/g, " "));
  const damage = readDamage(detail, rest[cut] === "(" && !damageIsApart);
  return { name: trimMarks(rest.slice(skip, cut)), count, ...damage, alternative };
}

const blowsOf = (attacks: readonly Attack[]): Attack[] =>
  attacks.every(({ count }) => count) ? attacks.flatMap((attack) => Array<Attack>(attack.count ?? 0).fill(attack)) : [];

const alike = (damages: readonly Damage[]): boolean =>
  damages.every(({ formula, effect }) => formula === damages[0]?.formula && effect === damages[0].effect);

/**
 * B/X lists damage apart from the attacks: once for all, once for each kind of attack, or once for each blow. It may
 * leave out an alternative, such as the breath of "2 claws/1 bite or breath".
 */
function pairDamage(attacks: readonly Attack[], text: string): Attack[] | null {
  const damages = splitList(text, /([,;/])/).map((part) => readDamage(part.text, true));
  if (attacks.some((attack) => attack.formula) || damages.some(isUnread)) return null;
  const armed = (attack: Attack, damage?: Damage): Attack => ({
    ...attack,
    formula: damage?.formula ?? null,
    effect: damage?.effect || attack.effect,
  });
  if (damages.length === 1 && /\beach\b/.test(text)) return attacks.map((attack) => armed(attack, damages[0]));

  const damageOf = (attack: Attack, order: readonly Attack[]): Damage[] =>
    damages.filter((_, index) => order[index] === attack);
  const main = attacks.filter(({ alternative }) => !alternative);
  const blows = blowsOf(main);
  const repeats = main.every((attack) => alike(damageOf(attack, blows)));
  const orders = [repeats ? blows : [], attacks, main, blows, blowsOf(attacks)];
  const order = orders.find(({ length }) => length === damages.length);
  if (!order) return null;
  return attacks.flatMap((attack) => {
    const own = damageOf(attack, order);
    return alike(own) ? armed(attack, own[0]) : own.map((damage) => ({ ...armed(attack, damage), count: 1 }));
  });
}

/** "1 bite or 1 tail" with "1-6 or 2-8" is two lists, each paired by itself. */
function pairChoices(attacks: readonly Attack[], text: string): Attack[] | null {
  const starts = attacks.flatMap(({ alternative }, index) => (alternative || !index ? index : []));
  const choices = splitList(text, /\b(or)\b/);
  if (choices.length !== starts.length) return pairDamage(attacks, text);
  const paired = choices.map((choice, at) => pairDamage(attacks.slice(starts[at], starts[at + 1]), choice.text));
  return paired.every((list) => list !== null) ? paired.flat() : null;
}

const NOTHING = /^(?:none|nil|0|-|)$/i;

export function readAttacks(text = "", damage = ""): { attacks: Attack[]; unread: Remark[] } {
  const list = text.toLowerCase().replace(/[[\]]/g, " ").replace(/ +/g, " ");
  const parts = NOTHING.test(list) ? [] : splitList(list, JOINS);
  const damageIsApart = !NOTHING.test(damage);
  const listed = parts.map((part) => readAttack(part, damageIsApart));
  const unread = listed.flatMap((attack, index): Remark[] =>
    attack.count === null || isUnread(attack) || !/^[\p{L}' -]*$/u.test(attack.name)
      ? [{ field: "attacks", text: parts[index]?.text ?? text }]
      : [],
  );
  const paired = damageIsApart ? pairChoices(listed, damage.toLowerCase()) : listed;
  return { attacks: paired ?? listed, unread: paired ? unread : [...unread, { field: "damage", text: damage }] };
}
