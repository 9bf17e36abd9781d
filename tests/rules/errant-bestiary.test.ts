import { expect, test } from "vitest";
import { readCount } from "../../src/rules/errant/encounters.ts";
import { readDamage } from "../../src/rules/errant/ladder.ts";
import { readPacks } from "../../tools/lib/packs.ts";

const { documents } = readPacks().find(({ name }) => name === "errant-npcs");
const attacksOf = ({ items }) => items.filter(({ type }) => type === "npcAttack").map(({ system }) => system);

/** Threat, HP, movement dice, Morale, Alignment and attacks. */
const SRD = {
  Goblin: [1, 6, 1, 7, "Chaotic", "1×1d6"],
  Gnoll: [2, 14, 1, 8, "Chaotic", "1×2d4 1×2d6"],
  Veteran: [3, 24, 1, 9, "Any", "2×1d8"],
  "Gelatinous Cube": [4, 20, 1, 12, "Neutral", "1×2d4"],
  Cockatrice: [5, 30, 1, 7, "Neutral", "1×1d6"],
  Gosbear: [6, 42, 2, 10, "Chaotic", "2×1d8 1×1d8"],
  Remorhaz: [7, 56, 2, 10, "Neutral", "1×6d6"],
  Brainsquatter: [8, 56, 2, 11, "Neutral", "4×1d4"],
  "Hell Knight": [9, 72, 2, 12, "Chaotic", "4×1d10"],
  Dragon: [10, 100, 1, 10, "Chaotic", "2×1d8 1×4d8 1×3d8"],
};

test.each(Object.entries(SRD))("the %s has the SRD's figures", (name, figures) => {
  const creature = documents.find((each) => each.name === name);
  const { threat, hp, movement, morale, alignment } = creature.system;
  const attacks = attacksOf(creature).map(({ count = 1, formula }) => `${count}×${formula}`);
  expect([threat, hp.max, movement, morale, alignment, attacks.join(" ")]).toEqual(figures);
});

test("twenty more cover every Threat", () => {
  const own = documents.filter(({ name }) => !(name in SRD));
  expect(own.length).toBeGreaterThanOrEqual(20);
  expect([...new Set(own.map(({ system }) => system.threat))]).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test("each can be met, tracked and fought", () => {
  const isReady = (each) =>
    readCount(each.system.appearing) && each.system.sign && attacksOf(each).every(({ formula }) => readDamage(formula));
  expect(documents.filter((each) => !isReady(each)).map(({ name }) => name)).toEqual([]);
});
