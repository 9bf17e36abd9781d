import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { coinQuarters, encumbrance, encumbranceSteps, isImmobile } from "../../src/rules/errant/inventory.ts";
import { isOverloaded, loadOf, overfullPlaces, refillCost, useUp } from "../../src/rules/errant/inventory.ts";
import { inCoins, inPennies, livingCosts, pay } from "../../src/rules/errant/money.ts";
import { span } from "../../src/rules/numbers.ts";

test("with phys 13, Encumbrance rises at 3¼, 6½, 9¾ and 13 slots, and then with each slot", () => {
  const at = (load) => encumbrance({ phys: 13, load });
  expect([0, 3, 3.25, 6.25, 6.5, 9.5, 9.75, 12.75, 13].map(at)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4]);
  expect([13.75, 14, 16.75, 17].map(at)).toEqual([4, 5, 7, 8]);
  expect([4, 5].map(isOverloaded)).toEqual([false, true]);
  expect([7, 8].map(isImmobile)).toEqual([false, true]);
});

test("a refill takes one Supply for each quarter slot", () => {
  expect([0, 1, 2, 4].map((quarters) => refillCost({ quarters }))).toEqual([0, 1, 2, 4]);
  expect(() => refillCost({ quarters: 0.5 })).toThrow(/^quarters/);
});

test("the steps that the gauge draws are exactly where Encumbrance rises", () => {
  for (const phys of span({ min: 1, max: 30 })) {
    const steps = encumbranceSteps(phys);
    expect(steps.map((load) => encumbrance({ phys, load }))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(steps.map((load) => encumbrance({ phys, load: load - 0.25 }))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  }
});

test("coins go with the pack, and Exhaustion stays", () => {
  const items = [
    { quarters: 4, place: "hand" },
    { quarters: 2, quantity: 3, place: "handy" },
    { quarters: 8, place: "worn" },
    { quarters: 1, quantity: 5, place: "pack" },
  ];
  expect(loadOf({ items, coins: 150, exhaustion: 2 })).toEqual({ packOn: 9.25, packOff: 6.5 });
  expect([24, 25, 99, 100].map(coinQuarters)).toEqual([0, 1, 3, 4]);
});

test("two slots fit in hand and four are handy, but for a master of sleight of hand", () => {
  const holding = (hand, handy) => [
    { quarters: hand, place: "hand" },
    { quarters: handy, place: "handy" },
  ];
  expect(overfullPlaces(holding(8, 16))).toEqual([]);
  expect(overfullPlaces(holding(9, 17))).toEqual(["hand", "handy"]);
  expect(overfullPlaces(holding(9, 17), { sleightOfHand: true })).toEqual(["hand"]);
});

test("a stack is used up one at a time, and its last stays at 0", () => {
  expect(useUp({ value: 2, max: 2, quantity: 3 })).toEqual({ value: 1, quantity: 3 });
  expect(useUp({ value: 1, max: 2, quantity: 3 })).toEqual({ value: 2, quantity: 2 });
  expect(useUp({ value: 1, max: 2, quantity: 3, loss: 4 })).toEqual({ value: 1, quantity: 1 });
  expect(useUp({ value: 1, max: 2, quantity: 3, loss: 99 })).toEqual({ value: 0, quantity: 1 });
  expect(useUp({ value: 3, max: 0, quantity: 1 })).toEqual({ value: 3, quantity: 1 });
});

test("ten pennies make a shilling and ten shillings a guilder, and living costs half", () => {
  expect(inPennies({ guilders: 2, shillings: 13, pennies: 4 })).toBe(334);
  expect(inCoins(334)).toEqual({ guilders: 3, shillings: 3, pennies: 4 });
  expect([334, 335, 0].map(livingCosts)).toEqual([167, 167, 0]);
});

test("every payment takes exactly its price, or is refused", () => {
  const counts = [0, 1, 9, 12];
  const purses = counts.flatMap((guilders) =>
    counts.flatMap((shillings) => counts.map((pennies) => ({ guilders, shillings, pennies }))),
  );
  const wrong = purses.flatMap((purse) =>
    span({ min: 0, max: 260 }).filter((price) => {
      const [after, left] = [pay({ purse, price }), inPennies(purse) - price];
      return left < 0 ? after !== null : inPennies(after) !== left;
    }),
  );
  expect(wrong).toEqual([]);
  const purse = { guilders: 1, shillings: 0, pennies: 60 };
  expect(pay({ purse, price: 50 })).toEqual({ guilders: 1, shillings: 0, pennies: 10 });
  expect(pay({ purse, price: 65 })).toEqual({ guilders: 0, shillings: 9, pennies: 5 });
});

test("a bad argument is refused by name", () => {
  expect(() => encumbrance({ phys: 10, load: -1 })).toThrow(/^load /);
  expect(() => encumbrance({ phys: 10, load: "3" })).toThrow(/^load /);
  expect(() => encumbrance({ phys: "ten", load: 1 })).toThrow(/^phys /);
  expect(() => loadOf({ items: [{ quarters: 1, place: "hat" }] })).toThrow(/^items\[0\]\.place /);
});

test("the gear compendium has the book's figures for what the rules single out", () => {
  const { documents } = JSON.parse(readFileSync("packs/errant-gear.json", "utf8"));
  const gear = Object.fromEntries(documents.map(({ id, system }) => [id, system]));
  expect(documents.filter(({ system }) => system.price)).toHaveLength(197);
  expect(documents.filter(({ system }) => !system.description)).toEqual([]);
  expect(gear).toMatchObject({
    torch: { kind: "light", price: 5, quarters: 2, depletion: { value: 2, max: 2 } },
    lanternOil: { kind: "oil", depletion: { value: 4, max: 4 } },
    plate: { kind: "armour", price: 4000, quarters: 20, blocks: { value: 10, max: 10 } },
    weaponHeavy: { kind: "weapon", size: "heavy", quarters: 8 },
    supply: { kind: "supply", price: 1, quarters: 1 },
  });
  expect([gear.lantern.depletion, gear.tinderbox.kind]).toEqual([undefined, undefined]);
});
