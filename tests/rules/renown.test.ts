import { expect, test } from "vitest";
import { choicesLeft } from "../../src/rules/errant/advancement.ts";
import { renownAt, xpForRenown } from "../../src/rules/errant/renown.ts";

const THRESHOLDS = [0, 2000, 6000, 14_000, 30_000, 62_000, 126_000, 254_000, 510_000];

test("Renown rises exactly at each threshold, and stops at 9", () => {
  const renowns = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  expect(renowns.map(xpForRenown)).toEqual(THRESHOLDS);
  expect(THRESHOLDS.map(renownAt)).toEqual(renowns);
  expect(THRESHOLDS.slice(1).map((xp) => renownAt(xp - 1))).toEqual(renowns.slice(0, -1));
  expect(renownAt(5_000_000)).toBe(9);
});

test("bad XP is refused by name", () => {
  expect(() => renownAt(-1)).toThrow(/^xp /);
});

test.for([
  [{ archetype: "violent", renown: 9, held: 0 }, [2, 4, 6, 8]],
  [{ archetype: "violent", renown: 3, held: 1 }, []],
  [{ archetype: "violent", renown: 5, held: 1 }, [4]],
  [{ archetype: "violent", renown: 5, held: 1, chosen: [4] }, [2]],
  [{ archetype: "violent", renown: 2, held: 5 }, []],
  [{ archetype: "deviant", renown: 4, held: 2 }, [2, 3, 4]],
  [{ archetype: "deviant", renown: 1, held: 0 }, []],
  [{ archetype: "deviant", renown: 2, held: 1, chosen: [2] }, []],
  [{ archetype: "occult", renown: 9, held: 0 }, []],
  [{ archetype: "zealot", renown: 9, held: 0 }, []],
])("%o has the choices of Renown %o left", ([learner, left]) => expect(choicesLeft(learner)).toEqual(left));
