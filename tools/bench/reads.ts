import type { Browser, Page } from "playwright-core";
import { chooseFromMenu, openRunPanel, roll, rollPool } from "../../tests/support/play.ts";
import type { Figure } from "../lib/figures.ts";
import { builtPlayground } from "../lib/play.ts";
import type { Table } from "../lib/table.ts";
import { DEEDS, equip, measureDeed } from "./deeds.ts";
import { atTable, PLAIN_ROLLS } from "./table.ts";

/** How many of the latest messages the chat log draws. */
const DRAWN = 100;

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

/** Ten cards, with every kind of mistake and of help. A long log repeats them. */
export async function sampleCards(gm: Page): Promise<{ _id: string }[]> {
  const help = (options: object): Promise<string> =>
    roll(gm, "Kit", { dice: 1, help: "mistakes", approach: "Covers", ...options }, [6]);
  await help({ helping: "Vesper" });
  for (const [name, options, faces] of PLAIN_ROLLS) await roll(gm, name, options, [...faces]);
  await help({ about: await rollPool(gm, [6, 1]) });
  await rollPool(gm, [6, 5, 1]);
  // These two wait until the GM applies them.
  await rollPool(gm, [6, 5, 1], { visibility: "gm" });
  await rollPool(gm, [1, 1]);
  await gm.evaluate(async () => void (await game.errantry.combat.reaction(undefined, { dialog: false })));
  return gm.evaluate(() => game.messages.contents.slice(-10).map((message) => message.toObject()));
}

export function repeat(cards: { _id: string }[], length: number): object[] {
  const idOf = (place: number): string => `log${String(place).padStart(13, "0")}`;
  return Array.from({ length }, (_, place) => {
    const first = place - (place % cards.length);
    const text = JSON.stringify({ ...cards[place - first], timestamp: place });
    return JSON.parse(cards.reduce((sofar, { _id }, each) => sofar.replaceAll(_id, idOf(first + each)), text));
  });
}

/** How many of the log's messages each action reads. */
export async function countReads(table: Table, gm: Page): Promise<Record<string, number>> {
  const actions = {
    async roll(): Promise<void> {
      for (const [name, options, faces] of PLAIN_ROLLS) await roll(gm, name, options, [...faces]);
      await roll(gm, "Maud", { attribute: "pres" }, [11]);
    },
    "card drawn": () => gm.evaluate(async () => void (await game.messages.contents[54].renderHTML())),
    "alarm change": async () => chooseFromMenu(gm, await rollPool(gm, [1, 1]), "Apply fumble to alarm pool"),
  };
  await gm.evaluate(watchMessages);
  const counts: Record<string, number> = {};
  async function count(when: string): Promise<void> {
    for (const [name, action] of Object.entries(actions)) {
      await gm.evaluate(() => read.clear());
      await action();
      await table.settle();
      counts[`${name} with the run panel ${when}`] = await gm.evaluate(() => read.size);
    }
  }
  // A card is summarised when it is first needed, and the first alarm roll takes in all that waits.
  await count("shut");
  await count("shut");
  await gm.evaluate(() =>
    game.errantry.alarm.startRun({ dialog: false, keep: true, location: "Harbour Customs House" }),
  );
  const panel = await openRunPanel(gm);
  await count("open");
  return { ...counts, "rows in the run panel": await panel.locator("li").count() };
}

/** The cards that each deed leaves, which a long campaign's log repeats. */
export async function campaignCards(table: Table, gm: Page): Promise<{ _id: string }[]> {
  await equip(gm);
  for (const deed of DEEDS) await measureDeed(table, gm, deed, (act) => act());
  return gm.evaluate(() => game.messages.map((message) => message.toObject()));
}

/** How many of the log's messages each deed reads, the second time that it is done. */
export async function countDeedReads(table: Table, gm: Page): Promise<Record<string, number>> {
  async function count(act: () => Promise<unknown>): Promise<number> {
    await gm.evaluate(() => read.clear());
    await act();
    return gm.evaluate(() => read.size);
  }
  await equip(gm);
  await gm.evaluate(watchMessages);
  await gm.evaluate("game.errantry.company.open()");
  const counts: Record<string, number> = {};
  for (const deed of DEEDS) {
    await measureDeed(table, gm, deed, count);
    counts[deed.what] = await measureDeed(table, gm, deed, count);
  }
  return counts;
}

/** A page keeps each card that it has drawn current, so this log ends in as much plain talk as Foundry draws. */
export function campaignLog(cards: { _id: string }[], length: number): object[] {
  const plain = { ...cards[0], type: "base", system: {}, rolls: [], content: "Onward." };
  const talk = Array.from({ length: DRAWN }, (_, place) => ({
    ...plain,
    _id: `talk${String(place).padStart(12, "0")}`,
    timestamp: length + place,
  }));
  return [...repeat(cards, length - DRAWN), ...talk];
}

const labelOf = (name: string): string =>
  name.startsWith("rows")
    ? "Rows in the run panel"
    : `Old messages read ${name.includes("panel") ? "per" : "by"} ${name}`;

export default async function reads(browser: Browser): Promise<Figure[]> {
  const figures = [];
  for (const [deal, logOf, count] of [
    [(_table, gm) => sampleCards(gm), repeat, countReads],
    [campaignCards, campaignLog, countDeedReads],
  ]) {
    const cards = await atTable(browser, deal);
    const readsIn = (length: number): Promise<Record<string, number>> =>
      atTable(browser, count, { sample: { ...builtPlayground().sample, messages: logOf(cards, length) } });
    const [short, long] = [await readsIn(1000), await readsIn(10_000)];
    for (const [name, value] of Object.entries(short)) {
      figures.push(
        { what: `${labelOf(name)}, 1,000 in the log`, value },
        { what: `${labelOf(name)}, 10,000 in the log`, value: long[name], limit: value },
      );
    }
  }
  return figures;
}
