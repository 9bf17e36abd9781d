import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  addEntries,
  alarmDice,
  alarmOdds,
  alarmSteps,
  heatFrom,
  knownStates,
  tallyAlarm as tallyOn,
  undoneWith,
} from "../../src/rules/assets/alarm.ts";
import { SEEDED } from "../support/numbers.ts";

const LADDER = { states: [..."abcdefg"], known: [..."abcdefg"] };
const tallyAlarm = (entries) => tallyOn(entries, LADDER);
const goesWith = (entries, id) => undoneWith(entries, id).map((each) => each.id);
const undoEntry = (entries, id) =>
  entries.map((each) => (goesWith(entries, id).includes(each.id) ? { ...each, undone: true } : each));
const entry = (id, dice, steps = 0) => ({ id, dice, steps, undone: false });
const ledger = (...entries) => entries.reduce((sofar, next) => addEntries(sofar, [next], LADDER), []);

describe("A9 rolling the alarm pool", () => {
  test("each 1 raises the state, or each roll with a 1 when the world says so", () => {
    expect(alarmSteps({ faces: [1, 6, 1, 2, 5] })).toBe(2);
    expect(alarmSteps({ faces: [1, 6, 1, 2, 5], oncePerRoll: true })).toBe(1);
    expect(alarmSteps({ faces: [2, 3, 4, 5, 6], oncePerRoll: true })).toBe(0);
  });

  test("the pool holds any number, but at most 21 are rolled", () => {
    expect([1, 21, 22, 5000].map((pool) => alarmDice(pool))).toEqual([1, 21, 21, 21]);
    expect(tallyAlarm(ledger(entry("a", 20), entry("b", 20))).pool).toBe(40);
    expect(alarmOdds(40)).toBe(alarmOdds(21));
  });

  test("three dice show a 1 in 91 of their 216 rolls", () => {
    expect(alarmOdds(3)).toBeCloseTo(91 / 216, 12);
  });

  test("scenario 18: an empty pool rolls nothing and raises nothing", () => {
    expect([alarmDice(0), alarmOdds(0), alarmSteps({ faces: [] })]).toEqual([0, 0, 0]);
  });
});

describe("A9 the ledger", () => {
  test("a roll raises the state up to its top, and does not empty the pool", () => {
    expect(tallyAlarm(ledger(entry("fumble", 3, 2)))).toEqual({ pool: 3, level: 2 });
    expect(tallyAlarm(ledger(entry("fumble", 9, 4), entry("roll", 0, 4)))).toEqual({ pool: 9, level: 6 });
  });

  test("lowering by hand stops at 0, and owes nothing afterwards", () => {
    expect(tallyAlarm(ledger(entry("a", 2, 1), entry("by hand", -5, -5)))).toEqual({ pool: 0, level: 0 });
    expect(tallyAlarm(ledger(entry("a", 2, 1), entry("by hand", -5, -5), entry("b", 1, 1)))).toEqual({
      pool: 1,
      level: 1,
    });
  });

  test("a card applied twice counts once", () => {
    expect(tallyAlarm(ledger(entry("a", 3, 1), entry("a", 3, 2)))).toEqual({ pool: 3, level: 1 });
  });

  test("scenario 23: A adds 2 and B adds 1; undoing A leaves 1, and undoing it again does nothing", () => {
    const undone = undoEntry(ledger(entry("A", 2), entry("B", 1)), "A");
    expect(tallyAlarm(undone).pool).toBe(1);
    expect(undoEntry(undone, "A")).toEqual(undone);
  });

  const rolled = (id, faces, steps = 0) => ({ ...entry(id, 0, steps), faces });

  test.each([
    ["a roll rests on its dice", [entry("x", 2), entry("more", 1), rolled("roll", [2, 2, 2])], ["roll"]],
    ["unless the pool is full without them", [entry("x", 2), entry("more", 21), rolled("roll", Array(21).fill(2))], []],
    ["a lowering rests on what it lowered", [entry("x", 2), entry("more", 1), entry("less", -2)], ["less"]],
    ["unless there is enough without it", [entry("x", 2), entry("more", 2), entry("less", -2)], []],
    ["a rise rests on the state that it rose from", [entry("x", 0, 1), entry("dice", 1), entry("up", 0, 1)], ["up"]],
    ["so does a roll that the top stopped", [entry("die", 1), entry("x", 0, 6), rolled("roll", [1], 1)], ["roll"]],
  ])("%s", (_what, entries, later) => expect(goesWith(ledger(...entries), "x")).toEqual(["x", ...later]));

  test("a state is known by its id, and one that is removed stands for the nearest below", () => {
    const reached = ledger(entry("up", 0, 3));
    const levelAmong = (states) => tallyOn(reached, { ...LADDER, states: [...states] }).level;
    expect(["abcdefg", "acdefg", "axbcd", "abcefg", "ab", "uvwxyz"].map(levelAmong)).toEqual([3, 2, 4, 2, 1, 3]);
    expect(knownStates({ states: [..."axd"], known: [..."abcde"] }).join("")).toBe("abcxde");
  });

  const amounts = fc.tuple(fc.integer({ min: -6, max: 9 }), fc.integer({ min: -4, max: 4 }));
  const ledgers = fc
    .array(amounts, { maxLength: 12 })
    .map((all) => ledger(...all.map((each, i) => entry(`${i}`, ...each))));

  test("no order of entries and undos takes the pool below 0 or the state off its scale", () => {
    const property = fc.property(ledgers, fc.array(fc.nat(11)), (entries, undos) => {
      const { pool, level } = tallyAlarm(undos.reduce((sofar, id) => undoEntry(sofar, `${id}`), entries));
      expect(pool).toBeGreaterThanOrEqual(0);
      expect([0, 1, 2, 3, 4, 5, 6]).toContain(level);
    });
    fc.assert(property, SEEDED);
  });

  test("in any order, an entry that is sent again counts once, and the pool is the sum of the live ones", () => {
    const orders = fc.array(fc.tuple(fc.boolean(), fc.nat(5)), { maxLength: 40 });
    const property = fc.property(orders, (steps) => {
      const live = new Map();
      let entries = [];
      for (const [adds, id] of steps) {
        entries = adds ? addEntries(entries, [entry(`${id}`, id + 1)], LADDER) : undoEntry(entries, `${id}`);
        if (adds !== live.has(id)) live.set(id, adds ? id + 1 : 0);
        expect(tallyAlarm(entries).pool).toBe([...live.values()].reduce((sum, dice) => sum + dice, 0));
      }
    });
    fc.assert(property, SEEDED);
  });

  test("undoing the latest entry restores the alarm as it was", () => {
    const property = fc.property(ledgers, amounts, (entries, latest) => {
      const undone = undoEntry(addEntries(entries, [entry("latest", ...latest)], LADDER), "latest");
      expect(tallyAlarm(undone)).toEqual(tallyAlarm(entries));
    });
    fc.assert(property, SEEDED);
  });
});

test.each(["x", -1, NaN])("A10: a rate of heat of %j is refused by name", (perDie) => {
  expect(() => heatFrom({ pool: 3, perDie })).toThrow(/^perDie must/);
});
