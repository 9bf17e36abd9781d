// An enricher sees one text node at a time, and core's own may run first. Formatting, a document link, an inline roll or
// a web address inside one of our links would cut it in two, and its seal or hidden threshold would be left as plain text.

const INLINE = "a, b, code, del, em, font, i, ins, mark, s, small, span, strong, sub, sup, u";
const DOCUMENT_LINK = /@\w+\[([^[\]]*)\](?:\{([^}]*)\})?/g;
const INLINE_ROLL = /\[\[(?:\/(?:(?:gm|b|s|p)?r|(?:gm|blind|self|public)?roll) )?([^[\]]*)\]\](?:\{([^}]*)\})?/gi;
/** A word joiner is not seen, and a command is read without it. */
const BROKEN_SCHEME = ":\u2060//";

function nameAt(target: string): string {
  const found: { name?: string | null } | null = /^\w+(?:\.[\w-]+)+$/.test(target)
    ? fromUuidSync(target, { strict: false })
    : null;
  return found?.name ?? target;
}

/** These would end the option that holds the words, or the link. */
const unquoted = (words: string): string => words.replace(/["“”[\]]/g, "");

function plainLink(link: string): string {
  const inside = link
    .slice("[[".length)
    .replace(DOCUMENT_LINK, (_all, target: string, label?: string) => unquoted(label ?? nameAt(target)))
    .replace(INLINE_ROLL, (_all, formula: string, label?: string) => unquoted(label ?? formula))
    .replaceAll("://", BROKEN_SCHEME);
  return `[[${inside}`;
}

/** The text nodes that read as one, such as those of a paragraph. */
function runsIn(parent: Node, runs: Text[][] = [[]]): Text[][] {
  for (const node of parent.childNodes) {
    if (node.nodeType === node.TEXT_NODE) runs.at(-1)?.push(node as Text);
    else if (node.nodeType === node.ELEMENT_NODE) {
      const isBlock = !(node as Element).matches(`br, ${INLINE}`);
      if (isBlock) runs.push([]);
      runsIn(node, runs);
      if (isBlock) runs.push([]);
    }
  }
  return runs;
}

/** Moves each link, as plain words, into the node where it begins. */
function gather(run: readonly Text[], pattern: RegExp): void {
  let text = "";
  const pieces = run.map((node) => ({ node, start: text.length, end: (text += node.data).length }));
  // Last link first, so that the earlier offsets stay true.
  for (const { 0: link, index } of [...text.matchAll(pattern)].reverse()) {
    for (const { node, start, end } of pieces) {
      const [from, to] = [Math.max(index, start), Math.min(index + link.length, end)];
      if (from < to) node.replaceData(from - start, to - from, from === index ? plainLink(link) : "");
    }
  }
}

function withWholeLinks(html: string, pattern: RegExp): string {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const lineBreak of holder.content.querySelectorAll("br")) lineBreak.before(" ");
  const before = holder.innerHTML;
  for (const run of runsIn(holder.content)) gather(run, pattern);
  return holder.innerHTML === before ? html : holder.innerHTML;
}

/** Makes each link of this pattern one piece of plain text before any enricher sees it. */
export function keepLinksWhole(pattern: RegExp): void {
  const Editor = foundry.applications.ux.TextEditor.implementation;
  CONFIG.ux.TextEditor = class ErrantryTextEditor extends Editor {
    static override enrichHTML(...[content, options]: Parameters<typeof Editor.enrichHTML>): Promise<string> {
      // Callers pass null for an empty field.
      const mayHaveLink = typeof content === "string" && content.includes("[[");
      return super.enrichHTML(mayHaveLink ? withWholeLinks(content, pattern) : content, options);
    }
  };
}
