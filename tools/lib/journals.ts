// Reads a journal's pages from Markdown.
import { readFileSync } from "node:fs";
import { Marked, type TokenizerAndRendererExtension } from "marked";

export interface Page {
  id: string;
  name: string;
  type: "text";
  text: { content: string };
}

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Foundry reads a roll link from the page's text, so Markdown must leave it whole. */
const ROLL_LINK: TokenizerAndRendererExtension = {
  name: "rollLink",
  level: "inline",
  start: (source) => source.indexOf("[[/"),
  tokenizer(source) {
    const [raw] = /^\[\[\/[^]*?\]\](?:\{[^}]+\})?/.exec(source) ?? [];
    return raw ? { type: "rollLink", raw } : undefined;
  },
  renderer: ({ raw }) => escaped(raw.replace(/\s+/g, " ")),
};

const markdown = new Marked({
  extensions: [ROLL_LINK],
  renderer: {
    link: ({ href, text }) => href.startsWith("#") && `@UUID[{{${href.slice(1)}}}]{${text.replace(/\s+/g, " ")}}`,
    blockquote({ tokens }) {
      return `<blockquote class="errantry-aloud">${this.parser.parse(tokens)}</blockquote>\n`;
    },
  },
});

/** Each `# Title {#id}` starts a page. A link to `#id` is left as `{{id}}`, for `fillIn`. */
export function readPages(file: string): Page[] {
  const [before = "", ...sections] = readFileSync(file, "utf8").split(/^# /m);
  if (before.trim()) throw new Error(`${file} has text before its first "# Title {#id}".`);
  return sections.map((section) => {
    const [heading = "", ...lines] = section.split("\n");
    const [, name, id] = /^(.+?) \{#([a-z\d]+)\}\s*$/i.exec(heading) ?? [];
    if (!name || !id) throw new Error(`${file}: "# ${heading}" does not end in an id, such as {#gate}.`);
    return { id, name, type: "text", text: { content: markdown.parse(lines.join("\n"), { async: false }).trim() } };
  });
}

/** Replaces each `{{reference}}` in every string of the data. */
export function fillIn<Data>(data: Data, meaningOf: (reference: string) => string): Data {
  const filled = JSON.stringify(data).replace(/\{\{([^{}"]+)\}\}/g, (_all, reference: string) => meaningOf(reference));
  return JSON.parse(filled) as Data;
}
