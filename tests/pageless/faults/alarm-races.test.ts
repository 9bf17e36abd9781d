import { expect, test } from "vitest";
import { startRun } from "../../support/heist.ts";
import { press, seat } from "../../support/pageless/table.ts";
import { alarmOf, card, roll } from "../../support/play.ts";

test.each([
  ["gm", 0],
  ["gm", 300],
  ["gm2", 40],
  ["gm2", 300],
])("mistakes do not outlast a roll that is undone as they are applied, with %s %i ms slow", async (slow, delay) => {
  const [table, gm, gm2, player] = await seat(["gm", "gm2", "player1"]);
  await startRun(gm);
  const id = await roll(player, "Vesper", { dice: 4, savvy: 1, approach: "x" }, [6, 5, 1, 1, 5, 3]);
  (slow === "gm" ? gm : gm2).setDelay(delay);
  await Promise.all([press(card(gm, id), /^Apply/), press(card(gm2, id), /^Undo/)]);
  await table.settle();
  expect(await gm.evaluate((id) => game.messages.get(id).system.withdrawn, id)).toBe(true);
  expect(await alarmOf(gm)).toEqual({ pool: 0, level: 0 });
});
