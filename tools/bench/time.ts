import type { Browser, CDPSession, Page } from "playwright-core";
import { openSheet } from "../../tests/support/play.ts";
import type { Figure } from "../lib/figures.ts";
import type { Table } from "../lib/table.ts";
import { atTable, PLAIN_ROLLS } from "./table.ts";

const SAMPLE_MICROSECONDS = 100;
const CLICKS = 40;
const DRAWINGS = 9;
const START_UPS = 5;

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

export default (browser: Browser): Promise<Figure[]> =>
  atTable(browser, async (table, gm) => {
    const profiler = await gm.context().newCDPSession(gm);
    await profiler.send("Profiler.enable");
    await profiler.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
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
