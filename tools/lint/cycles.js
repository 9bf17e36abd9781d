import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";

/**
 * The two siblings, folders or files, that an import runs between.
 * @param {string} from
 * @param {string} to
 * @returns {[string, string]}
 */
function siblings(from, to) {
  const [one, other] = [from.split(sep), to.split(sep)];
  const depth = one.findIndex((part, index) => part !== other[index]) + 1;
  return [one.slice(0, depth).join(sep), other.slice(0, depth).join(sep)];
}

/**
 * What each folder or file of src/ imports among its siblings, types included.
 * @param {string} root
 * @returns {Map<string, Set<string>>}
 */
function readImports(root) {
  const imports = new Map();
  for (const name of readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".ts")) continue;
    const file = join(root, "src", name);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      const [from, to] = siblings(file, resolve(dirname(file), fileName));
      imports.set(from, (imports.get(from) ?? new Set()).add(to));
    }
  }
  return imports;
}

/**
 * The ESLint rule that keeps a folder from importing, however indirectly, a sibling that imports it.
 * @param {string} root
 * @returns {import("eslint").Rule.RuleModule}
 */
export function cyclesRule(root) {
  /** @type {Map<string, Set<string>> | undefined} */
  let imports;
  return {
    meta: { type: "problem", schema: [] },
    create: (context) => ({
      /** @type {(node: import("estree").Literal) => void} */
      "Literal.source"(node) {
        const [from, to] = siblings(context.filename, resolve(dirname(context.filename), String(node.value)));
        imports ??= readImports(root);
        const routes = new Map([[to, [from, to]]]);
        for (const [place, route] of routes) {
          for (const next of imports.get(place) ?? []) if (!routes.has(next)) routes.set(next, [...route, next]);
        }
        // Files of one folder may name each other's types.
        const circle = routes.get(from)?.map((place) => relative(root, place));
        if (circle?.some((place) => !place.endsWith(".ts")))
          context.report({ node, message: `These folders would import each other: ${circle.join(" → ")}.` });
      },
    }),
  };
}
