import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, SAMPLE_FILE, readJson } from "./paths.ts";

export function writeSample(): void {
  writeFileSync(SAMPLE_FILE, JSON.stringify(readJson(join(ROOT, "playground", "sample", "world.json"))));
}
