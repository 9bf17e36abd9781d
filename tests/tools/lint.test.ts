import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/lib/paths.ts";

// The project's own configuration, less the type information that these made-up files cannot have.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

async function broken(filePath, code, ignored = "errantry/cycles") {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId).filter((id) => id !== ignored);
}

test.each([
  ["src/main.ts", "./games/errant/index.ts"],
  ["src/main.ts", "../styles/errantry.scss"],
  ["src/features/api.ts", "../rules/index.ts"],
  ["src/features/api.ts", "../games/assets/index.ts"],
  ["src/games/errant/cards/card.ts", "../roll.ts"],
  ["src/games/errant/roll.ts", "../../rules/errant/check.ts"],
  ["src/games/errant/roll.ts", "../../table/feature.ts"],
  ["src/table/cards/card.ts", "../../rules/stakes.ts"],
  ["src/table/cards/card.ts", "../../foundry/i18n.ts"],
  ["src/rules/index.ts", "./errant/index.ts"],
  ["src/rules/errant/check.ts", "../numbers.ts"],
])("%s may import %s", async (file, path) => {
  expect(await broken(file, `import "${path}";`)).toEqual([]);
});

test.each([
  ["src/features/api.ts", "../main.ts"],
  ["src/games/errant/roll.ts", "../../features/api.ts"],
  ["src/games/errant/roll.ts", "../assets/roll.ts"],
  ["src/games/errant/cards/card.ts", "../../../rules/falchion/check.ts"],
  ["src/games/errant/roll.ts", "../../rules/index.ts"],
  ["src/table/cards/card.ts", "../../games/errant/index.ts"],
  ["src/table/cards/card.ts", "../../rules/assets/pool.ts"],
  ["src/table/cards/card.ts", "../../rules/index.ts"],
  ["src/foundry/i18n.ts", "../table/feature.ts"],
  ["src/rules/stakes.ts", "../foundry/i18n.ts"],
  ["src/rules/stakes.ts", "./errant/check.ts"],
  ["src/rules/errant/check.ts", "../assets/pool.ts"],
  ["src/main.ts", "../playground/protocol.ts"],
  ["src/main.ts", "./utils/misc.ts"],
  ["src/table/feature.ts", "handlebars"],
  ["src/features/book/import.ts", "marked"],
])("%s may not import %s, in any form", async (file, path) => {
  const code = `import "${path}"; export * from "${path}"; export type { A } from "${path}"; await import("${path}");`;
  expect(await broken(file, code)).toEqual(Array(4).fill("errantry/layers"));
});

test("every game's folder is known to the layer rule", async () => {
  const games = readdirSync(join(ROOT, "src/games"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(games).not.toEqual([]);
  for (const { name } of games) {
    expect(await broken("src/table/feature.ts", `import "../rules/${name}/index.ts";`), name).toEqual([
      "errantry/layers",
    ]);
  }
});

test.each([
  ["src/rules/stakes.ts", "game.user", "no-restricted-globals"],
  ["src/rules/stakes.ts", "new Roll('1d6')", "no-restricted-globals"],
  ["src/rules/stakes.ts", "document.title", "no-restricted-globals"],
  ["src/rules/stakes.ts", "Date.now()", "no-restricted-globals"],
  ["src/rules/stakes.ts", "Math.random()", "no-restricted-properties"],
  ["src/table/feature.ts", "Math.random()", "no-restricted-properties"],
  ["src/table/feature.ts", "document.querySelector('a')", "no-restricted-syntax"],
  ["src/table/feature.ts", "window.document.getElementById('a')", "no-restricted-syntax"],
  ["src/table/feature.ts", "target instanceof HTMLInputElement", "no-restricted-syntax"],
  ["src/table/feature.ts", "event instanceof PointerEvent", "no-restricted-syntax"],
  ["src/table/feature.ts", "1 as any", "@typescript-eslint/no-explicit-any"],
  ["playground/protocol.ts", "() => 1", "@typescript-eslint/explicit-function-return-type"],
])("%s may not use %s", async (file, code, rule) => {
  expect(await broken(file, `export const value = ${code};`)).toEqual([rule]);
});

test("a Foundry document may be called document", async () => {
  expect(
    await broken("src/table/feature.ts", "export const name = (document: Actor): string => document.name;"),
  ).toEqual([]);
});

test.each([
  ["src/games/errant/models/gear.ts", "../combat/weapons.ts", ["errantry/cycles"]],
  ["src/table/changes/edits.ts", "../feature.ts", ["errantry/cycles"]],
  ["src/games/errant/combat/weapons.ts", "../models/gear.ts", []],
  ["src/games/errant/combat/weapons.ts", "./attack-card.ts", []],
])("folders may not import each other: %s, %s", async (file, path, expected) => {
  expect(await broken(file, `export type { A } from "${path}";`, "")).toEqual(expected);
});
