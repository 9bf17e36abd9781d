import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER = ["tests/browser/**/*.test.ts", "tests/playground/ui*.test.ts", "tests/**/*.browser.test.ts"];
const PAGELESS = ["tests/pageless/**/*.test.ts"];
const LAWS = ["tests/laws/**/*.test.ts"];
const BUILD = ["tests/build/**/*.test.ts"];

// A pageless client closes before optimised code would repay its compiling, and the next one needs the same bytecode.
const SHORT_LIVED = ["--no-opt", "--no-flush-bytecode", "--single-threaded-gc", "--max-semi-space-size=64"];

const shared = {
  // Test files share their worker's modules, and so its one browser and its compiled scripts.
  isolate: false,
  // Time limits only catch a hang; a busy machine must not fail a test.
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      { name: "unit", include: ["tests/**/*.test.ts"], exclude: [...BROWSER, ...PAGELESS, ...LAWS, ...BUILD] },
      { name: "pageless", include: PAGELESS, execArgv: SHORT_LIVED },
      // These clients live long enough to repay it.
      { name: "laws", include: LAWS, execArgv: SHORT_LIVED.filter((flag) => flag !== "--no-opt") },
      { name: "build", include: BUILD, exclude: BROWSER },
      {
        name: "browser",
        include: BROWSER,
        globalSetup: "tests/support/setup.ts",
        expect: { poll: { timeout: 20_000, interval: 25 } },
      },
    ].map((project) => ({ test: { ...shared, ...project } })),
  },
});
