// A real click through each part of Errant Assets. The rules behind them are tested in tests/pageless/.
import { expect } from "vitest";
import { addTracker, form, heatOf, PLACE, submit } from "../support/heist.ts";
import { button, card, dialog, openRunPanel, openSheet, roll, rollPool, said, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { sharingPages } from "../support/table.ts";

const test = sharingPages({ generation: 14 });

test("savvy is spent on a card, and a double click spends it once", async ({ table, gm, player, press }) => {
  await updateActor(player, "Vesper", { "system.savvy": 4 });
  const id = await rollPool(player, [6, 5, 1, 1]);
  await button(card(player, id), "Spend savvy").dblclick();
  await form(player).getByLabel("Spend on").selectOption("cancel");
  await form(player).locator("[type=submit]").dblclick();
  await press(card(gm, id), "2");
  expect(await said(player, id)).toMatch(/Fair success 1 mistake.*1 savvy: Cancel a mistake/);
  expect((await storedData(gm, "Vesper")).savvy).toBe(3);
  await button(card(player, id), "Undo").dblclick();
  await table.settle();
  expect((await storedData(gm, "Vesper")).savvy).toBe(4);
});

test("a runner assists from another's card", async ({ gm, player, press }) => {
  const id = await roll(gm, "Kit", { dice: 3 }, [6, 5, 1]);
  await press(card(player, id), "Assist");
  await dialog(player).getByLabel("Attribute").selectOption("nerve");
  await dialog(player).getByLabel("How do you do it?").fill("Loops the camera");
  await press(dialog(player), "Roll 3 dice", [6, 2, 2]);
  expect(await said(gm, id)).toContain("Vesper cancels up to 1 mistake: Loops the camera");
});

test("a contest is opposed from its card", async ({ gm, player, press }) => {
  const id = await roll(gm, "Kit", { kind: "contest", dice: 2 }, [6, 2]);
  await press(card(player, id), "Oppose");
  await dialog(player).getByLabel("Attribute").selectOption("nerve");
  await press(dialog(player), "Roll 3 dice", [6, 5, 2]);
  expect(await said(gm, id)).toContain("Loses to Vesper");
});

test("an extended test is begun and rolled in the run panel", async ({ gm, player, press }) => {
  const panel = await openRunPanel(gm);
  await press(panel, "New test");
  await form(gm).getByLabel("What is the job?").fill("The vault");
  await submit(gm);
  const theirs = await openRunPanel(player);
  await press(theirs, "Roll a round for Vesper");
  await dialog(player).getByLabel("Attribute").selectOption("nerve");
  await press(dialog(player), "Roll 3 dice", [6, 5, 1]);
  expect(await textOf(theirs.getByRole("group", { name: "The vault" }))).toContain("2 successes · 1 mistake held");
  await press(panel, "Abandon");
});

test("a run is started and ended, and leaves heat", async ({ table, gm, player, press }) => {
  const [panel, heat] = [await openRunPanel(gm), await heatOf(gm)];
  await press(panel, "Start a run");
  await form(gm).getByLabel("Location").selectOption({ label: PLACE });
  await submit(gm);
  await table.settle();
  await gm.evaluate(() => game.errantry.alarm.adjust({ pool: 2 }));
  await press(panel, "End the run: 2 heat");
  await submit(gm);
  await expect.poll(() => heatOf(player)).toBe(heat + 2);
});

test("a tracker is raised by keys, and keeps the keyboard", async ({ table, player, press }) => {
  await addTracker(player, "Vesper", "Strain", {});
  const sheet = await openSheet(player, "Vesper");
  await press(sheet, "Trackers");
  await button(sheet, "Raise Strain").press("Enter");
  await table.settle();
  await player.keyboard.press("Enter");
  await expect.poll(() => textOf(sheet.getByRole("group", { name: "Strain", exact: true }))).toBe("Strain 2");
});
