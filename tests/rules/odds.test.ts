import { describe, expect, test } from "vitest";
import { assets } from "../../src/rules/index.ts";
import { range } from "../support/numbers.ts";

/** Every sequence of faces, counted one by one. */
function enumerate(dice) {
  const outcomes = new Map();
  for (let sequence = 0; sequence < 6 ** dice; sequence++) {
    const digits = [...sequence.toString(6).padStart(dice, "0")].slice(0, dice);
    const faces = digits.map((digit) => Number(digit) + 1);
    const key = [faces.filter((face) => face >= 5).length, faces.filter((face) => face === 1).length].join();
    outcomes.set(key, (outcomes.get(key) ?? 0) + 1);
  }
  return outcomes;
}

/** The same counts for pools too large to list, found by adding one die at a time. */
function accumulate(dice) {
  if (dice === 0) return new Map([["0,0", 1]]);
  const outcomes = new Map();
  for (const [key, ways] of accumulate(dice - 1)) {
    const [hits, ones] = key.split(",").map(Number);
    for (const face of range(1, 6)) {
      const next = [hits + Number(face >= 5), ones + Number(face === 1)].join();
      outcomes.set(next, (outcomes.get(next) ?? 0) + ways);
    }
  }
  return outcomes;
}

function expectOddsToMatch(dice, outcomes) {
  const counted = [...outcomes].map(([key, ways]) => [...key.split(",").map(Number), ways]);
  const chance = (holds) =>
    counted.reduce((sum, [hits, ones, ways]) => sum + (holds(hits, ones) ? ways : 0), 0) / 6 ** dice;

  for (const guaranteed of range(0, Math.floor((21 - dice) / 5))) {
    for (const threshold of range(1, 12)) {
      const odds = assets.poolOdds({ dice, guaranteed, threshold });
      const label = `${guaranteed} guaranteed, threshold ${threshold}`;
      expect(odds.success, label).toBeCloseTo(
        chance((hits) => hits + guaranteed >= threshold),
        12,
      );
      expect(odds.fumble, label).toBeCloseTo(
        chance((hits, ones) => ones > hits + guaranteed),
        12,
      );
    }
    const unguarded = assets.poolOdds({ dice, guaranteed, guaranteedGuards: false });
    expect(unguarded.fumble).toBeCloseTo(
      chance((hits, ones) => ones > hits),
      12,
    );
  }
}

describe("A2–A5 pool odds", () => {
  test.each(range(0, 7))("%i dice match a count of every possible roll", (dice) => {
    expectOddsToMatch(dice, enumerate(dice));
  });

  test.each(range(8, 21))("%i dice match a count made one die at a time", (dice) => {
    expectOddsToMatch(dice, accumulate(dice));
  });

  test.each([
    [1, 0, 1, "0.3333", "0.1667"],
    [10, 0, 3, "0.7009", "0.1592"],
    [5, 1, 3, "0.5391", "0.0651"],
    [0, 2, 3, "0.0000", "0.0000"],
    [21, 0, 7, "0.5814", "0.1025"],
  ])("%i dice, %i guaranteed, threshold %i: success %s, fumble %s", (dice, guaranteed, threshold, ...expected) => {
    const { success, fumble } = assets.poolOdds({ dice, guaranteed, threshold });
    expect([success.toFixed(4), fumble.toFixed(4)]).toEqual(expected);
  });

  test.each(range(0, 16))("with %i dice, what is certain is exactly 1 and what is impossible exactly 0", (dice) => {
    expect(assets.poolOdds({ dice, guaranteed: 1, threshold: 1 }).success).toBe(1);
    if (dice < 12) expect(assets.poolOdds({ dice, guaranteed: 0, threshold: 12 }).success).toBe(0);
  });

  test("A4: with no threshold only the fumble has odds", () => {
    expect(assets.poolOdds({ dice: 1 })).toEqual({ success: null, fumble: 1 / 6 });
  });
});
