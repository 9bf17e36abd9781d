import { expect, test } from "vitest";
import { nextDice, press, seat } from "../../support/pageless/table.ts";
import { alarmOf, openSheet, rollPool } from "../../support/play.ts";

test("a deleted roll's mistakes stop waiting when the savvy that bought its dice is undone", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(() =>
    game.actors
      .getName("Vesper")
      .update({ "system.savvy": 0 })
      .then(() => {}),
  );
  const sheet = await openSheet(gm, "Vesper");
  await sheet.locator('[name="system.savvy"]').fill("+1");
  await gm.keyboard.press("Enter");
  const id = await rollPool(gm, [6, 6, 5, 1], { dice: 2, savvy: 1 });
  await gm.evaluate(
    (id) =>
      game.messages
        .get(id)
        .delete()
        .then(() => {}),
    id,
  );
  await press(sheet.locator(".e-entries li", { hasText: "+1, by" }), /^Undo/);
  await gm.locator("[data-action=yes]").click();
  await nextDice(gm, [3]);
  await gm.evaluate(() => game.errantry.alarm.roll());
  expect(await alarmOf(gm)).toEqual({ pool: 0, level: 0 });
});
