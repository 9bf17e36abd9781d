import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS, parseStatBlocks, toErrantNpc, toFalchionCreature } from "../../src/rules/stat-blocks/index.ts";
import { SEEDED, range } from "../support/numbers.ts";

const PAGE = `Bell Toad
Threat 2, HP 14, ATT 2 × claws (2D4) and either 1 × tongue (D6 + sleep) or croak, MV 1/3 (swimming), ML 8, AL Chaotic
Toll - all who hear it must save or wake, however deep they sleep.
Slick Skin - it cannot be held.

Lamp Eel
AC -1 [20], HD 3-1* (12hp), Att 1 × bite (1d6 + shock) or 2 × coil (1d4+1), THAC0 17 [+2], MV 90' (30'), SV D12 W13 P14 B15 S16 (2), ML 7, AL Neutral, XP 50, TT C
Glow: Lights the water around it.

Old Orchard
Threat 9, HP 80 (trunk)/15 (per root), ATT 4 × bough (D12), or windfall (3D6 + prone), MV 0, ML 12, AL Lawful
`;

/** Prose keeps the case that it was typed in. */
const read = (text) =>
  parseStatBlocks(text).map((block) => ({
    ...block,
    specials: block.specials.map(({ name, text }) => `${name}: ${text.toLowerCase()}`),
  }));

const wrap = (text, width) => text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");

describe("text as it is typed, or comes out of a PDF, gives the same creatures", () => {
  const clean = read(PAGE);

  test("the clean page is read whole", () => {
    expect(clean.map(({ name, attacks, unread }) => [name, attacks.length, unread.length])).toEqual([
      ["Bell Toad", 3, 0],
      ["Lamp Eel", 2, 0],
      ["Old Orchard", 2, 0],
    ]);
  });

  test.each(
    Object.entries({
      "x for ×": (text) => text.replaceAll("×", "x"),
      "a tight X": (text) => text.replaceAll(" × ", "X "),
      "* for ×": (text) => text.replaceAll("×", "*"),
      capitals: (text) => text.toUpperCase(),
      "lower case": (text) => text.toLowerCase(),
      "en dashes": (text) => text.replaceAll("-", "–"),
      "minus signs": (text) => text.replaceAll("-", "−"),
      "tight em dashes": (text) => text.replaceAll(" - ", "—"),
      "curly quotes": (text) => text.replaceAll("'", "’"),
      "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
      "double spaces": (text) => text.replaceAll(" ", "  "),
      tabs: (text) => text.replaceAll(", ", ",\t"),
      "zero-width marks": (text) => `\ufeff${text.replaceAll("HP", "H\u200bP")}`,
      "control characters": (text) => text.replaceAll("\n", "\0\n\x02"),
      "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
      "indents and trailing spaces": (text) => text.replaceAll("\n", "  \n   "),
      "no blank lines": (text) => text.replaceAll("\n\n", "\n"),
      "a blank line after each": (text) => text.replaceAll("\n", "\n\n"),
      "colons after labels": (text) => text.replace(/\b(Threat|HP|ATT|Att|MV|ML|AL|AC|HD) /g, "$1: "),
      semicolons: (text) => text.replace(/, (?=[A-Z])/g, "; "),
      "no spaces after commas": (text) => text.replace(/, (?=[A-Z])/g, ","),
      "bold labels": (text) => text.replace(/\b(Threat|HP|ATT|MV|ML|AL)\b/g, "**$1**"),
      "a hyphenated word": (text) => text.replace("tongue", "ton-\ngue").replace("Chaotic", "Cha\u00ad\notic"),
      "a wide letter": (text) => text.replace("windfall", "ｗindfall"),
    }),
  )("%s", (_name, respell) => {
    expect(read(respell(PAGE))).toEqual(clean);
  });

  test("wrapped at any width, in any case", () => {
    for (const width of range(16, 120)) {
      for (const page of [PAGE, PAGE.toUpperCase(), PAGE.toLowerCase()]) {
        expect(read(wrap(page, width)), wrap(page, width)).toEqual(clean);
      }
    }
  });
});

describe("any text", () => {
  const PIECES = [
    ...PAGE.split(/\b/),
    "\n",
    "(",
    "[",
    "Damage ",
    "999999",
    "0",
    "d",
    "½",
    "<b>",
    "\ud800",
    "__proto__",
  ];
  const jumble = fc.array(fc.constantFrom(...PIECES), { maxLength: 200, size: "max" }).map((all) => all.join(""));
  const scarred = fc
    .tuple(fc.nat(PAGE.length), fc.nat(12), fc.constantFrom("", ...PIECES))
    .map(([at, cut, piece]) => PAGE.slice(0, at) + piece + PAGE.slice(at + cut));

  test("gives whole numbers or null, and formulas of plain dice", () => {
    const holds = (text) => {
      for (const block of parseStatBlocks(text)) {
        const { threat, hp, movement, morale, attacks } = toErrantNpc(block);
        const figures = [threat, hp, movement, morale, toFalchionCreature(block).hd, ...attacks.map((a) => a.count)];
        expect(figures.filter((n) => n !== null && !(Number.isInteger(n) && n >= 0 && n <= 9999))).toEqual([]);
        for (const { formula } of attacks) expect(formula ?? "1d6").toMatch(/^\d+(?:d\d+)?(?:[+-](?:\d+d)?\d+)*$/);
      }
    };
    const text = fc.oneof(jumble, scarred, fc.string({ unit: "binary" }));
    fc.assert(fc.property(text, holds), { ...SEEDED, numRuns: 1000 });
  });

  // A pattern that backtracks would not get through a full megabyte of any of these.
  test.each(["(", " ", "\n", "a", "1", "-\n", "a - ", "HP ", "AC 1 (", "ATT 1 x ", "HP 1 ATT ", "a.\n"])(
    "is read to its end when it is all %j",
    (piece) => {
      const filler = piece.repeat(Math.floor((LIMITS.tooLong - 100) / piece.length));
      const read = () => parseStatBlocks(`${filler}.\n\nRat\nThreat 1, HP 2, MV 1, ML 5`).at(-1).threat;
      expect(read()).toBe(1);
    },
  );
});
