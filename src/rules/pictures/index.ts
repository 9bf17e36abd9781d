// Chooses a picture for an actor, item or macro. The build draws each one that can be chosen.
import { KINDS, PLAIN, PORTRAITS, type Kind } from "./kinds.ts";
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
  const portraits = Object.values(PORTRAITS).flatMap((each) => Object.values(each).flat());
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

/** Every run of words, the longest and last first, and then the ends of compounds. */
function phrasesOf(name: string): string[][] {
  const words = wordsOf(name);
  const runs = Array.from({ length: LONGEST_PHRASE }, (_, shorter) => {
    const length = LONGEST_PHRASE - shorter;
    return words
      .slice(length - 1)
      .map((_word, start) => words.slice(start, start + length).join(" "))
      .reverse();
  });
  const ends = [...words]
    .reverse()
    .flatMap((word) =>
      Array.from({ length: word.length - SHORTEST_START - SHORTEST_END + 1 }, (_, n) => word.slice(SHORTEST_START + n)),
    );
  return [...runs, ends];
}

/** A longer phrase beats a shorter, then an earlier group a later, then a later word an earlier. */
function namedBy(name: string, { groups }: Kind): Artwork | undefined {
  const matches = phrasesOf(name).flatMap((phrases) => {
    const meanings = phrases.flatMap(singulars).flatMap((phrase) => byPhrase.get(phrase) ?? []);
    return groups.flatMap((shelves) => meanings.filter(({ shelf }) => shelves.includes(shelf)));
  });
  return (matches.find(({ isVague }) => !isVague) ?? matches[0])?.picture;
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
