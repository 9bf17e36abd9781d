import type { Browser, Page } from "playwright-core";
import { chooseFromMenu, openSheet, roll, rollPool } from "../../tests/support/play.ts";
import type { Figure } from "../lib/figures.ts";
import type { Table } from "../lib/table.ts";
import { DEEDS, equip, measureDeed } from "./deeds.ts";
import { atTable, PLAIN_ROLLS } from "./table.ts";

interface Traffic {
  writes: number;
  sheets: number;
  cards: string[];
}

/** Each deed is counted the second time, since the first also stores what a new world lacks, such as a lock's code. */
export async function deedWrites(table: Table, gm: Page): Promise<Figure[]> {
  const written = (): Promise<number> => gm.evaluate("playground.writes");
  async function count(act: () => Promise<unknown>): Promise<number> {
    const before = await written();
    await act();
    return (await written()) - before;
  }
  await equip(gm);
  const figures = [];
  for (const deed of DEEDS) {
    await measureDeed(table, gm, deed, count);
    figures.push({
      what: `Writes for ${deed.what}`,
      value: await measureDeed(table, gm, deed, count),
      limit: deed.writes,
    });
  }
  return figures;
}

export default (browser: Browser): Promise<Figure[]> =>
  atTable(browser, async (table, gm) => {
    await gm.evaluate(() => {
      globalThis.drawn = { sheets: 0, cards: [] };
      Hooks.on("renderActorSheetV2", () => void drawn.sheets++);
      Hooks.on("renderChatMessageHTML", ({ id }) => void drawn.cards.push(id));
    });
    async function during(action: () => Promise<unknown>): Promise<Traffic> {
      await table.settle();
      const before = await gm.evaluate(() => Object.assign(drawn, { sheets: 0, cards: [] }) && playground.writes);
      await action();
      await table.settle();
      return gm.evaluate((before) => ({ ...drawn, writes: playground.writes - before }), before);
    }

    const plain: Traffic[] = [];
    for (const [name, options, faces] of PLAIN_ROLLS) {
      const opening = await during(() => openSheet(gm, name));
      if (!opening.sheets) throw new Error("The count of redraws did not see a sheet being drawn.");
      plain.push(await during(() => roll(gm, name, options, [...faces])));
    }
    for (let bystander = 0; bystander < 20; bystander++) await rollPool(gm, [6, 5, 1]);
    const fumble = await rollPool(gm, [5, 1, 1, 1]);
    const old = await gm.evaluate(() => game.messages.map(({ id }) => id));
    const applying = await during(() => chooseFromMenu(gm, fumble, "Apply fumble to alarm pool"));
    // The roll takes in the ordinary mistakes, so it concerns those twenty cards too.
    const concerned = old.slice(-21);
    const byHand = await during(() => gm.evaluate(() => game.errantry.alarm.adjust({ pool: 1 })));
    const needless = applying.cards.filter((id) => old.includes(id) && !concerned.includes(id));
    return [
      { what: "Writes for a plain roll", value: Math.max(...plain.map(({ writes }) => writes)), limit: 1 },
      { what: "Writes to apply a fumble and roll the pool", value: applying.writes, limit: 3 },
      { what: "Sheets redrawn by a plain roll", value: Math.max(...plain.map(({ sheets }) => sheets)), limit: 0 },
      { what: "Unconcerned cards redrawn by an alarm change", value: needless.length + byHand.cards.length, limit: 0 },
      ...(await deedWrites(table, gm)),
    ];
  });
