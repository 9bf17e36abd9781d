import { expect, test } from "vitest";
import { searchOver } from "../../src/rules/search.ts";

const search = searchOver([
  { name: "Onions, rope of" },
  { name: "Grappling hook", keywords: "rope climbing" },
  { name: "Rope ladder" },
  { name: "Rope, 50 ft" },
  { name: "Épée" },
  { name: "Healer’s kit" },
  { name: "Sleight of hand" },
  { name: "Smørrebrød" },
  { name: "Torch" },
  { name: "Room 100" },
  { name: "Room 1000" },
  { name: "火把" },
]);
const found = (text) => search(text).map(({ name }) => name);

test.for([
  ["EPEE", "Épée"],
  ["tórch", "Torch"],
  ["torches", "Torch"],
  ["smorre", "Smørrebrød"],
  ["hand  sleight", "Sleight of hand"],
  ["kit healers", "Healer’s kit"],
  ["healer's", "Healer’s kit"],
  ["hook climb", "Grappling hook"],
  ["1000", "Room 1000"],
  ["把", "火把"],
])("“%s” finds only %s", ([text, name]) => expect(found(text)).toEqual([name]));

test("the thing itself comes first, and a keyword last", () => {
  expect(found("rope")).toEqual(["Rope, 50 ft", "Rope ladder", "Onions, rope of", "Grappling hook"]);
});

test("every word must be there, and no words list everything", () => {
  expect(found("rope torch")).toEqual([]);
  expect(found("limb")).toEqual([]);
  expect(found(" (.*) ")).toHaveLength(12);
});
