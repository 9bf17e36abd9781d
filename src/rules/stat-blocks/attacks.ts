// Reads a creature's attacks from its Attacks and Damage fields, and checks each against the other.
import { choicesOf, readList, splitList, splitOffDamage, type Listed } from "./attack-list.ts";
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
    .replace(/ ?\/ ?(round|rnd|rd|turn|day|level|head(?! butt))\b/g, " per $1")
    // Errant has no use for a bonus to hit.
    .replace(/^[+-]\d\d?[,;] /, "")
    .replace(/\b\d+-\d+ \((\d*d\d+(?:[+-]\d+)?)\)/g, "$1")
    .replace(/, (see below)$/, " ($1)")
    .replace(/ +/g, " ")
    .trim();

const REPEATED =
  /(?<=^|[,;] |\b(?:and|or) )(?:2 )?([a-z]+s) (\(?)(\d*d\d+(?:[+-]\d+)?) ?[&/] ?\3(?=$|[,;)]| (?:and|or)\b)/g;

/** "claws d6 & d6" is two claws. */
const withPairsCounted = (list: string): string => list.replace(REPEATED, "2 $1 $2$3");

/** Some books give only a number under Attacks, and the list under Damage: "2" and "2 fists (d8)". */
const isListedUnderDamage = (attacks: string, damage: string): boolean =>
  /^\d\d?(?: or \d\d?)*$/.test(attacks) &&
  /^(?:\d\d?x? )?[a-z]{2,}(?: (?!or\b)[a-z]{2,}){0,2}(?: | ?\()\d*d\d/.test(damage);

/** The list of attacks, and their damage if that is given apart. */
function listAndDamage(attacks: string, damage: string): [list: string, damage: string] {
  if (NOTHING.test(damage)) return splitOffDamage(withPairsCounted(attacks));
  return isListedUnderDamage(attacks, damage) ? [`${attacks} (${damage})`, ""] : [attacks, damage];
}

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

interface Totalled {
  readonly listed: Listed[];
  readonly addsUp: boolean;
}

/** Labyrinth Lord gives a total and then the list: "3 (2 claws, bite)". Null if the text is not of that form. */
function readTotalled(text: string, damageIsApart: boolean): Totalled | null {
  const [, totals = "", inside = ""] = /^(\d\d?(?: or \d\d?){0,3}) ?\((.*[a-z]{3}.*)\)$/.exec(text) ?? [];
  if (!inside || /^(?:\d*d\d|\d+-\d|\d+ ?hp|see |special$)/.test(inside) || /^[^(]*\)/.test(inside)) return null;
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

/** Each choice may have its own total: "3 (2 claws, bite) or 1 (breath)". */
function readTotalledChoices(text: string, damageIsApart: boolean): Totalled | null {
  const parts = splitList(text, /\b(or)\b/);
  const totalled = parts.map((part) => readTotalled(part.text, damageIsApart));
  if (!totalled.some(Boolean)) return null;
  const listed = parts.flatMap((part, at) =>
    (totalled[at]?.listed ?? readList(part.text, damageIsApart)).map((each, index) =>
      index ? each : { ...each, attack: { ...each.attack, alternative: part.alternative } },
    ),
  );
  return { listed, addsUp: totalled.every((each) => each?.addsUp ?? true) };
}

/** "1 × talons or beak (1d6)" is one attack with two names. */
const joinNames = (listed: readonly Listed[]): Listed[] =>
  listed.reduce<Listed[]>((joined, next) => {
    const last = joined.at(-1);
    const isBare = last && !last.attack.formula && !last.attack.effect && !DESCRIBED.test(last.text);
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

/** Whether a join in a list, as it was typed, could mean "and" as well as "or". */
const isAmbiguous = (list: string): boolean =>
  // Between numbered attacks a slash is "and". In "axe (1d8)/rock (1d6)" it may be "or".
  /[)\]] ?\/ ?[a-z]/.test(list) ||
  // So may the first comma of "1 touch, staff, or spell" and of "horn (1d4), hoof (1d6), or tail (1d4)".
  /^(?:1 )?[a-z ]+, (?!or )[a-z ]+,? or |^(?:1 )?[a-z ]+\([^()]*\), (?!or )(?:1 )?[a-z ]+\([^()]*\), or /.test(list);

/** In "2 claws, 1 bite or breath, 1 tail" the breath may stand for the bite alone. */
const hasInnerChoice = (attacks: readonly Attack[]): boolean =>
  choicesOf(attacks).some(
    (list, at, lists) => list.length > 1 && (lists[at - 1]?.length ?? 0) > 1 && DESCRIBED.test(list[0]?.name ?? ""),
  );

/** Whether Damage offers a choice, as in "1d4 claw or 1d8 bite", between attacks that are listed as made together. */
function hasMoreChoices(attacks: readonly Attack[], damage: string): boolean {
  const isAttack = (text: string): boolean =>
    HAS_DICE.test(text) || attacks.some(({ name }) => name && text.includes(name.replace(/s$/, "")));
  const choices = splitDamage(damage, WITH_OR).filter(({ text, alternative }) => alternative && isAttack(text));
  const lists = choicesOf(attacks);
  return lists.some(({ length }) => length > 1) && choices.length >= lists.length;
}

/** In a Damage of "1d8 or spores" the spores are a second choice, and no rider. */
function withChoiceApart(attack: Attack): Attack[] {
  const [, name] = (attack.formula && /^or (?:by )?(?!die\b)([a-z ]+)$/.exec(attack.effect)) || [];
  if (!name) return [attack];
  return [
    { ...attack, effect: "" },
    { name, count: 1, formula: null, effect: "", alternative: true },
  ];
}

/** `needsDamage` is for old-school blocks, where an attack with nothing to show has probably lost it. */
export function readAttacks(typedAttacks = "", typedDamage = "", needsDamage = false): Attacks {
  const [typed, apart] = [tidy(typedAttacks), tidy(typedDamage)];
  const [list, damage] = listAndDamage(typed, apart);
  if (NOTHING.test(list)) return damage ? fromDamage(damage) : { attacks: [], unread: [] };
  if (!damage && /^\d*d\d+(?:[+-]\d+)?\/\d*d\d/.test(list)) return fromDamage(list);

  const totalled = readTotalled(list, Boolean(damage)) ?? readTotalledChoices(list, Boolean(damage));
  const listed =
    totalled?.listed ?? joinNames(readList(HAS_DICE.test(list) ? list.replace(BY_WEAPON, "") : list, Boolean(damage)));
  const hasNames = listed.some(({ attack }) => attack.name);
  const isStray = ({ attack }: Listed): boolean =>
    listed.length > 1 && !attack.name && (attack.formula ? hasNames : Boolean(attack.effect));
  const unread = listed
    .filter((each) => isDoubtful(each) || isStray(each))
    .map(({ text }): Remark => ({ field: "attacks", text }));
  const bare = listed.map(({ attack }) => attack);
  if (isAmbiguous(typedAttacks.toLowerCase()) || hasInnerChoice(bare))
    unread.push({ field: "attacks", text: list, doubt: "several" });
  if (totalled && !totalled.addsUp) unread.push({ field: "attacks", text: list, doubt: "mismatch" });

  const paired = damage ? pairDamage(bare, damage)?.flatMap(withChoiceApart) : bare;
  if (!paired || hasMoreChoices(bare, damage))
    unread.push({ field: "damage", text: typedDamage || damage, doubt: "mismatch" });
  const attacks = merged(paired ?? bare);
  const harmless = attacks.filter(({ name, formula, effect }) => !formula && !effect && !DESCRIBED.test(name));
  if (needsDamage && harmless.length && !unread.length && !(apart && NOTHING.test(apart))) {
    unread.push({ field: "attacks", text: harmless.map(({ name }) => name).join(", ") || list, doubt: "noDamage" });
  }
  return { attacks, unread };
}
