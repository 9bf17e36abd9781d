import { join } from "node:path";
import { filesIn } from "../lib/build.ts";
import { kilobytes, startUpSizes, type Figure } from "../lib/figures.ts";
import { SYSTEM_DIR } from "../lib/paths.ts";

export default async function size(): Promise<Figure[]> {
  const scripts = filesIn(SYSTEM_DIR).flatMap((path) => (path.endsWith(".js") ? join(SYSTEM_DIR, path) : []));
  return [...startUpSizes(), { what: "All script, with what loads on use", value: kilobytes(scripts), unit: "kB" }];
}
