// A process compiles each script and template once, and every client runs that same code in a context of its own.
import { join } from "node:path";
import { Script } from "node:vm";
import Handlebars from "handlebars";
import { build } from "vite";
import { ROOT } from "../../../tools/lib/paths.ts";

export function remembered<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

/** A module and all that it imports, as one script. Node runs modules in a context only behind a flag. */
export const scriptOf = remembered(async (entry) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: ["iife"], name: "exported" },
      rolldownOptions: { output: { strict: true, keepNames: entry === CLIENT } },
    },
  });
  // What is left to import is named by an address, which the client's `importScript` looks up.
  return new Script(output[0].code.replaceAll(/\bimport\(/g, "importScript("), { filename: `${entry} (bundled)` });
});

export const CLIENT = join(ROOT, "playground", "client", "main.ts");

/** Takes the JSON of the arguments of `Handlebars.compile`. */
export const templateOf = remembered(
  (json) => new Script(`Handlebars.template(${Handlebars.precompile(...JSON.parse(json))})`),
);

/** What every supported browser has and Node 20 lacks. */
export const NEWER_BUILT_INS = new Script(`
  Promise.withResolvers ??= () => {
    const parts = {};
    parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
    return parts;
  };
  Map.groupBy ??= (items, keyOf) => {
    const groups = new Map();
    [...items].forEach((item, index) => {
      const key = keyOf(item, index);
      if (groups.has(key)) groups.get(key).push(item);
      else groups.set(key, [item]);
    });
    return groups;
  };
  Object.groupBy ??= (items, keyOf) =>
    Object.setPrototypeOf(Object.fromEntries(Map.groupBy(items, (...each) => String(keyOf(...each)))), null);
  Set.prototype.union ??= function (other) { return new Set([...this, ...other.keys()]); };
  Set.prototype.intersection ??= function (other) { return new Set([...this].filter((each) => other.has(each))); };
  Set.prototype.difference ??= function (other) { return new Set([...this].filter((each) => !other.has(each))); };
  Set.prototype.isSubsetOf ??= function (other) { return [...this].every((each) => other.has(each)); };
`);
