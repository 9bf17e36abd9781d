import fc from "fast-check";
import { expect, test } from "vitest";
import { fadeHeat } from "../../src/rules/assets/alarm.ts";
import { proposeCountermeasures } from "../../src/rules/assets/incident/countermeasures.ts";
import { TRACES } from "../../src/rules/assets/incident/traces.ts";
import { MOST_LINES, writeIncident } from "../../src/rules/assets/incident/write.ts";
import { tallyMeasures, timeTaken } from "../../src/rules/assets/measures.ts";
import { WEEK } from "../../src/rules/assets/savvy.ts";
import { SEEDED } from "../support/numbers.ts";

const incident = (happenings, more = {}) => ({
  ...{ seed: "1", place: "The Mint", visits: 0, clock: 23 * 60 + 58, top: 6, obstacles: [] },
  happenings,
  ...more,
});
const slip = (who, trade, more = {}) => ({ kind: "slip", who, trade, dice: 1, where: "", ...more });
const raised = (level) => ({ kind: "raised", state: `State ${level}`, level });
const propose = (given, has = () => false) =>
  proposeCountermeasures(given, has).map(({ kind, name }) => `${kind} ${name}`);

test("a slip leaves a trace of its own kind, with a time and a name", () => {
  const { log } = writeIncident(incident([slip("Kit", "locks"), slip("Ash", "climb", { kind: "fumble" })]));
  expect(TRACES.locks.slip.filter((trace) => log[0].text.startsWith(trace))).toHaveLength(1);
  expect(log[0].text).toContain("Kit");
  expect(TRACES.climb.fumble.map((trace) => trace.replace("{who}", "Ash"))).toContain(log[1].text);
  expect(log.map(({ time }) => time)).toEqual([
    expect.stringMatching(/^00:0\d$/),
    expect.stringMatching(/^00:[012]\d$/),
  ]);
});

test("a quotation within a response takes single marks", () => {
  const { log } = writeIncident(incident([{ kind: "response", text: "“Hello?” calls a voice.", guards: 0 }]));
  expect(log[0].text).toContain("“‘Hello?’ calls a voice.”");
});

test("a clean run gets a short report, and no countermeasures", () => {
  const clean = incident([{ kind: "quiet" }], {
    obstacles: [{ id: "a", name: "Vault", passed: true, canHarden: true }],
  });
  expect(writeIncident(clean)).toMatchObject({
    log: [],
    findings: [expect.stringContaining("“Vault”"), expect.any(String)],
  });
  expect(propose(clean)).toEqual([]);
});

test("500 fumbles fit on a page, with each raise and a count of the rest", () => {
  const fumbles = Array.from({ length: 500 }, (_, index) => slip(`Runner ${index % 9}`, "sneak", { kind: "fumble" }));
  const { log } = writeIncident(incident([...fumbles, raised(6)]));
  expect(log).toHaveLength(MOST_LINES + 1);
  expect(log.slice(-2).map(({ text }) => text)).toEqual([
    expect.stringContaining("State 6"),
    expect.stringContaining("477"),
  ]);
});

test("countermeasures follow from what was noticed, and none is proposed twice", () => {
  const obstacles = [1, 3].map((mistakes) => ({ id: "a", name: `Door ${mistakes}`, mistakes, canHarden: true }));
  const slips = [slip("", "other", { dice: 9 }), slip("Kit", "locks"), slip("Ash", "talk", { dice: 2 })];
  expect(propose(incident([...slips, raised(1)], { obstacles }))).toEqual([
    "obstacle The call-back rule",
    "obstacle A second lock",
    "harder Door 3",
    "guard ",
    "description Ash",
  ]);
  expect(propose(incident(slips.slice(0, 2)), ({ what }) => what === "locks")).toEqual([
    "obstacle Rounds at odd hours",
  ]);
});

test("any ledger reads with no gap, and with no line twice while it is short", () => {
  const happening = fc.oneof(
    fc.record({
      kind: fc.constantFrom("slip", "fumble"),
      who: fc.constantFrom("", "Kit", "Ash"),
      trade: fc.constantFrom(...Object.keys(TRACES)),
      dice: fc.integer({ min: 1, max: 5 }),
      where: fc.constantFrom("", "Door"),
    }),
    fc.integer({ min: 1, max: 6 }).map(raised),
    fc.constantFrom(
      { kind: "quiet" },
      { kind: "stopped" },
      { kind: "lowered", state: "Calm", level: 0 },
      { kind: "zero", text: "Bang." },
      { kind: "response", text: "Boots.", guards: 2 },
    ),
  );
  const property = fc.property(fc.array(happening, { maxLength: 8 }), fc.string(), (happenings, seed) => {
    const { opening, log, findings } = writeIncident(incident(happenings, { seed, place: "" }));
    for (const text of [opening, ...findings, ...log.map((line) => line.text)]) {
      expect(text).toMatch(/^[A-Z“\d].*[.”]$/);
      expect(text).not.toMatch(/[{}]|undefined| {2}| [.,]|\. [a-z]/);
    }
    const slips = happenings.filter((each) => "trade" in each);
    const lines = writeIncident(incident(slips, { seed })).log.map(({ text }) => text);
    expect(new Set(lines).size).toBe(lines.length);
  });
  fc.assert(property, SEEDED);
});

test("a lowering whose raise is undone leaves no debt", () => {
  const entries = [1, -1, 2].map((by, index) => ({ threshold: by, guards: by, undone: !index }));
  expect(tallyMeasures(entries)).toEqual({ threshold: 2, guards: 2 });
});

test("a team's round takes as long as one test", () => {
  const rolls = ["Kit", "Ash", "Kit", "Ash"].map((by, index) => ({ id: `r${index}`, by }));
  expect(timeTaken(["test", "r0", "r1", "r2"], [{ rolls }])).toBe(3);
});

test.each([
  [
    { heat: 9, perWeek: 2, seconds: 2.5 * WEEK },
    { lost: 4, carried: WEEK / 2 },
  ],
  [
    { heat: 3, perWeek: 2, seconds: 2.5 * WEEK },
    { lost: 3, carried: 0 },
  ],
  [
    { heat: 3, perWeek: 0, seconds: 2.5 * WEEK },
    { lost: 0, carried: 0 },
  ],
])("heat fades by whole weeks: %o", (given, expected) => expect(fadeHeat(given)).toEqual(expected));
