// Meeting someone: how far off, who is surprised, how they take it, and how to read a GM's "2d6 wolves".
import { oneOf, whole, type Range } from "../arguments.ts";
import { D6 } from "../numbers.ts";
import { ALIGNMENTS } from "./creation.ts";
import { surpriser, type Side } from "./initiative.ts";

/** In feet indoors, and in yards on the road. */
export const encounterDistance = (die: number): number => 10 * whole("die", die, D6);

/** The highest face on which a creature surprises the Company. */
export const STEALTH: Range = { min: 0, max: 6 };
export const USUAL_STEALTH = 2;

/** A Company in bright light is seen coming, and surprises nobody. */
export function judgeSurprise(roll: { die: number; stealth?: number; bright?: boolean }): Side | null {
  if (whole("die", roll.die, D6) <= whole("stealth", roll.stealth ?? USUAL_STEALTH, STEALTH)) return "foes";
  return !roll.bright && surpriser(roll.die) === "company" ? "company" : null;
}

/** What the most strongly aligned member adds to a creature's reaction. Of two as strong, the worse counts. */
export function alignmentReaction(creature: string, members: readonly (typeof ALIGNMENTS)[number][]): number {
  const side = /^\s*(l$|law)/i.test(creature) ? -1 : /^\s*(c$|chao)/i.test(creature) ? 1 : 0;
  const steps = members.map(
    (each) => ALIGNMENTS.indexOf(oneOf("alignment", each, ALIGNMENTS)) - ALIGNMENTS.indexOf("N"),
  );
  const strongest = Math.max(0, ...steps.map(Math.abs));
  return side && strongest ? (steps.includes(-side * strongest) ? -strongest : strongest) : 0;
}

const WORDS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(
    "one two three four five six seven eight nine ten eleven twelve".split(" ").map((word, place) => [word, place + 1]),
  ),
  "half a dozen": 6,
  "a dozen": 12,
  "a score of": 20,
  twenty: 20,
  "a pair of": 2,
  "a couple of": 2,
  "a trio of": 3,
  "a lone": 1,
  "a single": 1,
  "a solitary": 1,
  lone: 1,
};

const DICE = String.raw`\d{0,2}d\d{1,3}(?:\s*[+\-−–]\s*\d{0,2}d\d{1,3})?(?:\s*[+\-−–x×*]\s*\d{1,3})?`;
const SPAN = String.raw`\d{1,3}\s*(?:[-–—]|to)\s*\d{1,3}`;
const FIGURES = String.raw`${DICE}|${SPAN}|\d{1,3}`;
/** A number of these is not a number of creatures. */
const UNITS = String.raw`(?!\s*(?:['’%′]|-\w|(?:f(?:ee|oo)?t|yards?|miles?|hp|hd|damage|penn(?:y|ies)|coins?|gold|silver|[gsc]p|turns?|rounds?|hours?|days?|weeks?|years?|in[- ]\d+)\b))`;
const END = String.raw`(?![\p{L}\d]|\s*[+\-−–x×*]\s*\d)${UNITS}`;
const GROUP = String.raw`(?:an? |the )?(?:\p{L}+ ){1,2}of `;

const pattern = (source: string): RegExp => new RegExp(source, "iu");
const LEADING = pattern(
  String.raw`^(?:${GROUP})??\(?(${FIGURES}|${Object.keys(WORDS).join("|")})\)?(?:x\b|\s*[x×](?=\s)|${END})\s*(.*)$`,
);
const TRAILING = pattern(String.raw`^(.+?)\s*(?:[(\[,:–—-]\s*x?|\s[x×]\s*|×\s*|\s(?=${DICE}))(${FIGURES})${END}`);
const LABELLED = pattern(
  String.raw`(?:\bno\.?|\bnumber|#)\s*(?:(?:app(?:earing|\.)?|enc(?:ountered|\.)?|met)\s*:?|:)\s*(${FIGURES})${END}`,
);
const JOINED = /\s*(?:,? (?:and|with|led by|riding|plus|&|\+) )\s*(?!\d+\s*$)/i;

/** "2–8" is 2d4 and "2–7" is 1d6+1, as older books have it. */
function diceFor(low: number, high: number): string {
  if (high <= low) return String(low);
  const faces = high / low;
  if (low > 1 && [4, 6, 8, 10, 12, 20].includes(faces)) return `${low}d${faces}`;
  return `1d${high - low + 1}${low === 1 ? "" : low ? `+${low - 1}` : "-1"}`;
}

/** A number of creatures as a formula, or null: "D6 + 1", "2–8", "a dozen". */
export function readCount(written: string): string | null {
  const text = written.trim().toLowerCase();
  if (Object.hasOwn(WORDS, text)) return String(WORDS[text]);
  if (pattern(`^${SPAN}$`).test(text)) {
    const [low = 0, high = 0] = text.split(/\D+/).map(Number);
    return diceFor(low, high);
  }
  if (!pattern(String.raw`^(?:${DICE}|\d{1,3})$`).test(text) || /d0/.test(text)) return null;
  return text
    .replace(/\s/g, "")
    .replace(/[−–]/g, "-")
    .replace(/[x×]/g, "*")
    .replace(/(?<!\d)d/g, "1d");
}

/** Creatures of one kind. `count` is a formula, or null where the text gives none. */
export interface Written {
  readonly name: string;
  readonly count: string | null;
}

/** A name ends where the telling of what they are doing begins. A halfling and a king are doing nothing. */
const NAME_END = pattern(
  String.raw`[,:;.!(\[]|\s[-–—]\s|\s(?:who|that|which|in|on|at|from)\b` +
    String.raw`|\s(?!\p{L}*(?:ling|king)\b)\p{L}{3,}ing\s(?:\d|(?:an?|the|for|over|from|to)\b)`,
);
const OPENING = pattern(
  String.raw`^(an? )?((?:\p{L}+ )?(?:band|pack|herd|flock|swarm|troop|gang|group|party|patrol|mob|horde|nest) of )?(.*)$`,
);

const nameIn = (text: string): string => (text.split(NAME_END)[0] ?? "").trim();

function readOne(text: string): Written {
  const [, leading, rest = ""] = LEADING.exec(text) ?? [];
  if (leading) return { name: nameIn(rest), count: readCount(leading) };
  const [, before = "", figures] = TRAILING.exec(text) ?? [];
  // A number counts them only if it comes straight after their name.
  const trailing = nameIn(before) === before.trim() ? figures : undefined;
  const [, article, group, name = ""] = OPENING.exec(trailing ? before : text) ?? [];
  return { name: nameIn(name), count: trailing ? readCount(trailing) : article && !group ? "1" : null };
}

/**
 * Who a table's result says is met. The first is always given. Any after it followed "and" or "led by", and may as well
 * be "3 sacks", so the caller keeps only those that it knows as creatures.
 */
export function readCreatures(text: string): Written[] {
  const [sentence = ""] = text.trim().split(/[;!]|(?<!\bno|\bapp|\benc)\.\s/i);
  const [first = "", ...others] = sentence.replace(/(?<=d\d+) \+ (?=\d+(?![\dd]))/gi, "+").split(JOINED);
  const main = readOne(first);
  const count = readCount(LABELLED.exec(text)?.[1] ?? "") ?? main.count;
  return [{ ...main, count }, ...others.map(readOne).filter((each) => each.count && each.name)];
}

const IRREGULAR: Readonly<Record<string, string>> = { mice: "mouse", lice: "louse", geese: "goose", oxen: "ox" };

/** The same for a word and its plural. It need not be a word itself. */
const stem = (word: string): string =>
  (Object.hasOwn(IRREGULAR, word) ? String(IRREGULAR[word]) : word)
    .replace(/men$/, "man")
    .replace(/(?:ves|fe)$/, "f")
    .replace(/(?:ies|ie|y)$/, "i")
    .replace(/(?:es|s|e)+$/, "");

const stemsOf = (name: string): string =>
  ` ${(name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map(stem).join(" ")} `;

/** The creature with the longest name that is in the words, so "dire wolves" are no plain wolves. Of equals, the first. */
export function findCreature<Known extends { readonly name: string }>(
  name: string,
  known: readonly Known[],
): Known | null {
  const sought = stemsOf(name);
  const found = known
    .map((each) => ({ each, stems: stemsOf(each.name) }))
    .filter(({ stems }) => stems.trim() && sought.includes(stems));
  return found.sort((one, other) => other.stems.length - one.stems.length)[0]?.each ?? null;
}
