import { expect, test } from "vitest";
import { openSheet } from "../support/play.ts";
import { GENERATIONS, notifications, openTable } from "../support/table.ts";

test.each(GENERATIONS)("on v%i, items are dropped, refused, dragged and moved by keyboard", async (generation) => {
  const player = await (await openTable({ generation })).join("player1");
  const sheet = await openSheet(player, "Vesper");
  const names = () => sheet.locator(".tab.active .e-item-title").allInnerTexts();
  const row = (name: string) => sheet.locator(".tab.active .e-item", { hasText: name });
  const drop = (name: string) => player.locator(".directory-item", { hasText: name }).dragTo(sheet.locator(".e-kind"));

  await drop("Athletics");
  await expect.poll(names).toEqual(["Stealth", "Locks", "Fast talk", "Athletics"]);
  await drop("Wayfaring");
  await expect
    .poll(() => notifications(player))
    .toEqual([expect.stringMatching(/Vesper cannot take Wayfaring.*Falchion skill/)]);
  expect(await player.evaluate(() => game.actors.getName("Vesper").items.getName("Wayfaring"))).toBeUndefined();

  await row("Fast talk").locator(".e-grip").dragTo(row("Stealth"));
  await expect.poll(names).toEqual(["Fast talk", "Stealth", "Locks", "Athletics"]);

  await sheet.getByRole("button", { name: "Move Fast talk" }).focus();
  await player.keyboard.press("ArrowDown");
  await player.keyboard.press("ArrowDown");
  await expect.poll(names).toEqual(["Stealth", "Locks", "Fast talk", "Athletics"]);
  await player.keyboard.press("ArrowUp");
  await expect.poll(names).toEqual(["Stealth", "Fast talk", "Locks", "Athletics"]);
});

test("an item is created, edited on its own sheet and in its row, unfolded and deleted", async () => {
  const player = await (await openTable()).join("player1");
  const sheet = await openSheet(player, "Oren");
  const names = () => sheet.locator(".tab.active .e-item-title").allInnerTexts();
  const total = () => sheet.locator(".tab.active .e-item-total").last().innerText();

  const active = () => player.locator(".errantry-picker [aria-selected=true] strong").innerText();
  await sheet.getByRole("button", { name: "Add a skill" }).press("Enter");
  await expect.poll(() => player.evaluate(() => document.activeElement.role)).toBe("combobox");
  const first = await active();
  await player.keyboard.press("ArrowDown");
  expect(await active()).not.toBe(first);
  for (const key of ["PageUp", "ArrowUp"]) await player.keyboard.press(key);
  expect(await active()).toBe("Write your own");
  await player.keyboard.press("Enter");
  const itemSheet = player.locator(".e-item-sheet");
  await itemSheet.getByRole("textbox", { name: "Name" }).fill("Wrestling");
  await player.keyboard.press("Enter");
  await itemSheet.getByRole("combobox", { name: "Usual primary" }).selectOption("mgt");
  await itemSheet.locator("[data-action=close]").click();
  await expect.poll(names).toEqual(["Athletics", "Long blades", "Wrestling"]);
  await expect.poll(total).toBe("TN 12");
  await sheet.getByRole("combobox", { name: "Rank of Wrestling" }).selectOption("master");
  await expect.poll(total).toBe("TN 16");

  expect(await sheet.innerHTML()).not.toContain("room to swing");
  await sheet.getByRole("button", { name: "Description of Long blades" }).click();
  await sheet.getByText("room to swing").waitFor();

  for (const answer of ["no", "yes"]) {
    await sheet.getByRole("button", { name: "Delete Wrestling" }).press("Enter");
    await player.locator(`.dialog [data-action=${answer}]`).press("Enter");
  }
  await expect.poll(names).toEqual(["Athletics", "Long blades"]);
  await expect.poll(() => player.evaluate(() => document.activeElement.textContent.trim())).toBe("Add a skill");
});
