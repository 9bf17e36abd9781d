import { expect, test } from "vitest";
import { countReads, repeat, sampleCards } from "../../tools/bench/reads.ts";
import { builtPlayground } from "../../tools/lib/play.ts";
import { seat } from "../support/pageless/table.ts";

test("a roll, a card and an alarm change read none of the old log, whatever it holds", async () => {
  const [, author] = await seat(["gm"]);
  const messages = repeat(await sampleCards(author), 1200);
  const [table, gm] = await seat(["gm"], { sample: { ...builtPlayground().sample, messages } });
  const { "rows in the run panel": rows, ...reads } = await countReads(table, gm);
  // The card that is drawn reads itself and its assist.
  expect(Object.values(reads)).toEqual([0, 2, 0, 0, 2, 0]);
  expect(rows).toBeLessThan(130);
});
