// From each file's text to a chapter.
import type { MarkedToken } from "marked";
import { covenantIn, creatureIn, grimoireIn, numberedList, tableBlock, tableIn } from "./entries.ts";
import type { Section } from "./entries.ts";
import type { Source } from "./files.ts";
import { blocksOf, wordsIn, type Lexer } from "./markdown.ts";
import { CREATURES, GRIMOIRES } from "./types.ts";
import type { Block, Chapter, Fault, Page, Problem, Reference } from "./types.ts";

/** In the book's order, each with a heading near its end. A chapter that lacks its own has been cut short. */
const CHAPTERS = new Map([
  ["introduction", ""],
  ["core rules", "check procedure"],
  ["core procedures", "inflation"],
  ["goods services", "henchmen"],
  ["errants", "the zealot"],
  ["grimoires sorceries", "grimoires"],
  ["covenants miracles", "table of woe template"],
  ["travel turns", "travel turn procedure"],
  ["exploration turns", "exploration turn procedure"],
  ["initiative turns", "initiative turn procedure"],
  ["downtime turns", "glossary index"],
  ["core quick reference", "initiative turn procedure"],
  ["gratitudes", ""],
  ["about", ""],
]);
/** It repeats tables that other chapters have. */
export const SUMMARY = "core quick reference";
/** The longest chapter has a few hundred. */
const MOST_PARTS = 2000;
const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;
const SENTENCE_END = /[.!?)”"’|*]$/;

export const keyOf = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => word !== "and").join(" ");

function sectionsOf(blocks: readonly MarkedToken[], title: string): Section[] {
  const sections: (Section & { blocks: MarkedToken[] })[] = [];
  for (const block of blocks) {
    if (block.type === "heading") sections.push({ title: wordsIn(block), depth: block.depth, blocks: [] });
    else if (sections.length) sections.at(-1)?.blocks.push(block);
    else sections.push({ title, depth: 1, blocks: [block] });
  }
  return sections;
}

/** Each of the first two depths of heading starts a page. */
function byPage(sections: readonly Section[]): [Section, ...Section[]][] {
  const pages: [Section, ...Section[]][] = [];
  for (const section of sections) {
    const last = pages.at(-1);
    if (last && section.depth > 2) last.push(section);
    else pages.push([section]);
  }
  return pages;
}

function headingOf({ title: text, depth }: Section): MarkedToken {
  return { type: "heading", raw: text, text, depth, tokens: [] };
}

/** Whether the file stops in the middle of a sentence. If that is in a list, the broken entry is taken out. */
function trimBrokenEnd(text: string, last: MarkedToken | undefined): boolean {
  if (!last || last.type === "table" || text.endsWith("\n") || SENTENCE_END.test(text.trimEnd())) return false;
  if (last.type !== "list") return true;
  const [before, broken] = last.items.slice(-2);
  if (!before || !broken || !SENTENCE_END.test(wordsIn(before))) return false;
  if (!SENTENCE_END.test(wordsIn(broken))) last.items.pop();
  return true;
}

type Found = { -readonly [Key in "tables" | "grimoires" | "covenants" | "creatures"]: Chapter[Key][number][] };

/** Reads a chapter's sections into `found`, and gives back what its pages show in their place. */
class Reader {
  readonly found: Found = { tables: [], grimoires: [], covenants: [], creatures: [] };
  readonly problems: Problem[] = [];
  readonly #file: string;
  readonly #isSummary: boolean;

  constructor(file: string, isSummary: boolean) {
    this.#file = file;
    this.#isSummary = isSummary;
  }

  report(fault: Fault, values: Problem["values"] = {}): void {
    this.problems.push({ file: this.#file, fault, values });
  }

  #count(name: string, found: number, expected: number): void {
    if (found !== expected) this.report("count", { name, found, expected });
  }

  /** The GM's tables leave only a link behind. */
  rules(section: Section): Block[] {
    const [table, list] = [tableIn(section), tableBlock(section.blocks)];
    if (!table) return [...section.blocks];
    if (!this.#isSummary && !this.found.tables.some(({ key }) => key === table.key)) {
      this.found.tables.push(table);
      this.#count(table.name, table.entries.length, table.expected);
    }
    const link: Reference = { type: "reference", to: "table", key: table.key, label: table.name };
    return section.blocks.flatMap((block): Block[] =>
      block !== list ? [block] : table.isSecret ? [link] : [link, block],
    );
  }

  grimoires(section: Section): Block[] {
    const items = numberedList(section.blocks)?.items ?? [];
    items.forEach((item, index) => {
      const grimoire = grimoireIn(item, index + 1);
      if (grimoire) this.found.grimoires.push(grimoire);
      else this.report("grimoire", { number: index + 1 });
    });
    this.#count(section.title, items.length, GRIMOIRES);
    return [{ type: "reference", to: "table", key: "grimoires", label: section.title }, ...section.blocks];
  }

  bestiary([head, ...sections]: readonly [Section, ...Section[]]): Block[] {
    const { creatures } = this.found;
    const blocks = sections.flatMap((section): Block[] => {
      const [creature, key] = [creatureIn(section), keyOf(section.title)];
      const isNew = creature && !creatures.some(({ name }) => keyOf(name) === key);
      if (isNew) creatures.push(creature);
      if (!isNew || creature.unread.length || [creature.threat, creature.hp, creature.morale].includes(null))
        this.report("creature", { name: section.title });
      const link: Reference = { type: "reference", to: "creature", key, label: section.title };
      return [headingOf(section), ...(isNew ? [link] : []), ...section.blocks];
    });
    this.#count(head.title, sections.length, CREATURES);
    return [...head.blocks, ...blocks];
  }
}

function pagesOf(sections: readonly Section[], reader: Reader): Pick<Chapter, "pages" | "secrets"> {
  const [pages, secrets]: [Page[], Page[]] = [[], []];
  const seen = new Map<string, number>();
  for (const group of byPage(sections)) {
    const [head, ...rest] = group;
    const [{ title }, name] = [head, keyOf(head.title)];
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const page = { key: `${name} ${seen.get(name)}`, title, level: Math.min(head.depth, 2) };
    const isGrimoires = name === "grimoires" && numberedList(head.blocks) && !reader.found.grimoires.length;
    const under = (): Block[] => rest.flatMap((section) => [headingOf(section), ...reader.rules(section)]);
    if (isGrimoires || (name === "bestiary" && rest.length)) {
      const blocks = isGrimoires ? [...reader.grimoires(head), ...under()] : reader.bestiary(group);
      secrets.push({ ...page, level: 1, blocks });
      pages.push({ ...page, blocks: [{ type: "reference", to: "secret", key: page.key, label: title }] });
      continue;
    }
    const covenant = name.startsWith("testament") && covenantIn(sections.slice(sections.indexOf(head)));
    const links: Reference[] = [];
    if (covenant) {
      reader.found.covenants.push(covenant);
      links.push({ type: "reference", to: "covenant", key: keyOf(covenant.name), label: covenant.name });
    }
    pages.push({ ...page, blocks: [...links, ...reader.rules(head), ...under()] });
  }
  return { pages, secrets };
}

function chapterIn({ file, text: raw }: Source, lexer: Lexer): Chapter | undefined {
  const text = raw
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ")
    .normalize();
  const [front = "", matter = ""] = FRONT_MATTER.exec(text) ?? [];
  const blocks = blocksOf(text.slice(front.length), lexer);
  const isBroken = trimBrokenEnd(text, blocks.at(-1));
  const named = wordsIn(...blocksOf(/^title: *["']?(.*?)["']? *$/m.exec(matter)?.[1] ?? "", lexer));
  const first = blocks.find(({ type }) => type === "heading");
  const title = named || (first ? wordsIn(first) : "");
  const parts = blocks.reduce(
    (sum, each) => sum + (each.type === "list" ? each.items.length : Number(each.type === "heading")),
    0,
  );
  if (!title || !blocks.length || parts > MOST_PARTS) return undefined;

  const [key, sections] = [keyOf(title), sectionsOf(blocks, title)];
  const reader = new Reader(file, key === SUMMARY);
  const pages = pagesOf(sections, reader);
  const { found, problems } = reader;
  const ending = CHAPTERS.get(key);
  if (isBroken || (ending && !sections.some((section) => keyOf(section.title) === ending))) reader.report("stopsEarly");
  const isSure = Boolean(ending) || Object.values(found).some(({ length }) => length);
  const isHome = /^layout: *home\b/m.test(matter);
  if (!isSure && !CHAPTERS.has(key) && !isHome && !/^nav_order:/m.test(matter)) return undefined;
  const order = isHome ? 0 : [...CHAPTERS.keys()].indexOf(key) + 1 || CHAPTERS.size + 1;
  const extent = { characters: text.replace(/\s/g, "").length, parts, faults: problems.length };
  return { file, key, title, order, isSure, extent, ...pages, ...found, problems };
}

export function readChapter(source: Source, lexer: Lexer): Chapter | Problem {
  try {
    return chapterIn(source, lexer) ?? { file: source.file, fault: "notTheBook" };
  } catch (error) {
    // Text nested thousands deep overflows the stack, which browsers report under these two names.
    if (!(error instanceof Error) || !["RangeError", "InternalError"].includes(error.name)) throw error;
    return { file: source.file, fault: "notTheBook" };
  }
}
