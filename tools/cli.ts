#!/usr/bin/env node
// The package's `errantry` command. It runs what the build wrote, so it needs no development tools.
import { installCommand } from "./lib/install-command.ts";
import { play } from "./lib/play.ts";

const USAGE = `Usage:
  errantry install [--data DIR]  Copy the system into Foundry's data folder.
  errantry play [options]        Try it in the playground, which needs no Foundry.
    --port N      Listen on this port, and not 30100.
    --no-open     Open no browser window.
    --fresh       Start a new sample world. The last world is set aside, not deleted.
    --empty       Start an empty world, likewise.
    --bare        Start a world with only a Gamemaster, as Foundry does.
    --module DIR  Load the module in this folder. May be repeated.`;

const [command = "help", ...args] = process.argv.slice(2);

try {
  if ([command, ...args].some((word) => word === "--help" || word === "-h") || command === "help") console.log(USAGE);
  else if (command === "install") await installCommand(args);
  else if (command === "play") await play(args);
  else throw new Error(`There is no command "${command}".\n${USAGE}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
