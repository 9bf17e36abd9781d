import { readFileSync } from "node:fs";
import { afterAll, expect, test, vi } from "vitest";
import { numberedDice } from "../src/table/dice.ts";

const strings = JSON.parse(readFileSync(new URL("../lang/en.json", import.meta.url), "utf8"));
const localize = (key) => key.split(".").reduce((within, part) => within[part], strings);
const format = (key, values) => localize(key).replace(/\{(\w+)\}/g, (_all, name) => values[name]);
vi.stubGlobal("game", { i18n: { localize, format } });
afterAll(() => vi.unstubAllGlobals());

test("a screen reader is told the faces, or that a fixed amount had no dice", () => {
  expect(numberedDice([{ dice: [{ faces: 6, results: [{ result: 4 }] }] }]).description).toBe("Rolled 4.");
  expect(numberedDice([{ dice: [] }]).description).toBe("No dice rolled.");
});
