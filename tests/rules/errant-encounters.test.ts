import { expect, test } from "vitest";
import {
  alignmentReaction,
  encounterDistance,
  findCreature,
  judgeSurprise,
  readCount,
  readCreatures,
} from "../../src/rules/errant/encounters.ts";

const FACES = [1, 2, 3, 4, 5, 6];

test("distance is ten times a d6", () => {
  expect(FACES.map(encounterDistance)).toEqual([10, 20, 30, 40, 50, 60]);
  expect(() => encounterDistance(7)).toThrow(/die/);
});

test.each([
  [{}, ["foes", "foes", null, null, "company", "company"]],
  [{ bright: true }, ["foes", "foes", null, null, null, null]],
  [{ stealth: 4 }, ["foes", "foes", "foes", "foes", "company", "company"]],
  [{ stealth: 0 }, [null, null, null, null, "company", "company"]],
])("surprise with %j", (given, sides) => {
  expect(FACES.map((die) => judgeSurprise({ die, ...given }))).toEqual(sides);
});

test.each([
  ["Chaotic", ["N", "C2", "L1"], 2],
  ["Lawful", ["N", "C2", "L1"], -2],
  ["lawful", ["L3", "C2"], 3],
  ["Lawful", ["L1", "C1"], -1],
  ["Chaotic", ["L1", "C1"], -1],
  ["Neutral", ["L3"], 0],
  ["Any", ["C3"], 0],
  ["Chaotic", ["N"], 0],
  ["Chaotic", [], 0],
])("a %s creature meets %j at %i", (creature, members, modifier) => {
  expect(alignmentReaction(creature, members)).toBe(modifier);
});

test.each([
  ["2d6 wolves", "wolves", "2d6"],
  ["D4 ogres, arguing", "ogres", "1d4"],
  ["1d6 + 1 bandits", "bandits", "1d6+1"],
  ["d6-1 rats", "rats", "1d6-1"],
  ["2D6 × 10 pilgrims on the road", "pilgrims", "2d6*10"],
  ["(2d4) gnolls", "gnolls", "2d4"],
  ["3 wolves", "wolves", "3"],
  ["3x wolves", "wolves", "3"],
  ["Three dire wolves. They are starving.", "dire wolves", "3"],
  ["2-8 wolves", "wolves", "2d4"],
  ["1–6 wolves", "wolves", "1d6"],
  ["2 to 7 wolves", "wolves", "1d6+1"],
  ["A pack of 2d6 wolves", "wolves", "2d6"],
  ["A small band of d4 halflings", "halflings", "1d4"],
  ["A pack of wolves", "wolves", null],
  ["A pair of gosbears", "gosbears", "2"],
  ["A dozen goblins", "goblins", "12"],
  ["A lone wolf", "wolf", "1"],
  ["An ogre", "ogre", "1"],
  ["A goblin king", "goblin king", "1"],
  ["A man of the cloth", "man of the cloth", "1"],
  ["Wolves (2d6)", "Wolves", "2d6"],
  ["Wolves [2-12], hunting", "Wolves", "2d6"],
  ["Wolves, 2d6", "Wolves", "2d6"],
  ["Wolves - 1d4+1", "Wolves", "1d4+1"],
  ["Wolves 2d6", "Wolves", "2d6"],
  ["Wolves x3", "Wolves", "3"],
  ["Wolf: 2d6 of them, hunting", "Wolf", "2d6"],
  ["Wolves. No. appearing: 3d6", "Wolves", "3d6"],
  ["A wolf pack. Number: 3d6", "wolf pack", "3d6"],
  ["2 wolves; there is no 3rd", "wolves", "2"],
  ["2 wolves at number 12", "wolves", "2"],
  ["Wolves", "Wolves", null],
  ["Will-o'-wisps", "Will-o'-wisps", null],
  ["One-eyed giants", "One-eyed giants", null],
  ["Tentacled horror", "Tentacled horror", null],
  ["Ogre (2d6 damage)", "Ogre", null],
  ["Goblins carrying 3d6 pennies", "Goblins", null],
  ["Goblins, 30 feet up a tree", "Goblins", null],
  ["Wolf: 3 days starved", "Wolf", null],
  ["2d6", "", "2d6"],
  ["", "", null],
])("%j is %j, %j", (text, name, count) => {
  expect(readCreatures(text)[0]).toEqual({ name, count });
});

test("several kinds are read apart", () => {
  expect(readCreatures("2d4 goblins led by a gnoll and 1d3 wolves")).toEqual([
    { name: "goblins", count: "2d4" },
    { name: "gnoll", count: "1" },
    { name: "wolves", count: "1d3" },
  ]);
  expect(readCreatures("A pedlar with 3d6 pennies")).toEqual([{ name: "pedlar", count: "1" }]);
});

test("a count is dice, a span, a number or a word, and nothing else", () => {
  expect(["d8", "3–18", "0-3", "7", "Two"].map(readCount)).toEqual(["1d8", "3d6", "1d4-1", "7", "2"]);
  expect(["", "many", "1d0", "2d6 wolves", "1000", "constructor"].map(readCount)).toEqual(Array(6).fill(null));
});

test.each([
  ["wolves", "Wolf"],
  ["hungry dire wolves", "Dire Wolf"],
  ["harpies", "Harpy"],
  ["zombies", "Zombie"],
  ["GELATINOUS CUBES", "Gelatinous Cube"],
  ["watchmen", "Watchman"],
  ["geese", "Goose"],
  ["remorhazes", "Remorhaz"],
  ["werewolves", undefined],
  ["", undefined],
])("%j finds %j", (words, name) => {
  const known = ["?", "Wolf", "Dire Wolf", "Harpy", "Zombie", "Gelatinous Cube", "Watchman", "Goose", "Remorhaz"];
  expect(
    findCreature(
      words,
      known.map((each) => ({ name: each })),
    )?.name,
  ).toBe(name);
});
