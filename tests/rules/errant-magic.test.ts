import { expect, test } from "vitest";
import { GENERAL_WOES } from "../../src/rules/errant/miracles.ts";
import { ESSENCES, sorceryReach, SPHERES } from "../../src/rules/errant/sorcery.ts";
import { readPacks } from "../../tools/lib/packs.ts";

const pack = (name) => readPacks().find((each) => each.name === name).documents;
const facesOf = (table, id) => table.flatMap((each, index) => (each === id ? index + 1 : []));

test("essences fill a d50 and spheres a d12, as in the book's examples", () => {
  expect([ESSENCES.length, new Set(ESSENCES).size, SPHERES.length, new Set(SPHERES).size]).toEqual([50, 50, 12, 12]);
  const essences = ["protect", "control", "command", "transfer", "restrict", "communicate", "complete", "harm"];
  expect(essences.flatMap((id) => facesOf(ESSENCES, id))).toEqual([1, 3, 10, 16, 20, 30, 40, 50]);
  expect(["magic", "elements", "biota"].flatMap((id) => facesOf(SPHERES, id))).toEqual([1, 7, 12]);
});

test.each([
  [1, { range: 20, area: 10, targets: 1, damage: 1, healing: 1 }],
  [3, { range: 60, area: 30, targets: 3, damage: 3, healing: 1 }],
  [4, { range: 80, area: 40, targets: 4, damage: 4, healing: 2 }],
  [9, { range: 180, area: 90, targets: 9, damage: 9, healing: 4 }],
])("a Sorcery's reach at Renown %i", (renown, reach) => {
  expect(sorceryReach(renown)).toEqual(reach);
});

test("the general table of woe", () => {
  expect(Object.fromEntries(GENERAL_WOES.map((kind) => [kind, facesOf(GENERAL_WOES, kind)]))).toEqual({
    ...{ damage: [1, 7, 9], debility: [2, 5], change: [3, 11], lasting: [4, 6, 8, 10, 15, 16], task: [12] },
    ...{ loss: [13], great: [14], spread: [17], worsening: [18], doom: [19], death: [20] },
  });
});

test("each of our Grimoires is whole, and has a Sorcery ready", () => {
  const grimoires = pack("errant-grimoires");
  expect(grimoires.length).toBeGreaterThanOrEqual(20);
  for (const { id, system } of grimoires) {
    const { condition, themes, miscasts } = system.grimoire;
    expect([condition, ...themes.split(", "), ...Object.values(miscasts)].filter(Boolean), id).toHaveLength(7);
    const sorcery = pack("errant-powers").find((each) => each.id === id);
    expect(ESSENCES, id).toContain(sorcery.system.essence);
    expect(SPHERES, id).toContain(sorcery.system.sphere);
  }
});

test("each of our Covenants has two blessings, five doctrines and twenty woes", () => {
  const counts = ({ system }) => ["blessings", "doctrines", "woes"].map((key) => Object.values(system[key]).length);
  expect(pack("errant-covenants").map(counts)).toEqual([
    [2, 5, 20],
    [2, 5, 20],
  ]);
});
