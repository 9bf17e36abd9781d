import { expect, test } from "vitest";
import { openSheet } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { GENERATIONS, notifications, openTable } from "../support/table.ts";

test.each(GENERATIONS)("scenario 14 on v%i: text and caret outlast another user's change", async (generation) => {
  const table = await openTable({ generation });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const sheet = await openSheet(player, "Vesper");
  const typeThroughAward = async (savvy: number) => {
    await player.keyboard.press("Control+A");
    await player.keyboard.type("Vespa Grey");
    for (let step = 0; step < 5; step++) await player.keyboard.press("ArrowLeft");
    await updateActor(gm, "Vesper", { "system.savvy": savvy });
    await expect.poll(() => sheet.getByRole("textbox", { name: "Savvy" }).inputValue()).toBe(String(savvy));
  };

  await sheet.getByRole("textbox", { name: "Name" }).click();
  await typeThroughAward(5);
  expect(await gm.evaluate(() => game.actors.getName("Vespa Grey")), "half-typed text is not saved").toBeUndefined();
  await player.keyboard.type(" the");
  expect(await sheet.getByRole("textbox", { name: "Name" }).inputValue()).toBe("Vespa the Grey");
  await sheet.getByRole("textbox", { name: "Name" }).fill("Vesper");

  await sheet.getByRole("button", { name: "Notes" }).click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await typeThroughAward(6);
  await player.keyboard.type(" the");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(async () => (await storedData(gm, "Vesper")).notes).toMatch(/Vespa\sthe\sGrey/);

  await sheet.getByRole("button", { name: "Edit" }).click();
  await updateActor(gm, "Vesper", { "system.notes": "<p>Wanted.</p>" });
  await table.settle();
  await sheet.getByRole("button", { name: "Save" }).click();
  await sheet.getByText("Wanted.").waitFor();

  await sheet.getByRole("textbox", { name: "Wits" }).fill("7");
  await updateActor(gm, "Vesper", { "system.savvy": 8 });
  await table.settle();
  await player.keyboard.press("Tab");
  await expect.poll(() => storedData(gm, "Vesper")).toMatchObject({ savvy: 8, attributes: { wits: 7 } });
});

test("a bad number is named and kept in its input, while other fields still save", async () => {
  const table = await openTable();
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Maud");
  const field = (name: string) => sheet.getByRole("textbox", { name, exact: true });
  const typed = { Physique: "strong", Skill: "100", Mind: "", Name: " ", Presence: " １３ " };
  for (const [name, text] of Object.entries(typed)) await field(name).fill(text);
  await player.keyboard.press("Enter");
  await table.settle();

  const named = [/Physique.*strong/, /Skill.*99/, /Mind/, /Name/].map((words) => expect.stringMatching(words));
  expect(await notifications(player)).toEqual(named);
  expect((await storedData(player, "Maud")).attributes).toEqual({ phys: 14, skill: 11, mind: 9, pres: 13 });
  expect(await field("Physique").inputValue()).toBe("strong");
  expect(await sheet.locator("[aria-invalid=true]").count()).toBe(4);

  await field("Physique").fill("15");
  await player.keyboard.press("Enter");
  await table.settle();
  expect(await field("Physique").getAttribute("aria-invalid")).toBeNull();
  expect((await storedData(player, "Maud")).attributes.phys).toBe(15);
});

test("a slow click straight after typing rolls once, with the new score, and closing saves open notes", async () => {
  const player = await (await openTable()).join("player1");
  const sheet = await openSheet(player, "Maud");
  await sheet.getByRole("textbox", { name: "Physique" }).fill("17");
  await sheet.getByRole("button", { name: "Roll Physique" }).click({ modifiers: ["Shift"], delay: 150 });
  await expect.poll(() => player.locator("[data-message-id]").last().innerText()).toMatch(/at or under 17/i);

  await sheet.getByRole("button", { name: "Notes" }).click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await player.keyboard.type("Unsaved.");
  await player.evaluate(() => void game.actors.getName("Maud").sheet.close());
  await expect.poll(async () => (await storedData(player, "Maud")).notes).toContain("Unsaved.");
});

test("a step is typed over the whole amount, and lands once for each Enter or Tab", async () => {
  const table = await openTable();
  const player = await table.join("player1");
  await updateActor(player, "Maud", { "system.xp": 600 });
  const sheet = await openSheet(player, "Maud");
  const xp = sheet.locator('[name="system.xp"]');
  await xp.click();
  for (const [key, total] of [
    ["Enter", "650"],
    ["Enter", "700"],
    ["Tab", "750"],
  ]) {
    await player.keyboard.type("+50");
    await player.keyboard.press(key);
    await table.settle();
    expect(await xp.inputValue()).toBe(total);
  }
  expect((await storedData(player, "Maud")).xp).toBe(750);
  expect(await sheet.getByRole("button", { name: "Undo" }).count()).toBe(3);
});
