import { join } from "node:path";
import { isPlainObject } from "../objects.ts";
import type { PackageManifest } from "../protocol.ts";
import { readJson } from "./store.ts";

export interface HostedModule {
  folder: string;
  manifest: PackageManifest;
}

/** Foundry reads these from a module, and the playground does not. */
const UNSUPPORTED = ["scripts", "packs", "documentTypes"];

function readModule(folder: string): HostedModule {
  const file = join(folder, "module.json");
  const manifest = readJson(file);
  if (!isPlainObject(manifest) || typeof manifest.id !== "string" || !/^[\w-]+$/.test(manifest.id)) {
    throw new Error(`${file} needs an "id" of letters, digits, hyphens and underscores.`);
  }
  if (typeof manifest.title !== "string") throw new Error(`${file} needs a "title".`);
  const notList = ["esmodules", "styles", "languages"].find((key) => !Array.isArray(manifest[key] ?? []));
  if (notList) throw new Error(`"${notList}" in ${file} must be a list.`);
  const unsupported = UNSUPPORTED.find((key) => Object.keys(manifest[key] ?? {}).length > 0);
  if (unsupported) throw new Error(`The playground does not support a module's "${unsupported}", as in ${file}.`);
  return { folder, manifest: { version: "0", ...manifest, id: manifest.id, title: manifest.title } };
}

export function readModules(folders: string[]): HostedModule[] {
  const modules = new Map<string, HostedModule>();
  for (const module of folders.map(readModule)) {
    const { id } = module.manifest;
    const other = modules.get(id);
    if (other) throw new Error(`The modules in ${other.folder} and ${module.folder} both have the id "${id}".`);
    modules.set(id, module);
  }
  return [...modules.values()];
}
