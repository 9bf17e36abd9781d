import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { filesIn } from "../../tools/lib/build.ts";
import { generatedFiles } from "../../tools/lib/manifest.ts";
import { ROOT, SYSTEM_DIR, SYSTEM_ZIP, readJson } from "../../tools/lib/paths.ts";

const files = filesIn(SYSTEM_DIR);
const manifest = readJson(join(SYSTEM_DIR, "system.json"));

// The names under icons/svg/ that both Foundry v13 and v14 refer to.
const CORE_ICONS =
  `acid anchor angel aura barrel biohazard blind blood book bridge card-hand card-joker castle cave chest
  city coins combat cowled d20-black d20-grey daze deaf degen dice-target door-closed-outline door-locked-outline
  door-open-outline door-secret-outline down downgrade explosion eye falling fire fire-shield frozen hanging-sign hazard
  holy-shield house ice-shield invisible item-bag light light-off lightning mage-shield mole mountain mystery-man net
  oak obelisk padlock paralysis pawprint poison regen ruins silenced skull sleep sound sound-off statue sun sword
  tankard target temple terror tower trap unconscious up upgrade village wall-direction waterfall windmill wing wingfoot`
    .split(/\s+/)
    .map((name) => `icons/svg/${name}.svg`);

test("the zip holds exactly the installable folder's files", () => {
  const zipped = unzipSync(readFileSync(SYSTEM_ZIP));
  expect(Object.keys(zipped).sort()).toEqual(files);
  expect(files.filter((path) => !readFileSync(join(SYSTEM_DIR, path)).equals(zipped[path]))).toEqual([]);
});

test("the folder has every file that the manifest names, every template and the notices, but no template.json", () => {
  const named = [
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
  ];
  const templates = filesIn(join(ROOT, "templates")).map((path) => `templates/${path}`);
  expect(files).toEqual(
    expect.arrayContaining([...named, ...templates, manifest.license, "NOTICE.md", "errantry.js.map"]),
  );
  expect(files).not.toContain("template.json");
});

test("the manifest is for v13 and v14, at the package's version, and claims no verified build", () => {
  expect(manifest).toMatchObject({ id: "errantry", version: readJson(join(ROOT, "package.json")).version });
  expect(manifest.compatibility).toEqual({ minimum: "13.347", maximum: "14" });
});

test("the manifest declares the six actor types, and every subtype has a label", () => {
  const actors = ["errant", "npc", "runner", "location", "drifter", "creature"];
  expect(Object.keys(manifest.documentTypes.Actor)).toEqual(expect.arrayContaining(actors));
  const strings = readJson(join(SYSTEM_DIR, "lang/en.json"));
  for (const [name, subtypes] of Object.entries(manifest.documentTypes)) {
    for (const type of Object.keys(subtypes)) expect(strings).toHaveProperty(["TYPES", name, type], expect.any(String));
  }
});

test.each(["system.json", "template.json"])("the checked-in %s matches the data models", async (name) => {
  expect(readJson(join(ROOT, name)), "Run `npm run generate`").toEqual((await generatedFiles())[name]);
});

test("only icons that both generations of Foundry have are used", () => {
  const texts = files
    .filter((path) => /\.(js|css|hbs|json)$/.test(path))
    .map((path) => readFileSync(join(SYSTEM_DIR, path), "utf8"));
  const used = texts.flatMap((text) => text.match(/(?<!errantry\/[\w/]*)\bicons\/[\w./${}-]+/g) ?? []);
  expect(used).toContain("icons/svg/mystery-man.svg");
  // The bare folder is how the system tells a default icon from a portrait.
  expect(used.filter((path) => path !== "icons/svg/" && !CORE_ICONS.includes(path))).toEqual([]);
});
