// Turns the text sources in packs/ into Foundry's compendium databases.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mergeConfig } from "vite";
import { pictureAfter, pictureFor, type Subject } from "../../src/rules/pictures/index.ts";
import { readAdventures } from "./adventures.ts";
import { fillIn, readPages } from "./journals.ts";
import { COLLECTIONS, EMBEDDED, HELD, findEntry, type Entry, type Lines, type Pack } from "./pack-sources.ts";
import { ROOT, SYSTEM_ID, readJson } from "./paths.ts";

const PICTURED: Partial<Record<string, Subject["documentName"]>> = {
  actors: "Actor",
  items: "Item",
  "actors.items": "Item",
  macros: "Macro",
};
/** `CONST.TOKEN_DISPLAY_MODES.OWNER`. */
const OWNER_SEES = 40;
/** v13 requires a macro's author, who need not exist. */
const NO_USER = "errantry00000000";
const SOURCES = join(ROOT, "packs");

/** A journal's `markdown` names a file in packs/ that holds its pages. */
function withPages({ markdown, ...entry }: Entry, packs: readonly Pack[]): Entry {
  if (!markdown) return entry;
  const pages = fillIn(readPages(join(SOURCES, markdown)), (reference) => findEntry(reference, packs).uuid);
  return { ...entry, pages };
}

export function readPacks(): Pack[] {
  const files = readdirSync(SOURCES).filter((file) => file.endsWith(".json"));
  const read = files
    .sort()
    .map((file) => ({ name: basename(file, ".json"), ...readJson(join(SOURCES, file)) }) as Pack);
  const packs = read.map((pack) => ({ ...pack, documents: pack.documents.map((entry) => withPages(entry, read)) }));
  return [...packs, readAdventures(packs)];
}

/** An entry with all that it copies, and with a picture if its collection has them. */
function resolve(entry: Entry, packs: readonly Pack[], collection: string): Entry {
  const original = entry.from ? findEntry(entry.from, packs).entry : undefined;
  const whole: Entry = mergeConfig(original ?? {}, entry);
  delete whole.from;
  const documentName = PICTURED[collection];
  if (!documentName || whole.img) return whole;
  const subjectOf = ({ name = "", type = "", system }: Entry): Subject => ({
    documentName,
    name,
    type,
    archetype: system?.archetype ?? "",
    ancestry: system?.ancestry ?? "",
  });
  return {
    ...whole,
    img: original ? pictureAfter(subjectOf(original), subjectOf(whole)) : pictureFor(subjectOf(whole)),
  };
}

/** A table's results take the faces of its die in turn, and by their weights. */
function withRanges(table: Entry, packs: readonly Pack[]): Entry {
  if (!table.results) return table;
  let faces = 0;
  const results = table.results.map(({ link, ...result }, index) => {
    const target = link && findEntry(link, packs);
    const linked = target && { type: "document", name: target.name, documentUuid: target.uuid };
    const range = [faces + 1, (faces += result.weight ?? 1)];
    return { id: `${index + 1}result`, type: "text", range, ...linked, ...result };
  });
  return { formula: `1d${faces}`, ...table, results };
}

const joined = (lines: Lines): string => [lines].flat().join("\n");

/** An Adventure is one row of its database, so what it holds has no keys. */
const unkeyed = (documents: object[]): object[] =>
  JSON.parse(JSON.stringify(documents, (key, value: unknown) => (key === "_key" ? undefined : value))) as object[];

function expandAll(entries: Entry[], packs: readonly Pack[], collection: string, parents: string[]): object[] {
  const { compatibility, version } = readJson(join(ROOT, "system.json"));
  // A build newer than the running Foundry is an error there, and none at all starts a migration.
  const coreVersion = (compatibility as { minimum: string }).minimum;
  const seen = new Set<string>();

  return entries.map((entry, index) => {
    const { id = "", ...data } = withRanges(resolve(entry, packs, collection), packs);
    const _id = id.padEnd(16, "0");
    if (!/^[a-z\d]{1,16}$/i.test(id)) throw new Error(`${data.name}: "${id}" is not 1 to 16 letters or digits.`);
    if (seen.has(_id)) throw new Error(`${data.name}: the id "${id}" is used twice.`);
    seen.add(_id);
    const ids = [...parents, _id];
    const isAdventure = collection === "adventures";
    const expand = (name: string, children: Entry[]): object[] =>
      isAdventure
        ? unkeyed(expandAll(children, packs, name, []))
        : expandAll(children, packs, `${collection}.${name}`, ids);
    const embedded = (isAdventure ? HELD : EMBEDDED).flatMap((name) =>
      data[name] ? [[name, expand(name, data[name])] as const] : [],
    );
    return {
      sort: (index + 1) * 100_000,
      ...data,
      ...Object.fromEntries(embedded),
      ...(data.command && { command: joined(data.command) }),
      ...(data.text && { text: { ...data.text, content: joined(data.text.content) } }),
      ...(collection === "macros" && { author: NO_USER }),
      ...(collection === "actors" && {
        prototypeToken: {
          name: data.name,
          texture: { src: data.img },
          displayBars: OWNER_SEES,
          ...data.prototypeToken,
        },
      }),
      _id,
      _key: `!${collection}!${ids.join(".")}`,
      _stats: { coreVersion, systemId: SYSTEM_ID, systemVersion: version },
    };
  });
}

/** A pack's documents as Foundry stores them. */
export const documentsOf = (pack: Pack, packs: readonly Pack[]): object[] =>
  expandAll(pack.documents, packs, COLLECTIONS[pack.type], []);

/** A world's documents, written as a pack's are. */
export const worldDocuments = (entries: Entry[], collection: string): object[] =>
  expandAll(entries, readPacks(), collection, []);

/** The manifest's `packs` and `packFolders`. */
export function declarePacks(packs: readonly Pack[]): object {
  return {
    packs: packs.map(({ name, label, type, game, gmOnly }) => ({
      name,
      label,
      type,
      path: `packs/${name}`,
      system: SYSTEM_ID,
      ownership: { PLAYER: gmOnly ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
      ...(game && { flags: { [SYSTEM_ID]: { game } } }),
    })),
    packFolders: [{ name: "Errantry", sorting: "a", packs: packs.map(({ name }) => name) }],
  };
}

export async function compilePacks(target: string): Promise<void> {
  const packs = readPacks();
  // Foundry's compiler wants a file for each document.
  const scratch = mkdtempSync(join(tmpdir(), "errantry-packs-"));
  try {
    for (const pack of packs) {
      const folder = join(scratch, pack.name);
      mkdirSync(folder);
      documentsOf(pack, packs).forEach((data, n) => writeFileSync(join(folder, `${n}.json`), JSON.stringify(data)));
      await compilePack(folder, join(target, pack.name));
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
