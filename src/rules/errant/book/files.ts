// From the bytes that the GM chose to the text of each Markdown file.
import type * as Fflate from "fflate";
import type { Problem } from "./types.ts";

export type ZipLibrary = Pick<typeof Fflate, "Unzip" | "UnzipInflate" | "unzipSync">;

export interface Bytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Source {
  readonly file: string;
  readonly text: string;
}

/** In bytes, for all the files together. */
export const LIMITS = { files: 50_000_000, text: 5_000_000 };
/** Small enough that no one slice unpacks to much. */
const SLICE = 8192;

/** Nothing is read from any of the files. */
export class TooMuch extends Error {
  readonly problem: Problem;

  constructor(file: string, fault: "tooLarge" | "tooMuchText") {
    super(`${file}: ${fault}`);
    this.problem = { file, fault };
  }
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** macOS puts a twin of each file in a zip, under the same extension. */
const isLitter = (path: string): boolean => /(^|[/\\])(__MACOSX[/\\]|\._)/.test(path);

export const isMarkdown = (path: string): boolean => /\.(md|markdown)$/i.test(path) && !isLitter(path);

/** Throws for the file that passes a limit. It needs only sizes, so nothing has been read yet. */
export function checkSizes(files: readonly { readonly name: string; readonly size: number }[]): void {
  let [all, text] = [0, 0];
  for (const { name, size } of files) {
    all += size;
    if (isMarkdown(name)) text += size;
    if (all > LIMITS.files) throw new TooMuch(name, "tooLarge");
    if (text > LIMITS.text) throw new TooMuch(name, "tooMuchText");
  }
}

/** A zip's own list of sizes may be untrue, so what comes out is counted too. */
function unzip({ name, bytes }: Bytes, room: number, { Unzip, UnzipInflate, unzipSync }: ZipLibrary): Bytes[] {
  const sizes = new Map<string, number>();
  unzipSync(bytes, {
    filter(entry) {
      if (isMarkdown(entry.name)) sizes.set(entry.name, entry.originalSize);
      return false;
    },
  });
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > room) throw new TooMuch(name, "tooMuchText");

  const files: Bytes[] = [];
  let unpacked = 0;
  const stream = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined) return;
    const whole = new Uint8Array(size);
    let filled = 0;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > room) throw new TooMuch(name, "tooMuchText");
      if (filled + chunk.length <= size) whole.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) files.push({ name: entry.name, bytes: whole });
    };
    entry.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE)
    stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  if (files.length !== sizes.size) throw new RangeError("The zip does not hold what it lists.");
  return files;
}

export function unpack(chosen: readonly Bytes[], zip: ZipLibrary): { sources: Source[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const files = chosen.filter(({ name }) => isMarkdown(name));
  for (const each of chosen.filter(({ name }) => !isMarkdown(name) && !isLitter(name))) {
    const file = each.name;
    const room = LIMITS.text - files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    try {
      const inside = isZip(file) ? unzip(each, room, zip) : [];
      if (!inside.length) problems.push({ file, fault: isZip(file) ? "emptyZip" : "notTheBook" });
      for (const one of inside) files.push(one);
    } catch (error) {
      if (error instanceof TooMuch) throw error;
      problems.push({ file, fault: "damagedZip" });
    }
  }
  const sources = files.flatMap(({ name: file, bytes }) => {
    try {
      return { file, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
    } catch {
      problems.push({ file, fault: "notText" });
      return [];
    }
  });
  return { sources, problems };
}
