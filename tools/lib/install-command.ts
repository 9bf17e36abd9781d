import { parseArgs } from "node:util";
import { currentHost, findSystemsFolder, installSystem } from "./install.ts";
import { SYSTEM_DIR } from "./paths.ts";

/** Copies the built system into Foundry. `prepare` runs once its folder has been found. */
export async function installCommand(args: string[], prepare?: () => Promise<void>): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { data: { type: "string" } }, allowPositionals: true });
  // An unquoted path arrives split at its spaces, and without its flag if the `--` before it was left out.
  const words = values.data === undefined ? positionals : [values.data, ...positionals];
  const named = words.length > 0 ? words.join(" ") : process.env.npm_config_data;
  const systems = findSystemsFolder(named, currentHost());
  await prepare?.();
  const { target, replaced } = installSystem(SYSTEM_DIR, systems);
  console.log(`Installed Errantry in ${target}${replaced ? `, in place of version ${replaced}` : ""}.`);
  console.log("Restart Foundry, then create a world with Errantry as its game system.");
}
