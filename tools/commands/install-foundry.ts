import { buildSystem } from "../lib/build.ts";
import { installCommand } from "../lib/install-command.ts";

export default function installFoundry(args: string[]): Promise<void> {
  return installCommand(args, buildSystem);
}
