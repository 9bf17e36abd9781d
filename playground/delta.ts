/** An unlinked token stores how its actor differs from the world's. The server and the pages both keep that record. */
import { applyDiff, deepClone } from "./objects.ts";
import { DOCUMENTS, embeddedNames } from "./protocol.ts";
import type { Data, Source, Write } from "./protocol.ts";

const COLLECTIONS = embeddedNames("Actor").map((name) => DOCUMENTS[name].collection);

export function listIn(parent: Data, collection: string): Source[] {
  return (parent[collection] ??= []) as Source[];
}

/** The source of a token's own actor. An embedded document in the delta replaces the base's, or buries it. */
export function applyDelta(base: Data, delta: Data): Source {
  const actor = deepClone(base) as Source;
  for (const [key, value] of Object.entries(delta)) {
    if (COLLECTIONS.includes(key)) {
      const byId = new Map([...listIn(actor, key), ...deepClone(value as Source[])].map((entry) => [entry._id, entry]));
      actor[key] = [...byId.values()].filter((entry) => !entry._tombstone);
    } else if (key !== "_id" && value !== null) applyDiff(actor, { [key]: value });
  }
  return actor;
}

/** Records a write to a token's actor, or to something embedded in it. */
export function recordInDelta(base: Data, delta: Data, { action, documentName, entries }: Write): void {
  const { collection } = DOCUMENTS[documentName];
  for (const entry of entries) {
    if (documentName === "Actor") {
      applyDiff(delta, entry);
      continue;
    }
    const current = listIn(applyDelta(base, delta), collection).find(({ _id }) => _id === entry._id);
    const next = action === "delete" ? { _id: entry._id, _tombstone: true } : applyDiff(current ?? {}, entry);
    const list = listIn(delta, collection);
    const index = list.findIndex(({ _id }) => _id === entry._id);
    list[index < 0 ? list.length : index] = next as Source;
  }
}
