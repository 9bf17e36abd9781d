import fc from "fast-check";
import { expect, test } from "vitest";
import { general as assets } from "../../src/games/assets/outcomes/general.ts";
import { general as errant } from "../../src/games/errant/outcomes/general.ts";
import { general as falchion } from "../../src/games/falchion/outcomes/general.ts";
import { houseOutcomes } from "../../src/table/outcomes/house.ts";
import { actionKindOf } from "../../src/rules/action-kinds.ts";
import { dealOffers, suits } from "../../src/rules/outcomes.ts";
import { SEEDED } from "../support/numbers.ts";

test.each([
  ["Climb the bell tower", "climb"],
  ["SCALING the wall", "climb"],
  ["I bribed the guard", "haggle"],
  ["Tripping him", "trip"],
  ["Knock the ogre down", "trip"],
  ["Disarm the captain", "disarm"],
  ["Disarm the dart trap", "tinker"],
  ["Force the lock", "force"],
  ["Pick the lock", "tinker"],
  ["Lift her keycard", "steal"],
  ["Fast talk", "lie"],
  ["First aid", "heal"],
  ["Believe in the constructor", undefined],
  ["", undefined],
])("“%s” is an action of the kind %s", (words, kind) => {
  expect(actionKindOf(words)).toBe(kind);
});

const outcome = (id, tags = [], type = id) => ({
  id,
  game: "g",
  label: id,
  grades: ["dire"],
  tags,
  effects: [{ type }],
});
const climb = { game: "g", grade: "dire", tags: ["climb", "phys"], only: [] };

test("an outcome suits a roll that has every word of one of its tags", () => {
  const suited = (tags, occasion = {}) => suits(outcome("a", tags), { ...climb, ...occasion });
  expect([[], ["climb"], ["leap", "phys"], ["climb phys"]].map((tags) => suited(tags))).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect([suited(["leap"]), suited(["climb save"]), suited([], { grade: "weak" }), suited([], { game: "h" })]).toEqual([
    false,
    false,
    false,
    false,
  ]);
  expect([suited([], { only: ["climb"] }), suited(["climb"], { only: ["climb"] })]).toEqual([false, true]);
});

test("a hand has two for the kind of action and one other, with what was lately taken left for last", () => {
  const deck = [..."abc"].map((id) => outcome(id, ["climb"])).concat([..."xyz"].map((id) => outcome(id)));
  const hand = (recent) => dealOffers(deck, climb, { seed: "s", hand: 0, recent }).map(({ id }) => id);
  expect(hand([]).join("")).toMatch(/^[abc]{2}[xyz]$/);
  expect(hand(["a", "x", "y"]).sort()).toEqual(["b", "c", "z"]);
});

test("every hand is full and has no repeat, and the hands together show every outcome", () => {
  const decks = fc.array(fc.tuple(fc.boolean(), fc.constantFrom("damage", "status")), { minLength: 1, maxLength: 20 });
  const property = fc.property(decks, fc.string(), (kinds, seed) => {
    const deck = kinds.map(([isApt, type], index) => outcome(`o${index}`, isApt ? ["climb"] : [], type));
    const hands = Array.from({ length: Math.ceil(deck.length / 3) }, (_, hand) =>
      dealOffers(deck, climb, { seed, hand }),
    );
    for (const hand of hands) expect(new Set(hand).size).toBe(Math.min(3, deck.length));
    expect(new Set(hands.flat()).size).toBe(deck.length);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ["errant", errant, ["", "npc", "save"]],
  ["assets", assets, ["", "npc"]],
  ["falchion", falchion, ["check", "attack", "defence", "save"]],
])("%s: every sort of roll has two outcomes of each grade that nothing can make impossible", (game, set, sorts) => {
  const sure = houseOutcomes(game, set).filter(
    ({ label, effects }) =>
      !label.includes("{foe}") && effects.every(({ type, onFoe }) => type === "nextRoll" && !onFoe),
  );
  for (const only of sorts.map((sort) => (sort ? [sort] : [])))
    for (const grade of ["shaky", "risky", "dire", "weak", "strong"])
      expect(
        sure.filter((each) => suits(each, { game, grade, tags: only, only })).length,
        `${only} ${grade}`,
      ).toBeGreaterThan(1);
});
