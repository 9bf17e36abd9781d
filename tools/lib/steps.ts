import { spawn } from "node:child_process";
import { ROOT } from "./paths.ts";

export interface Step {
  name: string;
  /** A script and its arguments. Node runs it directly, which needs no shell on any system. */
  args: string[];
  /** Stops the step after this many seconds. */
  limit?: number;
  /** Shows the output as it comes. Otherwise it is shown only if the step fails. */
  live?: boolean;
}

/** One mistake in a sheet class can send the compiler round Foundry's types for ever. */
export const TYPE_LIMIT = 600;

export const TYPE_STEPS: Step[] = Object.entries({ system: ".", playground: "playground", tools: "tools" }).map(
  ([name, project]) => ({
    name: `types (${name})`,
    args: ["node_modules/typescript/bin/tsc", "--project", project],
    limit: TYPE_LIMIT,
  }),
);

/** Runs a step, reports it, and resolves to whether it passed. */
export async function runStep({ name, args, limit, live }: Step): Promise<boolean> {
  const started = Date.now();
  const timeout = limit === undefined ? undefined : limit * 1000;
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: live ? "inherit" : "pipe", timeout });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding("utf8").on("data", (text: string) => (output += text));
  const passed = await new Promise<boolean>((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve(code === 0));
  });
  if (child.killed) output += `Stopped at its limit of ${limit} s. See "Types" in docs/development.md.\n`;
  console.log(`${passed ? "✓" : "✗"} ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
  if (!passed && output) console.log(output);
  return passed;
}

/** Runs every step in turn, even after a failure, and resolves to the names of those that failed. */
export async function runSteps(steps: Step[]): Promise<string[]> {
  const failed = [];
  for (const step of steps) if (!(await runStep(step))) failed.push(step.name);
  return failed;
}

export function requireNoFailures(failed: string[]): void {
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(", ")}.`);
}
