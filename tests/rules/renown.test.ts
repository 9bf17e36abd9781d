import { expect, test } from "vitest";
import { renownAt, xpForRenown } from "../../src/rules/errant/renown.ts";

const THRESHOLDS = [0, 2000, 6000, 14_000, 30_000, 62_000, 126_000, 254_000, 510_000];

test("Renown rises exactly at each threshold, and stops at 9", () => {
  const renowns = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  expect(renowns.map(xpForRenown)).toEqual(THRESHOLDS);
  expect(THRESHOLDS.map(renownAt)).toEqual(renowns);
  expect(THRESHOLDS.slice(1).map((xp) => renownAt(xp - 1))).toEqual(renowns.slice(0, -1));
  expect(renownAt(5_000_000)).toBe(9);
});

test("bad XP is refused by name", () => {
  expect(() => renownAt(-1)).toThrow(/^xp /);
});
