import { expect, test } from "vitest";
import { raisedThreshold } from "../../src/rules/assets/measures.ts";
import { easiestOf, hintFor, isPassed, thresholdAgainst } from "../../src/rules/assets/obstacles.ts";

const THRESHOLDS = Array.from({ length: 12 }, (_, index) => index + 1);

test("A4: a shifted threshold stays within 1 to 12", () => {
  expect([raisedThreshold(2, -3), raisedThreshold(3, 1), raisedThreshold(11, 3)]).toEqual([1, 4, 12]);
});

test("each hint covers two thresholds, or one in a long list, and the last covers the rest", () => {
  const hints = (list: string) => THRESHOLDS.map((threshold) => hintFor(threshold, Array.from(list))).join("");
  expect(hints("abcd")).toBe("aabbccdddddd");
  expect(hints("abcdef")).toBe("aabbccddeeff");
  expect(hints("abcdefg")).toBe("abcdefgggggg");
  expect(hints("a")).toBe("aaaaaaaaaaaa");
  expect(hints("")).toBe("");
});

test("a guard's pool counts as the successes that beat its average", () => {
  expect([0, 2, 3, 6, 8, 21].map(thresholdAgainst)).toEqual([1, 1, 2, 3, 3, 8]);
});

test("the easiest approaches are none when all are alike", () => {
  const shifts = (...given: number[]) => easiestOf(given.map((shift) => ({ shift }))).map(({ shift }) => shift);
  expect([shifts(0, -1, 1, -1), shifts(1, 1), shifts()]).toEqual([[-1, -1], [], []]);
});

test("one success passes an obstacle, unless each runner must", () => {
  expect([isPassed([], []), isPassed(["a"], [])]).toEqual([false, true]);
  expect([isPassed(["a"], ["a", "b"]), isPassed(["b", "a"], ["a", "b"])]).toEqual([false, true]);
});
