import { readAttacks } from "./attacks.ts";
import * as figures from "./figures.ts";
import { readSpecials, splitAtName, unwrap } from "./prose.ts";
import { findStatLines, type StatLine } from "./stat-lines.ts";
import { tidyPaste, titleCase } from "./text.ts";
import type { Creature, Field, Fields, Remark, StatBlock } from "./types.ts";

export const LIMITS = { tooLong: 1_000_000, tooMany: 500 } as const;

/** A paste that is past a limit: of bytes (`tooLong`) or of creatures (`tooMany`). */
export class StatBlockError extends RangeError {
  readonly reason: keyof typeof LIMITS;

  constructor(reason: keyof typeof LIMITS) {
    super(`text must be at most ${reason === "tooLong" ? "1 MB" : `${LIMITS.tooMany} creatures`}.`);
    this.reason = reason;
  }
}

/** The same in whatever case it was typed. Saves and treasure types are codes, such as "D12 W13" and "C". */
const oneCase = (field: string, text: string): string =>
  field === "saves" || field === "treasure" ? text.toUpperCase() : text.toLowerCase();

function readStats(fields: Fields, prose: Pick<Creature, "name" | "description" | "specials">): StatBlock {
  const { attacks, unread } = readAttacks(fields.attacks, fields.damage);
  const used = new Set<string>(["attacks", "damage", "alignment"]);
  const read = (field: Field, reader: (text: string) => number | null): number | null => {
    const text = fields[field];
    if (text === undefined) return null;
    const value = reader(text.toLowerCase());
    if (value === null) unread.push({ field, text });
    if (value === null || (String(value) === text && field !== "ac")) used.add(field);
    return value;
  };
  const hp = read("hp", figures.readHp);
  const own =
    "threat" in fields || !("hd" in fields || "ac" in fields)
      ? {
          form: "errant" as const,
          threat: read("threat", figures.readThreat),
          hp,
          movement: read("movement", figures.readMovementDice),
        }
      : {
          form: "oldSchool" as const,
          ascendingAc: read("ac", figures.readAscendingAc),
          hd: read("hd", figures.readHitDice),
          hp: hp ?? figures.readHpBesideHd(fields.hd?.toLowerCase() ?? ""),
          speed: read("movement", figures.readSpeed),
        };
  const morale = read("morale", figures.readMorale);
  const notes = Object.entries(fields)
    .filter(([field]) => !used.has(field))
    .map(([field, text]): Remark => ({ field: field as Field, text: oneCase(field, text) }));
  return { ...prose, ...own, morale, alignment: titleCase(fields.alignment ?? ""), attacks, notes, unread };
}

/** Every creature in pasted text, in Errant's form or an old-school one. Text with no stat line gives none. */
export function parseStatBlocks(text: string): StatBlock[] {
  if (typeof text !== "string") throw new TypeError("text must be a string.");
  if (text.length > LIMITS.tooLong || new TextEncoder().encode(text).length > LIMITS.tooLong) {
    throw new StatBlockError("tooLong");
  }
  const tidy = tidyPaste(text);
  const lines: StatLine[] = [];
  for (const line of findStatLines(tidy)) if (lines.push(line) > LIMITS.tooMany) throw new StatBlockError("tooMany");

  const heads = lines.map(({ start }, index) => splitAtName(tidy.slice(lines[index - 1]?.end ?? 0, start)));
  return lines.map(({ fields, end }, index) => {
    const { before = "", name = "", after = "" } = heads[index] ?? {};
    const { loose, specials } = readSpecials(heads[index + 1]?.before ?? tidy.slice(end));
    return readStats(fields, { name, description: unwrap(`${index ? "" : before} ${after} ${loose}`), specials });
  });
}
