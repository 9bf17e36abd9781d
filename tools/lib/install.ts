import { cpSync, existsSync, lstatSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { SYSTEM_ID, readJson } from "./paths.ts";

export interface Host {
  platform: NodeJS.Platform;
  home: string;
  /** Where the user typed the command. */
  cwd: string;
  localAppData?: string;
}

const HOW_TO_NAME = 'Name the "User Data Path" from Foundry\'s Configuration with --data DIR.';

export function currentHost(): Host {
  const { INIT_CWD, LOCALAPPDATA } = process.env;
  return { platform: process.platform, home: homedir(), cwd: INIT_CWD ?? process.cwd(), localAppData: LOCALAPPDATA };
}

/** Foundry's default user-data folders, in its own order: https://foundryvtt.com/article/user-data/ */
export function usualFolders({ platform, home, localAppData = join(home, "AppData", "Local") }: Host): string[] {
  if (platform === "win32") return [join(localAppData, "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [join(home, ".local", "share", "FoundryVTT"), join(home, "FoundryVTT"), "/local/FoundryVTT"];
}

/** A path as people paste it: in quotes, with stray spaces, or starting with ~. */
function typedPath(text: string, { home, cwd }: Host): string {
  const path = text.replace(/^[\s"'“”‘’]+|[\s"'“”‘’]+$/g, "");
  if (!path) throw new Error(`--data is empty. ${HOW_TO_NAME}`);
  return /^~([/\\]|$)/.test(path) ? join(home, path.slice(2)) : resolve(cwd, path);
}

/** Moving the user data leaves Config/options.json behind in the old place, pointing at the new one. */
function followDataPath(folder: string): string {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return folder;
  try {
    const { dataPath } = readJson(file);
    return typeof dataPath === "string" && dataPath ? resolve(folder, dataPath) : folder;
  } catch (cause) {
    throw new Error(`${file} is not readable JSON. ${HOW_TO_NAME}`, { cause });
  }
}

const isNamed = (folder: string, name: string): boolean => basename(folder).toLowerCase() === name;

/** Data/systems, given the user-data folder, its Data folder or Data/systems itself. */
function systemsIn(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  const holds = (...path: string[]): boolean => existsSync(join(folder, ...path));
  if (holds("Data", "systems")) return join(folder, "Data", "systems");
  if (holds("systems") && (isNamed(folder, "data") || holds("worlds"))) return join(folder, "systems");
  if (isNamed(folder, "systems") && (isNamed(dirname(folder), "data") || holds("..", "worlds"))) return folder;
  return undefined;
}

/** Foundry's systems folder: within the folder that the user named, or else the usual one. */
export function findSystemsFolder(named: string | undefined, host: Host): string {
  const folders = named === undefined ? usualFolders(host).map(followDataPath) : [typedPath(named, host)];
  const systems = folders.map(systemsIn).find((found) => found !== undefined);
  if (systems) return systems;
  const reasons = folders.map(
    (folder) => `  ${folder} ${existsSync(folder) ? "has no Data/systems" : "does not exist"}`,
  );
  const advice = `Start Foundry once so that it makes the folder, or name another. ${HOW_TO_NAME}`;
  throw new Error(["Found no Foundry user-data folder, so nothing was installed.", ...reasons, advice].join("\n"));
}

function installedVersion(folder: string): string | undefined {
  try {
    const { id, version } = readJson(join(folder, "system.json"));
    return id === SYSTEM_ID ? String(version) : undefined;
  } catch {
    return undefined;
  }
}

/** Why what is at the target must not be replaced, if it must not. */
function obstacle(target: string): string | undefined {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return "is a link";
  if (!stats.isDirectory()) return "is a file";
  if (existsSync(join(target, ".git"))) return "is a git checkout";
  if (readdirSync(target).length > 0 && !installedVersion(target)) return "holds something other than Errantry";
  return undefined;
}

const NO_PERMISSION = `Run this as the user who runs Foundry, or make that folder writable. ${HOW_TO_NAME}`;
const ADVICE: Readonly<Record<string, string>> = {
  EACCES: NO_PERMISSION,
  EROFS: NO_PERMISSION,
  // Windows gives this both for a folder that is protected and for one that is in use.
  EPERM: `If Foundry is running, close it. ${NO_PERMISSION}`,
  ENOSPC: "The disk is full. Free some space and try again.",
};

function unwritable(target: string, cause: unknown): Error {
  const advice = ADVICE[(cause as NodeJS.ErrnoException).code ?? ""] ?? "If Foundry is running, close it.";
  return new Error(`Could not write ${target}, so nothing changed. ${advice} ${String(cause)}`, { cause });
}

/** Copies the built system in. An older copy stays whole until the new one is complete. */
export function installSystem(source: string, systems: string): { target: string; replaced?: string } {
  const target = join(systems, SYSTEM_ID);
  const reason = obstacle(target);
  if (reason) throw new Error(`${target} ${reason}, so it was left alone. Move it away and try again.`);
  const replaced = installedVersion(target);

  // Beside the target, so that each swap is a rename within one disk.
  let staging: string;
  try {
    staging = mkdtempSync(join(systems, `.${SYSTEM_ID}-`));
  } catch (cause) {
    throw unwritable(target, cause);
  }
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(source, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (cause) {
    if (existsSync(old)) renameSync(old, target);
    rmSync(staging, { recursive: true });
    throw unwritable(target, cause);
  }
  rmSync(staging, { recursive: true });
  return { target, replaced };
}
