import { expect, test } from "vitest";
import { ARCHETYPES } from "../../src/rules/errant/archetypes.ts";
import { companyDice, eventAt, eventRoll, keptFace, TURN_SECONDS } from "../../src/rules/errant/event-die.ts";
import { lightLevel, lightRadius } from "../../src/rules/errant/light.ts";
import { restoresResource } from "../../src/rules/errant/rest.ts";

test.each([
  ["exploration", "encounter rest burn localEffect encounterSign free", 10 * 60],
  ["travel", "encounter rest rations localEffect encounterSign free", 4 * 3600],
  ["downtime", "encounter complication expiration trend intimation free", 30 * 86_400],
])("the Event Die and the length of a turn of %s", (kind, events, seconds) => {
  expect([1, 2, 3, 4, 5, 6].map((die) => eventAt({ kind, die })).join(" ")).toBe(events);
  expect(TURN_SECONDS[kind]).toBe(seconds);
});

test("a slow pace is positive; haste, a rest and each member above Encumbrance 4 are negative", () => {
  expect(companyDice({})).toEqual({ positive: 0, negative: 0 });
  expect(companyDice({ pace: "slow", encumbrances: [4, 5] })).toEqual({ positive: 1, negative: 1 });
  expect(companyDice({ pace: "quick", restedLastTurn: true, encumbrances: [5, 9] })).toEqual({
    positive: 0,
    negative: 4,
  });
});

test("positive and negative dice cancel, and each one left adds a die", () => {
  expect(eventRoll({ positive: 2, negative: 2 }).count).toBe(1);
  expect(eventRoll({ positive: 1, negative: 0 })).toEqual({ count: 2, keep: "highest" });
  expect(eventRoll({ positive: 1, negative: 3 })).toEqual({ count: 3, keep: "lowest" });
  expect(["highest", "lowest"].map((keep) => keptFace({ faces: [4, 2, 5], keep }))).toEqual([5, 2]);
});

test("light is bright at the Company's size in Burn, and dim below half of it", () => {
  const levels = (members) => [0, 1, 2, 3, 4, 5].map((burn) => lightLevel({ burn, members })).join(" ");
  expect(levels(4)).toBe("dark dim normal normal bright bright");
  expect(levels(5)).toBe("dark dim dim normal normal bright");
  expect([0, 2, 4].map(lightRadius)).toEqual([0, 10, 20]);
});

test("a night restores the Violent and the Occult, and downtime everyone", () => {
  const restored = (rest) => ARCHETYPES.filter((archetype) => restoresResource({ archetype, rest }));
  expect(restored("night")).toEqual(["violent", "occult"]);
  expect(restored("downtime")).toEqual(ARCHETYPES);
});

test("a bad argument is refused by name", () => {
  expect(() => eventAt({ kind: "nap", die: 1 })).toThrow(/^kind /);
  expect(() => eventAt({ kind: "travel", die: 7 })).toThrow(/^die /);
  expect(() => companyDice({ pace: "brisk" })).toThrow(/^pace /);
});
