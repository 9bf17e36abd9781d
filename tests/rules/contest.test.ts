import { expect, test } from "vitest";
import { judgeContest } from "../../src/rules/assets/contest.ts";

const side = (successes, skill, attribute, savvy) => ({ successes, skill, attribute, savvy });
const level = side(2, 2, 2, 2);

test.each([
  ["successes", side(3, 0, 0, 0)],
  ["skill", side(2, 3, 0, 0)],
  ["attribute", side(2, 2, 3, 0)],
  ["savvy", side(2, 2, 2, 3)],
])("A8: more %s wins, whatever comes later in the chain", (by, better) => {
  expect(judgeContest({ first: better, second: level })).toEqual({ winner: "first", by, first: 3, second: 2 });
  expect(judgeContest({ first: level, second: better, rollOffs: [{ first: 6, second: 1 }] }).winner).toBe("second");
});

test("A8: a roll-off is repeated until it is broken", () => {
  const after = (...rollOffs) => judgeContest({ first: level, second: level, rollOffs });
  expect(after()).toBeNull();
  expect(after({ first: 4, second: 4 })).toBeNull();
  expect(after({ first: 4, second: 4 }, { first: 2, second: 5 })).toMatchObject({ winner: "second", by: "rollOff" });
});

test("a bad score is named", () => {
  expect(() => judgeContest({ first: level, second: { ...level, skill: "3" } })).toThrow(/^second\.skill/);
});

test("a bad argument is named", () => {
  const level = { successes: 1, skill: 1, attribute: 1, savvy: 1 };
  expect(() => judgeContest({})).toThrow(/^first.successes must/);
  expect(() => judgeContest({ first: level, second: level, rollOffs: 3 })).toThrow(/^rollOffs must/);
  expect(() => judgeContest({ first: level, second: level, rollOffs: [null] })).toThrow("rollOffs[0].first must");
});
