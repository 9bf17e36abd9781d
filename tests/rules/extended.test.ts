import fc from "fast-check";
import { expect, test } from "vitest";
import {
  closeRolls,
  isWorthCancelling,
  readDuration,
  recordRolls,
  reopenRolls,
  tallyExtended,
} from "../../src/rules/assets/extended.ts";
import { SEEDED } from "../support/numbers.ts";

const made = (id, by, successes, mistakes, rest = {}) => ({
  id,
  by,
  successes,
  mistakes,
  spare: 0,
  lowered: 0,
  fumble: false,
  ...rest,
});
const team = [made("a", "Vesper", 2, 1), made("b", "Kit", 1, 2), made("c", "Vesper", 2, 0)];

test("A12: a team's successes and mistakes add up, and a round lasts until someone rolls again", () => {
  expect(tallyExtended(team, 5)).toMatchObject({ successes: 5, mistakes: 3, rounds: 2, met: true });
  expect(tallyExtended(team, 6).met).toBe(false);
  expect(tallyExtended(team)).toMatchObject({ threshold: null, met: false });
  expect(tallyExtended([]).rounds).toBe(0);
});

test("A11, A12: help lowers the threshold to 1 at least, and cancels earlier mistakes but not later ones", () => {
  const helped = made("d", "Kit", 0, 0, { spare: 9, lowered: 9 });
  expect(tallyExtended([...team, helped, made("e", "Kit", 1, 1)], 6)).toMatchObject({ mistakes: 1, threshold: 1 });
});

test("A12: a fumble takes the earlier mistakes with it, and nothing then reduces them", () => {
  const record = recordRolls(team, [made("d", "Kit", 0, 2, { fumble: true })]);
  expect(record.at(-1).carried).toBe(3);
  expect(tallyExtended(record)).toMatchObject({ successes: 5, mistakes: 0 });
  expect(recordRolls(record, [made("b", "Kit", 1, 0)])).toEqual(record);
});

test("A12: a fumble that is undone or withdrawn gives the earlier mistakes back", () => {
  const record = recordRolls(team, [made("d", "Kit", 0, 2, { fumble: true })]);
  expect(recordRolls(record, [made("d", "Kit", 0, 0)])).toEqual([...team, made("d", "Kit", 0, 0)]);
  const withdrawn = recordRolls(record.with(-1, { ...record.at(-1), withdrawn: true }), []);
  expect(tallyExtended(withdrawn)).toEqual(tallyExtended(team));
});

test("A12: a cancellation is worth making only while it would find a mistake", () => {
  expect(isWorthCancelling(team, "c")).toBe(true);
  expect(isWorthCancelling([...team, made("d", "Kit", 0, 0, { spare: 3 })], "a")).toBe(false);
  expect(isWorthCancelling([made("z", "Kit", 0, 0), ...team], "z")).toBe(false);
});

test("A4, A12: private rolls change nothing in the record of the public ones", () => {
  const roll = fc.record({ mistakes: fc.nat(3), spare: fc.nat(2), fumble: fc.boolean(), secret: fc.boolean() });
  const property = fc.property(fc.array(roll, { maxLength: 8 }), (rest) => {
    const all = rest.map((each, id) => made(`${id}`, "Kit", 1, 0, each));
    const open = (rolls) => rolls.filter(({ secret }) => !secret);
    expect(open(recordRolls([], all))).toEqual(recordRolls([], open(all)));
  });
  fc.assert(property, SEEDED);
});

test("A12: the record follows a card that changes, and keeps one that is gone", () => {
  expect(tallyExtended(recordRolls(team, [made("b", "Kit", 2, 0)]))).toMatchObject({ successes: 6, mistakes: 1 });
});

test("A13: an interruption takes the mistakes, and a simple test's successes too", () => {
  expect(tallyExtended(closeRolls(team, "stop"))).toMatchObject({ successes: 5, mistakes: 0, rounds: 2 });
  expect(tallyExtended(closeRolls(team, "stop", { loses: true }))).toMatchObject({
    successes: 0,
    mistakes: 0,
    rounds: 2,
  });
});

test("A13: undoing an interruption restores the test, whatever came before it", () => {
  const rolls = fc
    .array(fc.tuple(fc.nat(4), fc.nat(3), fc.boolean()), { maxLength: 8 })
    .map((all) => all.map(([successes, ones, fumble], id) => made(`${id}`, "Kit", successes, ones, { fumble })));
  const property = fc.property(rolls, fc.nat(8), fc.boolean(), (all, split, simple) => {
    const record = recordRolls(
      closeRolls(recordRolls([], all.slice(0, split)), "first", { loses: simple }),
      all.slice(split),
    );
    expect(reopenRolls(closeRolls(record, "second", { loses: simple }), "second")).toEqual(record);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ["10", 10],
  [" １０ Min. ", 10],
  ["90 minutes", 90],
  ["1.5 hours", 90],
  ["1,5 h", 90],
  ["1h30m", 90],
  ["1 hour and 30 mins", 90],
  ["2 days, 1 hr", 2940],
  ["1 week", 10_080],
  ["a while", null],
  ["-5", null],
  ["3 months", null],
  ["30 seconds", 0.5],
  ["1m 15s", 1.25],
  ["1,000", null],
  [".5 h", null],
  ["9".repeat(9), null],
  ["9".repeat(5000), null],
])("a duration of %j is %j minutes", (text, minutes) => expect(readDuration(text)).toBe(minutes && minutes * 60));
