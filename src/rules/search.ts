// Finds entries by what a user types, whatever its case, accents, punctuation and word order.
export interface Searchable {
  readonly name: string;
  /** Other words that find it. A match in the name comes first. */
  readonly keywords?: string;
}

/** Letters that Unicode does not split into a plain one and an accent. */
const PLAIN: Readonly<Record<string, string>> = { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d", ð: "d", ı: "i" };

function wordsIn(text: string): string[] {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .replace(/[æœßøłđðı]/g, (letter) => PLAIN[letter] ?? letter);
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

type Fit = (typed: string, word: string) => boolean;

const equals: Fit = (typed, word) => typed === word;
/** "torches" finds a torch. */
const isFormOf: Fit = (typed, word) =>
  typed === word || (word.length > 2 && typed.startsWith(word) && /^\p{L}{1,2}$/u.test(typed.slice(word.length)));
const begins: Fit = (typed, word) => word.startsWith(typed) || isFormOf(typed, word);
const isIn: Fit = (typed, word) => word.includes(typed) || isFormOf(typed, word);

/**
 * Reads the entries once, and gives a function that lists those which have every typed word. The best come first, so
 * "rope" is the rope itself before it is a rope of onions. Equals keep their order, and no words list everything.
 */
export function searchOver<Entry extends Searchable>(entries: readonly Entry[]): (text: string) => Entry[] {
  const read = entries.map((entry) => {
    const name = wordsIn(entry.name);
    const head = wordsIn(entry.name.split(",")[0] ?? "").join();
    return { entry, name, head, phrase: name.join(), all: [...new Set([...name, ...wordsIn(entry.keywords ?? "")])] };
  });
  return (text) => {
    const typed = wordsIn(text);
    if (!typed.length) return [...entries];
    const sought = typed.join();
    const has = (words: readonly string[], fits: Fit): boolean =>
      typed.every((each) => words.some((word) => fits(each, word)));
    // Short words are inside too many others for that to count outside the name.
    const isFound = ({ name, all }: (typeof read)[number]): boolean =>
      typed.every((each) => name.some((word) => word.includes(each)) || all.some((word) => begins(each, word)));
    const ranks: ((each: (typeof read)[number]) => boolean)[] = [
      ({ phrase }) => phrase === sought,
      ({ head }) => head === sought,
      ({ phrase }) => phrase.startsWith(sought),
      ({ name }) => has(name, equals),
      ({ name }) => has(name, begins),
      ({ all }) => has(all, equals),
      ({ all }) => has(all, isFormOf),
      ({ name }) => has(name, isIn),
      () => true,
    ];
    return read
      .filter(isFound)
      .map((each) => ({ entry: each.entry, rank: ranks.findIndex((holds) => holds(each)) }))
      .sort((one, other) => one.rank - other.rank)
      .map(({ entry }) => entry);
  };
}
