import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { filesIn } from "./build.ts";
import { BUNDLE, SYSTEM_DIR } from "./paths.ts";

/** One line of the benchmark. A figure with no limit is there to put the others in proportion. */
export interface Figure {
  what: string;
  value: number;
  unit?: string;
  limit?: number;
}

export type Measure = (browser: Browser) => Promise<Figure[]>;

const gzipped = (paths: string[]): number =>
  paths.reduce((bytes, path) => bytes + gzipSync(readFileSync(join(SYSTEM_DIR, path))).length, 0) / 1000;

/** The limits on script are ceilings to notice, far above what a start-up would feel. */
export function sizes(): Figure[] {
  const scripts = filesIn(SYSTEM_DIR).filter((path) => path.endsWith(".js"));
  const kilobytes = (file: string): number => statSync(file).size / 1000;
  return [
    { what: "Script files", value: scripts.length, limit: 8 },
    { what: "All script, gzipped", value: gzipped(scripts), unit: "kB", limit: 220 },
    { what: "Script loaded at start", value: kilobytes(BUNDLE), unit: "kB" },
    { what: "Styles", value: kilobytes(join(SYSTEM_DIR, "errantry.css")), unit: "kB" },
  ];
}
