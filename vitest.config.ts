import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER = ["tests/browser/**/*.test.ts", "tests/playground/ui*.test.ts", "tests/**/*.browser.test.ts"];
const BUILD = ["tests/build/**/*.test.ts"];

// Time limits only catch a hang; a busy machine must not fail a test.
export default defineConfig({
  test: {
    maxWorkers: Math.min(availableParallelism(), 4),
    // Test files share their worker's modules, and so its one browser.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: [...BROWSER, ...BUILD] } },
      { extends: true, test: { name: "build", include: BUILD, exclude: BROWSER } },
      {
        extends: true,
        test: {
          name: "browser",
          include: BROWSER,
          globalSetup: "tests/support/setup.ts",
          expect: { poll: { timeout: 20_000, interval: 25 } },
        },
      },
    ],
  },
});
