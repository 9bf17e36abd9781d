import { t } from "../foundry/i18n.ts";
import { Refusal } from "./input.ts";

/** One result of a roll table, as plain data. */
export interface TableRow {
  /** A linked document's name, or what the GM typed as the result's. Often blank. */
  readonly name: string;
  /** With no markup or secret blocks. A link is its label, and an inline roll its formula. */
  readonly description: string;
  /** The name and the description together, for showing. */
  readonly text: string;
  /** The document that the result is, and then those that its words link to. Any may have been deleted. */
  readonly uuids: readonly string[];
}

export interface TableRoll {
  /** The table's name. */
  readonly name: string;
  readonly roll: Roll;
  /** Several where ranges overlap. An inner table's rows take the place of the result that links to it. */
  readonly rows: readonly TableRow[];
}

const LINK = /@UUID\[([^#\]]+)[^\]]*](?:{([^}]+)})?/g;
const INLINE_ROLL =
  /\[\[(?:\/(?:r|roll|gmr|gmroll|br|blindroll|broll|sr|selfroll) )?([^/\]][^\]#]*)[^\]]*]](?:{[^}]+})?/g;
/** A roll that lands on a gap or on a result already drawn is made again, this often. */
const TRIES = 200;

function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replace(/<(?=\/p|\/li|\/div|\/h\d|br)/g, " <"), "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body.textContent;
}

async function withoutLinks(text: string): Promise<string> {
  let plain = text.replace(INLINE_ROLL, "$1");
  for (const [link, uuid = "", label] of text.matchAll(LINK)) {
    const name = label ?? (await fromUuid(uuid))?.name ?? t("Tables.brokenLink");
    plain = plain.replace(link, () => name);
  }
  return plain.replace(/\s+/g, " ").trim();
}

async function rowOf(result: TableResult): Promise<TableRow> {
  const written = [result.name, plainText(result.description)];
  const [name = "", description = ""] = await Promise.all(written.map(withoutLinks));
  const linked = [...written.join(" ").matchAll(LINK)].map(([, uuid = ""]) => uuid);
  const own = result.type === "document" && result.documentUuid ? [result.documentUuid] : [];
  const text = name && description ? t("Tables.row", { name, description }) : name || description;
  return { name, description, text, uuids: [...own, ...linked] };
}

const withLabels = (text: string): string =>
  text.replace(INLINE_ROLL, "$1").replace(LINK, "$2").replace(/\s+/g, " ").trim();

/** With no markup or secret blocks. A link that has no label is left out. */
export const plainWords = (html: string): string => withLabels(plainText(html));

/** A row's `text`, with no wait. */
export function wordsOf(result: TableResult): string {
  const [name, description] = [withLabels(result.name), plainWords(result.description)];
  return name && description ? t("Tables.row", { name, description }) : `${name}${description}`;
}

/** Core's own `roll` stores a formula in a table that has none, and so fails in a locked compendium. */
async function rollResults(table: RollTable): Promise<{ roll: Roll; results: TableResult[] }> {
  const { name, formula } = table;
  const left = table.results.filter(({ drawn }) => !drawn);
  if (!left.length) throw new Refusal(t("Tables.empty", { name }));
  if (!formula) {
    const faces = left.flatMap((result) => Array.from({ length: result.weight }, () => result));
    const roll = await new Roll(`1d${faces.length}`).evaluate({ allowInteractive: false });
    return { roll, results: faces.slice(roll.total - 1, roll.total) };
  }
  if (!Roll.validate(formula)) throw new Refusal(t("Tables.formula", { name, formula }));
  for (let tries = 0; tries < TRIES; tries++) {
    const roll = await new Roll(formula).evaluate({ allowInteractive: false });
    const results = table.getResultsForRoll(roll.total);
    if (results.length) return { roll, results };
  }
  throw new Refusal(t("Tables.unreachable", { name, formula }));
}

/** A table may send the roll back to itself, as "roll twice" does, so only depth shows that it never ends. */
const DEPTH = 5;

async function rollOn(table: RollTable, depth: number): Promise<TableRoll> {
  if (depth > DEPTH) throw new Refusal(t("Tables.endless", { name: table.name }));
  const { roll, results } = await rollResults(table);
  const rows: TableRow[] = [];
  for (const result of results) {
    const inner = result.type === "document" && result.documentUuid ? await fromUuid(result.documentUuid) : null;
    rows.push(...(inner instanceof RollTable ? (await rollOn(inner, depth + 1)).rows : [await rowOf(result)]));
  }
  return { name: table.name, roll, rows };
}

/** Rolls a table of the world or a compendium. It posts nothing and writes nothing, so no result is marked as drawn. */
export async function rollTable(uuid: string): Promise<TableRoll> {
  const table = await fromUuid(uuid);
  if (!(table instanceof RollTable)) throw new Refusal(t("Tables.missing"));
  return rollOn(table, 0);
}

/** As Foundry copies it, or inside a dragged link. */
export const tableUuidIn = (text: string): string | undefined =>
  /(?:Compendium\.[\w.-]+\.)?RollTable\.\w{16}/.exec(text)?.[0];

/** By its name in the world, or by a UUID. */
export function tableNamed(what: string): { uuid: string; name: string } | undefined {
  const uuid = tableUuidIn(what);
  const name = (uuid ? fromUuidSync(uuid, { strict: false }) : null)?.name;
  return uuid && typeof name === "string" ? { uuid, name } : game.tables.getName(what);
}
