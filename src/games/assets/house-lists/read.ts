// The one reader of house lists, for an imported file and for what is typed in the editor.
import { t } from "../../../foundry/i18n.ts";
import type { Range } from "../../../rules/arguments.ts";
import { POOL } from "../../../rules/assets/pool.ts";
import { SPEND_EFFECTS } from "../../../rules/assets/standing.ts";
import { TRACKER } from "../../../rules/assets/trackers.ts";
import { isBlank, readChoice, readNumber, Refusal, sameName } from "../../../table/input.ts";
import type { HouseEntry, HouseLists, RemovedEntry } from "../models/house-lists.ts";

export const FORMAT = 1;

export type ListName = keyof HouseLists;
export type Row = Record<string, unknown>;

/** A number, one of some ids, or text. */
export interface Column {
  readonly key: string;
  readonly initial: string | number;
  readonly range?: Range;
  readonly choices?: readonly string[];
  readonly longest?: number;
}

const LABEL: Column = { key: "label", initial: "", longest: 60 };
const PRICE: Range = { min: 1, max: POOL.max };

const spendColumns = (choices: readonly string[]): Column[] => [
  LABEL,
  { key: "effect", initial: "describe", choices },
  { key: "amount", initial: 1, range: PRICE },
  { key: "cost", initial: 1, range: PRICE },
];

export const LISTS: Readonly<Record<ListName, Range & { readonly columns: readonly Column[] }>> = {
  attributes: { min: 1, max: 12, columns: [LABEL] },
  surplusSpends: { min: 0, max: 20, columns: spendColumns(SPEND_EFFECTS.surplus) },
  savvySpends: { min: 0, max: 20, columns: spendColumns(SPEND_EFFECTS.savvy) },
  thresholdHints: { min: 0, max: 20, columns: [LABEL] },
  alarmStates: {
    min: 2,
    max: 13,
    columns: [
      LABEL,
      { key: "text", initial: "", longest: 200 },
      { key: "dice", initial: 0, range: { min: -POOL.max, max: POOL.max } },
    ],
  },
  heatTiers: {
    min: 0,
    max: 12,
    columns: [
      { ...LABEL, longest: 200 },
      { key: "at", initial: 1, range: { ...TRACKER, min: 1 } },
      { key: "dice", initial: 0, range: { min: -POOL.max, max: POOL.max } },
    ],
  },
};

export const LIST_NAMES = Object.keys(LISTS) as ListName[];

export const cellName = (list: ListName, index: number, key: string): string =>
  t("House.cell", { list: t(`House.List.${list}`), number: index + 1, field: t(`House.Field.${key}`) });

function readObject(place: string, value: unknown, known: readonly string[]): Row {
  if (typeof value !== "object" || !value || Array.isArray(value))
    throw new Refusal(t("House.Fault.object", { place }));
  const key = Object.keys(value).find((each) => !known.includes(each));
  if (key === undefined) return value as Row;
  throw new Refusal(t("House.Fault.unknown", { place, key: key.slice(0, 40), known: known.join(", ") }));
}

function readCell(
  { key, initial, range, choices, longest = 0 }: Column,
  name: string,
  place: string,
  value: unknown,
): unknown {
  const field = { name, label: place };
  if (isBlank(value) && key === "label") throw new Refusal(t("House.Fault.blank", { place }), name);
  if (isBlank(value)) return initial;
  if (range) return readNumber(field, value, range);
  if (choices) return readChoice(field, value, choices);
  const text = typeof value === "string" ? value.normalize().replace(/\s+/g, " ").trim() : null;
  if (text === null || text.length > longest) throw new Refusal(t("Input.text", { field: place, max: longest }), name);
  if (text.includes("\uFFFD")) throw new Refusal(t("House.Fault.garbled", { place }), name);
  return text;
}

/** An id is a key in a runner's data and a part of an effect's path. */
const isId = (id: unknown): id is string =>
  typeof id === "string" && /^[a-z]\w{0,39}$/i.test(id) && !(id in {}) && id !== "prototype";

/** Made from the name, so that an attribute that is removed and added again finds its old scores. */
function idFor(label: string, taken: readonly unknown[]): string {
  const letters =
    label
      .normalize("NFKD")
      .toLowerCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  const plain = letters.map((letter) => (/\w/.test(letter) ? letter : letter.codePointAt(0)?.toString(36))).join("");
  const stem = plain.slice(0, 36).replace(/^(?![a-z])/, "x");
  let id = stem;
  for (let count = 2; taken.includes(id) || !isId(id); count++) id = `${stem}${count}`;
  return id;
}

function readList(list: ListName, value: unknown, current: readonly HouseEntry[]): HouseEntry[] {
  const { min, max, columns } = LISTS[list];
  const title = t(`House.List.${list}`);
  if (!Array.isArray(value) || value.length < min || value.length > max)
    throw new Refusal(t("House.Fault.count", { place: title, min, max }), list);
  const keys = ["id", ...columns.map(({ key }) => key)];
  const placeOf = (index: number): string => t("House.entry", { list: title, number: index + 1 });
  const rows = value.map((row, index) =>
    readObject(placeOf(index), typeof row === "string" ? { label: row } : row, keys),
  );
  const taken = rows.map(({ id }) => id);

  const entries: HouseEntry[] = [];
  for (const [index, row] of rows.entries()) {
    const nameOf = (key: string): string => `${list}-${index}-${key}`;
    const cells = columns.map((column) => {
      const { key } = column;
      return [key, readCell(column, nameOf(key), cellName(list, index, key), row[key])];
    });
    const entry = Object.fromEntries(cells) as Omit<HouseEntry, "id">;
    const { label } = entry;
    const known = current.find((each) => sameName(each.label, label) && !taken.includes(each.id));
    const id = isBlank(row.id) ? (known?.id ?? idFor(label, taken)) : row.id;
    const place = placeOf(index);
    if (!isId(id)) throw new Refusal(t("House.Fault.id", { place, id: JSON.stringify(id).slice(0, 50) }));
    const twin = entries.find((each) => each.id === id || sameName(each.label, label));
    if (twin) throw new Refusal(t("House.Fault.twice", { place, value: twin.id === id ? id : label }), nameOf("label"));
    taken.push(id);
    entries.push({ id, ...entry });
  }
  return entries;
}

/** Gives the lists that `data` has. An entry with no id takes that of its namesake in `current`, or in `removed`. */
export function readLists(data: Row, current: HouseLists, removed: readonly RemovedEntry[] = []): Partial<HouseLists> {
  const names = LIST_NAMES.filter((name) => name in data);
  const known = (name: ListName): HouseEntry[] => [...current[name], ...removed.filter(({ list }) => list === name)];
  return Object.fromEntries(names.map((name) => [name, readList(name, data[name], known(name))]));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(t("House.Fault.json", { reason: (error as Error).message }));
  }
}

export function readListsFile(
  text: string,
  current: HouseLists,
  removed: readonly RemovedEntry[] = [],
): Partial<HouseLists> {
  const parsed = parse(text);
  // Before the keys, since a newer format may have others.
  const given = (parsed as Row | null)?.format ?? FORMAT;
  const format = readNumber({ name: "format" }, given, { min: 1, max: 999 });
  if (format > FORMAT) throw new Refusal(t("House.Fault.newer", { format, known: FORMAT }));
  const lists = readLists(readObject(t("House.Fault.file"), parsed, ["format", ...LIST_NAMES]), current, removed);
  if (!Object.keys(lists).length) throw new Refusal(t("House.Fault.empty", { known: LIST_NAMES.join(", ") }));
  return lists;
}
