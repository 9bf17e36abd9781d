import { describe, expect, test } from "vitest";
import { stakes } from "../../src/rules/index.ts";

const PAIRS = ["shaky", "risky", "dire"].flatMap((position) =>
  ["weak", "fair", "strong"].map((impact) => ({ position, impact })),
);
const pair = (text) => text && { position: text.split("/")[0], impact: text.split("/")[1] };

describe("S1 stakes", () => {
  test("start as risky and fair", () => {
    expect(stakes.DEFAULT_STAKES).toEqual({ position: "risky", impact: "fair" });
  });

  test.each(PAIRS)("$impact grades a success and $position a failure", (set) => {
    expect([stakes.grade(set, true), stakes.grade(set, false)]).toEqual([set.impact, set.position]);
  });
});

describe("S2 trading", () => {
  test.each([
    ["shaky/weak", "risky/fair", null],
    ["shaky/fair", "risky/strong", null],
    ["shaky/strong", null, null],
    ["risky/weak", "dire/fair", null],
    ["risky/fair", "dire/strong", "shaky/weak"],
    ["risky/strong", null, "shaky/fair"],
    ["dire/weak", null, null],
    ["dire/fair", null, "risky/weak"],
    ["dire/strong", null, "risky/fair"],
  ])("%s trades up to %s and down to %s", (from, up, down) => {
    expect([stakes.trade(pair(from), 1), stakes.trade(pair(from), -1)]).toEqual([pair(up), pair(down)]);
  });
});
