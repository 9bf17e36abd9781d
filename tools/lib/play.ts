import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startPlayground, type PlaygroundOptions } from "../../playground/server/index.ts";
import { CLIENT_DIR, SAMPLE_FILE, SYSTEM_DIR, readJson } from "./paths.ts";

// Foundry itself listens on 30000.
const DEFAULT_PORT = "30100";
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { win32: "explorer", darwin: "open" };

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`--port must be a whole number from 0 to 65535, not "${text}".`);
}

function openInBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened; open that address yourself."))
    .unref();
}

export function builtPlayground(): Pick<Required<PlaygroundOptions>, "systemDir" | "clientDir" | "sample"> {
  return { systemDir: SYSTEM_DIR, clientDir: CLIENT_DIR, sample: readJson(SAMPLE_FILE) };
}

/** Serves the playground. `prepare` runs once the arguments are known to be good. */
export async function play(args: string[], prepare?: () => Promise<void>): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: DEFAULT_PORT },
      "no-open": { type: "boolean", default: false },
      fresh: { type: "boolean", default: false },
      empty: { type: "boolean", default: false },
      bare: { type: "boolean", default: false },
      module: { type: "string", multiple: true },
    },
  });
  const port = parsePort(values.port);
  if (values.fresh && values.empty) throw new Error("Choose --fresh for a new sample world or --empty, not both.");
  if (values.bare && (values.fresh || values.empty))
    throw new Error("--bare starts a world of its own kind, so give it alone.");
  await prepare?.();
  const built = builtPlayground();
  const worldFile = resolve(".playground", "world.json");

  const playground = await startPlayground({
    port,
    ...built,
    // With no format stored, this is the world's first launch, and the GM gets the welcome card.
    sample: { ...built.sample, settings: [] },
    worldFile,
    modules: values.module,
    ...(values.fresh && { start: "sample" }),
    ...(values.empty && { start: "empty" }),
    ...(values.bare && { start: "bare" }),
    onSetAside: (file) => console.log(`The last world is set aside as ${file}. To go back, rename that world.json.`),
  }).catch((cause: unknown) => {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is in use. Choose another, such as --port ${port + 1}.`, { cause });
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void playground.close());

  console.log(`The playground is at ${playground.url} (Ctrl+C stops it). Its world is kept in ${worldFile}.`);
  if (!values["no-open"]) openInBrowser(playground.url);
}
