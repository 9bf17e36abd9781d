import { expect, test } from "vitest";
import { rollPool } from "../support/play.ts";
import { openTable } from "../support/table.ts";

/** An element is as opaque as all its ancestors allow. */
const opacityOf = (locator) =>
  locator.evaluate((element) => {
    let opacity = 1;
    for (let each = element; each; each = each.parentElement) opacity *= Number(getComputedStyle(each).opacity);
    return opacity;
  });

test("an urgent alarm button is opaque above the faded player list, and stays single as that redraws", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await rollPool(gm, [1, 1]);
  await gm.evaluate(async () => void (await ui.players.render()));
  await table.settle();
  const [urgent, players] = [gm.locator(".errantry-dock .e-urgent"), gm.locator("#players")];
  expect([await opacityOf(urgent), await opacityOf(players)]).toEqual([1, 0.4]);
  const [above, below] = [await gm.locator(".errantry-dock").boundingBox(), await players.boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);
  expect(above.x).toBe(below.x);
});
