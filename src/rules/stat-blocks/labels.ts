// Finds the labels of fields, such as "AC" and "Hit Dice:", and tells them from the same words in a sentence.
import type { Field } from "./types.ts";

/** A special is a field here, and one of the creature's specials once it is read. */
export type LabelKind = Exclude<Field, "name" | "form"> | "special";

/** Each field's abbreviations, then its words, which may also turn up in prose. The longer of two spellings is first. */
const SPELLINGS: Readonly<Record<LabelKind, readonly [string, string]>> = {
  special: ["", "special (?:attacks?|defen[cs]es?|abilit(?:y|ies)|qualities)|special|s[adpq]"],
  other: [
    "",
    "attack bonus|attack/defense modes|to[- ]hit|b?ab|bhb|init(?:iative)?|size|sz|frequency|rarity|senses|" +
      "intelligence|int|magic resistance|mr|(?:% ?)?in lair|lair (?:chance|probability)|psionic ability|" +
      "(?:dungeon|wilderness) enc|climate(?:/terrain)?|terrain|habitat|organi[sz]ation|activity cycle|diet|(?:monster )?type",
  ],
  threat: ["", "threat"],
  hp: ["hp", "hit points"],
  ac: ["[ad]?ac", "armou?r class"],
  hd: ["hd", "hit dic?e"],
  attacks: ["# ?att?k?s?|att|atks?|at(?=:)", "(?:(?:no\\.?|number|#) ?(?:of )?|melee )?attacks?(?:/round| forms)?"],
  damage: ["dmg(?:/att(?:ack)?)?|dam", "damage(?:/attacks?| per attack)?|dg|d"],
  movement: ["mv|mov", "move(?:ment)?(?: rate)?|speed|spd"],
  morale: ["ml|mrl", "morale|mor"],
  alignment: ["al", "alignment|align"],
  thac0: ["thac[0oø]", ""],
  saves: ["sv", "saving throws?|saves? as|saves?|sav|st"],
  xp: ["(?:cl|hde|challenge level|level) ?/ ?x\\.?p(?: value)?|xp(?: value|v)?", "experience(?: points)?|exp|cl"],
  appearing: ["na|#(?:e|enc|app)", "(?:number|no\\.?|#) ?(?:appearing|app|encountered|enc)"],
  treasure: ["tt", "treasure(?: type)?|hoard class|hoard|hc|loot"],
};
const KINDS = Object.keys(SPELLINGS) as LabelKind[];

const GROUPS = Object.values(SPELLINGS).flatMap((spellings) =>
  spellings.map((spelling) => `(${spelling.replace(/ /g, "\\s") || "(?!)"})`),
);
const NAMES = `(?:${GROUPS.join("|")})`;
const LABEL = new RegExp(`(?<![\\p{L}\\d])${NAMES}(?![\\p{L}']|-\\p{L}| - \\p{L})\\.?(?: ?[:=])?`, "giu");
const ONLY_LABEL = new RegExp(`^${NAMES}\\.?:?$`, "iu");

export const isLabel = (text: string): boolean => ONLY_LABEL.test(text);

/** What must follow a bare "D" or "Save", where no colon does. */
const DAMAGE_VALUE =
  /^\s(?:\d{0,2}d\d|\d\d?(?:-\d|[,;/)]| ?\+| ?$| \p{L})|special|by |as |see |nil|none|weapon|poison|paraly)/iu;
const SAVE_VALUE = /^\s(?:\d|(?:[a-z]|mu) ?:?\d|n[mh]\b|(?:fighter|cleric|thief|magic|dwarf|elf|halfling|normal))/i;

export interface Label {
  readonly kind: LabelKind;
  /** As it was typed, less its colon. */
  readonly name: string;
  /** A list's bullet is part of its label. */
  readonly start: number;
  readonly end: number;
  readonly opensLine: boolean;
  readonly hasColon: boolean;
  /** Whether it is an abbreviation that prose has no use for. */
  readonly isCode: boolean;
  readonly numbered: boolean;
}

/** Whether a word with no colon after it is a label, by what stands on each side. */
function standsAsLabel(label: Label, before: string, after: string): boolean {
  const { kind, name, opensLine, isCode, numbered } = label;
  const setApart = opensLine || /[,;|•·] ?$/.test(before);
  const followsFigure = /[\d)\]'"*] $/.test(before);
  if (/^ ?[,;)*/]/.test(after)) return false;
  // In "1 hp" and "by HD" it is a unit.
  if (kind === "hp" || kind === "hd") return setApart || (numbered && !/(?:\b(?:per|by) |\/)$/i.test(before));
  if (isCode) return true;
  if (/^d$/i.test(name)) return (setApart || (followsFigure && /^ \d+[-d]\d/i.test(after))) && DAMAGE_VALUE.test(after);
  if (kind === "saves" && (!opensLine || name.length < 4) && !/\s/.test(name)) return SAVE_VALUE.test(after);
  if (kind === "special" && opensLine && after.startsWith("\n")) return false;
  if (kind === "other" || kind === "special")
    return (setApart || followsFigure) && /^\p{Lu}|^%/u.test(name) && /^\s/.test(after);
  return numbered || setApart || (/^\p{Lu}/u.test(name) && (followsFigure || /\s/.test(name)));
}

export function findLabels(text: string): Label[] {
  const labels: Label[] = [];
  for (const match of text.matchAll(LABEL)) {
    const group = match.slice(1).findIndex(Boolean);
    const end = match.index + match[0].length;
    const before = (match.index < 6 ? "\n" : "") + text.slice(Math.max(0, match.index - 6), match.index);
    const after = text.slice(end, end + 16);
    const bullet = /\n((?:[-*+•] )?)$/.exec(before)?.[1];
    const label: Label = {
      kind: KINDS[Math.floor(group / 2)] ?? "other",
      name: match[group + 1] ?? "",
      start: match.index - (bullet?.length ?? 0),
      end,
      opensLine: bullet !== undefined,
      hasColon: /[:=]$/.test(match[0]),
      isCode: group % 2 === 0,
      numbered: /^\s{0,2}[-[]?\d/.test(after),
    };
    // The "Special" of "Damage: Special" is a value.
    const isValue = labels.at(-1)?.end === match.index - 1 && !label.opensLine && !label.numbered;
    // A wrapped sentence may leave "hit dice." on a line of its own.
    const endsSentence = /^\p{Ll}.*\.$/u.test(match[0]) && !label.numbered && !label.isCode;
    if (label.hasColon || (!isValue && !endsSentence && standsAsLabel(label, before, after))) labels.push(label);
  }
  return labels;
}
