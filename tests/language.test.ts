import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../tools/lib/build.ts";
import { ROOT, readJson } from "../tools/lib/paths.ts";
import { auditLanguage, keysOf } from "./support/language.ts";

const textsIn = (folder) => filesIn(join(ROOT, folder)).map((path) => readFileSync(join(ROOT, folder, path), "utf8"));

test("no language key is missing or unused", () => {
  const { ERRANTRY } = readJson(join(ROOT, "lang", "en.json"));
  expect(auditLanguage(ERRANTRY, textsIn("src"), textsIn("templates"))).toEqual({ missing: [], unused: [] });
});

test("the audit finds both faults, in code and in templates", () => {
  const strings = { Card: { roll: "", stale: "", dice: { one: "", other: "" } }, Step: { dire: "", gone: "" } };
  const code = 't(ok ? "Card.roll" : "Crad.roll"); plural("Card.dice", 2); ["dire"].map((id) => t(`Step.${id}`));';
  expect(auditLanguage(strings, [code], ['{{localize "ERRANTRY.Card.lost"}}'])).toEqual({
    missing: ["Crad.roll", "Card.lost"],
    unused: ["Card.stale", "Step.gone"],
  });
});

test("no template has words of its own", () => {
  const words = textsIn("templates").flatMap((html) => {
    const markup = html.replace(/\{\{!--[^]*?--\}\}|\{\{[^]*?\}\}\}?/g, "");
    const labels = markup.match(/(?<=\b(?:aria-label|title|alt|placeholder|data-tooltip[\w-]*)=")[^"]*/g) ?? [];
    return [markup.replace(/<[^>]*>|&\w+;/g, " "), ...labels].join(" ").match(/\p{L}{2,}/gu) ?? [];
  });
  expect(words).toEqual([]);
});

/** The keys, or their beginnings, in which `{name}` is an item's. */
const ABOUT_ITEMS =
  /^(Gear|Stack|Narrative)\.|^Combat\.(destroyed|wears|depletes|blocked)|^Inventory\.(leftBehind|tooFewBlocks)|^Sorcery\.(\w+Unstable|unprepared|noneStable)|^Rest\.kitUsed|^Changes\.spentByHand/;

test("no verb agrees with an item's name, which may be Rope or Rations", () => {
  const { ERRANTRY } = readJson(join(ROOT, "lang", "en.json"));
  const texts = keysOf(ERRANTRY)
    .filter((key) => ABOUT_ITEMS.test(key))
    .map((key) => key.split(".").reduce((group, part) => group[part], ERRANTRY));
  expect(texts).toContain("{name} depleted to {left}.");
  expect(texts.filter((text) => /\{name\} (\w+s|are|were|have|do)\b/.test(text))).toEqual([]);
});
