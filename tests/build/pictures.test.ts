import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { allPictures, pathOf } from "../../src/rules/pictures/index.ts";
import { filesIn } from "../../tools/lib/build.ts";
import { documentsOf, readPacks } from "../../tools/lib/packs.ts";
import { SAMPLE_FILE, SYSTEM_DIR } from "../../tools/lib/paths.ts";

const packs = readPacks();
const entries = packs
  .filter(({ type }) => ["Actor", "Item", "Macro"].includes(type))
  .flatMap((pack) => documentsOf(pack, packs));
const files = filesIn(SYSTEM_DIR);
const read = (path) => readFileSync(join(SYSTEM_DIR, path), "utf8");

test("every compendium entry has a picture of ours, and none stands for more than 8", () => {
  expect(entries.filter(({ img }) => !img.startsWith("systems/errantry/pictures/")).map(({ name }) => name)).toEqual(
    [],
  );
  // The same icon in another tint is the same picture.
  const byIcon = {};
  for (const { img, name } of entries) (byIcon[img.split("/").at(-1)] ??= []).push(name);
  expect(Object.entries(byIcon).filter(([, names]) => names.length > 8)).toEqual([]);
});

test("the build holds every picture that is named anywhere, and no other", () => {
  const texts = [
    ...files.filter((path) => /\.(js|css|hbs|json)$/.test(path)).map(read),
    JSON.stringify(packs.map((pack) => documentsOf(pack, packs))),
    readFileSync(SAMPLE_FILE, "utf8"),
    ...allPictures().map(pathOf),
  ];
  const named = texts.flatMap((text) => text.match(/(?<=systems\/errantry\/)pictures\/[\w/.-]+/g) ?? []);
  expect(files.filter((path) => path.startsWith("pictures/"))).toEqual([...new Set(named)].sort());
});

test("each picture states its size, which a token needs, and its licence", () => {
  const isWhole = (path) => /^<svg [^>]*width="\d+" height="\d+"[^>]*><desc>[^<]*CC BY 3\.0/.test(read(path));
  expect(files.filter((path) => path.endsWith(".svg") && !isWhole(path))).toEqual([]);
});
