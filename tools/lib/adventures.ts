// Reads each folder of packs/adventures/ as one Adventure document.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../src/rules/hash.ts";
import { fillIn, readPages, type Page } from "./journals.ts";
import { findEntry, type Entry, type Pack } from "./pack-sources.ts";
import { ROOT, SYSTEM_ID, readJson } from "./paths.ts";

const SOURCES = join(ROOT, "packs/adventures");

/** The fields of an Adventure that hold the world's documents. */
export const CONTENTS = { actors: "Actor", items: "Item", tables: "RollTable", journal: "JournalEntry" } as const;
type Contents = Record<keyof typeof CONTENTS, Entry[]>;
const FIELDS = Object.keys(CONTENTS) as (keyof Contents)[];

interface Written extends Partial<Contents> {
  name: string;
  game: string;
  caption: string;
  /** Errant's regions and dungeons, which the import sets up. */
  regions?: object[];
}

interface Target {
  readonly id: string;
  readonly uuid: string;
  readonly name?: string;
}

/** The id that one of an adventure's documents has in every world. */
export const worldId = (adventure: string, id: string): string => hashOf(`${adventure}/${id}`);

const shortId = ({ id, from }: Entry): string => id ?? from?.split("/")[1] ?? "";

/** What each short id leads to, once the adventure is imported. */
function targetsOf(adventure: string, contents: Contents, packs: readonly Pack[]): Map<string, Target> {
  const targets = new Map<string, Target>();
  function add(key: string, target: Target): void {
    if (targets.has(key)) throw new Error(`The adventure "${adventure}" uses the id "${key}" twice.`);
    targets.set(key, target);
  }
  for (const field of FIELDS) {
    for (const entry of contents[field]) {
      const original = entry.from ? findEntry(entry.from, packs).entry : {};
      const id = worldId(adventure, shortId(entry));
      const uuid = `${CONTENTS[field]}.${id}`;
      add(shortId(entry), { id, uuid, name: entry.name ?? original.name });
      const child = (type: string, each: Entry): Target => {
        const padded = shortId(each).padEnd(16, "0");
        return { id: padded, uuid: `${uuid}.${type}.${padded}`, name: each.name };
      };
      for (const item of [original.items ?? [], entry.items ?? []].flat())
        add(`${shortId(entry)}.${shortId(item)}`, child("Item", item));
      // A handout has the id of its only page.
      for (const page of entry.pages ?? [])
        if (page.id !== entry.id) add(shortId(page), child("JournalEntryPage", page));
    }
  }
  return targets;
}

function readAdventure(adventure: string, packs: readonly Pack[]): Entry {
  const path = (file: string): string => join(SOURCES, adventure, file);
  const written = readJson(path("adventure.json")) as Partial<Written>;
  const { name, game, caption, regions, actors = [], items = [], tables = [] } = written;
  if (!name || !game || !caption) throw new Error(`${path("adventure.json")} needs a name, a game and a caption.`);
  const handouts = existsSync(path("handouts.md")) ? readPages(path("handouts.md")) : [];
  const handout = (page: Page): Entry => ({
    id: page.id,
    name: page.name,
    pages: [{ ...page, title: { show: false } }],
    flags: { [SYSTEM_ID]: { game } },
  });
  const journal = [{ id: "journal", name, pages: readPages(path("journal.md")) }, ...handouts.map(handout)];
  const contents: Contents = { actors, items, tables, journal };

  const targets = targetsOf(adventure, contents, packs);
  function targetOf(reference: string): Target {
    const target = reference.includes("/") ? findEntry(reference, packs) : targets.get(reference);
    if (!target) throw new Error(`The adventure "${adventure}" links to "${reference}", which it does not have.`);
    return target;
  }
  function linked({ link, ...result }: Entry): Entry & { documentUuid?: string } {
    if (!link) return result;
    return { type: "document", name: targetOf(link).name, documentUuid: targetOf(link).uuid, ...result };
  }
  const folderId = (field: string): string => worldId(adventure, `folder of ${field}`);
  const filed = (field: keyof Contents): Entry[] =>
    contents[field].map((entry) => ({
      ...entry,
      ...(entry.results && { results: entry.results.map(linked) }),
      id: targetOf(shortId(entry)).id,
      folder: folderId(field),
      ownership: { default: 0 },
    }));
  const fields = FIELDS.filter((field) => contents[field].length);
  const document = {
    id: adventure,
    name,
    caption: `<p>${caption}</p>`,
    description: `<p>${caption}</p>`,
    ...Object.fromEntries(fields.map((field) => [field, filed(field)])),
    folders: fields.map((field) => ({ id: folderId(field), name, type: CONTENTS[field], sorting: "m" })),
    flags: { [SYSTEM_ID]: { game, journal: targetOf("journal").id, regions } },
  };
  return fillIn(document, (reference) =>
    reference.startsWith("id:") ? targetOf(reference.slice(3)).id : targetOf(reference).uuid,
  );
}

/** The compendium of adventures, whose entries may copy and link to those of the other packs. */
export function readAdventures(packs: readonly Pack[]): Pack {
  const documents = readdirSync(SOURCES).sort();
  return {
    name: "adventures",
    label: "Errantry Adventures",
    type: "Adventure",
    gmOnly: true,
    documents: documents.map((adventure) => readAdventure(adventure, packs)),
  };
}
