import { DOCUMENTS, embeddedNames } from "../../protocol.ts";
import type { DocumentName } from "../../protocol.ts";
import { Collection } from "../core/collection.ts";
import { strictInstances } from "../core/strict.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

strictInstances("Collection", Collection);

export class Users extends Collection<User> {
  /** Every page picks the same one: the highest role, then the lowest id. */
  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

const world = new Map<DocumentName, Collection<Document>>([["User", new Users()]]);

export function worldCollection(name: DocumentName): Collection<Document> {
  const collection = world.get(name) ?? new Collection<Document>();
  world.set(name, collection);
  return collection;
}

/** Where documents of a kind live: in the world, in a parent, or as a token's one actor. */
export function collectionOf(name: DocumentName, parent: Document | null): Collection<Document> {
  if (!parent) return worldCollection(name);
  if (parent.documentName === "Token" && name === "Actor") {
    const actor = Reflect.get(parent, "actor") as Document | null;
    return new Collection<Document>(actor?.parent ? [[actor.id, actor]] : []);
  }
  if (!embeddedNames(parent.documentName).includes(name)) {
    throw new Error(`The playground has no ${name} embedded in ${parent.documentName}.`);
  }
  return Reflect.get(parent, DOCUMENTS[name].collection) as Collection<Document>;
}

export function fromUuidSync(uuid: string | null | undefined): Document | null {
  const parts = uuid?.split(".") ?? [];
  let found: Document | null = null;
  for (let index = 0; index < parts.length; index += 2) {
    const name = parts[index] ?? "";
    if (!Object.hasOwn(DOCUMENTS, name)) return null;
    found = collectionOf(name as DocumentName, found).get(parts[index + 1]) ?? null;
    if (!found) return null;
  }
  return found;
}

export function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  return Promise.resolve(uuid).then(fromUuidSync);
}
