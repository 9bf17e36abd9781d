// What a macro or module written for the first release may rely on. `first-release.json` was read from that release's
// build, and each call here resolved to the same there. Neither changes when the system does.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nextDice, notifications, seat } from "../support/pageless/table.ts";
import { alarmOf } from "../support/play.ts";

const released = JSON.parse(readFileSync(new URL("first-release.json", import.meta.url), "utf8"));

/** Runs `game.errantry.<call>`, in which `dialog` is false and a sample character is known by the end of their name. */
async function run(page, call: string) {
  await nextDice(page, Array(30).fill(3));
  return page.evaluate(`(async () => {
    const { Maud, Bram, Tansy, Wight, Vesper, Kit, House, Oren, Hound } = Object.fromEntries(
      game.actors.map((actor) => [actor.name.split(" ").at(-1), actor]),
    );
    const dialog = false;
    const result = await game.errantry.${call};
    return result?.documentName ? result.type : typeof result;
  })()`);
}

test("its rules, settings, classes and compendium documents keep their names", async () => {
  const [, gm] = await seat(["gm"]);
  const lost = await gm.evaluate(async ({ rules, settings, menus, rolls, sheets, documents }) => {
    const lacking = (names, has) => names.split(" ").filter((name) => !has(name));
    const uuids = Object.entries(documents).flatMap(([pack, ids]) =>
      ids.split(" ").map((id) => `Compendium.errantry.${pack}.${id}`),
    );
    const gone = [];
    for (const uuid of uuids) if (!(await fromUuid(uuid))) gone.push(uuid);
    return [
      ...gone,
      ...Object.entries(rules).flatMap(([id, names]) => lacking(names, (name) => name in game.errantry.rules[id])),
      ...lacking(settings, (key) => game.settings.settings.has(`errantry.${key}`)),
      ...lacking(menus, (key) => game.settings.menus.has(key)),
      ...lacking(rolls, (name) => CONFIG.Dice.rolls.some((roll) => roll.name === name)),
      ...sheets.filter((sheet) => {
        const [kind, type, id] = sheet.split(" ");
        return !CONFIG[kind].sheetClasses[type]?.[id];
      }),
    ];
  }, released);
  expect(lost).toEqual([]);
});

/** By what they resolve to: a document's type, or else the value's. */
const CALLS = {
  errantCheck: [
    'roll(Maud, { attribute: "mind", dv: "DC 15", modifiers: [2], modifier: 1, helpers: [1], stack: false, dialog })',
    'roll(Maud, { attribute: "pres", action: "save", against: Wight, position: "dire", visibility: "gm", dialog })',
    'roll(Bram, { attribute: "skill", proficiency: "Stealth", jettons: 1, dv: 4, approach: "Softly", dialog })',
  ],
  errantAttack: ['roll(Maud, { weapon: "Boat hook", target: "Toll Wight", steps: 1, dialog })'],
  errantMovement: ["combat.move(Maud)"],
  assetsTest: [
    'roll(Vesper, { skill: "Stealth", use: ["Soft shoes"], threshold: 3, reveal: true, savvy: 1, dialog })',
    'roll(Kit, { kind: "assist", help: "threshold", approach: "Looks out", helping: "Vesper", dice: 3, dialog })',
  ],
  falchionCheck: [
    'roll(Oren, { primary: "tech", secondary: "foc", skill: "expert", difficulty: "hard", threat: 1, dialog })',
    'roll(Oren, { action: "defence", against: "Marsh Hound", attack: "Bite", dialog })',
  ],
  request: ['request({ actors: [Maud, Bram], action: "save", attribute: "skill", dv: 4, dialog })'],
  report: [
    'dieOfFate("Rain?")',
    'halfDie("d3", "How many?")',
    "combat.morale(Wight, { penalty: 2 })",
    "combat.morale(Wight, 0, [Wight])",
    "combat.reaction(Wight, { modifier: 1, speechcraft: true })",
    "combat.surprise()",
    "company.nightsRest({ safe: true, kits: false, dialog })",
    "company.downtime({ livingCosts: false, dialog })",
    "company.newGameNight(null)",
  ],
  errant: ['createErrant({ archetype: "occult", ancestry: "tough", swap: "phys-mind", extra: "grimoire", dialog })'],
  string: ['extended.begin({ kind: "simple", duration: 10, threshold: 8, team: [Vesper, "Kit"], dialog })'],
  undefined: [
    'use(Maud.uuid, { attribute: "phys", event: { shiftKey: true } })',
    'company.takeTurn({ kind: "travel", pace: "quick", extraDice: 1, visibility: "gm" })',
    "alarm.startRun({ location: House, keep: true, dialog })",
    "alarm.adjust({ pool: 2, level: 1 })",
    "alarm.roll({ dialog: true })",
    'alarm.roll(new Event("click"))',
    'trackers.move(House, { tracker: "Heat", by: 2, dialog })',
    "alarm.endRun({ location: House.name, dialog })",
    'savvy.award({ to: "crew", amount: 1, reason: "Nerve" })',
    "savvy.weekPasses(game.messages.contents[0])",
  ],
};

test("its calls resolve as they did, and raise its hooks", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(() => {
    globalThis.heard = {};
    const kindOf = (given) => given.documentName ?? ("level" in given ? Object.keys(given).join() : "options");
    for (const hook of ["preRoll", "roll", "preAlarmChange", "alarmChange", "turn"])
      Hooks.on(`errantry.${hook}`, (...given) => void (heard[hook] = given.map(kindOf)));
  });
  for (const [result, calls] of Object.entries(CALLS))
    for (const call of calls) expect(await run(gm, call), call).toBe(result);
  expect(await gm.evaluate("heard")).toEqual({
    preRoll: ["Actor", "options"],
    roll: ["ChatMessage", "Actor"],
    preAlarmChange: ["pool,level", "pool,level"],
    alarmChange: ["pool,level", "pool,level"],
    turn: ["ChatMessage"],
  });
});

test("a call that had nothing to do now says so, and still does not stop its macro", async () => {
  const [, gm] = await seat(["gm"]);
  for (const call of ["startRun({ dialog })", "adjust({ pool: 2 })", "startRun({ dialog })", "adjust({})"])
    await run(gm, `alarm.${call}`);
  expect(await alarmOf(gm)).toEqual({ pool: 2, level: 0 });
  expect(await notifications(gm)).toEqual([
    "A run is under way. End it before you start another.",
    "alarm.adjust needs pool, level or both, as in { pool: 2 }.",
  ]);
});
