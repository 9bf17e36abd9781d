// Runs `npm run test:foundry`'s code against a playground whose world is as Foundry makes one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startPlayground, type PlaygroundOptions } from "../../playground/server/index.ts";
import { BARE, SEATS } from "../../playground/server/store.ts";
import { testFoundry } from "../../tools/foundry/command.ts";
import { stepsOf } from "../../tools/foundry/report.ts";
import { builtPlayground } from "../../tools/lib/play.ts";
import { tempFolder } from "./files.ts";

export const GM = SEATS[0].id;

/** What Foundry and Errantry have put in a world that its GM has opened once. */
export const OPENED = {
  ...BARE,
  scenes: [{ _id: "NUEDEFAULTSCENE0", name: "Foundry Virtual Tabletop", active: true }],
  messages: [{ type: "base", author: GM, content: "Getting started", flags: { core: { nue: true } } }],
  settings: [{ key: "core.time", value: "500", user: null }],
};

export async function scratchWorld(options: Partial<PlaygroundOptions> = {}) {
  const server = await startPlayground({ port: 0, ...builtPlayground(), sample: BARE, ...options });
  onTestFinished(() => server.close());
  const out = join(tempFolder(), "report.html");
  return {
    ...{ out, url: server.url, world: server.world },
    page: () => readFileSync(out, "utf8"),

    async run(
      args: string[] = [],
      { password = "", signal = new AbortController().signal, say = (_line: string) => {} } = {},
    ) {
      const report = await testFoundry(["--url", server.url, "--out", out, ...args], { password, signal, say });
      const steps = stepsOf(report);
      const named = (status: string) => steps.filter((step) => step.status === status);
      return { report, steps, passed: named("passed"), failed: named("failed"), skipped: named("skipped") };
    },

    /** Each stored document in a line. */
    holdings(): string[] {
      const lineOf = ({ name, key, value, type, active, flags }) => {
        const own = Object.keys({ ...flags?.errantry, ...flags?.world });
        return [name ?? key ?? type, key !== "errantry.format" && value, active && "(active)", name && own.join()]
          .filter(Boolean)
          .join(" ");
      };
      return Object.values(server.world()).flat().map(lineOf).sort();
    },
  };
}

export const only = (...ids: string[]): string[] => ids.flatMap((id) => ["--only", id]);

/** Steps as a failing test should show them. */
export const told = (steps) => steps.map(({ name, reason }) => `${name}: ${reason}`);
