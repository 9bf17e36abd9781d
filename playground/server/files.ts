import { readFile } from "node:fs/promises";
import { extname, join, resolve, sep } from "node:path";
import { placeholderIcon } from "./icons.ts";

export interface Reply {
  status: number;
  type: string;
  body: string | Buffer;
}

const TEXT = "text/plain; charset=utf-8";
const SVG = "image/svg+xml";
const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": SVG,
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export function textReply(status: number, body: string): Reply {
  return { status, type: TEXT, body };
}

async function readWithin(directory: string, path: string): Promise<Buffer> {
  const file = join(resolve(directory), decodeURIComponent(path));
  if (!file.startsWith(resolve(directory) + sep)) throw new Error(`${path} is outside ${directory}.`);
  return readFile(file);
}

/** `mounts` maps a URL prefix to a folder; the first that fits is used. */
export async function fileReply(pathname: string, mounts: Record<string, string>): Promise<Reply> {
  const icon = await placeholderIcon(/^\/icons\/svg\/(.+)\.svg$/.exec(pathname)?.[1] ?? "");
  if (icon) return { status: 200, type: SVG, body: icon };
  const path = pathname === "/" ? "/index.html" : pathname;
  const mount = Object.entries(mounts).find(([prefix]) => path.startsWith(prefix));
  const body = mount && (await readWithin(mount[1], path.slice(mount[0].length)).catch(() => undefined));
  if (!body) return textReply(404, `The playground has no ${pathname}.`);
  return { status: 200, type: MEDIA_TYPES[extname(path)] ?? TEXT, body };
}
