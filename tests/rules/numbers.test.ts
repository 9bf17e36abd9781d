import { expect, test } from "vitest";
import { readEntry } from "../../src/rules/numbers.ts";

test.each([
  ["+500", 500],
  [" + 5 ", 5],
  ["-3", -3],
  ["−3", -3],
  ["– 3", -3],
  ["－３", -3],
  ["＋１，０００", 1000],
  ["+1,000", 1000],
  ["+1\u202f000", 1000],
  ["-1'250'000", -1_250_000],
  ["+1,000.00", 1000],
  ["-0", 0],
])("“%s” is a step of %i", (text, value) => expect(readEntry(text)).toEqual({ value, isSigned: true }));

test.each([
  ["5", 5],
  ["=5", 5],
  ["＝ ５", 5],
  ["=-3", -3],
  ["6,000", 6000],
  ["3,0", 3],
])("“%s” is the number %i", (text, value) => expect(readEntry(text)).toEqual({ value, isSigned: false }));

test.each([
  "",
  "+",
  "=",
  "+-3",
  "--3",
  "12-3",
  "6000+500",
  "1.000",
  "1,5",
  "0,500",
  "1,0000",
  "1,000 000",
  "5 gp",
  "1e3",
])("“%s” is not guessed at", (text) => expect(readEntry(text)).toBeNull());
