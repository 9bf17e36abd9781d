// The settings that hold shared state.
import { describe, expect, test } from "vitest";
import { builtPlayground } from "../../tools/lib/play.ts";
import { GENERATIONS, notifications, openTable } from "../support/pageless/table.ts";
import { alarmOf, button, card, rollPool, setSetting } from "../support/play.ts";

const STATE = ["run", "company", "savvyClock", "houseLists"];

const valueOf = (client, key) => client.evaluate((key) => game.settings.get("errantry", key), key);
const storedIn = (table, name) =>
  JSON.parse(table.world().settings.find(({ key }) => key === `errantry.${name}`).value);

function openWith(values, generation) {
  const { sample } = builtPlayground();
  const given = Object.entries(values).map(([key, value]) => ({
    key: `errantry.${key}`,
    value: JSON.stringify(value),
  }));
  return openTable({ generation, sample: { ...sample, settings: [...sample.settings, ...given] } });
}

/** Opens both panels, and has the GM write the run and the savvy clock. */
async function play(gm) {
  await gm.evaluate(() => Promise.all([game.errantry.alarm.open(), game.errantry.company.open()]).then(() => {}));
  await button(card(gm, await rollPool(gm, [1])), /^Apply fumble/).click();
  await gm.evaluate(() => game.errantry.savvy.weekPasses());
}

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("each is a data model, and an entry of the run is stored without its blanks", async () => {
    const table = await openWith({}, generation);
    const gm = await table.join("gm");
    const areModels = (keys) =>
      keys.map((key) => game.settings.get("errantry", key) instanceof foundry.abstract.DataModel);
    expect(await gm.evaluate(areModels, STATE)).toEqual([true, true, true, true]);
    await gm.evaluate(() => game.errantry.alarm.adjust({ pool: 3 }));
    expect(storedIn(table, "run")).toStrictEqual({
      ...{ number: 1, reopened: 0, started: false, location: "", states: [], tests: [] },
      entries: [{ id: expect.any(String), kind: "hand", dice: 3 }],
    });
  });

  test("only the house lists that were changed are stored, an emptied one among them", async () => {
    const table = await openWith({}, generation);
    const gm = await table.join("gm");
    await setSetting(gm, "houseLists", { thresholdHints: [] });
    expect(storedIn(table, "houseLists")).toStrictEqual({ thresholdHints: [] });
  });

  test.each([[null], [7], ["text"], [[1]]])("the world opens and plays with %j stored in each", async (value) => {
    const table = await openWith(Object.fromEntries([...STATE, "alarmShown"].map((key) => [key, value])), generation);
    const gm = await table.join("gm");
    expect(await notifications(gm)).toEqual([]);
    await play(gm);
    expect((await alarmOf(gm)).pool).toBe(1);
  });

  test("a damaged member gives way, and the rest are kept", async () => {
    const entries = [
      { id: "a", kind: "hand", dice: 2 },
      { id: "b", kind: "unheard of", dice: 3, steps: "many", faces: "1?" },
    ];
    const attributes = [{ id: "luck", label: "Luck" }];
    const damaged = {
      run: {
        number: "x",
        location: "Actor.customshouse0000",
        entries,
        tests: [{ id: "t", threshold: "high", rolls: 4 }],
      },
      company: { kind: "sailing", pace: "quick", turns: { travel: 4, downtime: {} }, members: null },
      savvyClock: { reached: "noon", count: 3, carried: [null] },
      houseLists: { attributes, alarmStates: [] },
    };
    const table = await openWith(damaged, generation);
    const gm = await table.join("gm");
    expect(await Promise.all(STATE.map((key) => valueOf(gm, key)))).toMatchObject([
      { number: 1, location: "Actor.customshouse0000", tests: [{ id: "t", threshold: null }] },
      { kind: "exploration", pace: "quick", turns: { exploration: 0, travel: 4, downtime: 0 } },
      { reached: null, count: 3 },
      { attributes },
    ]);
    expect((await valueOf(gm, "houseLists")).alarmStates).toBeUndefined();
    expect(await alarmOf(gm)).toEqual({ pool: 5, level: 0 });
    expect(storedIn(table, "company")).toEqual(damaged.company);
    await setSetting(gm, "houseLists", {});
    await play(gm);
    expect((await alarmOf(gm)).pool).toBe(6);
  });
});
