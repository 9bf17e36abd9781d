import { readFileSync } from "node:fs";
import { afterAll, expect, test, vi } from "vitest";
import { readListsFile } from "../src/games/assets/house-lists/read.ts";
import { HOUSE_DEFAULTS } from "../src/games/assets/models/house-lists.ts";

// The defaults share a file with their data model, which these tests never build.
vi.hoisted(() => {
  const classes = new Proxy({}, { get: () => Object });
  vi.stubGlobal("foundry", { abstract: classes, data: { fields: classes } });
});

const strings = JSON.parse(readFileSync(new URL("../lang/en.json", import.meta.url), "utf8"));
const localize = (key) => key.split(".").reduce((within, part) => within[part], strings);
const format = (key, values) => localize(key).replace(/\{(\w+)\}/g, (_all, name) => values[name]);
vi.stubGlobal("game", { i18n: { localize, format } });
afterAll(() => vi.unstubAllGlobals());

const defaults = Object.fromEntries(Object.entries(HOUSE_DEFAULTS).map(([name, list]) => [name, list()]));
const read = (data) => readListsFile(typeof data === "string" ? data : JSON.stringify(data), defaults);

test("the defaults come back from their own export unchanged", () => {
  expect(read({ format: 1, ...defaults })).toEqual(defaults);
});

test("a hand-written file may give names alone, and numbers as they are typed", () => {
  const alarmStates = ["Quiet", { label: " Dogs\u00a0 out ", dice: "− 2", text: null }];
  expect(read({ alarmStates, savvySpends: [{ label: "Push", effect: "DICE", amount: "3" }] })).toEqual({
    alarmStates: [
      { id: "quiet", label: "Quiet", text: "", dice: 0 },
      { id: "dogsout", label: "Dogs out", text: "", dice: -2 },
    ],
    savvySpends: [{ id: "push", label: "Push", effect: "dice", amount: 3, cost: 1 }],
  });
});

test("an entry with no id keeps its namesake's, or gets a safe one that depends only on its name", () => {
  const ids = (attributes) => read({ attributes }).attributes.map(({ id }) => id);
  expect(read({ savvySpends: ["a stroke of luck"] }).savvySpends[0].id).toBe("describe");
  expect(ids(["Wits", { id: "wits", label: "Brains" }])).toEqual(["wits2", "wits"]);
  expect(ids(["Agilité", "Constructor", "6th sense", "?!"])).toEqual(["agilite", "constructor2", "x6thsense", "x"]);
  expect(ids(["Сила", "Воля"]).toReversed()).toEqual(ids(["Воля", "Сила"]));
});

test.each([
  ["", /not valid JSON/],
  ['{"attributes": ["A",]}', /not valid JSON/],
  [[], /^The file must be a JSON object/],
  ["null", /^The file must be a JSON object/],
  [{}, /none of the lists: attributes/],
  [{ format: 2, moods: [] }, /format 2, from a newer Errantry/],
  [{ atributes: ["A"] }, /“atributes”, which is not one of/],
  [{ attributes: [] }, /^Attributes must be a list of 1 to 12/],
  [{ alarmStates: ["Calm"] }, /^Alarm states must be a list of 2 to 13/],
  [{ attributes: ["A", 7] }, /^Attributes, entry 2 must be a JSON object/],
  [{ attributes: ["A", " a "] }, /^Attributes, entry 2 repeats “a”/],
  [{ attributes: [{ name: "A" }] }, /entry 1 has “name”, which is not one of: id, label/],
  [{ attributes: [{ id: "a.b", label: "A" }] }, /has the id "a.b"/],
  [{ attributes: [{ id: "a" }] }, /entry 1: Name cannot be blank/],
  [{ attributes: ["A".repeat(61)] }, /at most 60 characters/],
  [{ attributes: ["Agilit\uFFFD"] }, /Save the file as UTF-8/],
  [{ surplusSpends: [{ label: "A", effect: "reroll" }] }, /Does must be one of: cancel, impact, describe/],
  [{ savvySpends: [{ label: "A", cost: 0 }] }, /^Savvy spends, entry 1: Cost must be a whole number from 1 to 21/],
])("%j is refused with its fault", (data, fault) => {
  expect(() => read(data)).toThrow(fault);
});
