import fc from "fast-check";
import { expect, test } from "vitest";
import { judgePool } from "../../src/rules/assets/pool.ts";
import { afterRerolls, settleTest, worstDice } from "../../src/rules/assets/standing.ts";
import { SEEDED } from "../support/numbers.ts";

const savvy = (effect, rest = {}) => ({ source: "savvy", effect, cost: 1, amount: 1, ...rest });
const surplus = (effect, rest = {}) => ({ ...savvy(effect, rest), source: "surplus" });
const reroll = (die, face) => savvy("reroll", { rerolls: [{ die, face }] });
const help = (mode, successes) => ({ mode, successes });

test("scenario 22, A11: three mistakes cancelled where one exists stop at 0", () => {
  expect(settleTest({ faces: [6, 5, 1], assists: [help("mistakes", 3)] })).toMatchObject({
    ones: 1,
    mistakes: 0,
    spare: 2,
  });
});

test("A11: several helpers add up, and a threshold stops at 1", () => {
  const assists = [help("threshold", 1), help("threshold", 2), help("mistakes", 1)];
  const faces = [6, 6, 1, 1];
  expect(settleTest({ faces, assists, threshold: 5 })).toMatchObject({ threshold: 2, success: true, mistakes: 1 });
  expect(settleTest({ faces, assists, threshold: 2 })).toMatchObject({ threshold: 1, overage: 1 });
  expect(settleTest({ faces: [2], assists, threshold: 2 }).success).toBe(false);
});

test("A5: nothing cancels a fumble's 1s, though help still lowers its threshold", () => {
  const assists = [help("mistakes", 5), help("threshold", 1)];
  expect(settleTest({ faces: [6, 1, 1], threshold: 2, assists, spends: [savvy("cancel")] })).toMatchObject({
    fumble: true,
    mistakes: 2,
    spare: 0,
    success: true,
  });
});

test("A7: a reroll comes first, and can cause a fumble that voids an earlier cancellation", () => {
  const spends = [savvy("cancel"), reroll(2, 1)];
  expect(settleTest({ faces: [6, 1, 3], spends })).toMatchObject({ faces: [6, 1, 1], fumble: true, mistakes: 2 });
  expect(afterRerolls([1, 2], [reroll(0, 3), reroll(0, 6), reroll(9, 6)])).toEqual([6, 2]);
});

test("A7: the lowest dice are rerolled, and never a success", () => {
  expect(worstDice([4, 6, 1, 2], 2)).toEqual([2, 3]);
  expect(worstDice([5, 6, 3], 3)).toEqual([2]);
});

test("A6: surplus pays for spends in order, and those beyond it lapse", () => {
  const spends = [surplus("impact"), surplus("describe", { cost: 2 }), surplus("cancel")];
  const at = (threshold) => settleTest({ faces: [6, 6, 6, 6, 6, 1], threshold, spends });
  expect(at(1)).toMatchObject({ overage: 4, surplus: 0, impactSteps: 1, mistakes: 0, lapsed: [] });
  expect(at(3)).toMatchObject({ surplus: 0, mistakes: 0, lapsed: [spends[1]] });
  expect(at(5)).toMatchObject({ success: true, impactSteps: 0, mistakes: 1, lapsed: spends });
});

test("A12: earlier rounds count toward the threshold, but not against a fumble", () => {
  expect(settleTest({ faces: [5, 1, 1], carried: 6, threshold: 5 })).toMatchObject({ surplus: 2, fumble: true });
});

const small = fc.integer({ min: 1, max: 3 });
const tests = fc.record({
  faces: fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 21 }),
  guaranteed: fc.nat(2),
  threshold: fc.integer({ min: 1, max: 12 }),
  assists: fc.array(fc.record({ mode: fc.constantFrom("mistakes", "threshold"), successes: fc.nat(5) })),
  spends: fc.array(
    fc.record({
      source: fc.constantFrom("savvy", "surplus"),
      effect: fc.constantFrom("cancel", "impact", "describe"),
      cost: small,
      amount: small,
    }),
  ),
});

test("scenario 2, A4: a hidden threshold decides nothing that a player or the alarm can see", () => {
  const seen = ({ success: _success, overage: _overage, threshold: _threshold, ...rest }) => rest;
  fc.assert(
    fc.property(tests, (each) => {
      expect(seen(settleTest({ ...each, revealed: false }))).toEqual(seen(settleTest({ ...each, threshold: null })));
    }),
    SEEDED,
  );
});

test("follow-ups never add a mistake or go below zero, and with none the dice stand", () => {
  fc.assert(
    fc.property(tests, (each) => {
      const plain = judgePool(each);
      const { mistakes, surplus: left, overage, threshold, fumble } = settleTest(each);
      expect(Math.min(mistakes, left, threshold - 1, plain.mistakes - mistakes, overage - left)).toBeGreaterThan(-1);
      expect(fumble).toBe(plain.fumble);
      expect(settleTest({ ...each, spends: [], assists: [] })).toMatchObject(plain);
    }),
    SEEDED,
  );
});
