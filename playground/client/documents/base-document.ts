import { applyDiff, getProperty, isPlainObject } from "../../objects.ts";
import { ownershipLevel } from "../../ownership.ts";
import { DOCUMENTS, OWNERSHIP_LEVELS, subtypesOf } from "../../protocol.ts";
import type { Action, Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { strictInstances, unsupported } from "../core/strict.ts";
import { expandObject } from "../core/utils.ts";
import { DataModel, migrate, MIGRATE_CHANGES } from "../data/data-model.ts";
import type { ModelContext } from "../data/data-model.ts";
import { fromPrefixes, toPrefixes } from "../data/operators.ts";
import { collectionOf } from "./collections.ts";
import type { Document } from "./document.ts";
import { modelFor } from "./schema.ts";
import type { User } from "./user.ts";
import { create, remove, update } from "./writes.ts";
import type { Operation } from "./writes.ts";

type Level = keyof typeof OWNERSHIP_LEVELS | number;

const packs = new WeakMap<BaseDocument, string>();

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id, ...game.modules.keys()].includes(scope))
    throw new Error(`The flag scope "${scope}" is not valid.`);
}

/** Throws when `parent` holds no documents of that kind. */
function within(parent: Document, name: DocumentName, operation?: Operation): Operation {
  collectionOf(name, parent);
  return { ...operation, parent };
}

/** A document's identity, permissions and writes. `Document` adds what happens on a page. */
export class BaseDocument extends DataModel {
  declare static documentName: DocumentName;

  declare readonly parent: Document | null;
  declare _id: string;
  declare flags: Record<string, Data | undefined>;

  constructor(data?: Data | DataModel, context?: ModelContext) {
    super(data, context);
    if (context?.pack) packs.set(this, context.pack);
  }

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return subtypesOf(this.documentName, game.system);
  }

  static override migrateData(source: Data): Data {
    const model = modelFor(this.documentName, source.type);
    if (model && isPlainObject(source.system)) source.system = migrate(model, source.system);
    return source;
  }

  static canUserCreate(user: User): boolean {
    const { create: permission, owner } = DOCUMENTS[this.documentName];
    return permission ? user.can(permission) : user.isGM || owner === "author" || this.documentName === "Macro";
  }

  static createDocuments(data: (Data | DataModel)[] = [], operation: Operation = {}): Promise<Document[]> {
    return create(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return update(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return remove(this.documentName, ids, operation);
  }

  static async create(data: Data | DataModel, operation?: Operation): Promise<Document | undefined> {
    if (Array.isArray(data)) unsupported("a list in create: use createDocuments");
    return (await this.implementation.createDocuments([data], operation))[0];
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  /** Null until the document is stored. */
  get id(): string {
    return this._source._id as string;
  }

  get uuid(): string {
    const home = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [home, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get pack(): string | null {
    return packs.get(this) ?? this.parent?.pack ?? null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  override [MIGRATE_CHANGES](changes: Data): Data {
    const { type, ...migrated } = super[MIGRATE_CHANGES]({ type: this._source.type, ...changes });
    return "type" in changes ? { type, ...migrated } : migrated;
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
    const inherited = this.documentName === "Actor" ? undefined : this.parent?.getUserLevel(user);
    return ownershipLevel(this.documentName, this._source, user.id, inherited);
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : (OWNERSHIP_LEVELS[permission] as number | undefined);
    if (wanted === undefined) throw new Error(`There is no ownership level "${String(permission)}".`);
    const level = user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action): boolean {
    if (action === "create" && !this.parent) return (this.constructor as typeof BaseDocument).canUserCreate(user);
    return this.testUserPermission(user, "OWNER");
  }

  override clone(
    changes: Data = {},
    { keepId = false, save = false, ...context }: ModelContext & { keepId?: boolean; save?: boolean } = {},
  ): Document | Promise<unknown> {
    const source = applyDiff(this.toObject(), toPrefixes(expandObject(changes)));
    if (!keepId) delete source._id;
    const { documentClass } = CONFIG[this.documentName];
    if (save) return documentClass.create(source, { parent: this.parent, keepId });
    return new documentClass(source, { parent: this.parent, ...context });
  }

  /** Resolves to undefined when nothing changed. */
  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    const { documentClass } = CONFIG[this.documentName];
    return (await documentClass.updateDocuments(updates, { ...operation, parent: this.parent, pack: this.pack }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const { documentClass } = CONFIG[this.documentName];
    return (await documentClass.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack }))[0];
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags, `${scope}.${key}`);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkScope(scope);
    return this.update(fromPrefixes(expandObject({ [`flags.${scope}.${key}`.replace(/[^.]+$/, "-=$&")]: null })));
  }

  getEmbeddedCollection(this: Document, name: DocumentName): Collection<Document> {
    return collectionOf(name, this);
  }

  getEmbeddedDocument(this: Document, name: DocumentName, id: string, { strict = false } = {}): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, { strict });
  }

  async createEmbeddedDocuments(
    this: Document,
    name: DocumentName,
    data: Data[] = [],
    operation?: Operation,
  ): Promise<Document[]> {
    return CONFIG[name].documentClass.createDocuments(data, within(this, name, operation));
  }

  async updateEmbeddedDocuments(
    this: Document,
    name: DocumentName,
    updates: Data[] = [],
    operation?: Operation,
  ): Promise<Document[]> {
    return CONFIG[name].documentClass.updateDocuments(updates, within(this, name, operation));
  }

  async deleteEmbeddedDocuments(
    this: Document,
    name: DocumentName,
    ids: string[] = [],
    operation?: Operation,
  ): Promise<Document[]> {
    return CONFIG[name].documentClass.deleteDocuments(ids, within(this, name, operation));
  }
}

strictInstances("Document", BaseDocument);
