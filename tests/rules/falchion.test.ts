import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { falchion } from "../../src/rules/index.ts";
import { SEEDED, range } from "../support/numbers.ts";

const FACES = range(1, 20);
const at = (target) => ({ primary: target, secondary: 0, skill: 0, difficulty: 0, threat: 0 });

describe("F1 check", () => {
  test("MGT 6 + FOC 4, Trained, Hard, HD 5 against level 3 needs 6 or less", () => {
    const check = { primary: 6, secondary: 4, skill: 2, difficulty: -4, threat: 2 };
    expect(falchion.judgeCheck({ ...check, die: 6 })).toEqual({ target: 6, success: true, natural: null });
    expect(falchion.judgeCheck({ ...check, die: 7 })).toEqual({ target: 6, success: false, natural: null });
  });

  test.each(range(-10, 34))("every face and the odds, against target %i", (target) => {
    const run = range(1, Math.max(1, Math.min(19, target)));
    expect(FACES.filter((die) => falchion.judgeCheck({ ...at(target), die }).success)).toEqual(run);
    expect(falchion.checkOdds(at(target))).toBe(run.length / 20);
  });

  test("every modifier moves the target by its own amount, and Threat is subtracted", () => {
    const score = fc.integer({ min: -12, max: 12 });
    const checks = fc.record({ primary: score, secondary: score, skill: score, difficulty: score, threat: score });
    const property = fc.property(checks, fc.constantFrom(...FACES), (check, die) => {
      const target = check.primary + check.secondary + check.skill + check.difficulty - check.threat;
      expect(falchion.judgeCheck({ ...check, die })).toEqual({
        ...falchion.judgeCheck({ ...at(target), die }),
        target,
      });
    });
    fc.assert(property, SEEDED);
  });
});

test("F2 stats: four primaries and two secondaries", () => {
  expect([falchion.PRIMARIES, falchion.SECONDARIES]).toEqual([
    ["mgt", "tech", "mnd", "wil"],
    ["foc", "ref"],
  ]);
});

test("F3 skills: +0, +2, +4 and +6, and anyone may try untrained", () => {
  expect(falchion.RANK_BONUS).toEqual({ untrained: 0, trained: 2, expert: 4, master: 6 });
  expect(falchion.judgeCheck({ primary: 6, secondary: 4, die: 10 })).toMatchObject({ target: 10, success: true });
});

test("F4 difficulty: +4, 0, −4 and −8", () => {
  expect(falchion.DIFFICULTY_BONUS).toEqual({ easy: 4, standard: 0, hard: -4, extreme: -8 });
});

describe("F5 naturals", () => {
  test("scenario 21: 20 fails at target 24, and 1 succeeds at target −2", () => {
    expect(falchion.judgeCheck({ ...at(24), die: 20 })).toEqual({ target: 24, success: false, natural: 20 });
    expect(falchion.judgeCheck({ ...at(-2), die: 1 })).toEqual({ target: -2, success: true, natural: 1 });
  });

  test("only 1 and 20 are natural, even when the target agrees with them", () => {
    const naturals = FACES.map((die) => falchion.judgeCheck({ ...at(10), die }).natural);
    expect(naturals).toEqual([1, ...Array(18).fill(null), 20]);
  });
});
