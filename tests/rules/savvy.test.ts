import fc from "fast-check";
import { expect, test } from "vitest";
import { regrowSavvy, WEEK } from "../../src/rules/assets/savvy.ts";
import { SEEDED } from "../support/numbers.ts";

test.each([
  ["a part-week carries over", 0, 1.5, 1, 0.5],
  ["a second short of a week earns nothing yet", 0, (WEEK - 1) / WEEK, 0, (WEEK - 1) / WEEK],
  ["it stops at Essence", 1, 9.5, 2, 0],
  ["a full pool banks no time", 3, 0.5, 0, 0],
  ["what is above Essence stays", 5, 2, 0, 0],
])("A7: %s", (_name, savvy, weeks, gained, carried) => {
  expect(regrowSavvy({ savvy, essence: 3, seconds: Math.round(weeks * WEEK) })).toEqual({
    gained,
    carried: Math.round(carried * WEEK),
  });
});

test("A7: time earns the same in small steps as all at once", () => {
  fc.assert(
    fc.property(fc.nat(6), fc.nat(6), fc.array(fc.nat(WEEK * 2)), (start, essence, steps) => {
      let [savvy, carried] = [start, 0];
      for (const step of steps) {
        const result = regrowSavvy({ savvy, essence, seconds: carried + step });
        [savvy, carried] = [savvy + result.gained, result.carried];
      }
      const seconds = steps.reduce((total, step) => total + step, 0);
      expect({ gained: savvy - start, carried }).toEqual(regrowSavvy({ savvy: start, essence, seconds }));
    }),
    SEEDED,
  );
});
