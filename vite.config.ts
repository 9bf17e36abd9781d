import { defineConfig, type Plugin, type UserConfig } from "vite";

// The oldest browsers that Foundry v13 supports. An older CSS target would rewrite light-dark() into unset variables.
const BROWSERS = ["chrome123", "firefox127", "safari17.5"];
const common = { target: BROWSERS, cssTarget: BROWSERS, reportCompressedSize: false, copyPublicDir: false };

const checks = { bundlerTimings: false };

/** As a chunk, the libraries would share the bundler's helpers with the system, which would then start as two scripts. */
const librariesApart: Plugin = {
  name: "libraries-apart",
  enforce: "pre",
  resolveId: (id) => (id === "./libraries.ts" ? { id: "./libraries.js", external: true } : null),
};

export const TARGETS = {
  system: {
    plugins: [librariesApart],
    build: {
      ...common,
      outDir: "dist/errantry",
      sourcemap: true,
      lib: { entry: "src/main.ts", formats: ["es"], fileName: "errantry", cssFileName: "errantry" },
      // Foundry stores Roll and sheet classes by name, and names render hooks and errors after classes.
      rolldownOptions: { output: { minify: true, keepNames: true }, checks },
    },
  },
  libraries: {
    build: {
      ...common,
      outDir: "dist/errantry",
      emptyOutDir: false,
      sourcemap: true,
      lib: { entry: "src/features/book/libraries.ts", formats: ["es"], fileName: "libraries" },
      rolldownOptions: { output: { minify: true }, checks },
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
