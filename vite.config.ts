import { defineConfig, type UserConfig } from "vite";

// The oldest browsers that Foundry v13 supports. An older CSS target would rewrite light-dark() into unset variables.
const BROWSERS = ["chrome123", "firefox127", "safari17.5"];
const common = { target: BROWSERS, cssTarget: BROWSERS, reportCompressedSize: false, copyPublicDir: false };

const checks = { bundlerTimings: false };

export const TARGETS = {
  system: {
    build: {
      ...common,
      outDir: "dist/errantry",
      sourcemap: true,
      lib: { entry: "src/main.ts", formats: ["es"], fileName: "errantry", cssFileName: "errantry" },
      // Foundry stores Roll and sheet classes by name, and names render hooks and errors after classes.
      rolldownOptions: { output: { minify: true, keepNames: true }, checks },
    },
  },
  rules: {
    build: {
      ...common,
      outDir: "dist",
      emptyOutDir: false,
      minify: false,
      lib: { entry: "src/rules/index.ts", formats: ["es"], fileName: "rules" },
    },
  },
  cli: {
    build: {
      ssr: true,
      // Two folders deep, like tools/lib/, so that paths.ts finds the package's root from either.
      outDir: "dist/cli",
      copyPublicDir: false,
      rolldownOptions: { input: { errantry: "tools/cli.ts" }, checks },
    },
  },
  playground: {
    root: "playground",
    build: {
      ...common,
      outDir: "../dist/playground",
      emptyOutDir: true,
      copyPublicDir: true,
      sourcemap: true,
      chunkSizeWarningLimit: 2000,
      // Documents and rolls are found by their class names.
      rolldownOptions: { output: { keepNames: true }, checks },
    },
  },
} satisfies Record<string, UserConfig>;

/** `vite build --mode playground` builds one target alone; `npm run build` builds them all and packs the system. */
export default defineConfig(({ mode }) => (mode === "rules" || mode === "playground" ? TARGETS[mode] : TARGETS.system));
