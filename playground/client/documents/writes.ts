/** The asking page's half of a write: the `_pre` methods and hooks, validation, and the request. */
import { DOCUMENTS, embeddedNames } from "../../protocol.ts";
import type { Action, Data, DocumentName } from "../../protocol.ts";
import { CONFIG } from "../core/config.ts";
import { send } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { unsupported } from "../core/strict.ts";
import { expandObject, isEmpty } from "../core/utils.ts";
import { views } from "../core/views.ts";
import { DataModel } from "../data/data-model.ts";
import { toPrefixes } from "../data/operators.ts";
import { collectionOf } from "./collections.ts";
import type { Document } from "./document.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

const packOf = ({ pack, parent }: Operation): string | undefined => pack ?? parent?.pack ?? undefined;

async function request(action: Action, name: DocumentName, entries: Data[], operation: Operation): Promise<Document[]> {
  const { parent, ...options } = operation;
  if (entries.length === 0) return [];
  try {
    return (await send({
      action,
      documentName: name,
      parentUuid: parent?.uuid ?? null,
      pack: packOf(operation),
      entries,
      options,
    })) as Document[];
  } catch (error) {
    views.ui.notifications.error((error as Error).message);
    throw error;
  }
}

function checkUnlocked(operation: Operation): void {
  const pack = packOf(operation);
  if (pack && game.packs.get(pack)?.locked !== false)
    throw new Error(`The compendium ${pack} is locked, so nothing in it can be written.`);
}

function existing(name: DocumentName, id: unknown, { parent = null, pack }: Operation): Document {
  const document = collectionOf(name, parent, pack).get(id as string);
  if (!document) throw new Error(`${name} "${String(id)}" does not exist.`);
  return document;
}

export async function create(name: DocumentName, list: (Data | DataModel)[], given: Operation): Promise<Document[]> {
  checkUnlocked(given);
  const options: Operation = { render: true, renderSheet: false, ...given };
  const entries: Data[] = [];
  for (const entry of list) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = new CONFIG[name].documentClass(data, { parent: options.parent, pack: options.pack });
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${name}`, document, data, options, game.userId)) entries.push(document.toObject());
  }
  return request("create", name, entries, options);
}

export async function update(name: DocumentName, list: Data[], given: Operation): Promise<Document[]> {
  checkUnlocked(given);
  const options = { diff: true, recursive: true, render: true, ...given };
  const entries: Data[] = [];
  for (const entry of list) {
    const document = existing(name, entry._id, options);
    const changes = expandObject(entry);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!given.noHook && !Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) continue;
    const { diff, recursive } = options;
    const difference = toPrefixes(document.updateSource(changes, { dryRun: true, diff, recursive }));
    for (const key of ["type", ...embeddedNames(name).map((child) => DOCUMENTS[child].collection)]) {
      if (key in changes && key in difference) unsupported(`changing "${key}" through ${name}#update`);
      Reflect.deleteProperty(difference, key);
    }
    if (!isEmpty(difference)) entries.push({ ...difference, _id: document.id });
  }
  return request("update", name, entries, options);
}

export async function remove(name: DocumentName, ids: string[], given: Operation): Promise<Document[]> {
  checkUnlocked(given);
  const options: Operation = { render: true, ...given };
  const leaving: Document[] = [];
  for (const id of options.deleteAll ? [...collectionOf(name, options.parent ?? null, options.pack).keys()] : ids) {
    const document = existing(name, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, game.userId)) leaving.push(document);
  }
  const { documentClass } = CONFIG[name];
  if (leaving.length && (await documentClass._preDeleteOperation(leaving, options, game.user)) === false) return [];
  const entries = leaving.map(({ id }) => ({ _id: id }));
  return request("delete", name, entries, options);
}
