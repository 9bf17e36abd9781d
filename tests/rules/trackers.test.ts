import fc from "fast-check";
import { expect, test } from "vitest";
import { heatFrom } from "../../src/rules/assets/alarm.ts";
import { filledTiers, moveTracker, spilloverLoop } from "../../src/rules/assets/trackers.ts";
import { SEEDED } from "../support/numbers.ts";

const tracker = (id, value, cap, spillover = "") => ({ id, value, cap, spillover });
const chain = [tracker("noise", 2, 3, "panic"), tracker("panic", 0, 2, "heat"), tracker("heat", 4, 0)];

test("A14: each filled tier applies, with all below it", () => {
  const tiers = [4, 2, 6].map((at) => ({ at, text: "", dice: -1 }));
  expect([1, 2, 5, 9].map((value) => filledTiers(tiers, value).map(({ at }) => at))).toEqual([
    [],
    [2],
    [2, 4],
    [2, 4, 6],
  ]);
});

test("A14: the excess spills down the chain, and a fall stops at 0 and takes nothing back", () => {
  expect(moveTracker(chain, "noise", 5)).toEqual([
    { id: "noise", from: 2, to: 3 },
    { id: "panic", from: 0, to: 2 },
    { id: "heat", from: 4, to: 6 },
  ]);
  expect(moveTracker(chain, "noise", -5)).toEqual([{ id: "noise", from: 2, to: 0 }]);
  expect(moveTracker([tracker("full", 3, 3)], "full", 1)).toEqual([]);
  expect(() => moveTracker(chain, "noise", 1.5)).toThrow(/^by must be/);
});

test("A14: a spillover loop is named", () => {
  expect(spilloverLoop(chain, "noise")).toEqual([]);
  expect(spilloverLoop([tracker("a", 0, 1, "a")], "a")).toEqual(["a", "a"]);
  expect(spilloverLoop([...chain.slice(0, 2), tracker("heat", 0, 1, "panic")], "noise")).toEqual([
    "panic",
    "heat",
    "panic",
  ]);
});

test("A14: however trackers are linked, a move ends, keeps within every cap and adds no more than was asked", () => {
  const linked = fc
    .array(fc.tuple(fc.nat(5), fc.nat(4)), { minLength: 1, maxLength: 5 })
    .map((all) => all.map(([cap, next], id) => tracker(`${id}`, 0, cap, `${next}`)));
  const property = fc.property(linked, fc.nat(30), (trackers, by) => {
    const moves = moveTracker(trackers, "0", by);
    expect(moves.every(({ id, to }) => to <= (trackers[id].cap || by))).toBe(true);
    expect(moves.reduce((sum, { from, to }) => sum + to - from, 0)).toBeLessThanOrEqual(by);
  });
  fc.assert(property, SEEDED);
});

test("A10: one heat a die, or as the world says, rounded down", () => {
  expect([undefined, 2, 0.5, 0].map((perDie) => heatFrom({ pool: 7, perDie }))).toEqual([7, 14, 3, 0]);
});
