// Gathers labels into stat lines. A stat line is one creature's fields, on one line or on many.
import { findLabels, type Label, type LabelKind } from "./labels.ts";
import { isUnclosed, titleCase, trimMarks } from "./text.ts";
import type { Fields, Special } from "./types.ts";

export interface StatLine {
  readonly start: number;
  readonly end: number;
  readonly fields: Fields;
  /** Every label as it was typed, in lower case. They tell one game's form from another's. */
  readonly labels: readonly string[];
  readonly specials: readonly Special[];
  /** Whether it has too few figures to be a creature, as where a description mentions a leader's AC and HD. */
  readonly isFragment: boolean;
}

/** No field is longer, and no stat line has more. These bound the work done for each label, so reading is linear. */
const MOST = { characters: 400, labels: 40, leading: 10 };
/** A stat line has one of these, and a second of the same kind is the next creature's. */
const KEYS: readonly LabelKind[] = ["threat", "ac", "hd", "hp"];
const OLD_SCHOOL_ONLY: readonly LabelKind[] = ["ac", "hd", "damage"];
/** A line that opens with a label that we do not know, or with a special's name. */
const TITLED_LINE = /\n(?=(?:[-*+] )?\p{L}[^\n,;(:]{0,40}(?::| -) \S)/u;

const isKey = ({ kind }: Label): boolean => KEYS.includes(kind);
const isFreeText = ({ kind }: Label): boolean => kind === "special" || kind === "other";
const isList = (kind: LabelKind): boolean => kind === "attacks" || kind === "damage";
const repeats = (line: readonly Label[], next: Label): boolean =>
  line.some(({ kind, name }) => kind === next.kind && (!isFreeText(next) || name === next.name));

/** The text up to the bracket that closes a stat line, as in "2 imps (AC 6, HD 1, ML 7) wait". */
const upToClosing = (text: string): string =>
  /^(?:[^()[\]]|[([](?:[^()[\]]|\([^()]*\))*[)\]])*(?=[)\]])/.exec(text)?.[0] ?? text;

/** Whether the text between two labels has left the stat line: for a heading, a special or a sentence. */
function leavesLine(gap: string, last: Label, next: Label): boolean {
  if (gap.length > MOST.characters || /\n[#▶►▸]/.test(gap)) return true;
  if (/[\p{L}\d]/u.test(gap.slice(upToClosing(gap).length)) && !(last.opensLine && next.opensLine)) return true;
  // The next creature's name may lead its line.
  if (/\n[^\n]{1,80}[:([] ?$/.test(gap) || (isKey(next) && /\n\p{Lu}[^\n\d]{0,60}\p{L} $/u.test(gap))) return true;
  const isColumn = last.opensLine && next.opensLine;
  if (isColumn && ((isFreeText(last) && last.hasColon) || !gap.trim().includes("\n"))) return /[.!?]\n\n./.test(gap);
  if (!isList(last.kind) && !isFreeText(last) && /; \p{Ll}+ \S+ \S+ \S/u.test(gap) && !next.isCode) return true;
  if (/(?<!\b(?:ft|vs|in|no))[.!?](?:\n+.| \p{Lu})/u.test(gap)) return true;
  return (
    (TITLED_LINE.test(gap) || gap.includes("\n•")) && !(last.hasColon === next.hasColon && (isColumn || next.hasColon))
  );
}

/** Whether a line that could be a name stands between two labels. */
function holdsName(gap: string): boolean {
  const [, value = ""] = /^([^]*\S)\n+\p{L}[^\n\d]{0,60}(?<![,;])\n*$/u.exec(gap) ?? [];
  return Boolean(value) && !isUnclosed(value) && !/(?:[,;/+×]|\b(?:and|or|x))$/i.test(value);
}

/** Whether a word that opens a line is more likely the start of a name, as in "Speed Demon", than a label. */
function opensName(gap: string, last: Label, next: Label): boolean {
  if (!next.opensLine || next.isCode || next.hasColon || next.numbered) return false;
  return last.hasColon || (!last.opensLine && !/[,;]\s*$/.test(gap));
}

/** Whether the labels from `labels[from]` on run unbroken into a second AC or HD, and so are the next creature's. */
function leadsToRepeat(text: string, labels: readonly Label[], from: number, line: readonly Label[]): boolean {
  for (let index = from; index < from + MOST.leading; index++) {
    const [label, next] = [labels[index], labels[index + 1]];
    if (label && isKey(label)) return repeats(line, label);
    if (!label || !next) return false;
    const gap = text.slice(label.end, next.start);
    if (leavesLine(gap, label, next) || holdsName(gap) || (gap.includes("\n") && !next.opensLine)) return false;
  }
  return false;
}

/** Whether a label in mid-line is only a word in another field: in its brackets, in a special or in a column. */
function isAside(text: string, line: readonly Label[], last: Label, next: Label): boolean {
  if (next.opensLine) return false;
  const gap = text.slice(last.end, next.start);
  if (isUnclosed(gap) && /^[^([]*[)\]]/.test(text.slice(next.end, next.end + 60))) return true;
  if (next.hasColon) return false;
  // Where every label has its own line and a colon, a special may say "damage" or "AC" as it likes.
  const isStrict = line.length > 1 && line.every(({ opensLine, hasColon }) => opensLine && hasColon);
  if (isStrict && isFreeText(last) && !(isKey(next) && next.numbered && gap.includes("\n"))) return true;
  if (gap.includes("\n")) return false;
  if (isFreeText(last) && /\p{Ll} $/u.test(gap) && !/^\p{Lu}{2}/u.test(next.name)) return true;
  const isColumn = line.length > 1 && line.every(({ opensLine }) => opensLine) && !/[,;|]\s?$/.test(gap);
  return isColumn && (repeats(line, next) || (/^\p{Ll}/u.test(next.name) && /^\p{Lu}/u.test(last.name)));
}

/** The labels that follow `labels[from]` in its stat line, with itself. */
function followLine(text: string, labels: readonly Label[], from: number): Label[] {
  const line = labels.slice(from, from + 1);
  for (let index = from + 1; index < from + MOST.labels; index++) {
    const [last, next] = [line.at(-1), labels[index]];
    if (!last || !next || next.start - last.end > MOST.characters) break;
    const gap = text.slice(last.end, next.start);
    if (isAside(text, line, last, next)) continue;
    if (leavesLine(gap, last, next) || opensName(gap, last, next)) break;
    if (repeats(line, next)) {
      if (isKey(next) || next.opensLine) break;
      continue;
    }
    if (
      holdsName(gap) &&
      ((isKey(next) && /\n\n\p{Lu}\p{Ll}.*\n$/u.test(gap)) || leadsToRepeat(text, labels, index, line))
    )
      break;
    const isErrant = line.some(({ kind }) => kind === "threat");
    if (gap.includes("\n") && (isErrant ? OLD_SCHOOL_ONLY.includes(next.kind) : next.kind === "threat")) break;
    line.push(next);
  }
  return line;
}

/** Adds the fields that some games put first, such as Frequency and Move, back to `floor`. */
function withEarlierLabels(
  text: string,
  labels: readonly Label[],
  from: number,
  found: Label[],
  floor: number,
): Label[] {
  const line = [...found];
  for (let index = from - 1; index > from - MOST.labels; index--) {
    const [earlier, first] = [labels[index], line[0]];
    if (!earlier || !first || earlier.start < floor || first.start - earlier.end > MOST.characters) break;
    const gap = text.slice(earlier.end, first.start);
    if (first.opensLine && !earlier.opensLine && !earlier.hasColon) continue;
    const isName =
      !earlier.hasColon && !earlier.numbered && (first.kind === "threat" || !/[,;|\n]/.test(gap) || !/^ /.test(gap));
    const skipsLine = holdsName(gap) && /\n\n./.test(gap);
    if (isName || skipsLine || earlier.kind === "special" || repeats(line, earlier) || leavesLine(gap, earlier, first))
      break;
    // "Speed Demon" on the line above is a name. A column's labels are all written alike.
    if (!earlier.hasColon && (first.hasColon || (first.opensLine && !line[1]?.opensLine && !earlier.numbered))) break;
    line.unshift(earlier);
  }
  return line;
}

/** The last field ends with its line, sentence or clause, unless it plainly runs on. */
function lastValue(rest: string, kind: LabelKind): string {
  const [first = "", ...more] = rest.split(/(?=\n)/);
  let value = first;
  for (const line of more) {
    const runsOn = !value.trim() || isUnclosed(value) || /(?:[+/×]|\b(?:and|or|either|x|\d ?x))$/i.test(value);
    const listGoesOn =
      isList(kind) && (/[,;]$/.test(value) || /^\n(?:×|x |\d*d\d|[^\n(:]{0,30}\(\d{0,2}d\d)/i.test(line));
    const proseGoesOn = kind === "special" && /^\n\p{Ll}/u.test(line);
    if (!runsOn && !listGoesOn && !proseGoesOn && !/^\n(?:[(/]|[[+] ?\d|(?:and|or)\b)/i.test(line)) break;
    value += line;
  }
  if (kind === "special") return value;
  const [sentence = ""] = value.split(/(?<=(?<!\b(?:vs|ft))\.) (?=\p{L})/u);
  return isList(kind) ? sentence : (sentence.split(/(?<=;) (?=\p{L})/u)[0] ?? "");
}

function readLine(text: string, line: readonly Label[], start: number, limit: number): Omit<StatLine, "isFragment"> {
  const fields: Fields = {};
  const others: string[] = [];
  const specials: Special[] = [];
  let end = start;
  line.forEach(({ kind, name, end: from }, index) => {
    const next = line[index + 1];
    const rest = text.slice(from, next?.start ?? Math.min(limit, from + MOST.characters));
    const whole = next ? rest : lastValue(rest, kind);
    const inside = next?.opensLine && line[index]?.opensLine ? whole : upToClosing(whole);
    const [value = "", ...unknown] = inside.split(TITLED_LINE).map(trimMarks);
    if (kind === "other") others.push(`${name} ${value}`);
    else if (kind !== "special") fields[kind] = value;
    else if (!/^(?:none|nil|-|)$/i.test(value))
      specials.push({ name: name.length > 2 ? titleCase(name) : "Special", text: value });
    others.push(...unknown);
    end = from + Math.min(whole.length, inside.length + 1);
  });
  if (others.length) fields.other = others.join("; ");
  return { start, end, fields, specials, labels: line.map(({ name }) => name.toLowerCase()) };
}

/** Every stat line in tidied text, in order. */
export function* findStatLines(text: string): Generator<StatLine> {
  const labels = findLabels(text);
  let end = 0;
  for (const [index, key] of labels.entries()) {
    const opens = isKey(key) && (key.numbered || (key.opensLine && key.kind !== "hp"));
    if (!opens || key.start < end) continue;
    const line = withEarlierLabels(text, labels, index, followLine(text, labels, index), end);
    const [first = key] = line;
    // Prose may mention a figure or two, so a stat line needs several.
    const figures = line.filter((label) => label.numbered && !isFreeText(label)).length;
    const fieldCount = line.filter((label) => !isFreeText(label)).length;
    const hasAttacks = line.some(({ kind }) => kind === "attacks");
    const isWhole = figures >= (first.opensLine || hasAttacks ? 2 : 3) || fieldCount >= (figures ? 4 : 6);
    if (!isWhole && figures < 2) continue;
    const last = line.at(-1) ?? key;
    const nextKey = labels
      .slice(index, index + MOST.labels)
      .find(
        (label) =>
          label.start >= last.end &&
          isKey(label) &&
          (label.opensLine || (label.numbered && !isFreeText(last) && !isAside(text, line, last, label))),
      );
    const found = readLine(text, line, first.start, nextKey?.start ?? text.length);
    end = isWhole ? found.end : last.start + 1;
    yield { ...found, isFragment: !isWhole };
  }
}
