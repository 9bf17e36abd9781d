import type { Browser, Page } from "playwright-core";
import { chooseFromMenu, roll, rollPool } from "../../tests/support/play.ts";
import type { Figure } from "../lib/figures.ts";
import { builtPlayground } from "../lib/play.ts";
import type { Table } from "../lib/table.ts";
import { atTable, PLAIN_ROLLS } from "./table.ts";

/** Counts a message as read when anything asks for one of the members that tell what it is. */
function watchMessages(): void {
  globalThis.read = new Set();
  for (const message of game.messages) {
    for (const key of ["system", "type", "flags", "rolls", "speaker", "timestamp"]) {
      let value = message[key];
      const get = (): unknown => read.add(message) && value;
      Object.defineProperty(message, key, { configurable: true, get, set: (next) => (value = next) });
    }
  }
}

async function countReads(table: Table, gm: Page): Promise<Record<string, number>> {
  const actions = {
    roll: async (): Promise<void> => {
      for (const [name, options, faces] of PLAIN_ROLLS) await roll(gm, name, options, [...faces]);
    },
    "card drawn": () => gm.evaluate(async () => void (await game.messages.contents[500].renderHTML())),
    "alarm change": async () => chooseFromMenu(gm, await rollPool(gm, [1, 1]), "Apply fumble to alarm pool"),
  };
  await gm.evaluate(watchMessages);
  const counts: Record<string, number> = {};
  // An index reads the log once, when it is first needed. The second round is the one that counts.
  for (const [name, action] of [...Object.entries(actions), ...Object.entries(actions)]) {
    await gm.evaluate(() => read.clear());
    await action();
    await table.settle();
    counts[name] = await gm.evaluate(() => read.size);
  }
  return counts;
}

export default async function reads(browser: Browser): Promise<Figure[]> {
  const cards = await atTable(browser, async (_table, gm) => {
    for (const [name, options, faces] of PLAIN_ROLLS) await roll(gm, name, options, [...faces]);
    // A private mistake is never taken in, so a log may hold any number of them.
    await rollPool(gm, [6, 5, 1], { visibility: "gm" });
    return gm.evaluate(() => game.messages.map((message) => message.toObject()));
  });
  const withLog = (length: number): Promise<Record<string, number>> => {
    const messages = Array.from({ length }, (_, index) => ({
      ...cards[index % cards.length],
      _id: `log${String(index).padStart(13, "0")}`,
      timestamp: index,
    }));
    return atTable(browser, countReads, { sample: { ...builtPlayground().sample, messages } });
  };
  const [short, long] = [await withLog(1000), await withLog(10_000)];
  return Object.entries(short).flatMap(([name, value]) => [
    { what: `Old messages read per ${name}, 1,000 in the log`, value },
    { what: `Old messages read per ${name}, 10,000 in the log`, value: long[name], limit: value },
  ]);
}
