/** Takes steps to every stored document that the GM may write, and stores what they change. */
import { t } from "../../foundry/i18n.ts";
import { replacing } from "../../foundry/version.ts";
import { unsaved, world } from "../../table/migration/on-load.ts";
import { applySteps, dataIn, EMBEDDED, isData, valueAt } from "../../table/migration/steps.ts";
import type { Data, Kind, Owner, Step } from "../../table/migration/steps.ts";

/** What the walker needs of a document of any kind. */
interface Stored {
  readonly id: string | null;
  readonly uuid: string;
  toObject(): object;
  update(changes: object, operation: object): Promise<unknown>;
}

export interface Failure {
  readonly name: string;
  readonly uuid: string;
  readonly error: unknown;
}

export interface Outcome {
  written: number;
  readonly failures: Failure[];
}

/**
 * An update merges, and so would leave old keys on the server. What holds keys of ours is replaced instead. Other
 * packages' flags are left alone.
 */
function updateOf(data: Data, keys: readonly string[]): object {
  const parts = keys
    .filter((key) => key in data)
    .map((key): object => {
      const value = data[key];
      if (key === "flags") return { flags: replacing("errantry", (isData(value) && value.errantry) || {}) };
      return key === "system" || key in EMBEDDED.Actor ? replacing(key, value) : { [key]: value };
    });
  const inDelta = keys.flatMap((key) => /^delta\.(.+)/.exec(key)?.[1] ?? []);
  if (inDelta.length && isData(data.delta)) parts.push({ delta: updateOf(data.delta, inDelta) });
  return Object.fromEntries(parts.flatMap(Object.entries));
}

const embeddedOf = (document: Stored, collection: string): Stored[] => [
  ...(Reflect.get(document, collection) as Iterable<Stored>),
];

class Walk implements Outcome {
  written = 0;
  readonly failures: Failure[] = [];
  readonly #steps: readonly Step[];

  constructor(steps: readonly Step[]) {
    this.#steps = steps;
  }

  /** A failure is noted and the walk goes on, so that the GM hears of them all at once. */
  async #noting(name: unknown, uuid: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.failures.push({ name: typeof name === "string" ? name : uuid, uuid, error });
    }
  }

  async #write(document: Stored, update: object): Promise<void> {
    // With a diff, Foundry would send nothing: the loaded document already has these values.
    const stored = await document.update(update, { diff: false, noHook: true });
    // Foundry logs an invalid update and skips it.
    if (!stored) throw new Error(t("Format.refused"));
    this.written++;
  }

  /** Stores all of these embedded documents' data, changed or not. */
  async #rewrite(parent: Stored, data: unknown, collections: readonly [string, Kind][]): Promise<void> {
    for (const [collection, kind] of collections) {
      for (const each of dataIn(valueAt(data, collection))) {
        const document = embeddedOf(parent, collection).find(({ id }) => id === each._id);
        if (!document) continue;
        const keys = Object.keys(each).filter(
          (key) => !(key in EMBEDDED[kind] || key.startsWith("_") || key === "type"),
        );
        await this.#write(document, updateOf(each, keys));
        await this.#rewrite(document, each, Object.entries<Kind>(EMBEDDED[kind]));
      }
    }
  }

  /** One write for each document, made from its data as it is at that moment. */
  async document(kind: Kind, document: Stored, owner: Owner = [], within: readonly string[] = []): Promise<void> {
    const data: Data = { ...document.toObject() };
    const place = [...(kind === "Token" ? [] : within), kind, String(document.id)];
    await this.#noting(data.name, document.uuid, async () => {
      const loaded = unsaved.get(place.join("."));
      if (loaded && "error" in loaded) throw loaded.error;
      const changed = applySteps(this.#steps, { kind, data, owner }, world);
      let keys = [...new Set([...changed, ...(loaded?.keys ?? [])])];
      if (document instanceof TokenDocument && document.actor && !document.actorLink) {
        // A token's update can fail if its delta holds documents (foundryvtt#13674), so those go through its actor.
        const held = Object.entries<Kind>(EMBEDDED.Actor).filter(([collection]) =>
          keys.includes(`delta.${collection}`),
        );
        await this.#rewrite(document.actor, data.delta, held);
        keys = keys.filter((key) => !held.some(([collection]) => key === `delta.${collection}`));
      }
      if (keys.length) await this.#write(document, updateOf(data, keys));
    });
    for (const [collection, child] of Object.entries<Kind>(EMBEDDED[kind])) {
      for (const each of embeddedOf(document, collection))
        await this.document(child, each, kind === "Actor" ? [data] : owner, place);
    }
  }

  /** A setting is stored as text, which no schema has cleaned. */
  async setting(setting: Setting.Implementation): Promise<void> {
    const [namespace, key] = setting.key.split(".");
    if (namespace !== "errantry") return;
    await this.#noting(setting.key, setting.uuid, async () => {
      const data: Data = { key, value: JSON.parse(String(setting._source.value)) };
      if (applySteps(this.#steps, { kind: "Setting", data, owner: [] }, world).length)
        await this.#write(setting, { value: JSON.stringify(data.value) });
    });
  }

  async pack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<void> {
    const kind = pack.documentName;
    if (pack.locked || !isKind(kind)) return;
    await this.#noting(pack.title, `Compendium.${pack.collection}`, async () => {
      for (const document of await pack.getDocuments()) await this.document(kind, document);
    });
  }
}

const isKind = (name: string): name is Kind => name in EMBEDDED;

export async function walkWorld(steps: readonly Step[]): Promise<Outcome> {
  const walk = new Walk(steps);
  const { actors, items, scenes, combats, messages } = game;
  for (const { contents } of [actors, items, scenes, combats, messages])
    for (const document of contents) await walk.document(document.documentName, document);
  const settings = game.settings.storage.get("world") as foundry.documents.collections.WorldSettings;
  for (const setting of settings.contents) await walk.setting(setting);
  for (const pack of game.packs) await walk.pack(pack);
  return walk;
}
