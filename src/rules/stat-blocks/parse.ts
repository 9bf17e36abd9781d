import { foreignBlock, readBlock, type Prose } from "./block.ts";
import { habitsOf } from "./dialect.ts";
import { foreignGame } from "./foreign.ts";
import { splitAtName, type Head } from "./names.ts";
import { headingLevel, readSpecials, splitAtSection, unwrap } from "./prose.ts";
import { findStatLines, type StatLine } from "./stat-lines.ts";
import { flattenTables } from "./tables.ts";
import { tidyPaste } from "./text.ts";
import type { Special, StatBlock } from "./types.ts";

export const LIMITS = { tooLong: 1_000_000, tooMany: 500 } as const;

/** A paste that is past a limit: of bytes (`tooLong`) or of creatures (`tooMany`). */
export class StatBlockError extends RangeError {
  readonly reason: keyof typeof LIMITS;

  constructor(reason: keyof typeof LIMITS) {
    super(`text must be at most ${reason === "tooLong" ? "1 MB" : `${LIMITS.tooMany} creatures`}.`);
    this.reason = reason;
  }
}

/** A creature, with the text that its figures were read from. */
export interface Entry {
  readonly block: StatBlock;
  readonly source: string;
}

export interface Paste {
  readonly entries: readonly Entry[];
  /** Text with a figure or two, which is too little for a creature. */
  readonly fragments: readonly string[];
  /** The game that the text is from, if it gave no creature and is from one that we do not read. */
  readonly foreign?: string;
}

/** How far below a stat line the signs of another game are looked for. */
const FOREIGN_REACH = 300;

/** What a Markdown section says of all the creatures under it, such as the specials of every dragon. */
interface Group {
  readonly level: number;
  readonly specials: readonly Special[];
}

function groupOf(section: string): Group {
  const lines = section.split("\n");
  const heading = lines.findLastIndex((line) => headingLevel(line));
  return { level: headingLevel(lines[heading]), specials: readSpecials(lines.slice(heading + 1).join("\n")).specials };
}

function findLines(text: string): { lines: StatLine[]; fragments: string[] } {
  const lines: StatLine[] = [];
  const fragments: string[] = [];
  for (const line of findStatLines(text)) {
    if (line.isFragment)
      fragments.push(unwrap(text.slice(line.start, Math.min(line.end, line.start + 80))).replace(/(?<=^[^(]*)\)$/, ""));
    else if (lines.push(line) > LIMITS.tooMany) throw new StatBlockError("tooMany");
  }
  return { lines, fragments };
}

function proseOf({ name, after, isGuess }: Head, opening: string, below: string, others: readonly Special[]): Prose {
  const { loose, specials } = readSpecials(below);
  return {
    name,
    description: unwrap(`${opening} ${after} ${loose}`),
    specials: [...others, ...specials],
    unread: isGuess ? [{ field: "name", text: name, doubt: "guessedName" }] : [],
  };
}

/** All that a paste holds. `parseStatBlocks` gives the creatures alone. */
export function readPaste(pasted: string): Paste {
  if (typeof pasted !== "string") throw new TypeError("text must be a string.");
  if (pasted.length > LIMITS.tooLong || new TextEncoder().encode(pasted).length > LIMITS.tooLong) {
    throw new StatBlockError("tooLong");
  }
  const flat = flattenTables(pasted);
  // A table repeats its labels for each creature, so only one with far too many grows like this.
  if (flat.length > 2 * LIMITS.tooLong) throw new StatBlockError("tooMany");
  const text = tidyPaste(flat);
  const { lines, fragments } = findLines(text);
  const found = lines.map((line, index) => ({
    line,
    head: splitAtName(text.slice(lines[index - 1]?.end ?? 0, line.start)),
  }));

  const habits = habitsOf(lines.map(({ fields }) => fields));
  const preface = splitAtSection(found[0]?.head.before ?? "", 0);
  let group = groupOf(preface.section);
  const entries = found.map(({ line, head }, index) => {
    const { own, section } = splitAtSection(found[index + 1]?.head.before ?? text.slice(line.end), head.level);
    if (head.level <= group.level) group = groupOf("");
    const inherited = group.level ? group.specials : [];
    const prose = proseOf(head, index ? "" : preface.own, own, [...line.specials, ...inherited]);
    if (section) group = groupOf(section);
    const source = text.slice(line.start, line.end).trim();
    const isComplete = "threat" in line.fields || "morale" in line.fields;
    const game = foreignGame(isComplete ? source : source + own.slice(0, FOREIGN_REACH));
    return { block: game ? foreignBlock(game, prose) : readBlock(line, prose, habits), source };
  });
  return { entries, fragments, foreign: entries.length ? undefined : foreignGame(text) };
}

/** Every creature in pasted text, in Errant's form or an old-school one. Text with no stat line gives none. */
export const parseStatBlocks = (text: string): StatBlock[] => readPaste(text).entries.map(({ block }) => block);
