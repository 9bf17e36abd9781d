/** What the server hands out, apart from the world: files, compendia and manifests. */
import { join } from "node:path";
import type { Manifest } from "../protocol.ts";
import { fileAt, fileReply } from "./files.ts";
import type { Reply } from "./files.ts";
import { readModules } from "./modules.ts";
import { indexesOf, readPacks } from "./packs.ts";
import { readJson } from "./store.ts";
import type { Packages } from "./table.ts";

export interface SiteOptions {
  /** The built system, with its system.json. */
  systemDir: string;
  /** Folders that each hold a module, with its module.json. All are active. */
  modules?: string[];
  /** The built page. */
  clientDir: string;
}

export interface Site {
  reply(pathname: string): Promise<Reply>;
  /** The file behind an address. */
  fileAt(pathname: string): string;
  packages(): Packages;
}

export async function readSite(options: SiteOptions): Promise<Site> {
  const { systemDir, clientDir } = options;
  const readManifest = (): Manifest => readJson(join(systemDir, "system.json")) as Manifest;
  const modules = readModules(options.modules ?? []);
  const mounts = {
    [`/systems/${readManifest().id}/`]: systemDir,
    ...Object.fromEntries(modules.map(({ manifest, folder }) => [`/modules/${manifest.id}/`, folder])),
    "/": clientDir,
  };
  const packs = await readPacks(systemDir, readManifest());

  return {
    async reply(pathname) {
      const pack = Object.entries(packs).find(([name]) => pathname === `/packs/${name}`);
      if (pack) return { status: 200, type: "application/json", body: JSON.stringify(pack[1]) };
      return fileReply(pathname, mounts);
    },
    fileAt: (pathname) => fileAt(pathname, mounts),
    packages: () => ({
      manifest: readManifest(),
      modules: modules.map(({ manifest }) => manifest),
      indexes: indexesOf(packs),
    }),
  };
}
