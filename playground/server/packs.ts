/** Reads the compendium databases of a built system. */
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { DOCUMENTS, embeddedNames } from "../protocol.ts";
import type { DocumentName, Manifest, PackDeclaration, Source } from "../protocol.ts";
import type { Collections } from "./store.ts";

type Rows = Map<string, Source>;

/** Opening a LevelDB locks it and writes to it, so this opens a copy. */
async function readRows(folder: string): Promise<Rows> {
  const copy = await mkdtemp(join(tmpdir(), "playground-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Source>(copy, { valueEncoding: "json", createIfMissing: false });
    return new Map(
      await database
        .iterator()
        .all()
        .finally(() => database.close()),
    );
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** A stored parent holds only the ids of its embedded documents, each of which has a row of its own. */
function assemble(rows: Rows, name: DocumentName, level: string, id: string): Source {
  const source = rows.get(`!${level}!${id}`);
  if (!source) throw new Error(`A compendium lacks the row !${level}!${id}.`);
  for (const child of embeddedNames(name)) {
    const { collection } = DOCUMENTS[child];
    const ids = (source[collection] ?? []) as string[];
    source[collection] = ids.map((childId) => assemble(rows, child, `${level}.${collection}`, `${id}.${childId}`));
  }
  return source;
}

async function readPack(systemDir: string, { name, type, path }: PackDeclaration): Promise<[string, Source[]]> {
  const rows = await readRows(join(systemDir, path));
  const { collection } = DOCUMENTS[type];
  const tops = [...rows].filter(([key]) => key.startsWith(`!${collection}!`));
  return [name, tops.map(([, { _id }]) => assemble(rows, type, collection, _id))];
}

const read = new Map<string, Promise<[string, Source[]][]>>();

/** The documents of each compendium, by its name. A process reads a system once, however many worlds it hosts. */
export async function readPacks(systemDir: string, { packs = [] }: Manifest): Promise<Collections> {
  const reading = read.get(systemDir) ?? Promise.all(packs.map((pack) => readPack(systemDir, pack)));
  read.set(systemDir, reading);
  return Object.fromEntries(await reading);
}

export function indexesOf(packs: Collections): Collections {
  const entry = ({ _id, name, img, type, sort }: Source): Source => ({ _id, name, img, type, sort });
  return Object.fromEntries(Object.entries(packs).map(([name, sources]) => [name, sources.map(entry)]));
}
