import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";
import { DOM_GLOBALS, FOUNDRY_GLOBALS } from "./tools/lib/globals.js";
import { cyclesRule } from "./tools/lint/cycles.js";
import { layersRule } from "./tools/lint/layers.js";

const GAMES = ["errant", "assets", "falchion"];

// On v14 a sheet can be detached into a window of its own, which has its own document and DOM classes.
const DETACHED = "A detached window has its own";
const RANDOM = { object: "Math", property: "random", message: "Roll dice with Foundry's Roll, outside rules/." };
const LOOKUP = {
  selector:
    "MemberExpression:matches([object.name='document'], [object.property.name='document'])" +
    "[property.name=/^(querySelector|getElements?By|activeElement|getSelection)/]",
  message: `${DETACHED} document. Start from an element or its ownerDocument.`,
};
const DOM_CLASS = {
  selector: "BinaryExpression[operator='instanceof'][right.name=/^((HTML|SVG)\\w*Element|Element|Node|\\w*Event)$/]",
  message: `${DETACHED} DOM classes, so instanceof fails there. Use matches() or check a property.`,
};

export default defineConfig(
  globalIgnores(["dist", ".cache", ".playground"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      // The compiler knows each project's globals, and tests name those of the page.
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["{src,playground,tools}/**/*.ts"],
    ignores: ["tools/{screenshots,bench}/**"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-meaningless-void-operator": "off",
      // The compiler allows no enum here, and the search for one in Foundry's types takes longer than any other rule.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // Foundry's API has methods that must return a promise, and its types are configured by merging into namespaces.
      "@typescript-eslint/require-await": "off",
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["**/*.d.ts"],
    plugins: {
      errantry: { rules: { layers: layersRule(import.meta.dirname, GAMES), cycles: cyclesRule(import.meta.dirname) } },
    },
    rules: {
      "errantry/layers": "error",
      "errantry/cycles": "error",
      "no-restricted-properties": ["error", RANDOM],
      "no-restricted-syntax": ["error", DOM_CLASS, LOOKUP],
      // Foundry's types describe documents and fields through stand-in classes, which this takes for forgeries.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...[...FOUNDRY_GLOBALS, ...DOM_GLOBALS, "globalThis", "Date", "performance", "crypto"].map((name) => ({
          name,
          message: "Rules are pure: no Foundry, DOM, clock or randomness. Pass the value in.",
        })),
      ],
    },
  },
);
