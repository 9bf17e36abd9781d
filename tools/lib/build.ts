import { execFile } from "node:child_process";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { zipSync } from "fflate";
import { build } from "vite";
import { TARGETS } from "../../vite.config.ts";
import { drawBanner } from "./banner.ts";
import { generatedFiles } from "./manifest.ts";
import { compilePacks } from "./packs.ts";
import { ROOT, SYSTEM_DIR, SYSTEM_ZIP } from "./paths.ts";
import { writePictures } from "./pictures.ts";

// Not template.json: v14 warns about it, and it erases the manifest's htmlFields.
const COPIED = ["templates", "lang", "LICENSE", "NOTICE.md"];

export async function bundle(target: keyof typeof TARGETS): Promise<void> {
  await build({ ...TARGETS[target], configFile: false, logLevel: "warn" });
}

/** Writes the types of dist/rules.js. Checking them is left to `npm run typecheck`. */
export async function declareRules(): Promise<void> {
  rmSync(join(ROOT, "dist", "types"), { recursive: true, force: true });
  const args = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.rules.json"];
  await promisify(execFile)(process.execPath, args, { cwd: ROOT });
}

/** Every file below a folder, as a sorted list of relative paths with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}

/** Writes the installable folder and its zip. `stamp` overrides members of the manifest. */
export async function buildSystem(stamp: object = {}): Promise<void> {
  await bundle("system");
  await bundle("libraries");
  for (const path of COPIED) cpSync(join(ROOT, path), join(SYSTEM_DIR, path), { recursive: true });
  writePictures(join(SYSTEM_DIR, "pictures"));
  writeFileSync(join(SYSTEM_DIR, "pictures", "banner.svg"), drawBanner());
  await compilePacks(join(SYSTEM_DIR, "packs"));
  const manifest = { ...(await generatedFiles())["system.json"], ...stamp };
  writeFileSync(join(SYSTEM_DIR, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  const files = filesIn(SYSTEM_DIR).map((path) => [path, readFileSync(join(SYSTEM_DIR, path))] as const);
  writeFileSync(SYSTEM_ZIP, zipSync(Object.fromEntries(files)));
}
