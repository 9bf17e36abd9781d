import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, card, openSheet, roll, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";

test("house lists are edited, exported and imported, and lose no score and change no card", async () => {
  const table = await openTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const editor = gm.locator("#errantry-house-lists");
  const open = () =>
    gm.evaluate(() => void new (game.settings.menus.get("errantry.houseListsMenu").type)().render(true));
  const saved = () => gm.evaluate(() => game.settings.get("errantry", "houseLists"));
  const save = async () => {
    await button(editor, "Save").click();
    await table.settle();
  };
  const importFile = (buffer) =>
    editor.getByLabel("Import").setInputFiles({ name: "lists.json", mimeType: "application/json", buffer });

  const id = await roll(player, "Vesper", { attribute: "finesse", savvy: 1 });
  const sheet = await openSheet(player, "Vesper");
  const tiles = () => sheet.locator(".e-tile button").allInnerTexts();
  await table.settle();
  const [before, { attributes }] = [await textOf(card(player, id).locator(".e-card")), await storedData(gm, "Vesper")];

  await open();
  await editor.getByLabel("Attributes, entry 2: Name").fill("<i>Grace</i>");
  await button(editor, "Move entry 2 up").click();
  await button(editor, "Remove entry 3").click();
  await button(editor, "Savvy spends").click();
  await editor.getByLabel("entry 1: Amount").fill("many");
  await button(editor, "Alarm states").click();
  await save();
  expect(await textOf(editor.getByRole("alert"))).toMatch(/^Savvy spends, entry 1: Amount must be .*“many”/);
  expect(await saved()).toEqual({});
  await gm.keyboard.press("ControlOrMeta+a");
  await gm.keyboard.type("3");
  const [download] = await Promise.all([gm.waitForEvent("download"), button(editor, "Export").click()]);
  const exported = JSON.parse(readFileSync(await download.path(), "utf8"));
  await save();

  expect(await saved()).toEqual({ attributes: exported.attributes, savvySpends: exported.savvySpends });
  expect((await tiles()).join()).toMatch(/<i>Grace<\/i>,Might,Nerve,Charm/i);
  expect(await textOf(card(player, id).locator(".e-card"))).toBe(before);
  const next = await roll(player, "Vesper", { attribute: "finesse", savvy: 1 });
  expect(await textOf(card(player, next))).toContain(`<i>Grace</i> ${attributes.finesse} + Savvy 3`);

  await open();
  await importFile(Buffer.from(JSON.stringify({ attributes: ["Luck"], alarmStates: ["Calm"] })));
  expect(await textOf(editor.getByRole("alert"))).toMatch(/^lists.json was not imported. Alarm states must be/);
  expect(await editor.getByLabel("entry 1: Name").inputValue()).toBe("<i>Grace</i>");
  await importFile(Buffer.from(`\uFEFF${JSON.stringify({ attributes: ["Wits", "Agilité"] })}`, "utf16le"));
  await editor.getByRole("status").waitFor();
  await save();
  expect((await tiles()).join()).toMatch(/^\s*Wits,\s*Agilité$/i);
  expect(await sheet.getByLabel("Wits", { exact: true }).inputValue()).toBe(String(attributes.wits));
  expect((await storedData(gm, "Vesper")).attributes).toEqual(attributes);
});
