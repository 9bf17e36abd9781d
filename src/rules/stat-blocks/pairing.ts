// Many games list damage apart from the attacks. This gives each attack its own, by name or else by order.
import { choicesOf, splitList, type Part } from "./attack-list.ts";
import { BY_WEAPON, HAS_DICE, isUnread, readDamage, type Damage } from "./damage.ts";
import type { Attack } from "./types.ts";

/** Attacks and riders that a list of damage leaves out, since their description gives it. */
export const DESCRIBED =
  /\b(?:breath|gaze|spell|magic|special|spray|spit|song|shriek|wail|scream|roar|web|charm|slow|fear|poison|venom|paraly|petrif|disease|drain|possess|swallow|stun|spore|see below)/;
const BODY_PART = /^(?:claw|bite|beak|talon|horn|tusk|hoof|hooves|kick|fist|butt|gore)s?$/;

const joinEffects = (...effects: (string | undefined)[]): string => [...new Set(effects.filter(Boolean))].join(" + ");

function armed(attack: Attack, damage?: Damage): Attack {
  const isRepeated = damage?.effect.includes(attack.effect);
  return { ...attack, ...damage, effect: joinEffects(isRepeated ? "" : attack.effect, damage?.effect) };
}

/** Gives an attack's rider its dice, as in "hug 2d8". */
const withRiderDamage = (attack: Attack, { formula, effect }: Damage): Attack => ({
  ...attack,
  effect: [attack.effect, formula, effect].filter(Boolean).join(" "),
});

const alike = (damages: readonly Damage[]): boolean =>
  damages.every(({ formula, effect }) => formula === damages[0]?.formula && effect === damages[0].effect);

const JOINS = /([,;/&]|\band(?= \d*d\d| \d+-\d))/;
/** The "or" of "save or die" joins nothing. */
export const WITH_OR = new RegExp(`(${JOINS.source.slice(1, -1)}|\\bor\\b(?! (?:die|be|take|fall)\\b))`);

/** Each damage in a list. "1d4 (×2)" is two. */
export const splitDamage = (text: string, joins = JOINS): Part[] =>
  splitList(text.replace(BY_WEAPON, ""), joins).flatMap((part) => {
    const [, before, after] =
      /^([2-9]) ?[x×] ?(?=\d*d\d|\d+-\d)|(?<=\d) ?\(?[x×] ?([2-9])\)?(?!\d)/.exec(part.text) ?? [];
    const text = before || after ? part.text.replace(/^\d ?[x×] ?| ?\(?[x×] ?\d\)?/, "") : part.text;
    return Array.from({ length: Number(before ?? after ?? 1) }, (_, at) => ({
      text,
      alternative: part.alternative && !at,
    }));
  });

/** Whether one damage has a second set of dice that no plus joins to it, and that is no length of time. */
const hasLooseDice = (text: string): boolean =>
  /\dd\d.*?(?<![+\d]|\+ |plus )\d+d\d+(?!\d| (?:round|turn|hour|day|minute))/.test(text);

const blowsOf = (attacks: readonly Attack[]): Attack[] =>
  attacks.every(({ count }) => count) ? attacks.flatMap((attack) => Array<Attack>(attack.count ?? 0).fill(attack)) : [];

/** Damage is given once for all, once for each kind of attack, or once for each blow. Null if that leaves a doubt. */
function pairInOrder(attacks: readonly Attack[], text: string): Attack[] | null {
  const damages = splitDamage(text).map((part) => readDamage(part.text, true));
  if (damages.some(isUnread) || splitDamage(text).some((part) => hasLooseDice(part.text))) return null;
  if (damages.length === 1 && /\b(?:each|all)\b/.test(text)) return attacks.map((attack) => armed(attack, damages[0]));

  const damageOf = (attack: Attack, order: readonly Attack[]): Damage[] =>
    damages.filter((_, index) => order[index] === attack);
  const fits = ({ length }: readonly Attack[]): boolean => length === damages.length;
  const main = choicesOf(attacks)[0] ?? [];
  const repeats = (order: readonly Attack[]): boolean =>
    fits(order) && attacks.every((attack) => new Set(damageOf(attack, order).map(({ formula }) => formula)).size < 2);
  const byBlow = [blowsOf(main), blowsOf(attacks)];

  // The last damage may be a rider's, as in "2 claws/1 bite + hug".
  const [last, extra] = [attacks.at(-1), damages.at(-1)];
  if (last?.effect && extra) {
    const hasDice = !DESCRIBED.test(last.effect) && Boolean(extra.formula) && !HAS_DICE.test(extra.effect);
    const order = [blowsOf(attacks), attacks].find((order) => order.length === damages.length - 1);
    if (order && byBlow.some(repeats) && hasDice) return null;
    if (order && !byBlow.some(repeats)) {
      const paired = attacks.map((attack) => armed(attack, damageOf(attack, order)[0]));
      if (!attacks.every((attack) => alike(damageOf(attack, order)))) return null;
      return paired.map((attack, at) => (at === paired.length - 1 ? withRiderDamage(attack, extra) : attack));
    }
  }
  const order = byBlow.find(repeats) ?? [attacks, main, ...byBlow].find(fits);
  if (!order) return null;
  return attacks.flatMap((attack) => {
    const own = damageOf(attack, order);
    return alike(own)
      ? armed(attack, own[0])
      : own.map((damage, at) => ({ ...armed(attack, damage), count: 1, alternative: attack.alternative && !at }));
  });
}

/** "1 bite or 1 tail" with "1-6 or 2-8" is two lists, each paired by itself. */
function pairChoices(attacks: readonly Attack[], text: string): Attack[] | null {
  const lists = choicesOf(attacks);
  const split = (text: string): Part[] => splitList(text, /\b(or)\b/);
  // "Or by weapon" is a choice of its own, unless a weapon is the first choice and there is no other.
  const isAside = lists.every((list, at) => list.some(({ name }) => name.includes("weapon")) === !at);
  const choices = [split(text.replace(BY_WEAPON, "")), ...(isAside ? [] : [split(text)])].find(
    ({ length }) => length === lists.length,
  );
  if (!choices) return pairInOrder(attacks, text);
  const paired = choices.map((choice, at) => pairInOrder(lists[at] ?? [], choice.text));
  if (paired.every((list) => list !== null)) return paired.flat();
  // "1 butt or 2 hooves" may be paired as one list, with "1-6/1-4/1-4".
  return /\bor\b/.test(text.replace(BY_WEAPON, "")) ? null : pairInOrder(attacks, text);
}

const stem = (word: string): string => word.replace(/ves$/, "f").replace(/(?<=[sc]h|x)es$|(?<!s)s$/, "");
const stemsOf = (text: string): string[] => (text.match(/\p{L}{3,}/gu) ?? []).map(stem);
/** A "stinger" deals "sting" damage, and a "snakebite" deals "bite" damage. */
const isSame = (name: string, word: string): boolean =>
  name === word || (word.length > 3 && (name.startsWith(word) || name.endsWith(word)));
function shared(name: string, text: string): number {
  const words = stemsOf(text);
  return stemsOf(name).filter((own) => words.some((word) => isSame(own, word))).length;
}
const without = (name: string, text: string): string =>
  text
    .replace(/(?<!by |per )\b\p{L}{3,}/gu, (word) => (shared(name, word) ? "" : word))
    .replace(/(?<=\d) per \p{L}+$/u, (each) => (shared(name, each) ? "" : each));

/** The attack whose name, or else whose rider, has most words in common with a damage. */
function bestMatch(attacks: readonly Attack[], text: string, key: "name" | "effect"): number {
  const scores = attacks.map((attack) => shared(attack[key], text));
  return Math.max(0, ...scores) ? scores.indexOf(Math.max(...scores)) : -1;
}

/** Basic Fantasy names each damage: "1d4 claw, 1d6 bite, 2d6 hug". One with no name is for the next attack without. */
function pairByName(attacks: readonly Attack[], parts: readonly Part[]): Attack[] | null {
  const paired = [...attacks];
  const done = new Set<number>();
  const named = parts.map(({ text }) => bestMatch(attacks, text, "name"));
  let latest = -1;
  for (const [at, { text }] of parts.entries()) {
    const [byName = -1, byRider] = [named[at], bestMatch(attacks, text.replace(/see below|special/g, ""), "effect")];
    if (hasLooseDice(text) || (byName < 0 && byRider >= 0 && !done.has(byRider))) return null;
    const free = attacks.findIndex((_, index) => !done.has(index) && !named.includes(index));
    const isAside = /^(?:\+|all\b|plus\b|see\b)/.test(text);
    const index =
      [byName, done.has(byRider) ? byRider : -1, isAside ? -1 : free, latest].find((index) => index >= 0) ?? -1;
    const attack = paired[index];
    if (!attack) return null;
    // "3d4 dragon breath" fits a dragon bite as well as a breath.
    const score = shared(attack.name, text);
    if (
      byName >= 0 &&
      attacks.some(
        ({ name }) =>
          stem(name) !== stem(attack.name) && shared(name, text) === score && !text.includes(` ${attack.name}`),
      )
    )
      return null;
    const isRider = index === byRider && done.has(index);
    const damage = readDamage(without(isRider ? attack.effect : attack.name, text), true);
    if (isUnread(damage) || (isRider && text.split(HAS_DICE).length > 2)) return null;
    if (!done.has(index)) {
      // In "1d6 claw or bite" they share the dice. In "1d6 bite or grab" they may not.
      const shares = !damage.formula && !damage.effect && BODY_PART.test(attack.name);
      paired[index] = armed(attack, shares ? { ...damage, formula: paired[latest]?.formula ?? null } : damage);
    } else if (isRider) paired[index] = withRiderDamage(attack, damage);
    else if (damage.formula) {
      if (damage.formula !== attack.formula || byName < 0) return null;
    } else {
      const rider = { formula: null, effect: damage.effect.replace(/^(?:all )?(?:plus |\+ ?)?|\+$/g, "") };
      for (const each of text.startsWith("all") ? done : [index]) {
        const before = paired[each] ?? attack;
        paired[each] = { ...before, effect: joinEffects(before.effect, rider.effect) };
      }
    }
    done.add((latest = index));
  }
  // An attack that is in two choices has its damage given once.
  return paired.map((attack, index) => {
    const twin = paired.find(({ name }, other) => done.has(other) && stem(name) === stem(attack.name));
    return done.has(index) || !twin
      ? attack
      : { ...attack, formula: twin.formula, effect: attack.effect || twin.effect };
  });
}

/** The attacks with their damage, or null if the two lists do not fit. */
export function pairDamage(attacks: readonly Attack[], text: string): Attack[] | null {
  const parts = splitDamage(text, WITH_OR);
  if (attacks.some(({ formula }) => formula)) {
    // Damage that is given twice must agree.
    const formulas = parts.map((part) => readDamage(part.text, true).formula);
    return formulas.every((formula) => attacks.some((attack) => attack.formula === formula)) ? [...attacks] : null;
  }
  const isNamed = parts.some((part) => bestMatch(attacks, part.text.replace(/by weapon/, ""), "name") >= 0);
  // A comma that parts no two attacks may lead to a rider: "1d8, poison".
  const withRiders = text.replace(/(?<=\d), (?=([a-z ]+))/g, (comma, words: string) =>
    DESCRIBED.test(words) ? " + " : comma,
  );
  const paired = isNamed
    ? pairByName(attacks, parts)
    : (pairChoices(attacks, text) ?? pairChoices(attacks, withRiders));
  const [byWeapon] = /(?<!breath )weapon(?: ?[+-] ?\d+)?/.exec(text) ?? [];
  const isByWeapon = ({ name, formula, effect }: Attack): boolean =>
    name.includes("weapon") && !formula && /^(?:weapon)? ?(?:type)?$/.test(effect);
  return (
    paired?.map((attack) => (isByWeapon(attack) && byWeapon ? { ...attack, effect: `by ${byWeapon}` } : attack)) ?? null
  );
}
