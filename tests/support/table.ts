import type { Browser, Page } from "playwright-core";
import { onTestFinished, test } from "vitest";
import { launchBrowser } from "../../tools/lib/browser.ts";
import { createTable, type Table, type TableOptions } from "../../tools/lib/table.ts";

export type { Table };

import { button, nextDice } from "./play.ts";

export { GENERATIONS, nextDice, notifications } from "./play.ts";

/** A test's pages close before optimised code would repay its compiling. */
const NO_OPTIMISER = "--js-flags=--no-opt --no-maglev --single-threaded-gc";

let browser: Promise<Browser> | undefined;

const startTable = async (options?: TableOptions): Promise<Table> =>
  createTable(await (browser ??= launchBrowser([NO_OPTIMISER])), options);

function requireNone(problems: string[]): void {
  if (problems.length > 0) throw new Error(`The pages reported problems:\n${problems.join("\n")}`);
}

/** A fresh sample world for the current test, which fails if any of its pages reports a problem. */
export async function openTable(options?: TableOptions): Promise<Table> {
  const table = await startTable(options);
  onTestFinished(async () => {
    const problems = table.problems();
    await table.close();
    requireNone(problems);
  });
  return table;
}

const clearScreen = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    for (const token of canvas.tokens.placeables) token.setTarget(false, { releaseOthers: false });
    ui.notifications.clear();
    playground.nextDice([]);
  });

/**
 * A `test` whose tests share one world and its `gm` and `player` pages for the whole file, after `prepare(gm)`.
 * Windows, targets, dice and notifications are cleared between them. The world is not, so each sets what it needs.
 */
export function sharingPages(options?: TableOptions, prepare?: (gm: Page) => Promise<unknown>) {
  return test.extend({
    seated: [
      // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
      async ({}, use) => {
        const table = await startTable(options);
        const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
        await prepare?.(gm);
        await use({ table, gm, player, seen: 0 });
        await table.close();
      },
      { scope: "file" },
    ],
    table: [
      async ({ seated }, use) => {
        const { table, gm, player } = seated;
        await table.settle();
        await use(table);
        await Promise.all([gm, player].map(clearScreen));
        const problems = table.problems().slice(seated.seen);
        seated.seen += problems.length;
        requireNone(problems);
      },
      { auto: true },
    ],
    gm: ({ seated }, use) => use(seated.gm),
    player: ({ seated }, use) => use(seated.player),
    /** Clicks the button of this name, with these faces on the dice that it rolls, at a settled table. */
    press: ({ table }, use) =>
      use(async (within, name, faces) => {
        // A redraw between the press and the release would lose the click.
        await table.settle();
        if (faces) await nextDice(within.page(), faces);
        await button(within, name).click();
        await table.settle();
      }),
  });
}
