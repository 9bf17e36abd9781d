import { describe, expect, test } from "vitest";
import { aidNeeded, judgeCheck } from "../../src/rules/errant/check.ts";
import { readDv } from "../../src/rules/errant/conversions.ts";
import { fateOf, halfDie } from "../../src/rules/errant/dice.ts";
import { judgeOpposed } from "../../src/rules/errant/opposed.ts";
import { range } from "../support/numbers.ts";

const FACES = range(1, 20);
const dvOf = (text, options) => readDv(text, options)?.dv ?? null;

describe("E6 opposed Check", () => {
  const side = (die, more = {}) => ({ attribute: 14, dv: 4, die, ...more });
  const judge = (first, second) => judgeOpposed({ first, second });

  test.each([
    [5, 15, "first"],
    [4, 5, "second"],
    [14, 13, "first"],
    [9, 9, "tie"],
    [4, 15, "neither"],
    [15, 15, "neither"],
  ])("%i against %i: %s", (ours, theirs, result) => {
    expect(judge(side(ours), side(theirs))).toBe(result);
  });

  test("each side has its own attribute and DV, so equal dice need not tie", () => {
    expect(judge(side(12), side(12, { attribute: 11 }))).toBe("first");
  });

  test("a side below DV 0 cannot fail, but can be beaten", () => {
    expect(judge(side(20, { dv: -1 }), side(14))).toBe("first");
    expect(judge(side(1, { dv: -1 }), side(5))).toBe("second");
    expect(() => judge(side(undefined, { dv: -1 }), side(5))).toThrow(/^first\.die /);
  });

  test("the GM's verdict outweighs any die", () => {
    expect(judge(side(1, { ruled: true }), side(14))).toBe("first");
    expect(judge(side(14, { ruled: false }), side(20))).toBe("neither");
  });

  test("swapping the sides swaps the winner", () => {
    const mirror = { first: "second", second: "first", tie: "tie", neither: "neither" };
    for (const [ours, theirs] of FACES.flatMap((one) => FACES.map((other) => [side(one), side(other, { dv: 7 })]))) {
      expect(judge(theirs, ours)).toBe(mirror[judge(ours, theirs)]);
    }
  });
});

describe("E7 conversions", () => {
  test("x-in-6 is a chance of success on a Check, and of harm on a save", () => {
    expect(range(1, 6).map((x) => dvOf(`${x}-in-6`))).toEqual([8, 6, 4, 2, 0, -2]);
    expect(range(1, 6).map((x) => dvOf(`${x}-in-6`, { save: true }))).toEqual([0, 2, 4, 6, 8, 10]);
  });

  const SPELLINGS = [
    [4, ["4", " +4 ", "4.0", "4.", "DV 4", "dv4", "DV: 4", "4 DV", "４", "“4”", "difficulty value 4"]],
    [-2, ["-2", "−2", "– 2", "DV -2", "DC 8"]],
    [5, ["DC 15", "dc15", "DC-15", "DC: 15", "DC=15", "15 DC", "D.C. 15", "(DC 15)", "DC\u00a015", "DC 15."]],
    [5, ["Difficulty Class 15", "**DC 15**", "\ufeffDC\t15\r\n", "DC 15 adv dis"]],
    [6, ["2-in-6", "2 in 6", "2in6", "2–in–6", "2‑IN‑6", "2/6", "2:6", "2 out of 6", "two in six", "Two-in-six"]],
    [6, ["a 2-in-6 chance", "2 chances in 6", "1-2 on d6", "1–2 on a d6", "1-2 on 1d6", "1 to 2 in 6", "2-in- 6"]],
    [-4, ["advantage", "Adv", "ADV.", "with advantage", "w/adv", "(advantage)", "+adv", "adv adv"]],
    [4, ["disadvantage", "dis", "Disadv.", "disad", "dis-advantage", "at disadvantage"]],
    [1, ["DC 15 with advantage", "dc15adv", "DC 15, adv", "advantage, DC 15", "DC 15 (adv.)", "5 - advantage"]],
    [10, ["2-in-6 with disadvantage", "6+dis", "dis 6"]],
    [-6, ["adv -2", "-2 adv"]],
  ];

  test.each(SPELLINGS)("the spellings of DV %i", (dv, texts) => {
    for (const text of texts) expect(dvOf(text), text).toBe(dv);
  });

  test("anything else is not guessed at", () => {
    const texts = [
      "",
      " ",
      "four",
      "2.5",
      "1.000",
      "DC",
      "DC 15 16",
      "7-in-6",
      "0-in-6",
      "2-in-8",
      "2-4",
      "4+2",
      "2d6",
    ];
    const more = [
      "12 in 6",
      "5-6 on d6",
      "2 on d6",
      "advance",
      "distant",
      "no advantage",
      "1 adv 2",
      "9".repeat(10_000),
    ];
    for (const text of [...texts, ...more]) expect(dvOf(text), text.slice(0, 20)).toBeNull();
    expect(() => readDv(4)).toThrow(/^text /);
  });

  test("says what it converted, and whether there was a base", () => {
    expect(readDv("DC 15 adv")).toEqual({
      dv: 1,
      relative: false,
      conversions: [
        { kind: "dc", from: 15, dv: 5 },
        { kind: "advantage", from: null, dv: -4 },
      ],
    });
    expect(["adv", "0 adv"].map((text) => readDv(text).relative)).toEqual([true, false]);
  });
});

test("E8: a higher Die of Fate is never worse", () => {
  expect(range(1, 6).map(fateOf)).toEqual(["ill", "ill", "mixed", "mixed", "good", "good"]);
});

test("E9: half dice round up", () => {
  expect(range(1, 10).map(halfDie)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
});

test("the aid that a Check needs is just enough", () => {
  for (const [dv, die] of range(-1, 22).flatMap((dv) => FACES.map((die) => [dv, die]))) {
    const passes = (aid) => judgeCheck({ attribute: 12, dv: dv - aid, die }).success;
    expect(aidNeeded({ attribute: 12, dv, die })).toBe(range(0, 30).find(passes));
  }
});
