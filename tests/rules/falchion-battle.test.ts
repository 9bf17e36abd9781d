import { expect, test } from "vitest";
import { naturalEffects, whoIsHurt } from "../../src/rules/falchion/battle.ts";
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
