import { describe, expect, test } from "vitest";
import { afterTrial, breakTie, developmentAt, hasDoubles, laggard, trialOf } from "../../src/rules/errant/chases.ts";
import { fallDice, forceDoor, stealthDv } from "../../src/rules/errant/hazards.ts";
import { LOCK_CODES, lockAfter, lockAt, MOVES } from "../../src/rules/errant/locks.ts";
import { errant } from "../../src/rules/index.ts";

const words = (text) => text.split(" ").filter(Boolean);
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe("locks", () => {
  test("the table of locks", () => {
    const rows = upTo(12).map((die) => lockAt({ type: die, code: die, modifier: die }));
    expect(rows.map(({ type, code, modifier }) => [type, ...code, modifier].join(" "))).toEqual([
      "strange twist tap twist spiked",
      "adamantine twist tap turn spiked",
      "mythril twist turn twist secured",
      "diamond twist turn tap secured",
      "dwarven tap twist tap weathered",
      "elvish tap twist turn weathered",
      "steel tap turn twist cracked",
      "iron tap turn tap cracked",
      "brass turn twist tap normal",
      "copper turn twist turn normal",
      "tin turn tap twist normal",
      "crude turn tap turn normal",
    ]);
    expect(lockAt({ type: 11, code: 2, modifier: 4 })).toEqual({
      type: "tin",
      code: words("twist tap turn"),
      modifier: "secured",
    });
  });

  const code = words("twist tap turn");

  test.each([
    ["normal", "", "shut"],
    ["normal", "twist tap", "shut"],
    ["normal", "twist tap turn", "open"],
    ["normal", "tap", "stiff"],
    ["normal", "tap twist tap", "stiff"],
    ["normal", "twist turn tap turn", "open"],
    ["normal", "tap twist turn", "jammed"],
    ["normal", "tap tap twist tap turn", "jammed"],
    ["normal", "twist tap turn turn turn", "open"],
    ["cracked", "turn tap turn", "open"],
    ["cracked", "tap tap turn", "open"],
    ["cracked", "turn twist", "stiff"],
    ["cracked", "turn twist turn", "jammed"],
    ["weathered", "tap turn", "stiff"],
    ["weathered", "tap turn twist tap turn", "open"],
    ["weathered", "tap turn turn", "jammed"],
    ["secured", "twist turn", "jammed"],
    ["secured", "twist tap turn", "open"],
    ["spiked", "tap", "stiff"],
    ["spiked", "tap turn", "jammed"],
  ])("a %s lock after “%s” is %s", (modifier, moves, state) => {
    expect(errant.pickLock({ code, modifier, moves: words(moves) })).toEqual({ state });
  });

  test.each([
    ["normal", 3],
    ["secured", 2],
    ["weathered", 4],
  ])("a locksmith jams a %s lock with wrong move %i", (modifier, count) => {
    const after = (length) => errant.pickLock({ code, modifier, locksmith: true, moves: Array(length).fill("tap") });
    expect([after(count - 1).state, after(count).state]).toEqual(["stiff", "jammed"]);
  });

  test("the weather spares a lock before the locksmith does", () => {
    const slip = { right: false, locksmith: true };
    expect(lockAfter("weathered", [slip, slip, { right: true }])).toEqual({
      state: "stiff",
      pins: 1,
      spared: ["weathered"],
    });
  });

  test("of all runs of three moves, only its own code opens a lock", () => {
    const runs = MOVES.flatMap((a) => MOVES.flatMap((b) => MOVES.map((c) => [a, b, c])));
    for (const code of LOCK_CODES)
      expect(runs.filter((moves) => errant.pickLock({ code, moves }).state === "open")).toEqual([code]);
  });

  test.each([
    [{ code: words("tap tap turn"), moves: [] }, /code must be three moves/],
    [{ code: words("tap turn"), moves: [] }, /code must be three moves/],
    [{ code, moves: ["kick"] }, /moves\[0\] must be one of twist, tap, turn/],
    [{ code, moves: "tap" }, /moves must be a list/],
    [{ code, moves: [], modifier: "rusty" }, /modifier must be one of/],
  ])("%j is refused", (picking, message) => {
    expect(() => errant.pickLock(picking)).toThrow(message);
  });
});

describe("chases", () => {
  test.each([
    [[3, 4], [2, 3], "running", true],
    [[1, 4], [2, 3], "running", false],
    [[4, 4], [2, 3], "escaped", false],
    [[4, 1, 4, 4], [], "escaped", false],
    [[4], [4, 2, 4], "caught", true],
    [[4, 4], [4, 4, 4], "tied", true],
    [[], [], "running", false],
  ])("%j fleeing %j: %s", (fugitives, pursuers, result, missiles) => {
    expect(errant.judgeChase({ fugitives, pursuers })).toEqual({ result, missiles });
  });

  test("a face that no d4 has is refused", () => {
    expect(() => errant.judgeChase({ fugitives: [5], pursuers: [] })).toThrow(/fugitives\[0\]/);
    expect(() => errant.judgeChase({ fugitives: [] })).toThrow(/pursuers must be a list/);
  });

  test("doubles are any pair but 4s", () => {
    expect([[2, 2], [1, 3, 1], [4, 4], [1, 2, 3], []].map(hasDoubles)).toEqual([true, true, false, false, false]);
  });

  test.each([
    [[1, 1], [3], "fugitives", "caught"],
    [[1], [], "pursuers", "escaped"],
    [[2, 2], [4], null, "tied"],
  ])("of %j and %j, the lower total lags, and loses a tie", (fugitives, pursuers, behind, result) => {
    expect([laggard({ fugitives, pursuers }), breakTie({ fugitives, pursuers })]).toEqual([behind, result]);
  });

  test("the table of developments, and who makes each Check", () => {
    const rows = upTo(10).map(developmentAt);
    expect(rows.map((each) => [each, trialOf(each, "pursuers")?.side, trialOf(each, "pursuers")?.who])).toEqual([
      ["hidingSpot", "fugitives", "slowest"],
      ["throng", "pursuers", "strongest"],
      ["dilemma", undefined, undefined],
      ["hazard", "pursuers", "all"],
      ["obstacle", "pursuers", "fastest"],
      ["opportunity", undefined, undefined],
      ["pathsConverge", undefined, undefined],
      ["shortcut", "pursuers", "all"],
      ["separated", "pursuers", "slowest"],
      ["twist", undefined, undefined],
    ]);
    expect(trialOf("separated", "fugitives")).toBeNull();
  });

  test.each([
    ["hidingSpot", "pursuers", true, { result: "escaped" }],
    ["hidingSpot", "pursuers", false, { extra: { side: "pursuers", sprints: false } }],
    ["throng", "fugitives", false, { extra: { side: "pursuers", sprints: false } }],
    ["obstacle", "pursuers", false, { extra: { side: "fugitives", sprints: false } }],
    ["obstacle", "pursuers", true, {}],
    ["hazard", "pursuers", false, {}],
    ["shortcut", "fugitives", true, { extra: { side: "fugitives", sprints: true }, dropsOut: true }],
    ["shortcut", "fugitives", false, { result: "caught" }],
    ["shortcut", "pursuers", false, { result: "escaped" }],
    ["separated", "pursuers", false, { dropsOut: true }],
  ])("%s for the %s, passed: %s", (development, side, passed, aftermath) => {
    expect(afterTrial(development, side, passed)).toEqual(aftermath);
  });
});

describe("hazards", () => {
  const others = [
    { phys: 7, pryBar: true },
    { phys: 8, pryBar: false },
    { phys: 12, pryBar: true },
    { phys: 14, pryBar: true },
  ];

  test.each([
    [4, 5, false, 4, []],
    [4, 3, false, 4, []],
    [4, 14, false, 2, [8]],
    [4, 30, false, -2, [8, 12, 14]],
    [7, 30, false, 5, [14]],
    [4, 5, true, 0, []],
    [4, 30, true, -2, [12]],
  ])("a door of DV %i, %i feet wide, with pry bar %s, is DV %i", (dv, width, pryBar, final, helpers) => {
    const forced = forceDoor({ dv, width, pryBar, others });
    expect([forced.dv, forced.helpers.map(({ phys }) => phys)]).toEqual([final, helpers]);
  });

  test("a group halves its Encumbrance, and one sneak does not", () => {
    expect([[3], [3, 0], [3, 2, 4], []].map(stealthDv)).toEqual([3, 1, 4, 0]);
  });

  test("the table of falls", () => {
    const dice = [10, 19, 20, 30, 40, 50, 60, 70, 500].map((feet) => fallDice(feet).join("×"));
    expect(dice).toEqual(words("6 6 6×4 6×6 6×8 6×10 6×12 6×20 6×20"));
    expect(() => fallDice(9)).toThrow(/feet/);
  });
});
