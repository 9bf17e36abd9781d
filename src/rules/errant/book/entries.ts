// The parts of the book that become documents, each known by its heading and its shape.
import type { MarkedToken, Tokens } from "marked";
import { parseStatBlocks, toErrantNpc } from "../../stat-blocks/index.ts";
import type { ErrantNpc } from "../../stat-blocks/types.ts";
import { cellWords, childrenOf, wordsIn } from "./markdown.ts";
import type { BookTable, Covenant, Grimoire, Table } from "./types.ts";

/** A heading, and what follows it up to the next of any depth. */
export interface Section {
  readonly title: string;
  readonly depth: number;
  readonly blocks: readonly MarkedToken[];
}

interface TableShape {
  readonly key: BookTable;
  readonly heading: RegExp;
  readonly dice: number;
  readonly faces: number;
  readonly isSecret: boolean;
}

const TABLES: readonly TableShape[] = [
  { key: "keepsakes", heading: /^keepsakes$/i, dice: 1, faces: 100, isSecret: false },
  { key: "professions", heading: /^failed professions$/i, dice: 1, faces: 100, isSecret: false },
  { key: "essences", heading: /^essence$/i, dice: 1, faces: 50, isSecret: false },
  { key: "spheres", heading: /^sphere$/i, dice: 1, faces: 12, isSecret: false },
  { key: "woes", heading: /^table of woe\W+template$/i, dice: 1, faces: 20, isSecret: true },
  { key: "exampleWoes", heading: /^table of woe\W+\S/i, dice: 1, faces: 20, isSecret: true },
  { key: "mishaps", heading: /^conspicuous consumption$/i, dice: 1, faces: 20, isSecret: true },
  { key: "complications", heading: /^downtime complications$/i, dice: 2, faces: 6, isSecret: true },
  { key: "trends", heading: /^downtime trends$/i, dice: 2, faces: 4, isSecret: true },
  { key: "institutionSetbacks", heading: /^institutions$/i, dice: 1, faces: 8, isSecret: true },
  { key: "voyageSetbacks", heading: /^voyages$/i, dice: 1, faces: 4, isSecret: true },
  { key: "chaseDevelopments", heading: /^chase developments$/i, dice: 1, faces: 10, isSecret: true },
];

const MISCASTS = 3;
const LONGEST_NAME = 56;

export const numberedList = (blocks: readonly MarkedToken[]): Tokens.List | undefined =>
  blocks.find((block): block is Tokens.List => block.type === "list" && block.ordered);

const isNumbered = (block: MarkedToken): block is Tokens.Table =>
  block.type === "table" &&
  block.header.length === 2 &&
  block.rows.every(([first], index) => first?.text === String(index + 1));

/** The book sets most of its tables as lists, and a few as a column of numbers beside a column of words. */
export const tableBlock = (blocks: readonly MarkedToken[]): Tokens.List | Tokens.Table | undefined =>
  numberedList(blocks) ?? blocks.find(isNumbered);

const entriesOf = (block: Tokens.List | Tokens.Table): string[] =>
  block.type === "list" ? block.items.map((item) => wordsIn(item)) : block.rows.map(([, cell]) => cellWords(cell));

/** `expected` is how many entries the book has. With any other number, each is as likely as the next. */
export function tableIn({ title, blocks }: Section): (Table & { readonly expected: number }) | undefined {
  const shape = TABLES.find(({ heading }) => heading.test(title));
  const block = shape && tableBlock(blocks);
  const entries = block && entriesOf(block);
  if (!shape || !entries?.length) return undefined;
  const { key, dice, faces, isSecret } = shape;
  const expected = dice * faces - dice + 1;
  const flat = `1d${entries.length}${dice > 1 ? ` + ${dice - 1}` : ""}`;
  const formula = entries.length === expected ? `${dice}d${faces}` : flat;
  return { key, name: title, formula, first: dice, entries, isSecret, expected };
}

const PREPOSITION = "(?:with|in|on|upon|up|to|by|from|of|at)";
/** Where a description stops naming a thing and starts to say more of it. A comma alone may only part adjectives. */
const ASIDE = new RegExp(
  [
    String.raw`[.;:](?: |$)`,
    String.raw`,? (?:${PREPOSITION} |through )?(?:which|whose|who|that) `,
    String.raw`(?<! an?| the),? (?:\p{L}+-)?\p{L}{3,}(?:ed|en|ing) ${PREPOSITION} `,
    String.raw`, (?:with|the|its|though|once|\p{L}{3,}ing (?:the|an?)) `,
  ].join("|"),
  "u",
);

/** The most of a long phrase that fits in a name and still makes sense. */
const CLAUSE = new RegExp(`^.{12,${LONGEST_NAME}}(?=, |(?<!,) (?:${PREPOSITION}|amid|depicting) )`, "u");

const shortened = (phrase: string): string =>
  CLAUSE.exec(phrase)?.[0] ?? `${phrase.slice(0, LONGEST_NAME).replace(/,? \S*$/, "")}…`;

/** The book names no Grimoire, so the name is the start of its description. */
export function nameFrom(description: string): string {
  const [phrase = ""] = description.replace(/^(an?|the) /i, "").split(ASIDE, 1);
  const name = phrase.length > LONGEST_NAME ? shortened(phrase) : phrase;
  return name.replace(/^./u, (first) => first.toUpperCase());
}

/** Undefined if it lacks any of its parts. */
export function grimoireIn(item: Tokens.ListItem, number: number): Grimoire | undefined {
  const parts = childrenOf(item);
  const miscasts = parts.flatMap((part) => (part.type === "list" ? part.items.map((each) => wordsIn(each)) : []));
  const words = wordsIn(...parts.filter(({ type }) => type !== "list"));
  const [head = "", themes = ""] = words.replace(/[,.]$/, "").split(/ Themes?: /i);
  const [description = "", ...rest] = head.split(/ (?=To learn )/i);
  const condition = rest
    .join(" ")
    .replace(/^To learn this Sorcery,? (.)/iu, (_all, first: string) => first.toUpperCase());
  const name = nameFrom(description);
  const isWhole = name && condition && themes && miscasts.length === MISCASTS && miscasts.every(Boolean);
  return isWhole ? { number, name, description, condition, themes, miscasts } : undefined;
}

/** Undefined unless the section opens with one of Errant's own stat lines. */
export function creatureIn({ title, blocks }: Section): ErrantNpc | undefined {
  const text = [title, ...blocks.map((block) => wordsIn(block))].join("\n\n");
  const [block] = /\bThreat\b/i.test(text) && text.length < 20_000 ? parseStatBlocks(text) : [];
  return block?.form === "errant" ? { ...toErrantNpc(block), name: title } : undefined;
}

/** A testament's sections, from its own heading on, and the table of woe that bears its name. */
export function covenantIn([testament, ...sections]: readonly Section[]): Covenant | undefined {
  const name = /^testament of (.+)/i.exec(testament?.title ?? "")?.[1];
  if (!testament || !name) return undefined;
  const under = (heading: RegExp): MarkedToken[][] =>
    sections.filter(({ title }) => heading.test(title)).map(({ blocks }) => [...blocks]);
  const description = wordsIn(...testament.blocks);
  const blessings = under(/^blessings$/i)
    .flat()
    .flatMap((block) => (block.type === "list" ? block.items : []))
    .map((item) => wordsIn(item).replace(/ [-–—] /, ": "));
  const doctrines = under(/^the \w+ doctrine$/i).map((blocks) =>
    wordsIn(...blocks.filter(({ type }) => type === "paragraph").slice(0, 1)),
  );
  const woes = sections.map(tableIn).find((table) => table?.key === "exampleWoes" && table.name.endsWith(name));
  const eminences = /\bEminent of ([^.]+)/i.exec(description)?.[1]?.replace(/,? and /, ", ") ?? "";
  return woes && { name, description, eminences, blessings, doctrines, woes: woes.entries };
}
