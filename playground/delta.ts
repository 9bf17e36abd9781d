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

/** Applies a write to the sources that it names. */
export function applyWrite(siblings: Source[], { action, entries }: Write): void {
  for (const entry of entries) {
    const index = siblings.findIndex(({ _id }) => _id === entry._id);
    const source = siblings[index];
    if (!source) siblings.push(deepClone(entry) as Source);
    else if (action === "create") siblings[index] = deepClone(entry) as Source;
    else if (action === "update") applyDiff(source, entry);
    else siblings.splice(index, 1);
  }
}

function put(list: Source[], source: Source): void {
  const index = list.findIndex(({ _id }) => _id === source._id);
  list[index < 0 ? list.length : index] = source;
}

/** Records a write to a token's actor, or to something embedded in it. */
export function recordInDelta(base: Data, delta: Data, write: Write): void {
  const { documentName, entries, parentUuid } = write;
  if (documentName === "Actor") {
    for (const entry of entries) applyDiff(delta, entry);
    return;
  }
  const actor = applyDelta(base, delta);
  const { collection } = DOCUMENTS[documentName];
  const item = listIn(actor, "items").find(({ _id }) => parentUuid?.endsWith(`.Item.${_id}`));
  const siblings = listIn(item ?? actor, collection);
  applyWrite(siblings, write);
  if (item) {
    put(listIn(delta, "items"), item);
    return;
  }
  for (const { _id } of entries as Source[]) {
    put(listIn(delta, collection), siblings.find((source) => source._id === _id) ?? { _id, _tombstone: true });
  }
}
