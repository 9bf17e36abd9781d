import { dirname, relative, resolve, sep } from "node:path";

/** From the top down. A file may import from its own layer and from those after it. */
const LAYERS = ["main.ts", "features", "games", "table", "foundry", "rules"];

/** It is loaded on use, so packages cost nothing at start-up. Other files may import only their types. */
const LIBRARIES = "src/features/book/libraries.ts";

/**
 * Why one file may not import another, if it may not.
 * @param {string[]} from The importer's path from the project's root, split into its parts.
 * @param {string[]} to The imported path, likewise.
 * @param {string[]} games The games' folder names.
 * @returns {string | undefined}
 */
function objection([, layer = "", folder = ""], [top, toLayer = "", toFolder = ""], games) {
  if (top !== "src") {
    return top === "styles" || top === "templates" ? undefined : `src/ must not import from ${top}.`;
  }
  const stray = [layer, toLayer].find((name) => !LAYERS.includes(name));
  if (stray) return `src/${stray} is in no layer. The layers are ${LAYERS.join(" → ")}.`;
  if (LAYERS.indexOf(toLayer) < LAYERS.indexOf(layer)) {
    return `${layer} must not import from ${toLayer}. Imports point down: ${LAYERS.join(" → ")}.`;
  }

  const spansGames = layer === "main.ts" || layer === "features" || (layer === "rules" && folder === "index.ts");
  if (spansGames || (toLayer !== "games" && toLayer !== "rules")) return undefined;
  if (toFolder === "index.ts") return "rules/index.ts holds every game's rules. Import only the file that you need.";
  if (!games.includes(toFolder)) return undefined;
  if (layer !== "games" && layer !== "rules") return `${layer} must not import any one game's rules.`;
  return folder === toFolder ? undefined : `Only ${toFolder} itself may import ${toLayer}/${toFolder}.`;
}

/**
 * The ESLint rule that holds the imports of src/ to its layers.
 * @param {string} root
 * @param {string[]} games
 * @returns {import("eslint").Rule.RuleModule}
 */
export function layersRule(root, games) {
  /** @type {(path: string) => string[]} */
  const parts = (path) => relative(root, path).split(sep);
  return {
    meta: { type: "problem", schema: [] },
    create(context) {
      /** @type {(node: import("estree").Literal & { parent: { type: string; importKind?: string } }) => void} */
      const check = (node) => {
        const specifier = String(node.value);
        if (specifier.startsWith("fvtt-types")) return;
        const isPackage = !specifier.startsWith(".");
        if (isPackage && (node.parent.importKind === "type" || parts(context.filename).join("/") === LIBRARIES)) return;
        const message = !isPackage
          ? objection(parts(context.filename), parts(resolve(dirname(context.filename), specifier)), games)
          : `The system starts with no packages, so only ${LIBRARIES} may import "${specifier}".`;
        if (message) context.report({ node, message });
      };
      return { "Literal.source": check };
    },
  };
}
