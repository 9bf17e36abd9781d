// Reads the words around a stat line: its description and specials.
import { titleCase } from "./text.ts";
import type { Special } from "./types.ts";

export const BULLET = /^(?:[▶►•▸*-] ?|\+ )/;
export const SPECIAL = /^(\p{L}[^,;:.]{0,39}?)(?: ?:| -)(?: |$)/u;

export const endsSentence = (line = ""): boolean => !line || /[.!?]["')]?$/.test(line.slice(-2));

/** The level of a Markdown heading, or 0. */
export const headingLevel = (line = ""): number => /^#{1,6}(?= |\p{L})/u.exec(line)?.[0].length ?? 0;

/** Parts the text below a creature at the first heading that is not under its own, which has this level. */
export function splitAtSection(text: string, level: number): { own: string; section: string } {
  const lines = text.split("\n");
  const at = lines.findIndex((line) => headingLevel(line) && (!level || headingLevel(line) <= level));
  return at < 0
    ? { own: text, section: "" }
    : { own: lines.slice(0, at).join("\n"), section: lines.slice(at).join("\n") };
}

/** Prose on one line. A bullet or a full stop that a stat line left behind is none. */
export const unwrap = (text: string): string => (/[\p{L}\d]/u.test(text) ? text.replace(/\s+/g, " ").trim() : "");

/** The `Name - text` paragraphs after a stat line, and whatever comes before the first of them. */
export function readSpecials(text: string): { loose: string; specials: Special[] } {
  const loose: string[] = [];
  const specials: { name: string; lines: string[] }[] = [];
  const lines = text.split("\n");
  lines.forEach((typed, index) => {
    const line = typed.trim().replace(BULLET, "");
    const [opening, name] = SPECIAL.exec(line) ?? [];
    // A wrapped sentence may hold a dash or a colon too.
    const isNew =
      BULLET.test(typed) || endsSentence(lines[index - 1]) || /^\p{Lu}\p{Ll}\S*(?: \S+){0,2}$/u.test(name ?? "");
    if (opening && name && isNew) specials.push({ name: titleCase(name), lines: [line.slice(opening.length)] });
    else (specials.at(-1)?.lines ?? loose).push(typed.replace(/^#{1,6} /, ""));
  });
  return {
    loose: unwrap(loose.join(" ")),
    specials: specials.map(({ name, lines: parts }) => ({ name, text: unwrap(parts.join(" ")) })),
  };
}
