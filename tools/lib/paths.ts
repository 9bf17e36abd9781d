import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SYSTEM_ID = "errantry";
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SYSTEM_DIR = join(ROOT, "dist", SYSTEM_ID);
export const SYSTEM_ZIP = `${SYSTEM_DIR}.zip`;
export const BUNDLE = join(SYSTEM_DIR, `${SYSTEM_ID}.js`);
export const CLIENT_DIR = join(ROOT, "dist", "playground");
export const SAMPLE_FILE = join(ROOT, "dist", "sample.json");

export function readJson(path: string): Record<string, unknown> {
  return JSON.parse(readFileSync(path, "utf8")) as Record<string, unknown>;
}
