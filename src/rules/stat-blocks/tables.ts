// Rewrites tables as plain lines, with a block for each creature, whether that is a column or a row.
import { isLabel } from "./labels.ts";
import { splitLines } from "./text.ts";

type Row = readonly string[];

/** A wider table is no stat block, and is left as its lines. */
const WIDEST = 30;
const bare = (cell = ""): string => cell.replace(/[*_]/g, "").trim();
const isField = (cell?: string): boolean => isLabel(bare(cell));
const fieldLine = (label = "", value = ""): string => `${bare(label).replace(/:$/, "")}: ${value}`;

/** The cells of a Markdown row, or of one copied from a web page or a spreadsheet. */
function cellsOf(line: string): Row | null {
  const inner = line.trim().replace(/^> ?/, "");
  if (inner.startsWith("|"))
    return inner
      .replace(/^\||\|$/g, "")
      .split("|")
      .map((cell) => cell.trim());
  return inner.includes("\t")
    ? line
        .trimEnd()
        .split("\t")
        .map((cell) => cell.trim())
    : null;
}

/** Labels across the top, and a creature in each row. */
function byRows([header = [], ...rows]: readonly Row[]): string[] | null {
  if (header.length > WIDEST || header.filter(isField).length < Math.max(3, header.length / 2 + 0.5)) return null;
  const isNamed = !isField(header[0]) || /type/i.test(header[0] ?? "");
  return rows.flatMap((row) => [
    ...(isNamed ? ["", bare(row[0])] : []),
    ...header.flatMap((label, at) => (row[at] && (at || !isNamed) ? fieldLine(label.slice(0, 40), row[at]) : [])),
  ]);
}

/** One creature's value in a row. A lone value holds for all, "same" repeats the last, and dashes only centre. */
function valueIn(row: Row, column: number): string {
  const values = row.slice(1).map((cell) => cell.replace(/^-+ ?(?=[^-])(.*[^- ]) ?-+$/, "$1"));
  const index = row.findLastIndex(Boolean) === 1 ? 0 : column;
  const isRepeat = (value = ""): boolean => /^same$/i.test(value);
  return (isRepeat(values[index]) ? values.slice(0, index).findLast((value) => !isRepeat(value)) : values[index]) ?? "";
}

/** Labels down the side, and a creature in each column. */
function byColumns(rows: readonly Row[], title: string): string[] | null {
  const fields = rows.filter(([label]) => isField(label));
  const width = fields.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean)), 0);
  const isPaired = fields.some((row) => row.slice(1).some((cell) => isField(cell) && !/special/i.test(cell)));
  if (fields.length < 3 || width < 2 || width > WIDEST || isPaired) return null;
  const [first = []] = rows;
  const header = isField(first[0]) ? [] : first.slice(-width);
  const body = rows.slice(header.length ? 1 : 0);
  return Array.from({ length: width }, (_, column) => {
    const variety = bare(header[column]) || String(column + 1);
    const isWhole = !title || variety.toLowerCase().includes(title.toLowerCase());
    const lines = body.map((row) => fieldLine(row[0]?.slice(0, 40), valueIn(row, column).slice(0, 400)));
    return ["", isWhole ? variety : `${title} (${variety})`, ...lines];
  }).flat();
}

/** Any other table: its cells in order, with a colon after each label that has a value beside it. */
const asLines = (rows: readonly Row[]): string[] =>
  rows.map((row) =>
    row.map((cell, at) => (isField(cell) && row[at + 1] && !isField(row[at - 1]) ? fieldLine(cell) : cell)).join(" "),
  );

export function flattenTables(text: string): string {
  const parts: string[] = [];
  let [rows, title]: [Row[], string] = [[], ""];
  // A wide table may go on in a second, with only blank lines between. Other text ends its title.
  let isTitleUsed = false;
  for (const line of [...splitLines(text), ""]) {
    if (/^\+[-+=]{3,}$/.test(line.trim())) continue;
    const cells = cellsOf(line);
    if (cells) {
      if (!cells.every((cell) => /^[-: ]*$/.test(cell))) rows.push(cells);
      continue;
    }
    if (rows.length) {
      parts.push((byRows(rows) ?? byColumns(rows, title) ?? asLines(rows)).join("\n"));
      [rows, isTitleUsed] = [[], true];
    }
    if (isTitleUsed && line.trim()) [title, isTitleUsed] = ["", false];
    if (line.length <= 50 && /\p{L}/u.test(line) && !/[.:] *$/.test(line)) title = bare(line.replace(/^#+/, ""));
    parts.push(line);
  }
  return parts.join("\n");
}
