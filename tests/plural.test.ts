import { afterEach, expect, test, vi } from "vitest";
import { plural } from "../src/foundry/i18n.ts";

const ENGLISH = { "ERRANTRY.dice.one": "die", "ERRANTRY.dice.other": "dice" };

/** As in Foundry, English stands in for any text that the language lacks. */
function speak(lang, own) {
  const has = (key, fallback) => key in own || (fallback && key in ENGLISH);
  vi.stubGlobal("game", { i18n: { lang, has, format: (key) => own[key] ?? ENGLISH[key] } });
  return [0, 1, 2, 5].map((count) => plural("dice", count)).join();
}

afterEach(() => vi.unstubAllGlobals());

test("a language with no translation gets English plurals, by English rules", () => {
  expect(speak("fr", {})).toBe("dice,die,dice,dice");
});

test("a translation uses its own forms, and never mixes in an English one", () => {
  expect(speak("pl", { "ERRANTRY.dice.few": "kości", "ERRANTRY.dice.other": "k." })).toBe("k.,k.,kości,k.");
});
