import type { Browser, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { launchBrowser } from "../../tools/lib/browser.ts";
import { createTable, type Table, type TableOptions } from "../../tools/lib/table.ts";

export type { Table };

export const GENERATIONS = [13, 14] as const;

/** A test's pages close before optimised code would repay its compiling. */
const NO_OPTIMISER = "--js-flags=--no-opt --no-maglev --single-threaded-gc";

let browser: Promise<Browser> | undefined;

/** A fresh sample world for the current test, which fails if any of its pages reports a problem. */
export async function openTable(options?: TableOptions): Promise<Table> {
  const table = await createTable(await (browser ??= launchBrowser([NO_OPTIMISER])), options);
  onTestFinished(async () => {
    const problems = table.problems();
    await table.close();
    if (problems.length > 0) throw new Error(`The pages reported problems:\n${problems.join("\n")}`);
  });
  return table;
}

/** Scripts the faces of the next dice that this page rolls. */
export function nextDice(page: Page, faces: number[]): Promise<void> {
  return page.evaluate((faces) => playground.nextDice(faces), faces);
}

/** The text of each notification that the page is showing. */
export async function notifications(page: Page): Promise<string[]> {
  const texts = await page.locator("#notifications .notification").allTextContents();
  return texts.map((text) => text.trim());
}
