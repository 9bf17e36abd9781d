import { expect, test } from "vitest";
import { button, dialog, openSheet } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { GENERATIONS, openTable } from "../support/table.ts";

const messageCount = (page) => page.evaluate(() => game.messages.size);
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

test("Escape cancels a dialog and leaves the sheet, and a keyboard user keeps their place", async () => {
  const player = await (await openTable()).join("player1");
  const sheet = await openSheet(player, "Vesper");
  const before = await messageCount(player);
  const escape = async (opened) => {
    await player.keyboard.press("Escape");
    await expect.poll(() => opened.count()).toBe(0);
    expect(await sheet.count()).toBe(1);
  };
  for (const inside of [".e-heading h2", "input[type=text]", "button[data-control]"]) {
    await button(sheet, "Roll Wits").click();
    await dialog(player).locator(inside).first().click();
    await escape(dialog(player));
  }
  for (const [name, opened] of [
    ["Roll Wits", dialog(player)],
    ["Delete Stealth", player.locator(".dialog")],
  ]) {
    await button(sheet, name).press("Enter");
    await opened.locator(":focus").waitFor();
    await escape(opened);
    expect(await focused(player)).toBe(name);
  }
  expect([await messageCount(player), await button(sheet, "Delete Stealth").count()]).toEqual([before, 1]);
});

test("after a mouse click on a sheet, Foundry's keys work and Space does not roll again", async () => {
  const table = await openTable();
  const player = await table.join("player1");
  await player.evaluate(() => {
    globalThis.pressed = [];
    for (const key of ["KeyT", "ArrowUp", "Space"])
      game.keybindings.actions.set(`core.${key}`, { editable: [{ key }], onDown: () => void pressed.push(key) });
  });
  const sheet = await openSheet(player, "Vesper");
  const before = await messageCount(player);
  const clicks = [
    () => button(sheet, "Roll Wits").click({ modifiers: ["Shift"] }),
    () => button(sheet, "Gear").click(),
    async () => {
      await button(sheet, "Roll Wits").click();
      await dialog(player).locator("[type=submit]").click();
    },
  ];
  for (const click of clicks) {
    await click();
    await table.settle();
    for (const key of ["t", "ArrowUp", "Space"]) await player.keyboard.press(key);
    expect(await player.evaluate(() => pressed.splice(0))).toEqual(["KeyT", "ArrowUp", "Space"]);
  }
  await table.settle();
  expect(await messageCount(player)).toBe(before + 2);
});

test("a double click acts once, except on a stepper", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const ability = { name: "Hunch", type: "assetsAbility" };
    await game.actors
      .getName("Vesper")
      .createEmbeddedDocuments("Item", [ability, { name: "Noise", type: "assetsTracker" }]);
  });
  const sheet = await openSheet(gm, "Vesper");
  const before = await messageCount(gm);
  await button(sheet, "Abilities").click();
  await button(sheet, "Use Hunch").dblclick({ delay: 60 });
  await table.settle();
  expect(await messageCount(gm)).toBe(before + 1);

  await button(sheet, "Trackers").click();
  await button(sheet, "Raise Noise").dblclick({ delay: 60 });
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Vesper").items.getName("Noise").system.value)).toBe(2);

  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("errantry.houseListsMenu").type)().render(true)),
  );
  const remove = gm.locator("#errantry-house-lists [data-control=remove]");
  const rows = await remove.count();
  await remove.first().dblclick({ delay: 60 });
  await table.settle();
  expect(await remove.count()).toBe(rows - 1);
});

test("the portrait opens core's picker by key, and the choice outlasts a redraw and saves nothing else", async () => {
  const table = await openTable();
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Maud");
  await sheet.getByRole("textbox", { name: "Physique" }).fill("strong");
  await sheet.locator('img[data-edit="img"][data-action=editImage]').press("Enter");
  await player.getByLabel("Path").fill("icons/svg/oak.svg");
  await updateActor(player, "Maud", { "system.xp": 7 });
  await table.settle();
  await player.evaluate(() => void Hooks.on("updateActor", (_actor, changes) => void (globalThis.changed = changes)));
  await button(player.locator(".dialog"), "Confirm").click();
  await expect.poll(() => player.evaluate(() => game.actors.getName("Maud").img)).toBe("icons/svg/oak.svg");
  expect(await player.evaluate(() => changed.system)).toBeUndefined();
});

test.each(GENERATIONS)("on v%i, an untouched editor is not written over newer text", async (generation) => {
  const table = await openTable({ generation });
  const player = await table.join("player1");
  // An editor rewrites this as soon as it opens.
  await updateActor(player, "Maud", { "system.notes": "<p>Old.<br /></p>" });
  const sheet = await openSheet(player, "Maud");
  await button(sheet, "Notes").click();
  await button(sheet, "Edit").click();
  await sheet.getByText("Old.").click();
  await updateActor(player, "Maud", { "system.notes": "<p>New.</p>" });
  await sheet.locator("[data-action=close]").click();
  await table.settle();
  expect((await storedData(player, "Maud")).notes).toBe("<p>New.</p>");
});

test("on v14, what a detached sheet opens appears in the same browser window", async () => {
  const player = await (await openTable({ generation: 14 })).join("player1");
  await openSheet(player, "Vesper");
  const [popup] = await Promise.all([
    player.waitForEvent("popup"),
    player.evaluate(async () => void (await game.actors.getName("Vesper").sheet.detachWindow())),
  ]);
  for (const [name, opened] of [
    ["Roll Wits", ".errantry-form"],
    ["Delete Stealth", ".dialog"],
    ["Open Stealth", ".e-item-sheet"],
  ]) {
    await button(popup, name).click();
    await expect.poll(() => popup.locator(opened).count()).toBe(1);
    await popup.locator(`${opened} [data-action=close]`).click();
  }
});
