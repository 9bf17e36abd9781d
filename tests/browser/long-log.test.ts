import { expect, onTestFinished, test } from "vitest";
import { readsIn, sampleCards } from "../../tools/bench/reads.ts";
import { launchBrowser } from "../../tools/lib/browser.ts";

test("a roll, a card and an alarm change read none of the old log, whatever it holds", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { "rows in the run panel": rows, ...reads } = await readsIn(browser, await sampleCards(browser), 1200);
  // The card that is drawn reads itself and its assist.
  expect(Object.values(reads)).toEqual([0, 2, 0, 0, 2, 0]);
  expect(rows).toBeLessThan(130);
});
