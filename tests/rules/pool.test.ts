import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assets } from "../../src/rules/index.ts";
import { SEEDED, range } from "../support/numbers.ts";

const { buildPool, judgePool } = assets;
const anyFaces = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 21 });

describe("A1 pool", () => {
  test.each([
    { parts: [2, -4, 3], size: 1, lost: 0 },
    { parts: [19, 5], size: 21, lost: 3 },
    { parts: [19, 5, -4], size: 20, lost: 0 },
    { parts: [21], size: 21, lost: 0 },
    { parts: [], size: 0, lost: 0 },
  ])("$parts is added first and then held: $size dice, $lost lost", ({ parts, size, lost }) => {
    expect(buildPool({ parts, guaranteed: 0 })).toEqual({ size, lost, dice: size });
  });

  test("scenario 18: a pool of −2 has no dice, and fails without a fumble", () => {
    expect(buildPool({ parts: [1, -3], guaranteed: 0 })).toEqual({ size: 0, lost: 0, dice: 0 });
    const result = judgePool({ faces: [], guaranteed: 0, threshold: 1 });
    expect(result).toEqual({ successes: 0, mistakes: 0, fumble: false, success: false, overage: 0 });
  });

  test("every die is rolled, traded or lost", () => {
    const property = fc.property(fc.array(fc.integer({ min: -10, max: 15 })), fc.nat(4), (parts, wanted) => {
      const total = Math.max(
        0,
        parts.reduce((sum, part) => sum + part, 0),
      );
      const guaranteed = Math.min(wanted, Math.floor(total / 5));
      const { size, lost, dice } = buildPool({ parts, guaranteed });
      expect([size, dice + guaranteed * 5 + lost]).toEqual([Math.min(21, total), total]);
    });
    fc.assert(property, SEEDED);
  });
});

describe("A2 faces", () => {
  test("5 and 6 are successes, and 1 is a mistake", () => {
    const results = range(1, 6).map((face) => judgePool({ faces: [face] }));
    expect(results.map(({ successes }) => successes)).toEqual([0, 0, 0, 0, 1, 1]);
    expect(results.map(({ mistakes }) => mistakes)).toEqual([1, 0, 0, 0, 0, 0]);
  });

  test("their order does not matter", () => {
    const property = fc.property(anyFaces, (faces) => {
      expect(judgePool({ faces: faces.toSorted(), threshold: 3 })).toEqual(judgePool({ faces, threshold: 3 }));
    });
    fc.assert(property, SEEDED);
  });
});

describe("A3 guaranteed successes", () => {
  test("scenario 18: ten dice become two successes, no dice and no risk", () => {
    expect(buildPool({ parts: [6, 4], guaranteed: 2 })).toEqual({ size: 10, lost: 0, dice: 0 });
    const result = judgePool({ faces: [], guaranteed: 2, threshold: 2 });
    expect(result).toEqual({ successes: 2, mistakes: 0, fumble: false, success: true, overage: 0 });
  });

  test.each([
    [4, 0],
    [5, 1],
    [9, 1],
    [10, 2],
    [21, 4],
    [25, 4],
  ])("%i dice buy at most %i", (total, most) => {
    expect(buildPool({ parts: [total], guaranteed: most }).dice).toBe(Math.min(21, total) - 5 * most);
    expect(() => buildPool({ parts: [total], guaranteed: most + 1 })).toThrow(/^guaranteed /);
  });
});

describe("A4 threshold", () => {
  test.each([
    [2, true, 1],
    [3, true, 0],
    [4, false, 0],
  ])("three successes against %i: %s, with %i over", (threshold, success, overage) => {
    expect(judgePool({ faces: [5, 6, 4], guaranteed: 1, threshold })).toMatchObject({ success, overage });
  });

  test("without one there is no verdict or surplus, and the rest reads the same", () => {
    const property = fc.property(anyFaces, fc.integer({ min: 1, max: 12 }), (faces, threshold) => {
      expect(judgePool({ faces })).toEqual({ ...judgePool({ faces, threshold }), success: null, overage: null });
    });
    fc.assert(property, SEEDED);
  });
});

describe("A5 fumble", () => {
  test.each([
    { faces: [1], fumble: true },
    { faces: [5, 1, 1, 1], fumble: true },
    { faces: [5, 1], fumble: false },
    { faces: [2, 3, 4], fumble: false },
  ])("needs more 1s than successes: $faces → $fumble", ({ faces, fumble }) => {
    expect(judgePool({ faces }).fumble).toBe(fumble);
  });

  test("still completes an action that meets its threshold", () => {
    const result = judgePool({ faces: [5, 1, 1, 1], guaranteed: 0, threshold: 1 });
    expect(result).toEqual({ successes: 1, mistakes: 3, fumble: true, success: true, overage: 0 });
  });

  test("guaranteed successes count against it, unless the world says not", () => {
    const roll = { faces: [1, 3], guaranteed: 1 };
    expect(judgePool(roll).fumble).toBe(false);
    expect(judgePool({ ...roll, guaranteedGuards: false })).toMatchObject({ successes: 1, fumble: true });
  });
});
