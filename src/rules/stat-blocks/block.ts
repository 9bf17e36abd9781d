// Turns one stat line into a creature's figures, and checks them against each other.
import { readAttacks } from "./attacks.ts";
import { dialectOf, type Dialect, type Habits } from "./dialect.ts";
import * as figures from "./figures.ts";
import { readSpeed } from "./speed.ts";
import type { StatLine } from "./stat-lines.ts";
import { outsideBrackets, titleCase, trimMarks } from "./text.ts";
import type { Creature, Field, Fields, Reading, Remark, StatBlock } from "./types.ts";

export type Prose = Pick<Creature, "name" | "description" | "specials" | "unread">;

/** The fields that some games follow with attacks or a saving throw that have no label. */
const FIGURES = ["ac", "hd", "hp", "movement", "morale", "thac0", "saves"] as const;
const BARE_SAVE = /[ ,;]+((?:[fcted]|mu?)\d\d?|nm)$/i;
const BARE_ATTACKS =
  /^((?:[^()]|\([^()]*\))+?)(?<![+-]|or)(?:[,;] |(?<=[\d)\]'"*]|hp) )(\[?(?:\d(?: ?[x×] ?| ))?(?:\p{L}[\p{L} ]{1,24}\(?)?\d*d\d.*|nil|no damage)$/iu;

/** Finds what has no label of its own, as in "AC 6 HD 4 MV 120' (40') 1d6/1d6 F4". */
function withBareFields(labelled: Fields): Fields {
  const fields = { ...labelled };
  for (const field of FIGURES) {
    const save = field === "saves" ? null : BARE_SAVE.exec(fields[field] ?? "");
    if (save) [fields[field], fields.saves] = [save.input.slice(0, save.index), fields.saves ?? save[1]];
    const [, figure, attacks] = BARE_ATTACKS.exec(fields[field] ?? "") ?? [];
    if (!figure || !attacks || "attacks" in fields || "damage" in fields) continue;
    fields[field] = trimMarks(figure);
    fields[/^\d*d\d/i.test(attacks) ? "damage" : "attacks"] = attacks;
  }
  return fields;
}

/** Whether a figure's field has dice after the figure, where an attack has lost its label. */
const holdsAttack = (field: Field, text: string): boolean =>
  BARE_ATTACKS.test(text) || (field !== "hd" && /\dd\d/i.test(outsideBrackets(text)));

/** The same in whatever case it was typed. Saves and treasure types are codes, such as "D12 W13" and "C". */
const oneCase = (field: string, text: string): string =>
  field === "saves" || field === "treasure" ? text.toUpperCase() : text.toLowerCase();

/** Reads fields one at a time, and keeps account of them, so that each ends as a figure, a note or a warning. */
class Ledger {
  readonly unread: Remark[] = [];
  readonly #used = new Set<string>(["attacks", "damage", "alignment"]);
  readonly #fields: Fields;

  constructor(fields: Fields) {
    this.#fields = fields;
  }

  read(field: Field, reader: (text: string) => Reading): number | null {
    const text = this.#fields[field];
    if (text === undefined) return null;
    if (field === "morale" && /^(?:n\/a(?: \(\D*\))?|-)$/i.test(text)) return null;
    const { value, doubt } = reader(text.toLowerCase());
    if (doubt) this.unread.push({ field, text, doubt });
    else if (value === null) this.unread.push({ field, text });
    else if (holdsAttack(field, text)) this.unread.push({ field, text, doubt: "leftOver" });
    if (value === null || (String(value) === text && field !== "ac")) this.#used.add(field);
    return value;
  }

  get notes(): Remark[] {
    return Object.entries(this.#fields)
      .filter(([field]) => !this.#used.has(field))
      .map(([field, text]) => ({ field: field as Field, text: oneCase(field, text) }));
  }
}

type OldSchool = Pick<Extract<StatBlock, { form: "oldSchool" }>, "form" | "ascendingAc" | "hd" | "hp" | "speed">;

function readOldSchool(fields: Fields, labels: readonly string[], dialect: Dialect, ledger: Ledger): OldSchool {
  const ascendingAc = ledger.read("ac", (text) => figures.readAc(text, dialect));
  const hd = ledger.read("hd", figures.readHitDice);
  const hp = ledger.read("hp", figures.readGroupHp) ?? (hd && figures.readHpBesideHd(fields.hd?.toLowerCase() ?? ""));
  const speed = ledger.read("movement", (text) => readSpeed(text, dialect.speed));
  if (hd && hp && (hp < hd - 1 || hp > 12 * hd + 8))
    ledger.unread.push({ field: "hp", text: String(hp), doubt: "mismatch" });
  for (const field of ["ac", "hd", "attacks"] as const) {
    // Only a stat line that runs on may give damage alone. A column has lost its attacks.
    const isGiven = field in fields || (field === "attacks" && "damage" in fields && !labels.includes("hit dice"));
    if (!isGiven) ledger.unread.push({ field, text: "", doubt: "missing" });
  }
  return { form: "oldSchool", ascendingAc, hd, hp, speed };
}

export function readBlock(line: StatLine, prose: Prose, habits: Habits): StatBlock {
  const isErrant = "threat" in line.fields || !("hd" in line.fields || "ac" in line.fields);
  const fields = isErrant ? line.fields : withBareFields(line.fields);
  const dialect = dialectOf(fields, line.labels, habits);
  const ledger = new Ledger(fields);
  const own = isErrant
    ? {
        form: "errant" as const,
        threat: ledger.read("threat", figures.readThreat),
        hp: ledger.read("hp", figures.readHp),
        movement: ledger.read("movement", figures.readMovementDice),
      }
    : readOldSchool(fields, line.labels, dialect, ledger);
  const morale = ledger.read("morale", (text) => figures.readMorale(text, dialect.morale));
  const { alignment = "" } = fields;
  if (holdsAttack("alignment", alignment))
    ledger.unread.push({ field: "alignment", text: alignment, doubt: "leftOver" });
  const { attacks, unread } = readAttacks(fields.attacks, fields.damage, !isErrant);
  return {
    ...prose,
    ...own,
    morale,
    alignment: /^[lnc][gne]$/i.test(alignment) ? alignment.toUpperCase() : titleCase(alignment),
    attacks,
    notes: ledger.notes,
    unread: [...prose.unread, ...unread, ...ledger.unread],
  };
}

/** A block from a game that we do not read. It keeps its name and text, and no number is taken from it. */
export const foreignBlock = (game: string, prose: Prose): StatBlock => ({
  ...prose,
  form: "oldSchool",
  ascendingAc: null,
  hd: null,
  hp: null,
  speed: null,
  morale: null,
  alignment: "",
  attacks: [],
  notes: [],
  unread: [{ field: "form", text: game, doubt: "foreign" }],
});
