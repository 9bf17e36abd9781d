import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, mergeConfig, parseAst } from "vite";
import { expect, test } from "vitest";
import { filesIn } from "../../tools/lib/build.ts";
import { ROOT, SYSTEM_DIR, readJson } from "../../tools/lib/paths.ts";
import { TARGETS } from "../../vite.config.ts";
import { nodesIn } from "../support/language.ts";

const scripts = filesIn(SYSTEM_DIR).filter((path) => path.endsWith(".js"));
const importsOf = (script) =>
  nodesIn(parseAst(readFileSync(join(SYSTEM_DIR, script), "utf8")))
    .map(({ type }) => type)
    .filter((type) => /^Import(Declaration|Expression)$/.test(type));
const sourcesOf = (script) => readJson(join(SYSTEM_DIR, `${script}.map`)).sources;

test("the system starts as one script, which holds only the project's own code", () => {
  expect(scripts).toEqual(["errantry.js", "libraries.js"]);
  expect(importsOf("errantry.js")).toEqual(["ImportExpression"]);
  const sources = sourcesOf("errantry.js");
  expect(sources).toContain("../../src/main.ts");
  expect(sources.filter((path) => !/^(\.\.\/)+(src|templates|styles)\//.test(path))).toEqual([]);
});

test("the libraries that are loaded on use import nothing, and each is credited", () => {
  expect(importsOf("libraries.js")).toEqual([]);
  const packages = new Set(sourcesOf("libraries.js").flatMap((path) => /node_modules\/([^/]+)/.exec(path)?.[1] ?? []));
  expect([...packages].sort()).toEqual(["fflate", "marked"]);
  for (const name of packages) expect(readFileSync(join(SYSTEM_DIR, "NOTICE.md"), "utf8")).toContain(`[${name}]`);
});

test("no modules import each other in a circle", async () => {
  const cycles = [];
  const onLog = (_level, { code, message }) => code === "CIRCULAR_DEPENDENCY" && cycles.push(message);
  const check = { build: { write: false, rolldownOptions: { checks: { circularDependency: true }, onLog } } };
  await build({ ...mergeConfig(TARGETS.system, check), root: ROOT, configFile: false, logLevel: "silent" });
  expect(cycles).toEqual([]);
});

test("errantry/rules imports in plain Node, and has types", () => {
  const script = `import { errant } from "errantry/rules"; console.log(String(errant.checkOdds({ attribute: 14, dv: 4 })));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(output.trim()).toBe("0.5");
  expect(existsSync(join(ROOT, readJson(join(ROOT, "package.json")).exports["./rules"].types))).toBe(true);
});
