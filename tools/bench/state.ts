import type { Browser, Page } from "playwright-core";
import { card, rollPool } from "../../tests/support/play.ts";
import type { Figure } from "../lib/figures.ts";
import { atTable } from "./table.ts";

const LOCATION = "Harbour Customs House";

/** All the world's settings, and the location that keeps the history of its runs. */
const sharedKilobytes = (gm: Page): Promise<number> =>
  gm.evaluate((location) => {
    const settings = [...game.settings.settings.values()].filter(({ scope }) => scope === "world");
    const values = settings.map(({ namespace, key }) => game.settings.get(namespace, key));
    return new Blob([JSON.stringify([values, game.actors.getName(location)])]).size / 1000;
  }, LOCATION);

export default (browser: Browser): Promise<Figure[]> =>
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
