import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { button, card, openSheet, roll, setSetting, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";
import { sharingPages } from "../support/table.ts";

const test = sharingPages();

const saved = (gm) => gm.evaluate(() => game.settings.get("errantry", "houseLists"));
const tiles = async (sheet) => (await sheet.locator(".e-tile button").allInnerTexts()).join();

const importFile = (editor, buffer) =>
  editor.getByLabel("Import").setInputFiles({ name: "lists.json", mimeType: "application/json", buffer });

async function openEditor(gm) {
  await gm.evaluate(() => void new (game.settings.menus.get("errantry.houseListsMenu").type)().render(true));
  const editor = gm.locator("#errantry-house-lists");
  await editor.getByLabel("Attributes, entry 2: Name").fill("<i>Grace</i>");
  await button(editor, "Move entry 2 up").click();
  return editor;
}

test.afterEach(({ gm }) => setSetting(gm, "houseLists", {}));

test("edited lists reach sheets and new rolls, and change no old card", async ({ table, gm, player, press }) => {
  const id = await roll(player, "Vesper", { attribute: "finesse", savvy: 1 });
  const sheet = await openSheet(player, "Vesper");
  await table.settle();
  const [before, { attributes }] = [await textOf(card(player, id).locator(".e-card")), await storedData(gm, "Vesper")];

  const editor = await openEditor(gm);
  await button(editor, "Remove entry 3").click();
  await button(editor, "Savvy spends").click();
  await editor.getByLabel("entry 1: Amount").fill("3");
  await press(editor, "Save");
  expect(await tiles(sheet)).toMatch(/<i>Grace<\/i>,Might,Nerve,Charm/i);
  expect(await textOf(card(player, id).locator(".e-card"))).toBe(before);
  expect((await storedData(gm, "Vesper")).attributes).toEqual(attributes);
  const next = await roll(player, "Vesper", { attribute: "finesse", savvy: 1 });
  expect(await textOf(card(player, next))).toContain(`<i>Grace</i> ${attributes.finesse} + Savvy 3`);
});

test("a bad entry is named and takes the keyboard, and what is exported is what is saved", async ({ gm, press }) => {
  const editor = await openEditor(gm);
  await button(editor, "Savvy spends").click();
  await editor.getByLabel("entry 1: Amount").fill("many");
  await button(editor, "Alarm states").click();
  await press(editor, "Save");
  expect(await textOf(editor.getByRole("alert"))).toMatch(/^Savvy spends, entry 1: Amount must be .*“many”/);
  expect(await saved(gm)).toEqual({});
  await gm.keyboard.press("ControlOrMeta+a");
  await gm.keyboard.type("3");
  const [download] = await Promise.all([gm.waitForEvent("download"), button(editor, "Export").click()]);
  const exported = JSON.parse(readFileSync(await download.path(), "utf8"));
  await press(editor, "Save");
  expect(await saved(gm)).toEqual({ attributes: exported.attributes, savvySpends: exported.savvySpends });
  expect(exported.savvySpends[0].amount).toBe(3);
});

test("a file with a bad list is refused whole, and the editor keeps what was typed", async ({ gm }) => {
  const editor = await openEditor(gm);
  await importFile(editor, Buffer.from(JSON.stringify({ attributes: ["Luck"], alarmStates: ["Calm"] })));
  expect(await textOf(editor.getByRole("alert"))).toMatch(/^lists.json was not imported. Alarm states must be/);
  expect(await editor.getByLabel("entry 1: Name").inputValue()).toBe("<i>Grace</i>");
});

test("a UTF-16 file is imported, and no score is lost, even of a removed attribute", async ({ gm, player, press }) => {
  const { attributes } = await storedData(gm, "Vesper");
  const sheet = await openSheet(player, "Vesper");
  const first = await openEditor(gm);
  await button(first, "Remove entry 3").click();
  await press(first, "Save");

  const editor = await openEditor(gm);
  await importFile(editor, Buffer.from(`\uFEFF${JSON.stringify({ attributes: ["Wits", "Agilité"] })}`, "utf16le"));
  await editor.getByRole("status").waitFor();
  await press(editor, "Save");
  expect(await tiles(sheet)).toMatch(/^\s*Wits,\s*Agilité$/i);
  expect(await sheet.getByLabel("Wits", { exact: true }).inputValue()).toBe(String(attributes.wits));
  expect((await storedData(gm, "Vesper")).attributes).toEqual(attributes);
});
