import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "./pack-sources.ts";
import { worldDocuments } from "./packs.ts";
import { ROOT, SAMPLE_FILE, readJson } from "./paths.ts";

/** Writes the playground's sample world, whose documents are copies of the compendia's. */
export function writeSample(): void {
  const world = readJson(join(ROOT, "playground", "sample", "world.json"));
  for (const name of ["actors", "items", "journal"]) world[name] = worldDocuments(world[name] as Entry[], name);
  writeFileSync(
    SAMPLE_FILE,
    JSON.stringify(world, (key, value: unknown) => (key === "_key" ? undefined : value)),
  );
}
