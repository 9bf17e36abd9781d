import { expect, test } from "vitest";
import { naturalEffects, whoIsHurt, hpOnRising, testsMorale } from "../../src/rules/falchion/battle.ts";
import { falchion } from "../../src/rules/index.ts";

test("F7 Threat Level is HD less level, and a weaker foe helps", () => {
  expect(falchion.threatLevel({ hd: 5, level: 3 })).toBe(2);
  const threat = falchion.threatLevel({ hd: 1, level: 3 });
  expect(falchion.targetNumber({ primary: 6, secondary: 4, threat })).toBe(12);
});

test.each([
  ["attack", "creature", null],
  ["defence", null, "drifter"],
  ["save", null, null],
  ["check", null, null],
])("F8 %s: a success hurts %s and a failure %s", (action, onSuccess, onFailure) => {
  expect([true, false].map((success) => whoIsHurt({ action, success }))).toEqual([onSuccess, onFailure]);
});

test.each([
  [7, 0, 7],
  [7, 2, 5],
  [3, 3, 1],
  [1, 9, 1],
])("F8 %i damage against armour %i is %i", (damage, armour, taken) => {
  expect(falchion.damageTaken({ damage, armour })).toBe(taken);
});

test.each([
  ["attack", ["critical"], ["fumble", "equipment"]],
  ["defence", ["counterattack"], ["fumble", "equipment"]],
  ["save", [], ["fumble", "equipment"]],
  ["check", [], []],
])("F5 %s: a 1 offers %j and a 20 offers %j", (action, onOne, onTwenty) => {
  expect([1, 20, null].map((natural) => naturalEffects({ action, natural }))).toEqual([onOne, onTwenty, []]);
});

test("a bad argument is named", () => {
  expect(() => falchion.threatLevel({ hd: "5", level: 1 })).toThrow(/^hd must/);
  expect(() => falchion.damageTaken({ damage: 3, armour: -1 })).toThrow(/^armour must/);
  expect(() => naturalEffects({ action: "parry", natural: 1 })).toThrow(/^action must/);
});

test("F9 only the wound that reaches half, and leaves it standing, tests Morale", () => {
  const tests = (from, to) => testsMorale({ from, to, max: 9 });
  expect([tests(9, 5), tests(5, 4), tests(4, 1), tests(9, 0)]).toEqual([false, true, false, false]);
});

test("F11 a drifter gets up with a quarter of their HP, rounded up", () => {
  expect([1, 8, 9].map(hpOnRising)).toEqual([1, 2, 3]);
});
