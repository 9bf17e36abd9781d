import { constants, copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { listIn } from "../delta.ts";
import { DOCUMENT_NAMES, DOCUMENTS, embeddedNames, USER_ROLES } from "../protocol.ts";
import type { Data, DocumentName, Source } from "../protocol.ts";
import { isId, isPlainObject, randomID } from "../objects.ts";

export type Collections = Record<string, Source[]>;

/**
 * Any of the world's collections, as stored. `tokens` furnish the one scene of a sample that has no `scenes`, and
 * `seats` names the usual users that it has, if not all.
 */
export type Sample = { tips?: string[]; seats?: string[] } & Partial<
  Record<
    | "actors"
    | "combats"
    | "folders"
    | "items"
    | "journal"
    | "macros"
    | "messages"
    | "packs"
    | "scenes"
    | "settings"
    | "tables"
    | "tokens"
    | "users",
    Data[]
  >
>;

export const SEATS = [
  { handle: "gm", id: "gm00000000000000", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#b5533c" },
  { handle: "gm2", id: "gm20000000000000", name: "Second GM", role: USER_ROLES.GAMEMASTER, color: "#9a6b1f" },
  { handle: "player1", id: "player1000000000", name: "Player 1", role: USER_ROLES.PLAYER, color: "#2f6f9f" },
  { handle: "player2", id: "player2000000000", name: "Player 2", role: USER_ROLES.PLAYER, color: "#3f7f55" },
];

/** A world as Foundry makes one. */
export const BARE: Sample = { seats: ["gm"], scenes: [] };

export function readJson(path: string | URL): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`Cannot read ${String(path)}: ${(error as Error).message}`, { cause: error });
  }
}

/** Gives an id to a source and to everything embedded in it, where they have none. */
export function identify(name: DocumentName, source: Data): Source {
  source._id ??= randomID();
  for (const child of embeddedNames(name)) {
    for (const entry of listIn(source, DOCUMENTS[child].collection)) identify(child, entry);
  }
  return source as Source;
}

export function newWorld(sample: Sample): Collections {
  // As a database does, this parts two documents that were given one object. `structuredClone` would not.
  const { tokens = [], users = [], seats, ...given } = JSON.parse(JSON.stringify(sample)) as Sample;
  const seated = SEATS.filter(({ handle }) => seats?.includes(handle) ?? true);
  delete given.tips;
  const world: Data = {
    scenes: [{ _id: "scene00000000000", name: "Table", active: true, tokens }],
    ...given,
    users: [
      ...seated.map(({ id, name, role, color }) => ({
        _id: id,
        name,
        role,
        color,
        ...users.find(({ _id }) => _id === id),
      })),
      ...users.filter(({ _id }) => !seated.some(({ id }) => id === _id)),
    ],
  };
  for (const name of DOCUMENT_NAMES.filter((kind) => DOCUMENTS[kind].primary)) {
    for (const source of listIn(world, DOCUMENTS[name].collection)) identify(name, source);
  }
  return world as Collections;
}

function checkWorld(file: string, world: unknown): Collections {
  const refusal = (fault: string): Error => new Error(`${file} is not a playground world: ${fault}.`);
  if (!isPlainObject(world)) throw refusal("it is not a JSON object");
  for (const { collection } of Object.values(DOCUMENTS)) {
    const sources = world[collection] ?? [];
    if (!Array.isArray(sources) || !sources.every((source) => isPlainObject(source) && isId(source._id))) {
      throw refusal(`"${collection}" is not a list of documents`);
    }
  }
  const absent = SEATS.slice(0, 1).find(({ id }) => !listIn(world, "users").some(({ _id }) => _id === id));
  if (absent) throw refusal(`it lacks the user "${absent.name}"`);
  return world as Collections;
}

export function loadWorld(file: string | undefined): Collections | undefined {
  if (!file || !existsSync(file)) return undefined;
  try {
    return checkWorld(file, readJson(file));
  } catch (cause) {
    const remedy = "Repair the file, or start with --fresh or --empty, which set it aside and make a new world.";
    throw new Error(`${(cause as Error).message}\n${remedy}`, { cause });
  }
}

/** Copies a world that is about to be replaced to a dated file beside it, and returns that file's path. */
export function setAside(file: string | undefined): string | undefined {
  if (!file || !existsSync(file)) return undefined;
  const { dir, name, ext } = parse(file);
  const copy = join(dir, `${name}-${new Date().toISOString().replaceAll(/[:.]/g, "-")}${ext}`);
  copyFileSync(file, copy, constants.COPYFILE_EXCL);
  return copy;
}

/** Writes beside the file and renames, so that stopping the server never leaves half a world. */
export function saveWorld(file: string | undefined, world: Collections): void {
  if (!file) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.next`, JSON.stringify(world));
  renameSync(`${file}.next`, file);
}
