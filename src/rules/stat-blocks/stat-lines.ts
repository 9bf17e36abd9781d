import { isUnclosed, trimMarks } from "./text.ts";
import type { Field, Fields } from "./types.ts";

/** Each field's abbreviations, then its full names, which may also turn up in prose. */
const LABELS: Readonly<Record<Field, readonly [string, string]>> = {
  threat: ["", "threat"],
  // In "HD 1 hp," it is a unit.
  hp: ["hp(?![,;])", "hit points"],
  ac: ["ac", "armou?r class"],
  hd: ["hd", "hit dice"],
  attacks: ["att|atk|#at", "(?:no\\.? of )?attacks?"],
  // Old modules write a bare "D 1-8".
  damage: [String.raw`dmg|dam|(?<=[,;]\s)d(?=\s\d\d?(?:[-d]\d|[,;/]| ?\+))`, "damage"],
  movement: ["mv", "move(?:ment)?"],
  morale: ["ml", "morale"],
  alignment: ["al", "alignment"],
  thac0: ["thac[0o]", ""],
  saves: ["sv", "saving throws|save as|saves?"],
  xp: ["(?:cl/)?xp", ""],
  appearing: ["na", "(?:number|no\\.?) appearing"],
  treasure: ["tt", "treasure(?: type)?"],
};
const FIELDS = Object.keys(LABELS) as Field[];
const OPENERS: readonly Field[] = ["threat", "ac", "hd", "hp"];
const OLD_SCHOOL_ONLY: readonly Field[] = ["ac", "hd", "damage"];

const GROUPS = Object.values(LABELS).flatMap((names) =>
  names.map((name) => `(${name.replace(/ /g, "\\s") || "(?!)"})`),
);
const LABEL = new RegExp(
  `(?<![\\p{L}\\d])(?:${GROUPS.join("|")})(?![\\p{L}']|-\\p{L}| - \\p{L})\\.?(?: ?[:=])?`,
  "giu",
);

/** No field is longer. This bounds the work done for each label, and so keeps reading linear. */
const LONGEST = 400;

interface Label {
  readonly field: Field;
  readonly start: number;
  readonly end: number;
  readonly opensLine: boolean;
  readonly numbered: boolean;
}

export interface StatLine {
  readonly start: number;
  readonly end: number;
  readonly fields: Fields;
}

function findLabels(text: string): Label[] {
  const labels: Label[] = [];
  for (const match of text.matchAll(LABEL)) {
    const group = match.slice(1).findIndex(Boolean);
    const field = FIELDS[Math.floor(group / 2)];
    const [start, end] = [match.index, match.index + match[0].length];
    const opensLine = !start || text[start - 1] === "\n";
    const numbered = /^\s{0,2}[-[]?\d/.test(text.slice(end, end + 4));
    const setApart = opensLine || /[,;|\d)\]'] $/.test(text.slice(Math.max(0, start - 2), start));
    const isLabel = group % 2 === 0 || numbered || setApart || /[:=]$|\s./.test(match[0]);
    if (field && isLabel) labels.push({ field, start, end, opensLine, numbered });
  }
  return labels;
}

/** Whether the text between two labels has left the stat line: for a special, a sentence or the next creature. */
function leavesLine(gap: string, last: Label, next: Label): boolean {
  if (/\n(?:[▶►•▸]|\p{L}[^\n,;(]{0,40}(?::| -) \p{L})|[.!?]\n{1,9}[^\n]/u.test(gap)) return true;
  const wraps = gap.trim().includes("\n") && !/[,;]$/.test(gap.trim());
  return wraps && (["threat", "ac"].includes(next.field) || (last.field === "alignment" && !next.opensLine));
}

/** The labels of the stat line that opens at `labels[from]`. */
function followLine(text: string, labels: readonly Label[], from: number, first: Label): Label[] {
  const line = [first];
  const has = (field: Field): boolean => line.some((label) => label.field === field);
  for (let index = from + 1, last = first; ; index++) {
    const next = labels[index];
    if (!next || next.start - last.end > LONGEST) return line;
    const gap = text.slice(last.end, next.start);
    if (leavesLine(gap, last, next)) return line;
    if (isUnclosed(gap) && /^[^([]*[)\]]/.test(text.slice(next.end, next.end + 60))) continue;
    const foreign = has("threat") && OLD_SCHOOL_ONLY.includes(next.field) && gap.includes("\n");
    if (!has(next.field) && !foreign) line.push((last = next));
    else if (OPENERS.includes(next.field)) return line;
  }
}

/** The last field ends with its line or sentence, unless it plainly runs on. */
function lastValue(rest: string, field: Field): string {
  const [first = "", ...more] = rest.split(/(?=\n)/);
  let value = first;
  for (const line of more) {
    const runsOn = !value.trim() || isUnclosed(value) || /(?:[+/×]|\b(?:and|or|either|x|\d ?x))$/i.test(value);
    const listGoesOn =
      field === "attacks" && (/[,;]$/.test(value) || /^\n(?:×|x |[^\n(:]{0,30}\(\d{0,2}d\d)/i.test(line));
    if (!runsOn && !listGoesOn && !/^\n(?:[([/+]|(?:and|or)\b)/i.test(line)) break;
    value += line;
  }
  return value.split(/(?<=\.) (?=\p{L})/u)[0] ?? "";
}

function readLine(text: string, line: readonly Label[], start: number): StatLine {
  const fields: Fields = {};
  let end = start;
  line.forEach((label, index) => {
    const next = line[index + 1];
    const rest = text.slice(label.end, next?.start ?? label.end + LONGEST);
    const value = next ? rest : lastValue(rest, label.field);
    // A stat line may stand in brackets after the creature's name, and its sentence go on after them.
    const [closed = value, inside = value] = /^((?:[^()]|\([^()]*\))*)\)/.exec(value) ?? [];
    fields[label.field] = trimMarks(inside);
    end = label.end + closed.length;
  });
  return { start, end, fields };
}

/** Every stat line in tidied text, in order. */
export function* findStatLines(text: string): Generator<StatLine> {
  const labels = findLabels(text);
  let end = 0;
  for (const [index, first] of labels.entries()) {
    const opens = OPENERS.includes(first.field) && (first.numbered || (first.opensLine && first.field !== "hp"));
    if (!opens || first.start < end) continue;
    const line = followLine(text, labels, index, first);
    // Prose may mention a figure or two, so a stat line needs several.
    const figures = line.filter((label) => label.numbered).length;
    if (figures < (first.opensLine ? 2 : 3) && !(figures && line.length >= 4)) continue;
    const found = readLine(text, line, first.start);
    end = found.end;
    yield found;
  }
}
