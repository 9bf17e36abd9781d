import { tidyText } from "../numbers.ts";

function tidyLine(line: string): string {
  // An em dash set tight is the only way to tell "Rabid—bites" from a hyphenated word.
  const spaced = /\s\p{Pd}\s/u.test(line) ? line : line.replace(/(?<=[\p{L}!])[—–](?=\p{L})/u, " - ");
  // A Markdown table's rules and bars say nothing that its lines do not.
  return tidyText(/^\s{0,9}\|/.test(line) ? spaced.replace(/\|(?: ?:?-{2,}:?)?/g, " ") : spaced)
    .replace(/[‘’′ʹʼ`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/⁄/g, "/")
    .replace(/[✕✖⨯]/g, "×")
    .replace(/\*\*(?=\p{L})|(?<=[\p{L}:])\*\*/gu, "");
}

/** Pasted text in one spelling, with its lines kept and its hyphenated words made whole. */
export const tidyPaste = (text: string): string =>
  text
    .replace(/\u00AD[ \t]{0,9}(?=[\r\n])/g, "-")
    .replace(/(?![\s\x85])\p{Cc}/gu, "")
    // Left alone, a footnote mark or a half would join the digits before it.
    .replace(/[¹²³⁰⁴-⁹]/g, "")
    .replace(/[¼½¾]/g, " $&")
    .replace(/´/g, "'")
    .split(/\r\n|[\n\v\f\r\x85\u2028\u2029]/)
    .map(tidyLine)
    .join("\n")
    .replace(/(?<=\p{L})-\n(?=\p{Ll})|(?<=\p{Lu})-\n(?=\p{Lu})/gu, "");

/** A name typed all in one case gets capitals. Any other is left as it is. */
export const titleCase = (name: string): string =>
  /\p{Ll}/u.test(name) && /\p{Lu}/u.test(name)
    ? name
    : name.toLowerCase().replace(/(?<![\p{L}'-])\p{L}/gu, (letter) => letter.toUpperCase());

/** Drops the punctuation that parts a name or a value from its neighbours. */
export const trimMarks = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/^[ ,;:|]{1,9}|(?:[ ,;:.|•]|(?<=. )-){1,9}$/g, "");

export const isUnclosed = (text: string): boolean => text.split(/[([]/).length > text.split(/[)\]]/).length;
