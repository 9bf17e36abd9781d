// From Markdown's tokens to plain words and to HTML. Only the tags named here come out, and none has an attribute.
import type { MarkedToken, Token, Tokens } from "marked";
import { defused } from "../../markup.ts";
import type { Block, Reference } from "./types.ts";

export type Lexer = (markdown: string) => Token[];

const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  ndash: "–",
  mdash: "—",
  times: "×",
};

export const decoded = (text: string): string =>
  text.replace(/&([a-z]+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity);

export const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** The lexer has no extensions, so every token is one of its own. */
const known = (tokens: readonly Token[]): MarkedToken[] => tokens as MarkedToken[];

export const childrenOf = (token: MarkedToken): MarkedToken[] =>
  token.type === "list"
    ? token.items
    : known(("tokens" in token && token.tokens) || []).filter(({ type }) => type !== "space");

const isComment = (token: MarkedToken): boolean =>
  (token.type === "html" || token.type === "code") && /^<!--[^>]*-->\s*$/.test(token.text);

/** What a token with nothing inside it says. Raw HTML is shown as it was typed. */
function ownText(token: MarkedToken): string {
  if (token.type === "br") return " ";
  if (!("text" in token) || isComment(token)) return "";
  return defused(token.type === "text" ? decoded(token.text) : token.text);
}

function textOf(token: MarkedToken): string {
  const children = childrenOf(token);
  const holdsBlocks = ["list", "list_item", "blockquote"].includes(token.type);
  return children.length ? children.map(textOf).join(holdsBlocks ? " " : "") : ownText(token);
}

export const wordsIn = (...tokens: readonly MarkedToken[]): string =>
  tokens.map(textOf).join(" ").replace(/\s+/g, " ").trim();

export const cellWords = (cell: Tokens.TableCell | undefined): string =>
  known(cell?.tokens ?? [])
    .map(textOf)
    .join("");

/** The list inside a list that holds nothing else, which is how the book goes on with an indent after a break. */
function indented(token: MarkedToken): MarkedToken | undefined {
  const [inner, ...more] = token.type === "list" && !token.items[1] ? token.items.flatMap(childrenOf) : [];
  return inner?.type === "list" && !more.length ? inner : undefined;
}

/** The book describes each of its pictures, and a list starts again from 1 after one. Both are put right. */
export function blocksOf(markdown: string, lexer: Lexer): MarkedToken[] {
  const blocks: MarkedToken[] = [];
  for (const token of known(lexer(markdown))) {
    const isPicture = token.type === "paragraph" && token.text.startsWith("Graphic:");
    if (isPicture || (token.type !== "table" && !wordsIn(token))) continue;
    if (token.type === "list") token.items = token.items.filter((item) => wordsIn(item));
    const [last, inner] = [blocks.at(-1), indented(token)];
    if (last?.type === "list" && inner) last.items.at(-1)?.tokens.push(inner);
    else if (last?.type === "list" && token.type === "list" && last.ordered === token.ordered)
      last.items = last.items.concat(token.items);
    else blocks.push(token);
  }
  return blocks;
}

export interface Links {
  /** Adds links to a run of escaped text. */
  readonly within: (html: string) => string;
  readonly to: (reference: Reference) => string;
}

const TAGS: Partial<Record<MarkedToken["type"], string>> = {
  paragraph: "p",
  blockquote: "blockquote",
  list_item: "li",
  strong: "strong",
  em: "em",
  del: "s",
  codespan: "code",
  code: "pre",
};

const wrap = (tag: string | undefined, html: string): string => (tag ? `<${tag}>${html}</${tag}>` : html);

function tableHtml({ header, rows }: Tokens.Table): string {
  const words = (cell: Tokens.TableCell): string => escaped(cellWords(cell));
  const row = (tag: string, cells: Tokens.TableCell[]): string =>
    wrap("tr", cells.map((cell) => wrap(tag, words(cell))).join(""));
  const head = header.some(words) ? wrap("thead", row("th", header)) : "";
  return wrap("table", head + wrap("tbody", rows.map((cells) => row("td", cells)).join("")));
}

/** A link is its words alone, and an image its description. */
export function htmlOf(block: Block, links: Links): string {
  if (block.type === "reference") return links.to(block);
  if (block.type === "table") return tableHtml(block);
  if (block.type === "br") return "<br>";
  if (block.type === "heading") return wrap(`h${block.depth}`, escaped(wordsIn(block)));
  const children = childrenOf(block);
  if (children.length) {
    const tag = block.type === "list" ? (block.ordered ? "ol" : "ul") : TAGS[block.type];
    return wrap(tag, children.map((child) => htmlOf(child, links)).join(""));
  }
  const text = escaped(ownText(block));
  if (block.type === "text") return links.within(text.replace(/\s+/g, " "));
  return wrap(block.type === "html" && block.block ? "p" : TAGS[block.type], text);
}

/** Links the first mention of each title. A capital that only starts a sentence names nothing, except in a glossary. */
export function linker(titles: Iterable<string>, link: (title: string) => string): (html: string) => string {
  const byHtml = new Map(Array.from(titles, (title) => [escaped(title), title]));
  const patterns = [...byHtml.keys()]
    .sort((one, other) => other.length - one.length)
    .map((title) => title.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  if (!patterns.length) return (html) => html;
  const any = `(?:${patterns.join("|")})`;
  const mention = new RegExp(`(?<=(?:^|\\s)[a-z]+,? )${any}(?![\\p{L}’']| \\p{Lu})|^${any}(?= \\(p\\.)`, "gu");
  return (html) =>
    html.replace(mention, (found) => {
      const title = byHtml.get(found);
      byHtml.delete(found);
      return title === undefined ? found : link(title);
    });
}
