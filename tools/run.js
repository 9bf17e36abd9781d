// Runs one of tools/commands/. Plain JavaScript on Node's own modules, because a fresh clone has nothing else.
import process from "node:process";
import { fileURLToPath } from "node:url";
import { installDependencies } from "./lib/dependencies.js";

const [command, ...args] = process.argv.slice(2);
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

try {
  installDependencies(".");
  (await import("tsx/esm/api")).register();
  /** @type {{ default: (args: string[]) => Promise<void> }} */
  const { default: run } = await import(`./commands/${command}.ts`);
  await run(args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
