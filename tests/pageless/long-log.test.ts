import { expect, test } from "vitest";
import {
  campaignCards,
  campaignLog,
  countDeedReads,
  countReads,
  repeat,
  sampleCards,
} from "../../tools/bench/reads.ts";
import { deedWrites } from "../../tools/bench/traffic.ts";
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

test("nor does an outcome, a turn, a lock, an exchange, a chase or a purchase", async () => {
  const messages = campaignLog(await campaignCards(...(await seat(["gm"]))), 300);
  const reads = await countDeedReads(...(await seat(["gm"], { sample: { ...builtPlayground().sample, messages } })));
  expect(Object.entries(reads).filter(([, count]) => count > 0)).toEqual([]);
});

test("each of those keeps to its limit of writes", async () => {
  const figures = await deedWrites(...(await seat(["gm"])));
  expect(figures.filter(({ value, limit }) => value > limit)).toEqual([]);
});
