import { readFile } from "node:fs/promises";
import { extname, join, resolve, sep } from "node:path";
import { placeholderIcon } from "./icons.ts";

export interface Reply {
  status: number;
  type: string;
  body: string | Buffer;
  /** Where a redirect leads. */
  location?: string;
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

/** `mounts` maps a URL prefix to a folder; the first that fits is used. */
export function fileAt(path: string, mounts: Record<string, string>): string {
  const [prefix, folder] = Object.entries(mounts).find(([each]) => path.startsWith(each)) ?? [];
  if (!prefix || !folder) throw new Error(`No folder holds ${path}.`);
  const file = join(resolve(folder), decodeURIComponent(path.slice(prefix.length)));
  if (!file.startsWith(resolve(folder) + sep)) throw new Error(`${path} is outside ${folder}.`);
  return file;
}

async function readAt(path: string, mounts: Record<string, string>): Promise<Buffer> {
  return readFile(fileAt(path, mounts));
}

export async function fileReply(pathname: string, mounts: Record<string, string>): Promise<Reply> {
  const icon = await placeholderIcon(/^\/icons\/svg\/(.+)\.svg$/.exec(pathname)?.[1] ?? "");
  if (icon) return { status: 200, type: SVG, body: icon };
  const path = ["/", "/game"].includes(pathname) ? "/index.html" : pathname;
  const body = await readAt(path, mounts).catch(() => undefined);
  if (!body) return textReply(404, `The playground has no ${pathname}.`);
  return { status: 200, type: MEDIA_TYPES[extname(path)] ?? TEXT, body };
}
