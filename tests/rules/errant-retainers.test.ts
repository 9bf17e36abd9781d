import { expect, test } from "vitest";
import { animalSlots, bearsRiders, breakageOf, riderSlots, TACKS } from "../../src/rules/errant/mounts.ts";
import { vehicleSlots, vehicleSpeed } from "../../src/rules/errant/mounts.ts";
import { moraleFromPres, moraleFromRoll, periodsDue, raiseFromShare } from "../../src/rules/errant/retainers.ts";
import { retainerLimit, retainerMorale, wageFor, xpFromShare } from "../../src/rules/errant/retainers.ts";
import { span } from "../../src/rules/numbers.ts";

test("Morale follows the employer's pres, and keeps to the table's ends", () => {
  expect(span({ min: 3, max: 20 }).map(moraleFromPres)).toEqual([
    5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 8, 9, 9, 10, 10,
  ]);
  expect([0, 30].map(moraleFromPres)).toEqual([5, 10]);
});

test("the 2d6 moves Morale by up to 2, and a raise adds to the roll", () => {
  const moves = (raise) => span({ min: 2, max: 12 }).map((roll) => moraleFromRoll({ roll, raise }));
  expect(moves(0)).toEqual([-2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2]);
  expect(moves(3)).toEqual([-1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2]);
  expect(() => moves(4)).toThrow(/raise/);
  expect([0, 5, -20].map((bonus) => retainerMorale({ pres: 17, roll: 9, bonus }))).toEqual([10, 12, 2]);
});

test("pres limits hirelings and specialists, and a quarter of it henchmen", () => {
  const limits = (pres) => ["hireling", "specialist", "henchman"].map((kind) => retainerLimit({ kind, pres }));
  expect([3, 11, 12].map(limits)).toEqual([
    [3, 3, 0],
    [11, 11, 2],
    [12, 12, 3],
  ]);
});

test("a day costs a tenth of a month, and each raise a quarter more", () => {
  const wages = (period) => [0, 1, 2, 3].map((raise) => wageFor({ monthly: 150, period, raise }));
  expect(wages("month")).toEqual([150, 188, 225, 263]);
  expect(wages("day")).toEqual([15, 19, 23, 27]);
});

test("a period is due from the moment that it begins", () => {
  const due = (period) => (now) => periodsDue({ paidUntil: 100, now, period });
  expect([-5, 99, 100, 86_499, 86_500].map(due("day"))).toEqual([0, 0, 1, 1, 2]);
  expect([86_500, 100 + 30 * 86_400].map(due("month"))).toEqual([1, 2]);
});

test("a henchman's share is a raise above a half, and half of it is XP", () => {
  expect([2, 3, 4].map(raiseFromShare)).toEqual([0, 2, 3]);
  expect([0, 101].map(xpFromShare)).toEqual([0, 50]);
});

test("a rider with 10 slots filled takes up 30", () => expect(riderSlots(10)).toBe(30));

test("an animal needs tack, and a teamster packs only one that nobody rides", () => {
  expect(TACKS.map((tack) => animalSlots({ slots: 80, tack }))).toEqual([0, 80, 80, 80, 80]);
  expect(TACKS.map(bearsRiders)).toEqual([false, false, true, true, true]);
  expect([false, true].map((ridden) => animalSlots({ slots: 80, tack: "riding", teamster: true, ridden }))).toEqual([
    100, 80,
  ]);
  expect(animalSlots({ slots: 0, tack: "pack", teamster: true })).toBe(0);
});

test("a vehicle multiplies its team's slots, and slows all but a draft horse", () => {
  const [mule, riding] = [
    { slots: 80, speed: 1 },
    { slots: 80, speed: 12 },
  ];
  const draft = { slots: 100, speed: 8, draught: true };
  expect(vehicleSlots({ team: [mule, draft], slotFactor: 4 })).toBe(720);
  expect([[], [mule], [mule, riding], [riding, draft]].map((team) => vehicleSpeed({ team, drag: 8 }))).toEqual([
    0, 0, 4, 8,
  ]);
});

test("Breakage is the navigation DV in six, and one less with a teamster", () => {
  expect([0, 2, 6, 8].map((dv) => breakageOf({ dv }))).toEqual([0, 2, 6, 6]);
  expect([0, 2, 6, 8].map((dv) => breakageOf({ dv, teamster: true }))).toEqual([0, 1, 5, 6]);
});
