import { DOCUMENTS, embeddedNames, OWNERSHIP_LEVELS } from "../../protocol.ts";
import type { Data } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import { game } from "../core/game.ts";
import { views } from "../core/views.ts";
import type { DocumentApplication } from "../core/views.ts";
import type { DataModel, ModelContext } from "../data/data-model.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import type { Consent } from "../data/type-data-model.ts";
import { BaseDocument } from "./base-document.ts";
import { collectionOf, fromUuid } from "./collections.ts";
import { mayPrepare, withoutPreparing } from "./schema.ts";
import type { User } from "./user.ts";
import type { Operation } from "./writes.ts";

function systemOf(document: Document): TypeDataModel | undefined {
  return "system" in document && document.system instanceof TypeDataModel ? document.system : undefined;
}

function childrenOf(document: Document): Document[] {
  return embeddedNames(document.documentName).flatMap((name) => collectionOf(name, document).contents);
}

function closeApps(document: Document): void {
  for (const app of Object.values(document.apps)) void app.close({ submit: false });
  childrenOf(document).forEach(closeApps);
}

/** What `_on…DescendantDocuments` is told. `data` is the sources, the changes or the ids. */
export type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

export class Document extends BaseDocument {
  /** These three exist on the kinds whose schema has them. */
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data;

  /** The applications to redraw when this changes. */
  declare readonly apps: Record<string, DocumentApplication>;
  #sheet: DocumentApplication | null = null;

  constructor(data?: Data | DataModel, context?: ModelContext) {
    super(data, context);
    Object.defineProperty(this, "apps", { value: {} });
    if (mayPrepare()) this.prepareData();
  }

  static defaultName({ type }: { type?: string } = {}): string {
    return game.i18n.localize(
      type && type !== "base" ? `TYPES.${this.documentName}.${type}` : `DOCUMENT.${this.documentName}`,
    );
  }

  static async createDialog(
    data: Data = {},
    operation: Operation = {},
    { types }: { types?: string[] } = {},
  ): Promise<Document | null | undefined> {
    const offered = this.TYPES.filter((type) => type !== "base" && (types?.includes(type) ?? true));
    if (types && offered.length === 0) throw new Error(`No ${this.documentName} subtype is left to offer.`);
    const answer = await views.askToCreate(this.documentName, data, offered);
    return answer && this.implementation.create({ ...data, ...answer }, { renderSheet: true, ...operation });
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`No ${this.documentName} was dropped.`);
    return document;
  }

  get collection(): Collection<Document> {
    return collectionOf(this.documentName, this.parent);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): DocumentApplication | null {
    return (this.#sheet ??= views.sheetFor(this));
  }

  override _initialize(): void {
    withoutPreparing(() => {
      super._initialize();
    });
    if ("apps" in this && mayPrepare()) this.prepareData();
  }

  prepareData(): void {
    systemOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    systemOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareEmbeddedDocuments(): void {
    for (const child of childrenOf(this)) child.prepareData();
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  async deleteDialog(): Promise<Document | false | undefined> {
    const title = `Delete ${Document.defaultName.call(this.constructor)}`;
    return (await views.confirm(title, `Delete ${this.name}? This cannot be undone.`)) && this.delete();
  }

  _onClickDocumentLink(_event: MouseEvent): unknown {
    return this.sheet?.render({ force: true });
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  async _preCreate(data: Data, options: Data, user: User): Consent {
    if (DOCUMENTS[this.documentName].owner === "ownership" && !this.parent) {
      this.updateSource({ ownership: { [user.id]: OWNERSHIP_LEVELS.OWNER } });
    }
    return systemOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Consent {
    return systemOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Consent {
    return systemOf(this)?._preDelete(options, user);
  }

  /** Runs once for a batch, after each document's `_preDelete`. */
  static _preDeleteOperation(_documents: Document[], _operation: Data, _user: User): Consent {
    return Promise.resolve(undefined);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) {
      void this.sheet?.render({ force: true, renderContext: `create${this.documentName}`, renderData: data });
    }
    systemOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    systemOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    closeApps(this);
    systemOf(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._event: DescendantEvent): void {
    // For subclasses.
  }

  _onUpdateDescendantDocuments(..._event: DescendantEvent): void {
    // For subclasses.
  }

  _onDeleteDescendantDocuments(..._event: DescendantEvent): void {
    // For subclasses.
  }
}
