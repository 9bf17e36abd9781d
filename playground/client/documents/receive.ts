/** Every page's half of a write: change the data, then run the `_on` methods and hooks, then redraw. */
import { listIn, recordInDelta } from "../../delta.ts";
import { applyDiff, deepClone } from "../../objects.ts";
import { DOCUMENTS, parentPath } from "../../protocol.ts";
import type { Data, Write } from "../../protocol.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { fromPrefixes } from "../data/operators.ts";
import { collectionOf, descend } from "./collections.ts";
import { reindex, wholePack } from "./compendium.ts";
import type { Document } from "./document.ts";
import { refreshTokenActors, TokenDocument } from "./scene.ts";

function change({ action, documentName, pack }: Write, entry: Data, parent: Document | null): Document {
  const collection = collectionOf(documentName, parent, pack);
  const siblings = parent && documentName !== "Actor" ? listIn(parent._source, DOCUMENTS[documentName].collection) : [];
  const { documentClass } = CONFIG[documentName];
  if (action === "create") {
    const created = new documentClass(entry, { parent, pack, strict: false });
    collection.set(created.id, created);
    (siblings as Data[]).push(created._source);
    return created;
  }
  const document = collection.get(entry._id as string);
  if (!document) throw new Error(`This page has no ${documentName} "${String(entry._id)}".`);
  if (action === "update") {
    Object.assign(document._source, documentClass.cleanData(applyDiff(document._source, entry)));
    document.reset();
  } else {
    collection.delete(document.id);
    siblings.splice(
      siblings.findIndex(({ _id }) => _id === document.id),
      1,
    );
  }
  return document;
}

function announce(
  { action, documentName }: Write,
  document: Document,
  data: Data,
  options: Data,
  userId: string,
): void {
  try {
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
  } catch (error) {
    reportError(error);
  }
  Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [data] : []), options, userId);
}

/** A parent and those above it, as far as an actor. A token's own actor does not involve its token. */
function lineOf(parent: Document | null): Document[] {
  if (!parent) return [];
  return [parent, ...(parent.documentName === "Actor" ? [] : lineOf(parent.parent))];
}

const DESCENDANT_STEPS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

export function receiveWrite(write: Write, userId: string): Document[] {
  const { action, documentName, entries } = write;
  const parent = descend(null, parentPath(write), write.pack);
  const ancestors = documentName === "Actor" ? [] : lineOf(parent);
  const token = documentName === "Actor" ? parent : ancestors.at(-1)?.parent;
  if (token instanceof TokenDocument && token.baseActor) {
    recordInDelta(token.baseActor._source, token._source.delta as Data, write);
  }
  const changed = entries.map((entry) => ({
    document: change(write, entry, parent),
    data: fromPrefixes(deepClone(entry)),
  }));
  const documents = changed.map(({ document }) => document);
  if (write.pack) {
    const pack = wholePack(write.pack);
    reindex(
      pack,
      pack.map(({ _source }) => _source),
    );
  }
  ancestors.at(-1)?.reset();
  refreshTokenActors([...ancestors, ...documents]);
  const options: Data = { ...write.options, parent };
  for (const { document, data } of changed) announce(write, document, data, options, userId);
  if (!parent) return documents;
  const renderData = action === "delete" ? documents.map(({ id }) => id) : changed.map(({ data }) => data);
  for (const ancestor of ancestors) {
    ancestor[DESCENDANT_STEPS[action]](
      parent,
      DOCUMENTS[documentName].collection,
      documents,
      renderData,
      options,
      userId,
    );
    if (options.render !== false) ancestor.render(false, { renderContext: `${action}${documentName}`, renderData });
  }
  return documents;
}

export function receiveActivity(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}
