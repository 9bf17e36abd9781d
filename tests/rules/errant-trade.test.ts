import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeAttack } from "../../src/rules/errant/attack.ts";
import { inPennies } from "../../src/rules/errant/money.ts";
import { availability, canTrade, inMake, resale, splitCoins } from "../../src/rules/errant/trade.ts";

const FIVE = [1, 2, 3, 4, 5];

test("Rarity 3 is traded in towns and up, and a factor reaches it from a village", () => {
  expect(FIVE.filter((tier) => canTrade({ tier, rarity: 3 }))).toEqual([3, 4, 5]);
  expect(FIVE.filter((tier) => canTrade({ tier, rarity: 3, factor: true }))).toEqual([2, 3, 4, 5]);
  expect(() => canTrade({ tier: 0, rarity: 1 })).toThrow(/tier must be/);
});

test("stock runs from 90% to 50%, and resale from 10% to 50%", () => {
  expect(FIVE.map(availability)).toEqual([90, 80, 70, 60, 50]);
  expect(FIVE.map((rarity) => resale({ price: 100, rarity }))).toEqual([10, 20, 30, 40, 50]);
  expect(resale({ price: 5, rarity: 1, quantity: 3 })).toBe(1);
  expect(resale({ price: 120, rarity: 1, keepsWorth: true })).toBe(120);
});

test.for([
  ["shoddy", 50, 2, { price: 25, rarity: 1, quality: 1 }],
  ["shoddy", 25, 1, { price: 13, rarity: 1, quality: 1 }],
  ["average", 50, 2, { price: 50, rarity: 2, quality: 2 }],
  ["masterwork", 4000, 4, { price: 8000, rarity: 5, quality: 3 }],
  ["masterwork", 16000, 5, { price: 32000, rarity: 5, quality: 3 }],
])("%s at %i pennies and Rarity %i", ([make, price, rarity, made]) =>
  expect(inMake({ make, price, rarity })).toEqual(made),
);

test("a True Strike is every die's maximum, with the weapon's bonus", () => {
  const dice = [8, 6].map((size) => ({ size, face: 2 }));
  expect(judgeAttack({ dice, bonus: -1 })).toMatchObject({ damage: 3, most: 13 });
});

test("ten guilders among three is 333 pennies each, and one over", () => {
  const part = { guilders: 3, shillings: 3, pennies: 3 };
  expect(splitCoins({ purse: { guilders: 10 }, shares: [100, 100, 100] })).toEqual({
    parts: [part, part, part],
    left: 1,
  });
  expect(() => splitCoins({ purse: {}, shares: [0] })).toThrow(/at least one share/);
});

test("a split keeps every penny, is in exact proportion, and leaves too little for another round", () => {
  for (const [shares, round] of [
    [[4], 1],
    [[4, 4, 2], 5],
    [[4, 3, 0, 2], 9],
  ])
    for (let coins = 0; coins < 1000; coins += 7) {
      const purse = { guilders: coins % 11, shillings: coins % 23, pennies: coins };
      const { parts, left } = splitCoins({ purse, shares });
      const worths = parts.map(inPennies);
      expect(worths.reduce((one, other) => one + other, left)).toBe(inPennies(purse));
      expect(worths).toEqual(shares.map((share) => (worths[0] * share) / shares[0]));
      expect(left).toBeLessThan(round);
    }
});

const gear = JSON.parse(readFileSync("packs/errant-gear.json", "utf8")).documents;
const listed = (fits) =>
  gear
    .filter(fits)
    .map(({ system: { price = "?", rarity = 1 } }) => `${price}/${rarity}`)
    .join(" ");
const from = (first, last) => (_, at) =>
  at >= gear.findIndex(({ id }) => id === first) && at <= gear.findIndex(({ id }) => id === last);

test.for([
  ["clothing", from("furs", "winterClothes"), "5000/4 50/2 3000/3 10/1 100/2"],
  [
    "books and vain items",
    from("abacus", "wax"),
    "25/3 20/2 300/3 600/3 3000/4 20/2 5/1 10/1 100/3 300/3 1/2 10/2 100/3 50/3 1000/3 500/2 15/3 75/3 5/2 1/2 25/2 500/3 1/1 5/2 1/2 1/1 1/1",
  ],
  ["services", from("postLocal", "shipCharter"), "10/2 50/3 150/4 250/4 10/3 ?/3 ?/3 5/3 ?/3 ?/3"],
  ["lodging", from("innPoor", "innExtravagant"), "1/1 5/2 ?/3 25/4 ?/5"],
  [
    "buildings",
    ({ system }) => system.kind === "property",
    "120/1 1200/2 2400/3 7200/3 21600/3 32600/4 48000/4 75000/4 100000/4 250000/5 750000/5 1000/1 4000/1",
  ],
  ["barding", ({ id }) => id.startsWith("barding"), "600/3 1200/4 4000/4 8000/4 16000/5"],
  ["silvered weapons", ({ id }) => id.startsWith("silvered"), "400/3 200/2 100/1"],
])("prices and Rarities of %s", ([, fits, figures]) => expect(listed(fits)).toBe(figures));
