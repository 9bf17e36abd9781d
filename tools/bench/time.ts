import type { Browser, CDPSession, Page } from "playwright-core";
import { openSheet } from "../../tests/support/play.ts";
import type { Figure } from "../lib/figures.ts";
import type { Table } from "../lib/table.ts";
import { call, DEEDS, equip, measureDeed } from "./deeds.ts";
import { atTable, PLAIN_ROLLS } from "./table.ts";

const SAMPLE_MICROSECONDS = 100;
const CLICKS = 40;
const DRAWINGS = 9;
const START_UPS = 5;
const REPEATS = 5;
const MEMBERS = 30;

/** The fullest tab of each game's character, and the pack that fills it. */
const SHEETS = [
  ["Maud", "errant-gear"],
  ["Vesper", "assets-skills"],
  ["Oren", "falchion-skills"],
];

const quantile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];

/** Milliseconds in the system's scripts and compiled templates, and in the browser's functions that they call. */
async function ownTime(profiler: CDPSession, table: Table, action: () => Promise<unknown>): Promise<number> {
  await profiler.send("Profiler.start");
  await action();
  await table.settle();
  const { nodes, samples, timeDeltas } = (await profiler.send("Profiler.stop")).profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set<number>();
  (function mark({ id, callFrame: { url, scriptId }, children = [] }, caller: string): void {
    // Native code belongs to its caller. A script with no address that the page calls is a compiled template.
    const script = scriptId === "0" ? caller : url || (caller && "/systems/errantry/templates");
    if (script.includes("/systems/errantry/")) ours.add(id);
    for (const child of children) mark(byId.get(child), script);
  })(nodes[0], "");
  return samples.reduce((total, id, index) => total + (ours.has(id) ? timeDeltas[index] : 0), 0) / 1000;
}

async function fill(gm: Page, name: string, pack: string, count: number): Promise<void> {
  await gm.evaluate(
    async ({ name, pack, count }) => {
      const actor = game.actors.getName(name);
      await actor.sheet.close();
      const stock = await game.packs.get(`errantry.${pack}`).getDocuments();
      const items = Array.from({ length: count - actor.items.size }, (_, n) => stock[n % stock.length].toObject());
      await actor.createEmbeddedDocuments("Item", items);
      await actor.sheet.render({ force: true });
    },
    { name, pack, count },
  );
}

async function profilerOn(page: Page): Promise<CDPSession> {
  const profiler = await page.context().newCDPSession(page);
  await profiler.send("Profiler.enable");
  await profiler.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  return profiler;
}

/** In the page. Makes the Company this large with copies of Maud, gear and all. */
async function recruit(members: number): Promise<void> {
  const { _id, ...maud } = game.actors.getName("Maud").toObject();
  const length = members - game.errantry.company.members.length;
  await Actor.createDocuments(Array.from({ length }, (_, place) => ({ ...maud, name: `Recruit ${place}` })));
  if (game.errantry.company.members.length !== members) throw new Error("The recruits did not join the Company.");
}

async function procedures(table: Table, gm: Page): Promise<Figure[]> {
  const profiler = await profilerOn(gm);
  const time = (action: () => Promise<unknown>): Promise<number> => ownTime(profiler, table, action);
  const figures: Figure[] = [];
  async function median(what: string, once: () => Promise<number>): Promise<void> {
    const times = [];
    while (times.length < REPEATS) times.push(await once());
    figures.push({ what: `${what}, median`, value: quantile(times, 0.5), unit: "ms", limit: 50 });
  }
  const opening = (what: string, open: () => Promise<unknown>, drawn: string): Promise<void> =>
    median(`Open ${what}`, async () => {
      const taken = await time(() => open().then(() => gm.locator(drawn).first().waitFor()));
      await gm.locator(".application.errantry:not(.e-sheet) [data-action=close]").dispatchEvent("click");
      await gm.locator(drawn).first().waitFor({ state: "detached" });
      return taken;
    });

  await equip(gm);
  for (const deed of DEEDS) await median(`Script for ${deed.what}`, () => measureDeed(table, gm, deed, time));
  const sheet = await openSheet(gm, "Maud");
  const lists = { "the gear picker": "[data-action=addItem][data-type=errantGear]", "the shop": "[data-action=shop]" };
  for (const [what, opener] of Object.entries(lists))
    await opening(what, () => sheet.locator(opener).dispatchEvent("click"), ".e-search-list [role=option]");
  await gm.evaluate(recruit, MEMBERS);
  await table.settle();
  const openCompany = (): Promise<unknown> => gm.evaluate("game.errantry.company.open()");
  await opening(`the Company panel with ${MEMBERS} members`, openCompany, ".e-home");
  await openCompany();
  await median(`A Travel Turn for ${MEMBERS}, with the panel open`, () =>
    time(() => call(gm, 'company.takeTurn({ action: "peregrinate", hour: "morning" })', [6, 8])),
  );
  return figures;
}

const rollsAndSheets = (browser: Browser): Promise<Figure[]> =>
  atTable(browser, async (table, gm) => {
    const profiler = await profilerOn(gm);
    async function repeat(times: number, action: () => Promise<unknown>): Promise<number[]> {
      const found = [];
      while (found.length < times) found.push(await ownTime(profiler, table, action));
      return found;
    }

    const startUps = await repeat(START_UPS, () => table.reload(gm));
    const figures: Figure[] = [{ what: "From import to ready, median", value: quantile(startUps, 0.5), unit: "ms" }];
    for (const [name] of PLAIN_ROLLS) {
      const roll = (await openSheet(gm, name)).locator("[data-roll]").first();
      const times = await repeat(CLICKS, () => roll.click({ modifiers: ["Shift"] }));
      figures.push({ what: `Click to card, ${name}, p95`, value: quantile(times, 0.95), unit: "ms", limit: 16 });
    }
    for (const [name, pack] of SHEETS) {
      const redraw = async (name: string): Promise<void> => {
        const actor = game.actors.getName(name);
        actor.reset();
        await actor.sheet.render();
      };
      let limit = 16;
      for (const count of [50, 500]) {
        await fill(gm, name, pack, count);
        const value = quantile(await repeat(DRAWINGS, () => gm.evaluate(redraw, name)), 0.5);
        figures.push({ what: `Prepare and draw ${name} with ${count} items, median`, value, unit: "ms", limit });
        limit = value * 10;
      }
      await gm.evaluate(async (name) => void (await game.actors.getName(name).sheet.close()), name);
    }
    return figures;
  });

export default async (browser: Browser): Promise<Figure[]> => [
  ...(await rollsAndSheets(browser)),
  ...(await atTable(browser, procedures)),
];
