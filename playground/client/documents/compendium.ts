import { OWNERSHIP_LEVELS, USER_ROLES } from "../../protocol.ts";
import type { Data, DocumentName, PackDeclaration, Source, WorldPack } from "../../protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { unsupported } from "../core/strict.ts";
import { deepClone, getProperty, setProperty } from "../core/utils.ts";
import { views } from "../core/views.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

type Metadata = PackDeclaration & { id: string; packageName: string; packageType: "system" | "world" };

/** The sources of a world's compendium, which come with the world, until they are first needed. */
const stored = new WeakMap<CompendiumCollection, Source[]>();

function load(pack: CompendiumCollection, source: Source): Document {
  const { documentClass } = CONFIG[pack.documentName];
  const document = pack.get(source._id) ?? new documentClass(source, { pack: pack.collection });
  pack.set(source._id, document);
  return document;
}

/** A world's compendium with all its documents loaded, for a write to change. */
export function wholePack(id: string): CompendiumCollection {
  const pack = game.packs.get(id);
  if (!pack) throw new Error(`There is no compendium "${id}".`);
  for (const source of stored.get(pack)?.splice(0) ?? []) load(pack, source);
  return pack;
}

export function reindex(pack: CompendiumCollection, sources: Data[]): void {
  pack.index.clear();
  for (const { _id, name, img, type, sort } of sources as Source[])
    pack.index.set(_id, { _id, name, img, type, sort, uuid: pack.getUuid(_id) });
}

/** A compendium, which holds the documents that have been asked for. The system's own are always locked. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: Metadata;
  readonly index = new Collection<Source>();
  readonly locked: boolean;
  #sources: Promise<Source[]> | undefined;

  constructor(declared: PackDeclaration | WorldPack, index: Source[]) {
    super();
    const { name, label, type } = declared;
    if ("documents" in declared) {
      const path = `packs/${name}`;
      this.metadata = { name, label, type, path, id: `world.${name}`, packageName: "world", packageType: "world" };
      this.locked = declared.locked ?? false;
      stored.set(this, declared.documents);
    } else {
      const { id } = game.system;
      this.metadata = { flags: {}, ...declared, id: `${id}.${name}`, packageName: id, packageType: "system" };
      this.locked = true;
    }
    reindex(this, index);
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

  render(force = false): void {
    views.renderCompendium(this, force);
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
    return found.map((source) => load(this, source));
  }

  #fetch(): Promise<Source[]> {
    if (stored.has(this)) return Promise.resolve(wholePack(this.collection).map(({ _source }) => _source as Source));
    return (this.#sources ??= fetch(`/packs/${this.metadata.name}`).then((reply) => reply.json() as Promise<Source[]>));
  }
}
