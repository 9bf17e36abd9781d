// Chooses a picture for an actor, item or macro. The build draws each one that can be chosen.
import { CALLINGS, KINDS, PLAIN, PORTRAITS, type Kind } from "./kinds.ts";
import { MEANINGS, type Meaning, type Artwork } from "./shelves.ts";

export interface Subject {
  readonly documentName: keyof typeof PLAIN;
  readonly type: string;
  readonly name: string;
  readonly archetype?: string;
  readonly ancestry?: string;
}

export const pathOf = (picture: Artwork): string => `systems/errantry/pictures/${picture}.svg`;

export function allPictures(): Artwork[] {
  const plain = [...Object.values(KINDS), ...Object.values(PLAIN)].flatMap(({ otherwise }) => otherwise);
  const portraits = Object.values({ ...PORTRAITS, ...CALLINGS }).flatMap((each) => Object.values(each).flat());
  return [...new Set([...MEANINGS.map(({ picture }) => picture), ...plain, ...portraits])];
}

const byPhrase = new Map<string, Meaning[]>();
for (const meaning of MEANINGS) byPhrase.set(meaning.phrase, [...(byPhrase.get(meaning.phrase) ?? []), meaning]);

const LONGEST_PHRASE = 3;
/** The shortest end of a compound, as in "hellhound". Any shorter, and a "pageant" is an ant. */
const SHORTEST_END = 4;
const SHORTEST_START = 3;

const PLURALS = [
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/men$/, "man"],
] as const;

/** The phrase itself, and then whatever it might be the plural of. */
const singulars = (phrase: string): string[] => [phrase, ...PLURALS.map(([end, other]) => phrase.replace(end, other))];

/** Puts the thing itself last: "Horse, war" is a war horse, and a "Potion of healing" a healing potion. */
function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}|['’]s\b/gu, "");
  return plain
    .split(/[,(]| (?:of|with|and) /)
    .reverse()
    .flatMap((part) => part.match(/\p{L}+/gu) ?? []);
}

interface Match extends Meaning {
  /** The number of its words, or 0 for the end of a compound. */
  readonly length: number;
  /** The place of its last word in the name. */
  readonly place: number;
  readonly group: number;
}

/** The runs of words that end at a place, and the ends of the word there. */
function phrasesAt(words: readonly string[], place: number): { phrase: string; length: number }[] {
  const word = words[place] ?? "";
  const runs = Array.from({ length: Math.min(LONGEST_PHRASE, place + 1) }, (_, before) => ({
    phrase: words.slice(place - before, place + 1).join(" "),
    length: before + 1,
  }));
  // "Wandering" is no ring.
  if (word.endsWith("ing")) return runs;
  const ends = Array.from({ length: word.length - SHORTEST_START - SHORTEST_END + 1 }, (_, skipped) => ({
    phrase: word.slice(SHORTEST_START + skipped),
    length: 0,
  }));
  return [...runs, ...ends];
}

function matchesIn(name: string, { groups }: Kind): Match[] {
  const words = wordsOf(name);
  const found = words.flatMap((_word, place) =>
    phrasesAt(words, place).flatMap(({ phrase, length }) =>
      singulars(phrase)
        .flatMap((each) => byPhrase.get(each) ?? [])
        .map((meaning) => ({ ...meaning, length, place })),
    ),
  );
  return groups.flatMap((shelves, group) =>
    found.filter(({ shelf }) => shelves.includes(shelf)).map((match) => ({ ...match, group })),
  );
}

/** A longer phrase beats a shorter, then an earlier group a later, then a later word an earlier. */
function namedBy(name: string, kind: Kind): Artwork | undefined {
  const matches = matchesIn(name, kind).sort((a, b) => b.length - a.length || a.group - b.group || b.place - a.place);
  // "Giant" yields in "Rat, giant" and "Giant Knight", but not in "Hill Giant".
  const yields = (vague: Match): boolean =>
    matches.some(({ isVague, group, place }) => !isVague && (group <= vague.group || place > vague.place));
  return matches.find((match) => !match.isVague || !yields(match))?.picture;
}

const kindOf = ({ documentName, type }: Subject): Kind => KINDS[type] ?? PLAIN[documentName];

function pick(pictures: readonly Artwork[], name: string): Artwork {
  const hash = Array.from(name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
  return pictures[hash % pictures.length] ?? "folk/person";
}

/** The path of the picture that fits: by archetype and ancestry, or by the words of the name, or else by type. */
export function pictureFor(subject: Subject): string {
  const { name, archetype = "", ancestry = "" } = subject;
  const kind = kindOf(subject);
  const portraits = PORTRAITS[archetype]?.[ancestry || "adaptable"];
  return pathOf(portraits ? pick(portraits, name) : (namedBy(name, kind) ?? pick(kind.otherwise, name)));
}

/** The picture for something that changes. A name that says nothing changes nothing: "Excalibur" is still a sword. */
export function pictureAfter(before: Subject, after: Subject): string {
  const isSameCalling = before.archetype === after.archetype && before.ancestry === after.ancestry;
  return pictureFor(isSameCalling && !namedBy(after.name, kindOf(after)) ? before : after);
}

/** The portrait that a creator gives a runner of this role, or a drifter of this background. */
export const portraitFor = (type: string, calling: string, name: string): string =>
  pathOf(pick(CALLINGS[type]?.[calling] ?? [], name));

/** Whether it is one that a character of this type is given for a name or a calling. */
export const isStockPortrait = (type: string, path: string): boolean =>
  [KINDS[type]?.otherwise ?? [], ...Object.values(CALLINGS[type] ?? {})].flat().map(pathOf).includes(path);
