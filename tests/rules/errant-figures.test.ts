// The book's lists and the gear's figures, as the rules and the compendia hold them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ANCESTRIES } from "../../src/rules/errant/ancestry.ts";
import { BASIC_FEATS, COMBAT_DIE, FEATS } from "../../src/rules/errant/archetypes.ts";
import { ALIGNMENTS, STARTING_ALIGNMENTS, startingKit } from "../../src/rules/errant/creation.ts";
import { PROFICIENCIES } from "../../src/rules/errant/deviant.ts";

const entries = (pack) => JSON.parse(readFileSync(`packs/${pack}.json`, "utf8")).documents;
const kindsIn = (pack) => entries(pack).map(({ system }) => system.kind);
const gear = entries("errant-gear").map(({ id, name, system }) => ({ id, name, quarters: 4, ...system }));
const tableOf = (items, row) => Object.fromEntries(items.map((item) => [item.name, row(item)]));

test("there are four ancestries, and alignment runs from L3 to C3 but starts within a step of N", () => {
  expect(ANCESTRIES).toEqual(["tough", "arcane", "cunning", "adaptable"]);
  expect(ALIGNMENTS.join(" ")).toBe("L3 L2 L1 N C1 C2 C3");
  expect(STARTING_ALIGNMENTS.join(" ")).toBe("L1 N C1");
});

test("a combat die is a d8, every Violent has three Feats, and the compendium has all thirteen", () => {
  const others = "avenge cleave command exert goad intimidate protect resist strategise surge".split(" ");
  expect([COMBAT_DIE, BASIC_FEATS]).toEqual([8, ["smite", "grit", "dash"]]);
  expect(FEATS).toEqual([...BASIC_FEATS, ...others]);
  expect(kindsIn("errant-feats").sort()).toEqual([...FEATS].sort());
});

test("the compendium has the nine proficiencies", () => {
  const nine = "anatomy awareness engineering fitness lore sleightOfHand speechcraft stealth survival".split(" ");
  expect(PROFICIENCIES).toEqual(nine);
  expect(kindsIn("errant-proficiencies").sort()).toEqual(nine);
});

test("the starting kit, in slots: its bedroll is bulkier than the shop's, and its mess kit smaller", () => {
  const kit = startingKit({ archetype: "occult", extra: "grimoire" }).map((piece) => ({
    ...gear.find(({ id }) => id === piece.id),
    ...piece,
  }));
  expect(tableOf(kit, ({ quarters, quantity = 1 }) => [quantity, quarters / 4])).toEqual({
    Backpack: [1, 0],
    "Weapon, medium": [1, 1],
    Bedroll: [1, 1],
    Torch: [1, 0.5],
    "Rope, 50'": [1, 0.5],
    "Kit, mess": [1, 0.25],
    Tinderbox: [1, 0.25],
    Rations: [1, 0.25],
    Waterskin: [1, 0.25],
    Supply: [4, 0.25],
    Grimoire: [4, 0.25],
  });
  expect(tableOf(gear, ({ quarters }) => quarters / 4)).toMatchObject({ Bedroll: 0.5, "Kit, mess": 0.5, Relic: 1 });
});

test("armour and weapons: pennies, slots, and Blocks or weight", () => {
  const arms = gear.filter(({ kind }) => kind === "armour" || kind === "weapon");
  expect(
    tableOf(arms, ({ price, quarters, blocks, size = "medium" }) => [price, quarters / 4, blocks?.max ?? size]),
  ).toEqual({
    Cowl: [10, 0.5, 1],
    Coif: [150, 1, 2],
    Helmet: [300, 2, 4],
    Gloves: [10, 0.5, 1],
    Gauntlets: [150, 1, 2],
    Jackboots: [10, 0.5, 1],
    Greaves: [150, 1, 2],
    Spaulders: [10, 0.5, 1],
    Pauldrons: [150, 1, 2],
    Gambeson: [150, 1, 2],
    Scale: [300, 2, 4],
    Brigandine: [1000, 3, 6],
    Mail: [2000, 4, 8],
    Plate: [4000, 5, 10],
    "Shield, small": [50, 1, 4],
    "Shield, large": [250, 2, 6],
    "Weapon, light": [25, 0.5, "light"],
    "Weapon, medium": [50, 1, "medium"],
    "Weapon, heavy": [100, 2, "heavy"],
    "Weapon, light, silvered": [100, 0.5, "light"],
    "Weapon, medium, silvered": [200, 1, "medium"],
    "Weapon, heavy, silvered": [400, 2, "heavy"],
    "Barding, gambeson": [600, 4, 2],
    "Barding, scale": [1200, 8, 4],
    "Barding, brigandine": [4000, 12, 6],
    "Barding, mail": [8000, 16, 8],
    "Barding, plate": [16000, 20, 10],
  });
});

test("everything is sold full, and these have more than one point of Depletion or Burn", () => {
  const tracks = gear.flatMap(({ depletion, blocks }) => depletion ?? blocks ?? []);
  expect(tracks.filter(({ value, max }) => value !== max)).toEqual([]);
  const lasting = gear.filter(({ depletion }) => depletion?.max > 1);
  expect(tableOf(lasting, ({ depletion }) => depletion.max)).toEqual({
    "Ammunition and quiver": 2,
    Torch: 2,
    Caltrops: 2,
    Marbles: 2,
    "Flask of lantern oil": 4,
    "Feed, animal": 4,
    Spikes: 4,
  });
});
