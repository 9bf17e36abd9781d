import { parseArgs } from "node:util";
import { buildSystem } from "../lib/build.ts";
import { currentHost, findSystemsFolder, installSystem } from "../lib/install.ts";
import { SYSTEM_DIR } from "../lib/paths.ts";

export default async function installFoundry(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { data: { type: "string" } }, allowPositionals: true });
  // An unquoted path arrives split at its spaces, and without its flag if the `--` before it was left out.
  const words = values.data === undefined ? positionals : [values.data, ...positionals];
  const named = words.length > 0 ? words.join(" ") : process.env.npm_config_data;
  const systems = findSystemsFolder(named, currentHost());
  await buildSystem();
  const { target, replaced } = installSystem(SYSTEM_DIR, systems);
  console.log(`Installed Errantry in ${target}${replaced ? `, in place of version ${replaced}` : ""}.`);
  console.log("Restart Foundry, then create a world with Errantry as its game system.");
}
