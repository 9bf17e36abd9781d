// Reads a creature's attacks from its Attacks and Damage fields, and checks each against the other.
import { choicesOf, readList, splitOffDamage, type Listed } from "./attack-list.ts";
import { BY_WEAPON, HAS_DICE, isUnread, readDamage } from "./damage.ts";
import { DESCRIBED, pairDamage, splitDamage, WITH_OR } from "./pairing.ts";
import { isUnclosed } from "./text.ts";
import type { Attack, Remark } from "./types.ts";

export interface Attacks {
  readonly attacks: Attack[];
  readonly unread: Remark[];
}

const NOTHING = /^(?:(?:none|nil|0)(?: \([^\d]*\))?|n\/a|no damage|-+|)$/;

const tidy = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[[\]]/g, " ")
    .replace(/ ?\/ ?(round|rnd|rd|turn|day|level|head)\b/g, " per $1")
    .replace(/, (see below)$/, " ($1)")
    .replace(/ +/g, " ")
    .trim();

const total = (attacks: readonly Attack[]): number => attacks.reduce((sum, { count }) => sum + (count ?? 0), 0);

/** "claw, claw" is two claws. */
function merged(attacks: readonly Attack[]): Attack[] {
  const result: Attack[] = [];
  for (const attack of attacks) {
    const last = result.at(-1);
    const isSame = (["name", "formula", "effect", "damageType"] as const).every((key) => last?.[key] === attack[key]);
    if (last?.count && attack.count && isSame && !attack.alternative)
      result.splice(-1, 1, { ...last, count: last.count + attack.count });
    else result.push(attack);
  }
  return result;
}

/** Labyrinth Lord gives a total and then the list: "3 (2 claws, bite)". Null if the text is not of that form. */
function readTotalled(text: string, damageIsApart: boolean): { listed: Listed[]; addsUp: boolean } | null {
  const [, totals = "", inside = ""] = /^(\d\d?(?: or \d\d?){0,3}) ?\((.*[a-z]{3}.*)\)$/.exec(text) ?? [];
  if (!inside || /^(?:\d*d\d|\d+-\d|see |special$)/.test(inside) || /^[^(]*\)/.test(inside)) return null;
  const wanted = totals.split(" or ").map(Number);
  const found = readList(inside, damageIsApart);
  // A plural with no number of its own makes up the total, as in "3 (claws, bite)".
  const first = choicesOf(found.map(({ attack }) => attack))[0] ?? [];
  const open = found
    .slice(0, first.length)
    .filter(({ attack, text }) => !/^\d/.test(text) && (first.length === 1 || attack.name.endsWith("s")));
  const spare = (wanted[0] ?? 0) - total(first);
  const fills = (each: Listed): boolean => spare > 0 && open.length === 1 && each === open[0];
  const listed = found.map((each) => (fills(each) ? { ...each, attack: { ...each.attack, count: 1 + spare } } : each));
  const attacks = listed.map(({ attack }) => attack);
  const blows = attacks.filter(({ name }) => !DESCRIBED.test(name));
  return { listed, addsUp: [attacks, blows, ...choicesOf(attacks)].some((list) => wanted.includes(total(list))) };
}

/** "1 × talons or beak (1d6)" is one attack with two names. */
const joinNames = (listed: readonly Listed[]): Listed[] =>
  listed.reduce<Listed[]>((joined, next) => {
    const last = joined.at(-1);
    const isBare =
      last && /^\d/.test(last.text) && !last.attack.formula && !last.attack.effect && !DESCRIBED.test(last.text);
    if (!isBare || !next.attack.alternative || !next.attack.formula || /^\d/.test(next.text)) return [...joined, next];
    const { name, count, alternative } = last.attack;
    const attack = { ...next.attack, name: `${name} or ${next.attack.name}`, count, alternative };
    return [...joined.slice(0, -1), { attack, text: `${last.text} or ${next.text}` }];
  }, []);

/** With no list of attacks, each damage is one. */
function fromDamage(damage: string): Attacks {
  const attacks = splitDamage(damage, WITH_OR).map(({ text, alternative }): Attack => ({
    name: "",
    count: 1,
    ...readDamage(text, true),
    alternative,
  }));
  return { attacks: merged(attacks), unread: attacks.some(isUnread) ? [{ field: "damage", text: damage }] : [] };
}

const isDoubtful = ({ attack, text }: Listed): boolean =>
  attack.count === null ||
  isUnread(attack) ||
  /^or \d/.test(attack.effect) ||
  isUnclosed(text) ||
  attack.name.split(" ").length > 4 ||
  !/^(?:\+\d )?[\p{L}' -]{0,40}(?: \+\d+)?\**$/u.test(attack.name);

/** `needsDamage` is for old-school blocks, where an attack with nothing to show has probably lost it. */
export function readAttacks(typedAttacks = "", typedDamage = "", needsDamage = false): Attacks {
  const [typed, apart] = [tidy(typedAttacks), tidy(typedDamage)];
  const [list, damage] = NOTHING.test(apart) ? splitOffDamage(typed) : [typed, apart];
  if (NOTHING.test(list)) return damage ? fromDamage(damage) : { attacks: [], unread: [] };
  if (!damage && /^\d*d\d+(?:[+-]\d+)?\/\d*d\d/.test(list)) return fromDamage(list);

  const totalled = readTotalled(list, Boolean(damage));
  const listed =
    totalled?.listed ?? joinNames(readList(HAS_DICE.test(list) ? list.replace(BY_WEAPON, "") : list, Boolean(damage)));
  const isStray = ({ attack }: Listed): boolean =>
    listed.length > 1 && !attack.name && Boolean(attack.effect) && !attack.formula;
  const unread = listed
    .filter((each) => isDoubtful(each) || isStray(each))
    .map(({ text }): Remark => ({ field: "attacks", text }));
  // Between numbered attacks a slash is "and". In "axe (1d8)/rock (1d6)" it may be "or".
  // So may the first comma of "1 touch, staff, or spell".
  if (/[)\]] ?\/ ?[a-z]|^(?:1 )?[a-z ]+, (?!or )[a-z ]+,? or /.test(typedAttacks.toLowerCase()))
    unread.push({ field: "attacks", text: list, doubt: "several" });
  if (totalled && !totalled.addsUp) unread.push({ field: "attacks", text: list, doubt: "mismatch" });

  const bare = listed.map(({ attack }) => attack);
  const paired = damage ? pairDamage(bare, damage) : bare;
  if (!paired) unread.push({ field: "damage", text: typedDamage || damage, doubt: "mismatch" });
  const attacks = merged(paired ?? bare);
  const harmless = attacks.filter(({ name, formula, effect }) => !formula && !effect && !DESCRIBED.test(name));
  if (needsDamage && harmless.length && !unread.length && !(apart && NOTHING.test(apart))) {
    unread.push({ field: "attacks", text: harmless.map(({ name }) => name).join(", ") || list, doubt: "noDamage" });
  }
  return { attacks, unread };
}
