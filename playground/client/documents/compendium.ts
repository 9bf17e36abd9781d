import { OWNERSHIP_LEVELS, USER_ROLES } from "../../protocol.ts";
import type { Data, DocumentName, PackDeclaration, Source } from "../../protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { unsupported } from "../core/strict.ts";
import { deepClone, getProperty, setProperty } from "../core/utils.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

type Metadata = PackDeclaration & { id: string; packageName: string; packageType: "system" };

/** One of the system's compendia. It holds the documents that have been asked for, and is always locked. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: Metadata;
  readonly index = new Collection<Source>();
  readonly locked = true;
  #sources: Promise<Source[]> | undefined;

  constructor(declared: PackDeclaration, index: Source[]) {
    super();
    const { id } = game.system;
    this.metadata = { flags: {}, ...declared, id: `${id}.${declared.name}`, packageName: id, packageType: "system" };
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  get collection(): string {
    return this.metadata.id;
  }

  get documentName(): DocumentName {
    return this.metadata.type;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } } = this.metadata;
    const held = Object.entries(ownership).filter(([role]) => user.role >= USER_ROLES[role as keyof typeof USER_ROLES]);
    return Math.max(OWNERSHIP_LEVELS.NONE, ...held.map(([, level]) => OWNERSHIP_LEVELS[level]));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of await this.#fetch()) {
      const entry = this.index.get(source._id) ?? {};
      for (const path of fields) setProperty(entry, path, deepClone(getProperty(source, path)));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** A query names values that fields must equal, or with `__in` be among. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const tests = Object.entries(query).map(([key, wanted]) => {
      const [path = "", operator] = key.split("__");
      if (operator && operator !== "in") unsupported(`the query "${key}"`);
      return (source: Source): boolean =>
        (operator ? (wanted as unknown[]) : [wanted]).includes(getProperty(source, path));
    });
    const found = (await this.#fetch()).filter((source) => tests.every((test) => test(source)));
    return found.map((source) => this.#load(source));
  }

  #load(source: Source): Document {
    const document =
      this.get(source._id) ?? new CONFIG[this.documentName].documentClass(source, { pack: this.collection });
    this.set(source._id, document);
    return document;
  }

  #fetch(): Promise<Source[]> {
    return (this.#sources ??= fetch(`/packs/${this.metadata.name}`).then((reply) => reply.json() as Promise<Source[]>));
  }
}
