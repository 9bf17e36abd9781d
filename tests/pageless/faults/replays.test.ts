// The shortest steps of what the test in tests/laws/ has found.
import { expect, test } from "vitest";
import { itemsOf, pack } from "../../support/errant-gear.ts";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { alarmOf, button, card, messagesOfType, openSheet, rollPool } from "../../support/play.ts";
import { storedData } from "../../support/sheets.ts";

test("undoing a Light takes back the Burn that needed it", async () => {
  const [, gm] = await seat(["gm"]);
  await pack(gm, "Maud", { torch: {} });
  const sheet = await openSheet(gm, "Maud");
  await press(sheet, "Light Torch");
  await press(sheet, "Burn Torch by 1");
  await press(card(gm, (await messagesOfType(gm, "report"))[0]), "Undo");
  await press(gm.locator(".dialog"), "Undo them all");
  expect((await itemsOf(gm, "Maud")).Torch).toMatchObject({ lit: false, depletion: { value: 2 } });
});

test("undoing a downtime names the later one that found nothing left to do", async () => {
  const [, gm] = await seat(["gm"]);
  const before = await storedData(gm, "Maud");
  for (let turn = 0; turn < 2; turn++)
    await gm.evaluate(async () => void (await game.errantry.company.downtime({ livingCosts: false, dialog: false })));
  await press(card(gm, (await messagesOfType(gm, "report"))[0]), "Undo");
  await press(gm.locator(".dialog"), "Undo them all");
  expect(await storedData(gm, "Maud")).toEqual(before);
});

test("savvy is not refunded while the alarm holds the mistakes that it left", async () => {
  const [, gm] = await seat(["gm"]);
  const roll = card(gm, await rollPool(gm, [6, 5, 1, 1]));
  await roll.locator("[data-control=savvy]").click();
  await gm.getByLabel("Spend on").selectOption("cancel");
  await gm.locator(".errantry-spend [type=submit]").click();
  await press(roll, "Apply mistakes to alarm pool");
  await press(roll.locator(".e-note", { hasText: "1 savvy" }), "Undo");
  expect(await notifications(gm)).toEqual([expect.stringContaining("Undo that first")]);
  expect([(await storedData(gm, "Vesper")).savvy, (await alarmOf(gm)).pool]).toEqual([1, 1]);
});

test("two users delete one item at once, and neither meets an error", async () => {
  const [, ...pages] = await seat(["gm", "player1"]);
  for (const page of pages) {
    const sheet = await openSheet(page, "Oren");
    await press(sheet, "Gear");
    await press(sheet, "Delete Road bread");
  }
  await Promise.all(pages.map((page) => button(page.locator(".dialog"), "Yes").click()));
  expect(await itemsOf(pages[0], "Oren")).not.toHaveProperty("Road bread");
});
