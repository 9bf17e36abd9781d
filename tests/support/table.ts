import type { Browser } from "playwright-core";
import { onTestFinished } from "vitest";
import { launchBrowser } from "../../tools/lib/browser.ts";
import { createTable, type Table, type TableOptions } from "../../tools/lib/table.ts";

export type { Table };

export { GENERATIONS, nextDice, notifications } from "./play.ts";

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
