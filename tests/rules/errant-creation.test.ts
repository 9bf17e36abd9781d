import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isRecognised, xpForLoss } from "../../src/rules/errant/advancement.ts";
import { attributeFrom, extraLanguages, startingKit, swapAttributes } from "../../src/rules/errant/creation.ts";
import { loadOf, overfullPlaces } from "../../src/rules/errant/inventory.ts";

const { documents } = JSON.parse(readFileSync("packs/errant-gear.json", "utf8"));

const packed = (kit) =>
  startingKit(kit).map(({ id, ...changes }) => ({
    ...{ quarters: 4, place: "pack" },
    ...documents.find((entry) => entry.id === id).system,
    ...changes,
  }));

test("each penny wasted or lost is one XP", () => {
  expect([0, 1, 2000].map(xpForLoss)).toEqual([0, 1, 2000]);
  expect(() => xpForLoss(-1)).toThrow(/^pennies/);
});

test("an attribute is 4d4, and two may be swapped", () => {
  expect(attributeFrom([1, 2, 3, 4])).toBe(10);
  expect(() => attributeFrom([1, 2, 3, 5])).toThrow(/^faces/);
  const swapped = swapAttributes({ phys: 4, skill: 8, mind: 12, pres: 16 }, "phys", "pres");
  expect(swapped).toEqual({ phys: 16, skill: 8, mind: 12, pres: 4 });
});

test("each point of mind above 10 is a language", () => {
  expect([7, 10, 13].map(extraLanguages)).toEqual([0, 0, 3]);
});

test.each([
  ["violent", "weaponHeavy", 2],
  ["violent", "shieldSmall", 1],
  ["violent", "shieldLarge", 2],
  ["deviant", "burglarsTools", 1],
  ["deviant", "alchemistsKit", 1],
  ["occult", "grimoire", 1],
  ["zealot", "relic", 1],
])("the kit fills 5 slots, and a %s's %s adds %i", (archetype, extra, slots) => {
  const items = packed({ archetype, extra });
  expect(loadOf({ items }).packOn).toBe(5 + slots);
  expect(overfullPlaces(items)).toEqual([]);
  expect(loadOf({ items: packed({ archetype, extra, missile: true }) }).packOn).toBe(6 + slots);
});

test("an archetype cannot take another's kit", () => {
  expect(() => startingKit({ archetype: "occult", extra: "weaponHeavy" })).toThrow(/^extra /);
});

test("someone has heard of an Errant on a d10 at or under their Renown", () => {
  expect([3, 4].map((die) => isRecognised({ renown: 3, die }))).toEqual([true, false]);
});
