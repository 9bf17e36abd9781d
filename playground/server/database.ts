/** Checks a write and stores it. A refusal throws, and then nothing of that write is stored. */
import { applyDelta, applyWrite, listIn, recordInDelta } from "../delta.ts";
import { applyDiff, deepClone, getProperty, isId, randomID, sameValue } from "../objects.ts";
import { isGM, ownershipLevel } from "../ownership.ts";
import { DOCUMENTS, embeddedNames, hasPermission, OWNERSHIP_LEVELS, parentPath, subtypesOf } from "../protocol.ts";
import type { Data, DocumentName, Generation, Manifest, Source, WorldPack, Write } from "../protocol.ts";
import { sanitise } from "./sanitise.ts";
import { identify } from "./store.ts";
import type { Collections } from "./store.ts";

export interface Context {
  world: Collections;
  manifest: Manifest;
  user: Source;
  generation: Generation;
}

/** Where a write lands. */
interface Place {
  siblings: Source[];
  /** The user's level on the parent. */
  inherited?: number;
  /** Set inside an unlinked token's actor, where `siblings` is only a copy. */
  unlinked?: { base: Source; delta: Data };
}

function find(list: Source[], name: string, id: unknown): Source {
  const source = list.find(({ _id }) => _id === id);
  if (!source) throw new Error(`${name} "${String(id)}" does not exist.`);
  return source;
}

function levelOn(name: DocumentName, source: Data, place: Place, { world, user }: Context): number {
  if (isGM(user)) return OWNERSHIP_LEVELS.OWNER;
  const actor = DOCUMENTS[name].owner === "actor" ? world.actors?.find(({ _id }) => _id === source.actorId) : undefined;
  return ownershipLevel(name, source, user._id, actor ? ownershipLevel("Actor", actor, user._id) : place.inherited);
}

function locate(name: DocumentName, path: string[], root: Data, context: Context): Place {
  if (!Object.hasOwn(DOCUMENTS, name)) throw new Error(`There is no kind of document named "${name}".`);
  const { collection, primary } = DOCUMENTS[name];
  if (path.length === 0) {
    if (!primary) throw new Error(`A ${name} needs a parent.`);
    return { siblings: listIn(root, collection) };
  }
  const [parentName, parentId] = path.slice(-2) as [DocumentName, string];
  const outer = locate(parentName, path.slice(0, -2), root, context);
  const parent = find(outer.siblings, parentName, parentId);
  if (parentName === "Token" && name === "Actor") {
    const base = find(listIn(context.world, collection), name, parent.actorId);
    const delta = (parent.delta ??= {}) as Data;
    return { siblings: [applyDelta(base, delta)], unlinked: { base, delta } };
  }
  if (!embeddedNames(parentName).includes(name)) throw new Error(`${parentName} holds no ${name}.`);
  const inherited = levelOn(parentName, parent, outer, context);
  return { siblings: listIn(parent, collection), inherited, unlinked: outer.unlinked };
}

function gmOnlyFields(name: DocumentName, source: Data, { manifest }: Context): string[] {
  return (manifest.documentTypes?.[name]?.[String(source.type)]?.gmOnlyFields ?? []).map((path) => `system.${path}`);
}

function refuse({ user }: Context, what: string): never {
  throw new Error(`User ${String(user.name)} lacks permission to ${what}.`);
}

function checkOwner({ action, documentName }: Write, source: Data, place: Place, context: Context): void {
  if (documentName === "Setting" && !source.user) {
    if (!hasPermission(context.user, "SETTINGS_MODIFY"))
      refuse(context, `change the world setting ${String(source.key)}`);
  } else if (levelOn(documentName, source, place, context) < OWNERSHIP_LEVELS.OWNER) {
    refuse(context, `${action} ${documentName} [${String(source._id)}]`);
  }
}

function checkSubtypes(name: DocumentName, source: Data, context: Context): void {
  if (DOCUMENTS[name].coreTypes && !subtypesOf(name, context.manifest).includes(String(source.type))) {
    throw new Error(`system.json does not declare the ${name} subtype "${String(source.type)}".`);
  }
  for (const child of embeddedNames(name)) {
    for (const entry of listIn(source, DOCUMENTS[child].collection)) checkSubtypes(child, entry, context);
  }
}

function checkCreation(write: Write, entry: Data, place: Place, context: Context): Source {
  const { documentName: name, options } = write;
  const source = identify(name, { ...entry, _id: (options.keepId ? entry._id : null) ?? randomID() });
  if (!isId(source._id)) throw new Error(`The id "${String(source._id)}" is not 16 letters or digits.`);
  const { create, gmCreates, primary } = DOCUMENTS[name];
  if (gmCreates && !isGM(context.user)) refuse(context, `create a new ${name}`);
  if (create && !(primary && write.parentUuid) && !hasPermission(context.user, create)) {
    refuse(context, `create a new ${name}`);
  }
  checkOwner(write, source, place, context);
  checkSubtypes(name, source, context);
  // Builds before 14.361 did this: foundryvtt#14252.
  if (context.generation === 14 && !isGM(context.user) && gmOnlyFields(name, source, context).length > 0) {
    refuse(context, `create the ${name} subtype "${String(source.type)}", which has gmOnlyFields`);
  }
  // A world's own document is replaced in silence (foundryvtt#9223).
  if (write.parentUuid && place.siblings.some(({ _id }) => _id === source._id)) {
    throw new Error(`The id [${source._id}] already exists in the ${name} collection.`);
  }
  sanitise(name, source.type, source, context.manifest);
  return source;
}

function checkChange(write: Write, entry: Data, place: Place, context: Context): Data {
  const { documentName: name } = write;
  const source = find(place.siblings, name, entry._id);
  const open = write.action === "update" && !isGM(context.user) ? DOCUMENTS[name].open : undefined;
  if (!open || DOCUMENTS[name].owner !== "gm") checkOwner(write, source, place, context);
  const closed = open && Object.keys(entry).find((key) => key !== "_id" && !open.includes(key));
  if (closed) refuse(context, `change the ${closed} of a ${name}`);
  const after = applyDiff(deepClone(source), entry);
  const guarded = isGM(context.user)
    ? []
    : [...(DOCUMENTS[name].guarded ?? []), ...gmOnlyFields(name, source, context)];
  const touched = guarded.find((path) => !sameValue(getProperty(source, path), getProperty(after, path)));
  if (touched) refuse(context, `change ${touched}, which only a GM may`);
  sanitise(name, source.type, entry, context.manifest);
  return entry;
}

function stamp(entry: Data, { action }: Write, { user, manifest }: Context): Data {
  if (action === "delete") return entry;
  const now = Date.now();
  const created = action === "create" && { createdTime: now, systemId: manifest.id, systemVersion: manifest.version };
  const given = entry._stats as Data | undefined;
  return { ...entry, _stats: { ...given, ...created, modifiedTime: now, lastModifiedBy: user._id } };
}

/** Two pages may both think that they are the first to store a setting. The later one updates it. */
function mergeSetting(write: Write, { siblings }: Place): Write {
  const [entry] = write.entries;
  if (write.documentName !== "Setting" || write.action !== "create" || !entry) return write;
  const stored = siblings.find(({ key, user }) => key === entry.key && user === entry.user);
  return stored ? { ...write, action: "update", entries: [{ _id: stored._id, value: entry.value }] } : write;
}

/** The collections that a write can reach: the world's, or the one of its compendium. */
function rootOf(write: Write, context: Context): Data {
  if (!write.pack) return context.world;
  const pack = (context.world.packs as WorldPack[] | undefined)?.find(({ name }) => `world.${name}` === write.pack);
  if (!pack || pack.locked) throw new Error(`The compendium ${write.pack} is locked.`);
  if (!isGM(context.user)) refuse(context, `write to the compendium ${write.pack}`);
  if ((parentPath(write)[0] ?? write.documentName) !== pack.type)
    throw new Error(`The compendium ${write.pack} holds only ${pack.type} documents.`);
  return { [DOCUMENTS[pack.type].collection]: pack.documents };
}

/** Returns the write as it was stored, which is what every page applies. */
export function commit(asked: Write, context: Context): Write {
  const place = locate(asked.documentName, parentPath(asked), rootOf(asked, context), context);
  const write = mergeSetting(asked, place);
  const { action, documentName } = write;
  if (place.unlinked && documentName === "Actor" && action !== "update") {
    throw new Error("A token's own actor can only be updated.");
  }
  const check = action === "create" ? checkCreation : checkChange;
  const entries = write.entries.map((entry) => stamp(check(write, entry, place, context), write, context));
  if (action !== "update" && new Set(entries.map(({ _id }) => _id)).size < entries.length) {
    throw new Error(`One request may not ${action} the same ${documentName} twice.`);
  }
  const stored = { ...write, entries };
  const { siblings, unlinked } = place;
  if (unlinked) recordInDelta(unlinked.base, unlinked.delta, stored);
  else applyWrite(siblings, stored);
  return stored;
}
