// Obstacles and the run panel, when the evening does not go in order.
import { expect, test } from "vitest";
import { endRun, PLACE, startRun } from "../../support/heist.ts";
import { press, seat } from "../../support/pageless/table.ts";
import { lastCard, openRunPanel, openSheet, roll, textOf } from "../../support/play.ts";

test("mistakes that a start drops are no run, and take no number", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const panel = await openRunPanel(gm);
  for (const number of [1, 2]) {
    await roll(vesper, "Vesper", { dice: 3 }, [6, 5, 1]);
    await startRun(gm);
    expect(await textOf(panel)).toContain(`${PLACE} Run ${number} `);
    await endRun(gm);
    await press(panel, `Reopen run ${number}`);
    await endRun(gm);
    expect(await textOf(lastCard(vesper))).toContain(`Run ${number} is over`);
  }
  const reports = await gm.evaluate(() =>
    game.journal.map(({ name }) => name).filter((name) => /^Incident/.test(name)),
  );
  expect(reports).toEqual([1, 2].map((number) => `Incident report ${number}: ${PLACE}`));
  const sheet = await openSheet(gm, PLACE);
  await press(sheet, "Runs");
  expect(await textOf(sheet)).toMatch(/Run 2 0 heat.*Run 1 0 heat/);
});
