import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LONGEST_COMMAND, readOptions, splitCommand } from "../../src/rules/commands.ts";
import { SEEDED } from "../support/numbers.ts";

const WORDS = new Map(
  Object.entries({ phys: "attribute", tech: "primary", foc: "secondary", dire: "position", strong: "impact" }),
);
const vocabulary = {
  phrase: "dv",
  readWord(word) {
    const lower = word.toLowerCase();
    if (WORDS.has(lower)) return { [WORDS.get(lower)]: lower };
    return /\d|^(dc|dv|in|adv)$/.test(lower) ? { dv: word } : undefined;
  },
};
const read = (text) => readOptions(text, vocabulary);

describe("a command's verb", () => {
  test.each([
    ["/check phys", "check", "phys"],
    ["\ufeff  /CHECK\u00a0\u00a0phys\r\n", "check", "phys"],
    ["/Save: phys", "save", "phys"],
    ["／pool", "pool", ""],
  ])("%j is %s", (text, verb, rest) => expect(splitCommand(text)).toEqual({ verb, rest }));

  test.each(["check phys", "/", "/check4", "/check-in", "see /check"])("%j has none", (text) => {
    expect(splitCommand(text)).toBeNull();
  });
});

describe("a command's options", () => {
  test.each([
    "phys dv=4 dire",
    "dire DV=4 PHYS",
    "phys dv = 4 dire",
    "phys, dv: 4; dire",
    "phys,dv=4,dire",
    "phys dv=4 dire.",
    "phys\u00a0dv=4\u202fdire\u200b",
    "\tphys\n dv＝４  dire ",
    'phys dv="4" dire',
    "phys dv=“4” dire",
    "phys dv=„4“ dire",
    "phys dv=« 4 » dire",
    "phys dv=‘4’ dire",
    "phys 4 dire",
    "attribute=phys dv=4 position=dire",
  ])("%j reads as the plain spelling does", (text) => {
    expect(read(text)).toEqual({ options: { attribute: "phys", dv: "4", position: "dire" } });
  });

  test.each([
    ['dv="DC 15"', { dv: "DC 15" }],
    ["dv=DC 15", { dv: "DC 15" }],
    ["dc=15 adv", { dv: "dc 15 adv" }],
    ["dv=−2", { dv: "-2" }],
    ["2 in 6", { dv: "2 in 6" }],
    ["2/6", { dv: "2/6" }],
    ["dv=1,5", { dv: "1,5" }],
    ["TECH + FOC dire/strong", { primary: "tech", secondary: "foc", position: "dire", impact: "strong" }],
    ["tech+foc threat +2", { primary: "tech", secondary: "foc", threat: "+2" }],
    ["skill=‘Thieves’ Tools’ dire", { skill: "Thieves' Tools", position: "dire" }],
    ["skill=“Thieves’ Tools”", { skill: "Thieves' Tools" }],
    ["skill='Baker's dozen'", { skill: "Baker's dozen" }],
    ['title="Run, dv=9: now"', { title: "Run, dv=9: now" }],
    ["", {}],
  ])("%j", (text, options) => expect(read(text)).toEqual({ options }));

  test.each([
    ["phsy dv=4", "unknown", "phsy"],
    ["skill=Lock picking", "unknown", "picking"],
    ["__proto__=1", "unknown", "__proto__=1"],
    ["phys attribute=mind", "twice", "attribute"],
    ["phys dv=", "noValue", "dv"],
    ["dv= position=dire", "noValue", "dv"],
    ['skill="Stealth threshold=3', "openQuote", "skill"],
    ["a".repeat(LONGEST_COMMAND + 1), "tooLong", ""],
  ])("%#: what cannot be read is named", (text, fault, word) => {
    const words = { readWord: (each) => (each.includes("=") ? undefined : vocabulary.readWord(each)) };
    expect(readOptions(text, words)).toEqual({ fault, word });
  });

  test("any text gives options or a fault", () => {
    const piece = fc.constantFrom(..."\"'=:,;+/ .“’\u00a0", "dv", "phys", "4", "skill", "constructor");
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: piece, maxLength: 30 }));
    const property = fc.property(text, (typed) => {
      const result = read(typed);
      if ("fault" in result) expect(result.fault).toMatch(/^(tooLong|openQuote|noValue|twice|unknown)$/);
      else expect(Object.values(result.options).filter((value) => typeof value !== "string")).toEqual([]);
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });

  test("quoted options come back whole, whatever the quotes, spaces and case", () => {
    const options = fc.dictionary(
      fc.constantFrom("skill", "title", "against"),
      fc.stringMatching(/^\w[\w,=:+]{0,9}( \w{1,9})?$/),
    );
    const quotes = fc.constantFrom('""', "“”", "«»", "''", "‘’");
    const gap = fc.constantFrom(" ", "\u00a0", ", ", "\t\n");
    const property = fc.property(options, quotes, gap, (given, [open, close], between) => {
      const pairs = Object.entries(given).map(([key, value]) => `${key.toUpperCase()}=${open}${value}${close}`);
      expect(read(pairs.join(between))).toEqual({ options: { ...given } });
    });
    fc.assert(property, SEEDED);
  });
});
