import { expect, test } from "vitest";
import { readModules } from "../../playground/server/modules.ts";
import { tempFolder } from "../support/files.ts";

const GOOD = { id: "extra", title: "Extra" };
const folderOf = (manifest) => tempFolder({ "module.json": JSON.stringify(manifest) });

test.each([
  [null, /needs an "id"/],
  [{ ...GOOD, id: "two words" }, /needs an "id"/],
  [{ id: "extra" }, /needs a "title"/],
  [{ ...GOOD, esmodules: "main.js" }, /"esmodules" in .*module\.json must be a list/],
  [{ ...GOOD, scripts: ["old.js"] }, /does not support a module's "scripts"/],
])("the manifest %j is refused", (manifest, reason) => {
  expect(() => readModules([folderOf(manifest)])).toThrow(reason);
});

test("a folder with no manifest, and two modules with one id, are refused", () => {
  expect(() => readModules([tempFolder()])).toThrow(/Cannot read .*module\.json/);
  expect(() => readModules([folderOf(GOOD), folderOf({ ...GOOD, packs: [] })])).toThrow(/both have the id "extra"/);
});
