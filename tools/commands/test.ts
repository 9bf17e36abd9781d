import { TYPE_LIMIT, TYPE_STEPS, requireNoFailures, runStep, runSteps, type Step } from "../lib/steps.ts";

const CHECKS: Step[] = [
  { name: "format", args: ["node_modules/prettier/bin/prettier.cjs", "--check", "."] },
  ...TYPE_STEPS,
  { name: "lint", args: ["node_modules/eslint/bin/eslint.js", "--max-warnings", "0"], limit: TYPE_LIMIT },
];

async function buildAndTest(): Promise<string[]> {
  if (!(await runStep({ name: "build", args: ["tools/run.js", "build"] }))) return ["build"];
  return runSteps([{ name: "tests", args: ["node_modules/vitest/vitest.mjs", "run"], live: true }]);
}

export default async function test(): Promise<void> {
  requireNoFailures((await Promise.all([runSteps(CHECKS), buildAndTest()])).flat());
  console.log("All checks passed.");
}
