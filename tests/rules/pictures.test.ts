import fc from "fast-check";
import { expect, test } from "vitest";
import { ANCESTRIES } from "../../src/rules/errant/ancestry.ts";
import { ARCHETYPES } from "../../src/rules/errant/archetypes.ts";
import { allPictures, pathOf, pictureAfter, pictureFor } from "../../src/rules/pictures/index.ts";
import { KINDS } from "../../src/rules/pictures/kinds.ts";
import { MEANINGS } from "../../src/rules/pictures/shelves.ts";

const subject = (type, name) => ({ documentName: type === "npc" ? "Actor" : "Item", type, name });
const iconOf = (path) => /([\w-]+)\.svg$/.exec(path)[1];

test.each([
  ["case and accents", "errantGear", "CLÁYMORE", "two-handed-sword"],
  ["a plural", "errantGear", "Torches", "torch"],
  ["a plural", "errantGear", "Three knives", "bowie-knife"],
  ["a plural", "npc", "Harpies", "harpy"],
  ["a plural", "npc", "Wolves", "wolf-head"],
  ["a plural", "npc", "Lizard Men", "lizardman"],
  ["a plural with a meaning of its own", "errantGear", "Scales", "scales"],
  ["the last word", "errantGear", "Paper knife", "bowie-knife"],
  ["the longest phrase", "errantGear", "Flask of lantern oil", "round-bottom-flask"],
  ["a price list's order", "npc", "Horse, war", "cavalry"],
  ["the word before “of”", "errantGear", "Ring of the Sword", "diamond-ring"],
  ["a possessive", "errantGear", "Alchemist’s fire", "fire-bottle"],
  ["the creature before its calling", "npc", "Orc Captain", "orc-head"],
  ["a vague word last", "npc", "Rat, giant", "rat"],
  ["a vague creature before its home", "npc", "Hill Giant", "giant"],
  ["a building before its vague stuff", "errantGear", "Stone tower", "stone-tower"],
  ["a vague word alone", "errantGear", "Odd tools", "toolbox"],
  ["the end of a compound", "npc", "Hellhound", "hound"],
  ["the kind", "npcAttack", "Horn", "bull-horns"],
  ["the kind", "errantGear", "Horn", "hunting-horn"],
  ["the type, and no part of a word", "errantGear", "Pageant", "knapsack"],
  ["the type, and no part of a word", "errantGear", "Wandering", "knapsack"],
  ["the type, and not a character's name", "errant", "Wolf", "hooded-figure"],
])("a picture follows %s: %s “%s”", (_rule, type, name, icon) => {
  expect(iconOf(pictureFor(subject(type, name)))).toBe(icon);
});

test("a name that says nothing leaves the picture as it was", () => {
  const after = (name) => iconOf(pictureAfter(subject("errantGear", "Mace"), subject("errantGear", name)));
  expect([after("Old Faithful"), after("Flail")]).toEqual(["flanged-mace", "flail"]);
});

test("Errants of each archetype and ancestry have several portraits, which no other archetype has", () => {
  const names = ["Maud", "Bram", "Tansy", "Osric", "Hob", "Wren", "Edda", "Piers", "Col", "Annis"];
  const all = ARCHETYPES.flatMap((archetype) => {
    const portraits = ANCESTRIES.map((ancestry) =>
      names.map((name) => pictureFor({ ...subject("errant", name), archetype, ancestry })),
    );
    for (const some of portraits) expect(new Set(some).size).toBeGreaterThan(2);
    return [...new Set(portraits.flat().map(iconOf))];
  });
  expect(all).toEqual([...new Set(all)]);
});

test("every phrase can be matched, and means one thing on its shelf", () => {
  expect(MEANINGS.filter(({ phrase }) => !/^[a-z]+( (?!of |with |and )[a-z]+){0,2}$/.test(phrase))).toEqual([]);
  const keys = MEANINGS.map(({ shelf, phrase }) => `${shelf}: ${phrase}`);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("any name of any type gets a picture that the build draws", () => {
  const drawn = new Set(allPictures().map(pathOf));
  const types = fc.constantFrom("unheardOf", ...Object.keys(KINDS));
  const word = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("constructor", ...MEANINGS.map(({ phrase }) => phrase)),
  );
  const isDrawn = (type, words) => drawn.has(pictureFor(subject(type, words.join(" "))));
  fc.assert(fc.property(types, fc.array(word, { maxLength: 4 }), isDrawn), { seed: 1, numRuns: 300 });
});
