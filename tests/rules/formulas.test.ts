import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDv } from "../../src/rules/errant/conversions.ts";
import { readDamage, stepFormula } from "../../src/rules/errant/ladder.ts";
import { MOST_DAMAGE_DICE, readFormula, tidyFormula } from "../../src/rules/falchion/formula.ts";
import { sum } from "../../src/rules/numbers.ts";
import { SEEDED } from "../support/numbers.ts";

const HUGE = ["100", "1000000000", "9".repeat(400), "1e9"];
const DAMAGE_PIECES = [..."dD+-−×x*/() .@[]0", "1", "6", "20", "99", "1d6", "2d4", " + ", "kh", "max(", ...HUGE];
const DV_PIECES = [..."-–+/:.,( 0", "DC", "dv", "2", "6", "15", "in", "-in-6", "adv", "dis", "with ", "two", ...HUGE];

/** Mostly near misses, and some of anything at all. */
function forAnyText(pieces, holds) {
  const jumble = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
  const text = fc.oneof({ arbitrary: jumble, weight: 5 }, fc.string({ unit: "binary" }));
  fc.assert(fc.property(text, holds), { ...SEEDED, numRuns: 3000 });
}

const diceIn = (formula) => sum(Array.from(formula.matchAll(/(\d+)d\d/g), ([, count]) => Number(count)));

describe("F8 a Falchion damage formula", () => {
  test.each([
    ["2 D 6 − 1", "2d6 - 1"],
    ["d8+-2", "1d8+-2"],
    ["1d6x10", "1d6*10"],
    ["1D4 × 2", "1d4 * 2"],
    ["(3)D6", "3d6"],
    ["2d6kh + 1d4x", "2d6kh + 1d4x"],
    ["max(1d6, 2) + floor(5 / 2)", "max(1d6, 2) + floor(5 / 2)"],
    ["1d6[cold]", "1d6[cold]"],
    ["99d6", "99d6"],
    ["3", "3"],
    [" ", ""],
  ])("%j is %j", (typed, formula) => {
    expect(readFormula(typed)).toBe(formula);
  });

  test.each([
    ["@level d6", "(@level)d6"],
    ["(@level)D6", "(@level)d6"],
    ["d8+@stats.mgt−1", "1d8+@stats.mgt -1"],
  ])("%j keeps its bearer's number apart, as %j", (typed, formula) => {
    expect(tidyFormula(typed)).toBe(formula);
  });

  test.each([
    ...HUGE.map((count) => `${count}d6`),
    ...["50d6 + 50d6", "(99*99)d6", "(9d20)d6", "1d(9*9)", "1d1000000", "0d6", "1d0"],
    ...["1d1x", "1d6x>0", "1d6rr<7", "9**9**9", "1d6/0", "lots", "1d6 + @gone"],
  ])("%#: what could run away, or is no formula, is refused", (typed) => {
    expect(readFormula(typed)).toBeNull();
  });

  test("any text is refused, or has few dice and reads the same again", () => {
    forAnyText(DAMAGE_PIECES, (text) => {
      const formula = readFormula(text);
      if (formula === null) return;
      const rolled = formula.replace(/\[[^[\]]*\]/g, " ");
      expect(diceIn(rolled)).toBeLessThanOrEqual(MOST_DAMAGE_DICE);
      expect(rolled).not.toMatch(/(?<!\d)d\d|d\(|d\d{4}/i);
      expect(readFormula(formula)).toBe(formula);
    });
  });
});

describe("an Errant damage formula", () => {
  test.each(HUGE)("%#: a huge number of dice is refused", (count) => {
    expect(readDamage(`${count}d6`)).toBeNull();
  });

  test("any text is refused, or is a short sum that stays one when it is enhanced or impaired", () => {
    forAnyText(DAMAGE_PIECES, (text) => {
      const formula = readDamage(text);
      if (formula === null) return;
      expect(diceIn(formula)).toBeLessThan(1000);
      for (const steps of [-9, 0, 1]) {
        const stepped = stepFormula({ formula, steps });
        expect(readDamage(stepped)).toBe(stepped);
      }
    });
  });
});

test("E7 any text is refused as a DV, or is a whole number", () => {
  forAnyText(DV_PIECES, (text) => {
    for (const save of [true, false]) {
      const { dv } = readDv(text, { save }) ?? { dv: 0 };
      expect(Number.isInteger(dv) && Math.abs(dv) < 1010).toBe(true);
    }
  });
});

// A pattern that backtracks would not get through any of these.
test.each(["9", "(", " ", "d", "@a", "1d6+", "adv "])("a long run of %j is read to its end", (piece) => {
  const text = `${piece.repeat(200_000)}?`;
  expect([readFormula(text), readDamage(text), readDv(text)]).toEqual([null, null, null]);
  expect(tidyFormula(text)).toMatch(/\?$/);
});
