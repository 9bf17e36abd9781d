import { describe, expect, test } from "vitest";
import { assets, errant, falchion, stakes } from "../../src/rules/index.ts";

const CALLS = [
  ["errant.judgeCheck", errant.judgeCheck, { attribute: 12, dv: 2, die: 7 }],
  ["errant.checkOdds", errant.checkOdds, { attribute: 12, dv: 2 }],
  ["assets.buildPool", assets.buildPool, { parts: [4, 3], guaranteed: 1 }],
  ["assets.judgePool", assets.judgePool, { faces: [5, 1], guaranteed: 1, threshold: 2 }],
  ["assets.poolOdds", assets.poolOdds, { dice: 4, guaranteed: 1, threshold: 2 }],
  [
    "falchion.judgeCheck",
    falchion.judgeCheck,
    { primary: 6, secondary: 4, skill: 2, difficulty: -4, threat: 2, die: 7 },
  ],
];
const NOT_WHOLE = ["3", "", 2.5, NaN, Infinity, 1e9, true, {}, 3n, Symbol("three"), Object.create(null)];

describe.each(CALLS)("%s", (_name, call, good) => {
  test.each(Object.keys(good))("names a bad %s", (key) => {
    expect(() => call(good)).not.toThrow();
    for (const bad of NOT_WHOLE) {
      expect(() => call({ ...good, [key]: bad })).toThrow(new RegExp(`^${key} `));
      if (Array.isArray(good[key])) expect(() => call({ ...good, [key]: [1, bad] })).toThrow(`${key}[1] `);
    }
  });

  test("names the first argument that it needs, when given none", () => {
    expect(() => call({})).toThrow(new RegExp(`^(${Object.keys(good).join("|")}) `));
    expect(() => call()).toThrow(new RegExp(`\\b(${Object.keys(good).join("|")})\\b`));
  });
});

test.each([
  ["die", "0", () => errant.judgeCheck({ attribute: 12, dv: 2, die: 0 })],
  ["die", "21", () => errant.judgeCheck({ attribute: 12, dv: 2, die: 21 })],
  ["die", "21", () => falchion.judgeCheck({ primary: 6, secondary: 4, die: 21 })],
  ["attribute", '"x"', () => errant.judgeCheck({ attribute: "x", dv: -1 })],
  ["faces[0]", "7", () => assets.judgePool({ faces: [7] })],
  ["threshold", "0", () => assets.judgePool({ faces: [], threshold: 0 })],
  ["threshold", "13", () => assets.poolOdds({ dice: 3, threshold: 13 })],
  ["guaranteed", "-1", () => assets.buildPool({ parts: [10], guaranteed: -1 })],
  ["dice", "-1", () => assets.poolOdds({ dice: -1 })],
  ["dice", "22", () => assets.poolOdds({ dice: 22 })],
  ["pool", "-1", () => assets.alarmOdds(-1)],
  ["position", '"safe"', () => stakes.trade({ position: "safe", impact: "fair" }, 1)],
  ["step", "2", () => stakes.trade({ position: "risky", impact: "fair" }, 2)],
  ["success", "undefined", () => stakes.grade({ position: "risky", impact: "fair" })],
  ["stakes", '"dire"', () => stakes.trade("dire", 1)],
  ["second", "undefined", () => errant.judgeOpposed({ first: { attribute: 12, dv: 2, die: 7 } })],
  ["impact", '"huge"', () => stakes.grade({ position: "risky", impact: "huge" }, true)],
])("%s is refused at %s, with both in the message", (name, value, call) => {
  expect(call).toThrow(`${name} must`);
  expect(call).toThrow(`not ${value}.`);
});
