// The text of a roll link or chat command, such as `/check phys dv=4 dire`.
import { readWhole, tidyText } from "./numbers.ts";

export const LONGEST_COMMAND = 800;

export type Typed = Readonly<Record<string, string>>;

export interface Vocabulary {
  /** The options that a bare word sets, or undefined for a word that means nothing. */
  readonly readWord: (word: string) => Typed | undefined;
  /** An option that may be spelled in several words, as in "DC 15 with advantage". */
  readonly phrase?: string;
}

export interface Fault {
  readonly fault: "tooLong" | "openQuote" | "noValue" | "twice" | "unknown";
  /** The word or option at fault. Never more, since the rest may hold a hidden threshold. */
  readonly word: string;
}

interface Token {
  readonly key?: string;
  readonly value: string;
}

/** Word processors and keyboards for other languages have their own quotation marks. */
export const plainQuotes = (text: string): string => text.replace(/[“”„‟«»″「」]/g, '"').replace(/[‘’‚‛‹›′´`]/g, "'");

// A single quote is also an apostrophe, so the last before the next opening one closes. A comma may be inside a number.
const TOKEN =
  /(?:([a-z]\w*) ?[=:] ?)?(?:"([^"]*)"|'((?:(?![ =]'[^ ,;]).)*)'(?![^ ,;])|((?:\d,\d|[^ ,;])+)|(?<=[=:] ?))/giy;
const GAP = /[ ,;]*/y;
/** Joins two words in "tech+foc" and "dire/strong", but not in "+4" or "2/6". */
const JOINER = /(?<=\p{L}{2})[+/](?=\p{L})/u;

function tokenize(text: string): Token[] | Fault {
  const tokens: Token[] = [];
  for (let at = 0; ; at = TOKEN.lastIndex) {
    GAP.lastIndex = at;
    GAP.test(text);
    TOKEN.lastIndex = GAP.lastIndex;
    const [, name, double, single, bare] = TOKEN.exec(text) ?? [];
    const key = name?.toLowerCase();
    const value = (double ?? single ?? bare)?.trim();
    if (key === undefined && value === undefined) return tokens;
    if (bare && /^'|"/.test(bare)) return { fault: "openQuote", word: key ?? "" };
    // In `dv= position=dire`, the second option is not the first one's value.
    if (key && (!value || /^(?!dc)[a-z]\w*=/i.test(bare ?? ""))) return { fault: "noValue", word: key };
    if (key || !bare) tokens.push({ key, value: value ?? "" });
    else if (!["+", "/"].includes(bare)) tokens.push(...bare.split(JOINER).map((word) => ({ value: word })));
  }
}

/** The verb in lower case and what follows it, or null if the text is not a command. */
export function splitCommand(text: string): { verb: string; rest: string } | null {
  const [, verb, rest = ""] = /^\/([a-z]+)(?![^ ,:])[ ,:]*(.*)$/i.exec(tidyText(text)) ?? [];
  return verb ? { verb: verb.toLowerCase(), rest } : null;
}

/** Reads `key=value` pairs and bare words, in any order. The values are left as text. */
export function readOptions(text: string, { readWord, phrase }: Vocabulary): { options: Typed } | Fault {
  if (text.length > LONGEST_COMMAND) return { fault: "tooLong", word: "" };
  const tokens = tokenize(tidyText(plainQuotes(text)).replace(/\.$/, ""));
  if (!Array.isArray(tokens)) return tokens;

  const options = new Map<string, string>();
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    const { key, value } = token;
    let meant = key ? { [key]: value } : readWord(value);
    // "dc=15" is part of a DV, and "threshold 3" needs no equals sign.
    if (key && phrase && key !== phrase && readWord(key)?.[phrase]) meant = { [phrase]: `${key} ${value}` };
    if (!meant && /^[a-z]+$/i.test(value) && tokens[0] && !tokens[0].key && readWhole(tokens[0].value) !== null) {
      meant = { [value.toLowerCase()]: tokens.shift()?.value ?? "" };
    }
    if (!meant) return { fault: "unknown", word: value };
    for (const [name, part] of Object.entries(meant)) {
      const before = options.get(name);
      if (before !== undefined && name !== phrase) return { fault: "twice", word: name };
      options.set(name, before === undefined ? part : `${before} ${part}`);
    }
  }
  return { options: Object.fromEntries(options) };
}
