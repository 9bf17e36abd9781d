import { expect, test } from "vitest";
import { judgeExchange } from "../../src/rules/errant/index.ts";
import { negotiate } from "../../src/rules/errant/negotiation.ts";
import { IMPACTS, POSITIONS } from "../../src/rules/stakes.ts";

test.each([
  ["giving", [0, 0, 0], [0, 1, 3]],
  ["taking", [0, -1, -3], [0, 0, 0]],
  ["convincing", [0, -1, -3], [0, 0, 0]],
])("%s: a failure shifts by Position, %j, and a success by Impact, %j", (kind, failures, successes) => {
  for (const [p, position] of POSITIONS.entries())
    for (const [i, impact] of IMPACTS.entries()) {
      expect(judgeExchange({ kind, success: false, position, impact })).toEqual({ shift: failures[p] });
      expect(judgeExchange({ kind, success: true, position, impact })).toEqual({ shift: successes[i] });
    }
});

test("stakes that are left out are risky and fair, and a bad argument is named", () => {
  expect(judgeExchange({ kind: "taking", success: false })).toEqual({ shift: -1 });
  expect(judgeExchange({ kind: "giving", success: true })).toEqual({ shift: 1 });
  expect(() => judgeExchange({ kind: "bribe", success: true })).toThrow(/kind/);
  expect(() => judgeExchange({ kind: "giving", success: 1 })).toThrow(/success/);
  expect(() => judgeExchange({ kind: "giving", success: true, position: "grim" })).toThrow(/position/);
});

test("a disposition of 7 tolerates seven exchanges, and then falls by 2 each time until it is 2", () => {
  const after = (count) => negotiate({ start: 7, tolerated: 7, shifts: Array(count).fill(0) });
  expect([0, 7, 8, 9, 10].map(after).map(({ disposition, left, brokenOff }) => [disposition, left, brokenOff])).toEqual(
    [
      [7, 7, false],
      [7, 0, false],
      [5, 0, false],
      [3, 0, false],
      [2, 0, true],
    ],
  );
  expect(after(12).steps).toHaveLength(10);
});

test("a shift leaves the number of exchanges alone, and 2 ends nothing while any are left", () => {
  expect(negotiate({ start: 4, tolerated: 4, shifts: [3] })).toMatchObject({ disposition: 7, left: 3 });
  expect(negotiate({ start: 4, tolerated: 4, shifts: [-3, 1] })).toMatchObject({ disposition: 3, brokenOff: false });
});
