/** Takes steps to every stored document that the GM may write, and stores what they change. */
import { t } from "../../foundry/i18n.ts";
import { replacing } from "../../foundry/version.ts";
import { unsaved, world } from "../../table/migration/on-load.ts";
import { applySteps, EMBEDDED, isData } from "../../table/migration/steps.ts";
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
  const parts = keys.map((key): object => {
    const value = data[key];
    if (key === "flags") return { flags: replacing("errantry", (isData(value) && value.errantry) || {}) };
    return key === "system" || key === "delta" ? replacing(key, value) : { [key]: value };
  });
  return Object.fromEntries(parts.flatMap(Object.entries));
}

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

  /** One write for each document, made from its data as it is at that moment. */
  async document(kind: Kind, document: Stored, owner: Owner = [], within: readonly string[] = []): Promise<void> {
    const data: Data = { ...document.toObject() };
    const place = [...(kind === "Token" ? [] : within), kind, String(document.id)];
    await this.#noting(data.name, document.uuid, async () => {
      const loaded = unsaved.get(place.join("."));
      if (loaded && "error" in loaded) throw loaded.error;
      const changed = applySteps(this.#steps, { kind, data, owner }, world);
      const keys = Object.keys(data).filter((key) => changed.includes(key) || loaded?.keys.includes(key));
      if (keys.length) await this.#write(document, updateOf(data, keys));
    });
    for (const [collection, child] of Object.entries<Kind>(EMBEDDED[kind])) {
      for (const each of [...(Reflect.get(document, collection) as Iterable<Stored>)])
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
