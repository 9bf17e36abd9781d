import { DOCUMENTS, embeddedNames } from "../../protocol.ts";
import type { Data, DocumentName, Source } from "../../protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { strictInstances } from "../core/strict.ts";
import { mergeObject } from "../core/utils.ts";
import type { Combat } from "./combat.ts";
import { wholePack } from "./compendium.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

strictInstances("Collection", Collection);

export class WorldCollection<D extends Document> extends Collection<D> {
  readonly invalidDocumentIds = new Set<string>();

  fromCompendium(document: D, { keepId = false } = {}): Data {
    const source = document.toObject();
    for (const key of ["sort", "ownership", ...(keepId ? [] : ["_id"])]) Reflect.deleteProperty(source, key);
    return mergeObject(source, { _stats: { compendiumSource: document.uuid } });
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document "${id}".`);
    const source = mergeObject(this.fromCompendium(document as D, options), changes);
    return CONFIG[pack.documentName].documentClass.create(source, options);
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.active);
  }

  /** The tracker shows the active encounter, or else the first. */
  get viewed(): Combat | null {
    return this.active ?? this.contents[0] ?? null;
  }
}

export class Users extends WorldCollection<User> {
  /** Every page picks the same one: the highest role, then the lowest id. */
  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

const world = new Map<DocumentName, WorldCollection<Document>>([
  ["User", new Users()],
  ["Combat", new CombatEncounters()],
]);

export function worldCollection(name: DocumentName): WorldCollection<Document> {
  const collection = world.get(name) ?? new WorldCollection<Document>();
  world.set(name, collection);
  return collection;
}

/** Where documents of a kind live: in the world, in a compendium, in a parent, or as a token's one actor. */
export function collectionOf(name: DocumentName, parent: Document | null, pack?: string | null): Collection<Document> {
  if (!parent) return pack ? wholePack(pack) : worldCollection(name);
  if (parent.documentName === "Token" && name === "Actor") {
    const actor = Reflect.get(parent, "actor") as Document | null;
    return new Collection<Document>(actor?.parent ? [[actor.id, actor]] : []);
  }
  if (!embeddedNames(parent.documentName).includes(name)) {
    throw new Error(`The playground has no ${name} embedded in ${parent.documentName}.`);
  }
  return Reflect.get(parent, DOCUMENTS[name].collection) as Collection<Document>;
}

export function descend(from: Document | null, [name = "", id, ...rest]: string[], pack?: string): Document | null {
  if (!Object.hasOwn(DOCUMENTS, name)) return null;
  const found = collectionOf(name as DocumentName, from, pack).get(id) ?? null;
  return found && rest.length > 0 ? descend(found, rest) : found;
}

export function worldDocument(uuid: string | null | undefined): Document | null {
  return descend(null, uuid?.split(".") ?? []);
}

/** Where a compendium's UUID leads: the pack, the entry's id, and the path on to an embedded document. */
/** `CONFIG.compendium.uuidRedirects` replaces the start of a UUID. */
function redirected(uuid: string): string {
  const [from = "", to = ""] =
    Object.entries(CONFIG.compendium.uuidRedirects).find(([start]) => `${uuid}.`.startsWith(`${start}.`)) ?? [];
  return to + uuid.slice(from.length);
}

function inPack(uuid: string | null | undefined): { pack: CompendiumCollection; id: string; path: string[] } | null {
  const [prefix, scope = "", name = "", documentName, id = "", ...path] = redirected(uuid ?? "").split(".");
  const pack = prefix === "Compendium" ? game.packs.get(`${scope}.${name}`) : undefined;
  return pack && pack.documentName === documentName ? { pack, id, path } : null;
}

/** A compendium's document that has not been loaded gives only its entry in the index. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Source | null {
  const place = inPack(uuid);
  if (!place) return worldDocument(uuid);
  const loaded = place.pack.get(place.id);
  if (place.path.length === 0) return loaded ?? place.pack.index.get(place.id) ?? null;
  if (strict) throw new Error(`${String(uuid)} is embedded in a compendium's document, so it needs fromUuid.`);
  return loaded ? descend(loaded, place.path) : null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const place = inPack(uuid);
  if (!place) return worldDocument(uuid);
  const document = await place.pack.getDocument(place.id);
  return document && place.path.length > 0 ? descend(document, place.path) : document;
}
