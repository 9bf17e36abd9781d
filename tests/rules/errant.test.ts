import { describe, expect, test } from "vitest";
import { ATTRIBUTES, checkOdds, helpModifier, judgeCheck, npcAttribute } from "../../src/rules/errant/check.ts";
import { range } from "../support/numbers.ts";

const FACES = range(1, 20);
const winners = (check) => FACES.filter((die) => judgeCheck({ ...check, die }).success);

describe("E1 check", () => {
  test("attribute 14, DV 4: 4 fails, 5 and 14 succeed, 15 fails, at even odds", () => {
    expect(winners({ attribute: 14, dv: 4 })).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
    expect(checkOdds({ attribute: 14, dv: 4 })).toBe(0.5);
  });

  test.each(range(0, 24))("every face and the odds, against attribute %i and every DV", (attribute) => {
    for (const dv of range(0, 25)) {
      const run = FACES.slice(dv, attribute);
      expect(winners({ attribute, dv }), `DV ${dv}`).toEqual(run);
      expect(checkOdds({ attribute, dv }), `DV ${dv}`).toBe(run.length / 20);
    }
  });

  test("scenario 21: there are no naturals, so 20 succeeds at attribute 20 and 1 fails at DV 1", () => {
    expect(judgeCheck({ attribute: 20, dv: 0, die: 20 })).toEqual({ success: true, automatic: false });
    expect(judgeCheck({ attribute: 20, dv: 1, die: 1 })).toEqual({ success: false, automatic: false });
  });
});

describe("E2 below zero", () => {
  test.each([-1, -8])("DV %i succeeds with no die, or whatever a die shows", (dv) => {
    for (const attribute of range(0, 24)) {
      for (const die of [undefined, null, ...FACES]) {
        expect(judgeCheck({ attribute, dv, die })).toEqual({ success: true, automatic: true });
      }
      expect(checkOdds({ attribute, dv })).toBe(1);
    }
  });

  test("DV 0 is rolled, and can fail", () => {
    expect(judgeCheck({ attribute: 10, dv: 0, die: 11 })).toEqual({ success: false, automatic: false });
    expect(() => judgeCheck({ attribute: 10, dv: 0 })).toThrow(/^die /);
  });
});

describe("E3 attributes", () => {
  test("are Physique, Skill, Mind and Presence", () => {
    expect(ATTRIBUTES).toEqual(["phys", "skill", "mind", "pres"]);
  });

  test("an NPC uses Threat + 8", () => {
    expect([0, 1, 4, 10].map((threat) => npcAttribute(threat))).toEqual([8, 9, 12, 18]);
  });
});

describe("E4 setting DV", () => {
  test("helpers lower it, by their sum or by the best alone", () => {
    expect(helpModifier({ helpers: [2, 4, 1], stack: true })).toBe(-7);
    expect(helpModifier({ helpers: [2, 4, 1], stack: false })).toBe(-4);
  });

  test.each([true, false])("no helpers change nothing (stack: %s)", (stack) => {
    expect(helpModifier({ helpers: [], stack })).toBe(0);
  });
});
