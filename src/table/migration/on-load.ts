/**
 * Foundry drops the keys that a schema lacks as it loads a document, so only `migrateData` ever sees an old field. The
 * steps run there, on every client, and the active GM later stores what they changed.
 */
import { fieldAt, type DataField } from "../models/fields.ts";
import { applySteps, embeddedIn, isData, type Data, type Kind, type Step, type Visit, type World } from "./steps.ts";

export interface Format {
  readonly number: number;
  /** They take a world of the format before to this one. */
  readonly steps: readonly Step[];
}

export const formats: Format[] = [];

/** What each feature does when a world is first opened. */
export const firstLaunches: (() => Promise<void>)[] = [];

/** How a loaded document differs from the stored one. */
export interface Unsaved {
  readonly keys: readonly string[];
  /** What a step threw. The document may then lack old values that the server still has. */
  readonly error?: unknown;
}

/** By UUID, less any compendium or scene, since `migrateData` is not told where a document is. */
export const unsaved = new Map<string, Unsaved>();

export const world: World = {
  actor(id) {
    const source = game.actors.get(id)?._source;
    return isData(source) ? source : undefined;
  },
  hasField: (kind, path) =>
    (kind === "Actor" || kind === "Item" || kind === "ChatMessage") &&
    Object.values<{ schema: DataField }>(CONFIG[kind].dataModels).some(({ schema }) => fieldAt(schema, path)),
};

function migrate(steps: readonly Step[], visit: Visit, within: readonly string[]): void {
  const place = [...within, visit.kind, String(visit.data._id)];
  const uuid = place.join(".");
  const known = unsaved.get(uuid) ?? { keys: [] };
  try {
    const keys = applySteps(steps, visit, world);
    if (keys.length) unsaved.set(uuid, { ...known, keys: [...new Set([...known.keys, ...keys])] });
  } catch (error) {
    unsaved.set(uuid, { ...known, error });
  }
  for (const child of embeddedIn(visit)) migrate(steps, child, place);
}

/** For a document class's `migrateData`. The data may be of any format, or only the changes of an update. */
export function migrateOnLoad(kind: Kind, data: Data): Data {
  const steps = formats.flatMap((format) => format.steps).filter(({ once }) => !once);
  if (steps.length) migrate(steps, { kind, data, owner: [] }, []);
  return data;
}
