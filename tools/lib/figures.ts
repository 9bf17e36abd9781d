import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Browser } from "playwright-core";
import { parseSync } from "vite";
import { BUNDLE, SYSTEM_DIR } from "./paths.ts";

/** One line of the benchmark. A figure with no limit is there to put the others in proportion. */
export interface Figure {
  what: string;
  value: number;
  unit?: string;
  limit?: number;
}

export type Measure = (browser: Browser) => Promise<Figure[]>;

export const kilobytes = (files: Iterable<string>): number =>
  [...files].reduce((bytes, file) => bytes + statSync(file).size, 0) / 1000;

/** A script and all that it imports statically. */
function loadedWith(script: string, found = new Set<string>()): Set<string> {
  if (found.has(script)) return found;
  found.add(script);
  const { program, errors } = parseSync(script, readFileSync(script, "utf8"));
  if (errors[0]) throw new Error(`${script} cannot be parsed: ${errors[0].message}`);
  for (const node of program.body) {
    if ("source" in node && node.source) loadedWith(join(dirname(script), node.source.value), found);
  }
  return found;
}

export const startUpSizes = (): Figure[] => [
  { what: "Script loaded at start", value: kilobytes(loadedWith(BUNDLE)), unit: "kB", limit: 200 },
  { what: "Styles", value: kilobytes([join(SYSTEM_DIR, "errantry.css")]), unit: "kB", limit: 45 },
];
