import { titleCase, trimMarks } from "./text.ts";
import type { Special } from "./types.ts";

const BULLET = /^[▶►•▸*-] ?/;
const SPECIAL = /^(\p{L}[^,;:.]{0,39}?)(?: ?:| -)(?: |$)/u;
const HEADING = /^#{1,6} ?/;

const endsSentence = (line = ""): boolean => !line || /[.!?]["')]?$/.test(line.slice(-2));

/** How much a line looks like a creature's name. 0 is not at all. */
function nameScore(line: string, before: string | undefined, isLast: boolean): number {
  if (line.length > 60 || !/\p{L}/u.test(line) || BULLET.test(line)) return 0;
  if (HEADING.test(line)) return 16;
  if (/[.,;!?]["')]?$/.test(line) || SPECIAL.test(trimMarks(line))) return 0;
  const capitals = /^\p{Lu}/u.test(line) && /\p{Ll}/u.test(line) && !/ \p{Ll}{4}/u.test(line.replace(/[,(].*/, ""));
  const standsAlone = endsSentence(before);
  if (!capitals && !standsAlone && !isLast) return 0;
  return 1 + (capitals ? 4 : 0) + (standsAlone ? 2 : 0) + (line.split(" ").length <= 3 ? 3 : 0);
}

/** Parts the text between two stat lines into the end of one creature, and the name and description of the next. */
export function splitAtName(text: string): { before: string; name: string; after: string } {
  const lines = text.split("\n");
  const sameLine = trimMarks((lines.at(-1) ?? "").replace(/\( ?$/, ""));
  if (nameScore(sameLine, "", true) && !/[.!?] $/.test(text.slice(-2))) {
    return { before: lines.slice(0, -1).join("\n"), name: titleCase(sameLine.replace(HEADING, "")), after: "" };
  }
  const last = lines.findLastIndex(Boolean);
  let [found, best] = [lines.length, 1];
  lines.forEach((line, index) => {
    const score = nameScore(line, lines[index - 1], index === last);
    if (score >= best) [found, best] = [index, score];
  });
  return {
    before: lines.slice(0, found).join("\n"),
    name: titleCase(trimMarks(lines[found] ?? "").replace(HEADING, "")),
    after: lines.slice(found + 1).join("\n"),
  };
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
    else (specials.at(-1)?.lines ?? loose).push(typed);
  });
  return {
    loose: unwrap(loose.join(" ")),
    specials: specials.map(({ name, lines: parts }) => ({ name, text: unwrap(parts.join(" ")) })),
  };
}
