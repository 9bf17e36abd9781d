import type { Browser, Page } from "playwright-core";
import { card, rollPool } from "../../tests/support/play.ts";
import type { Figure } from "../lib/figures.ts";
import type { Table } from "../lib/table.ts";
import { call, equip } from "./deeds.ts";
import { atTable } from "./table.ts";

const LOCATION = "Harbour Customs House";

/** All the world's settings, and the location that keeps the history of its runs. */
const sharedKilobytes = (gm: Page): Promise<number> =>
  gm.evaluate((location) => {
    const settings = [...game.settings.settings.values()].filter(({ scope }) => scope === "world");
    const values = settings.map(({ namespace, key }) => game.settings.get(namespace, key));
    return new Blob([JSON.stringify([values, game.actors.getName(location)])]).size / 1000;
  }, LOCATION);

const [FREE, PASSES] = [6, 8];

/** How many of each kind of turn, and how it is taken. */
const TURNS = [
  [100, "Travel Turns", 'company.takeTurn({ action: "peregrinate", hour: "morning", weather: "clear" })'],
  [100, "Exploration Turns", 'company.takeTurn({ kind: "exploration" })'],
  [24, "Downtime Turns", "downtime.begin()"],
] as const;

/** The whole world but its undo records, which stop growing. The log is cleared, so only kept cards count. */
async function worldKilobytes(table: Table, gm: Page): Promise<number> {
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([...game.messages.keys()])));
  await table.settle();
  return (
    Buffer.byteLength(JSON.stringify(table.world(), (key, value) => (key === "record" ? undefined : value))) / 1000
  );
}

async function turns(table: Table, gm: Page): Promise<Figure[]> {
  await equip(gm);
  const figures = [];
  for (const [count, kind, script] of TURNS) {
    const before = await worldKilobytes(table, gm);
    for (let turn = 0; turn < count; turn++) await call(gm, script, [FREE, PASSES]);
    figures.push({
      what: `State added by ${count} ${kind}`,
      value: (await worldKilobytes(table, gm)) - before,
      unit: "kB",
      limit: 20,
    });
  }
  const { bytes, changes } = await gm.evaluate(() => {
    const { record } = game.actors.getName("Maud").flags.errantry;
    return { bytes: new Blob([JSON.stringify(record)]).size, changes: Object.keys(record).length };
  });
  return [...figures, { what: `An undo record of ${changes} changes, of at most 50`, value: bytes / 1000, unit: "kB" }];
}

const runs = (browser: Browser): Promise<Figure[]> =>
  atTable(browser, async (_table, gm) => {
    const atFirst = await sharedKilobytes(gm);
    await gm.evaluate(async (location) => {
      for (let run = 0; run < 100; run++) {
        await game.errantry.alarm.startRun({ location, dialog: false });
        await game.errantry.alarm.adjust({ pool: 3 });
        await game.errantry.alarm.endRun({ dialog: false });
      }
    }, LOCATION);
    const afterRuns = await sharedKilobytes(gm);

    // A fumble is the largest entry, since it keeps the faces of its alarm roll.
    for (let entry = 0; entry < 500; entry++) {
      const id = await rollPool(gm, [1]);
      await card(gm, id).locator("[data-control=applyFumble]").dispatchEvent("click");
      await gm.waitForFunction((pool) => game.errantry.alarm.pool === pool, entry + 1);
      await gm.evaluate(async () => {
        await playground.settled();
        await ChatMessage.deleteDocuments([...game.messages.keys()]);
      });
    }
    return [
      { what: "Shared state with a run of 500 fumbles", value: await sharedKilobytes(gm), unit: "kB", limit: 100 },
      { what: "Shared state added by 100 ended runs", value: afterRuns - atFirst, unit: "kB", limit: 20 },
    ];
  });

export default async (browser: Browser): Promise<Figure[]> => [
  ...(await runs(browser)),
  ...(await atTable(browser, turns)),
];
