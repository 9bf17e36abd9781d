import { tidyText } from "../numbers.ts";

/** Markdown's marks say nothing that its words do not. The stars of "HD 5**" and "2 * claw" are no such marks. */
const unmark = (line: string): string =>
  line
    .replace(/^(?:> ?){1,4}|^(?:[-*_=@~`] ?){2,80}$/, "")
    .replace(/(?<=^#{1,6}[^#]{1,200})#+$/, "")
    .trimEnd()
    .replace(/\\(?=[*[\]#+.()-])/g, "")
    .replace(/\[\[(?:[^[\]|]{1,80}\|)?([^[\]|]{1,80})\]\]|\[(\p{L}[^[\]]{0,80})\]\([^()\s]{1,200}\)/gu, "$1$2")
    .replace(/(?<![\p{L}\d*_])(\*{1,3}|_{1,3})(?=[\p{L}\d#%+])([^*_]{1,200})(?<! )\1/gu, "$2")
    .replace(/\*\*(?=\p{L})|(?<=[\p{L}:])\*\*/gu, "");

function tidyLine(line: string): string {
  // An em dash set tight is the only way to tell "Rabid—bites" from a hyphenated word.
  const isSettled = /\s\p{Pd}\s|–\p{L}{1,20}–/u.test(line);
  const spaced = isSettled ? line : line.replace(/(?<=[\p{L}!])[—–](?=\p{L})/u, " - ");
  return unmark(tidyText(spaced))
    .replace(/[‘’′ʹʼ`]/g, "'")
    .replace(/[“”]|''/g, '"')
    .replace(/,(?![ "']|\d{3}\b|$)/g, ", ")
    .replace(/⁄/g, "/")
    .replace(/[✕✖⨯]/g, "×");
}

/** Some games give each further speed a line under Movement. */
const SPEED_LINES = /^move(?:ment)?:.{0,60}(?:\n(?:fly|swim|burrow|climb|glide|web): (?:\d.{0,30}|-|none)$){1,6}/gim;
const joinSpeeds = (lines: string): string =>
  lines
    .replace(/\n\w+: (?:-|none)$/gim, "")
    .replace(/\n(\w+):/g, ", $1")
    .replace(/:(?: -)?,/, ":");

export const splitLines = (text: string): string[] => text.split(/\r\n|[\n\v\f\r\x85\u2028\u2029]/);

/** Pasted text in one spelling, with its lines kept and its hyphenated words made whole. */
export function tidyPaste(text: string): string {
  const plain = text
    .replace(/<br ?\/?>/gi, "\n")
    .replace(/&nbsp;/g, " ")
    .replace(/\u00AD[ \t]{0,9}(?=[\r\n])/g, "-")
    .replace(/(?![\s\x85])\p{Cc}/gu, "")
    // Left alone, a footnote mark or a half would join the digits before it.
    .replace(/[¹²³⁰⁴-⁹]/g, "")
    .replace(/[¼½¾]/g, " $&")
    .replace(/[☐□❏❑▢]/g, "")
    .replace(/\bSV(?=D\d)/g, "SV ")
    .replace(/´/g, "'");
  return splitLines(plain)
    .map(tidyLine)
    .join("\n")
    .replace(SPEED_LINES, joinSpeeds)
    .replace(/(?<=\p{L})-\n(?=\p{Ll})|(?<=\p{Lu})-\n(?=\p{Lu})/gu, "");
}

/** A name typed all in one case gets capitals. Any other is left as it is. */
export const titleCase = (name: string): string =>
  /\p{Ll}/u.test(name) && /\p{Lu}/u.test(name)
    ? name
    : name.toLowerCase().replace(/(?<![\p{L}'-])\p{L}/gu, (letter) => letter.toUpperCase());

/** Drops the punctuation that parts a name or a value from its neighbours. */
export const trimMarks = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/^[ ,;:|]{1,9}|(?:[ ,;:.|•·]|(?<=. )-){1,9}$/g, "");

export const isUnclosed = (text: string): boolean => text.split(/[([]/).length > text.split(/[)\]]/).length;

/** The text with its bracketed asides left out. */
export const outsideBrackets = (text: string): string => text.replace(/\([^()]*\)/g, " ").replace(/\([^()]*\)?/g, " ");
