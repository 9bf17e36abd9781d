// What becomes of typing, and of the keyboard, when something else happens to a sheet.
import { expect, test } from "vitest";
import { button, lastCard, openSheet, roll, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { notifications, openTable } from "../support/table.ts";

async function seatAtMaud() {
  const table = await openTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const sheet = await openSheet(player, "Maud");
  const update = (changes) => updateActor(gm, "Maud", changes).then(table.settle);
  const type = async (name, text) => {
    await sheet.locator(`[name="${name}"]`).click();
    await player.keyboard.press("Control+A");
    await player.keyboard.type(text);
  };
  return { table, gm, player, sheet, update, type };
}

test("typing is saved once, and never over a change that it did not mean to touch", async () => {
  const { table, gm, player, sheet, update, type } = await seatAtMaud();
  await update({ "system.hp.value": 11, "system.xp": 0 });
  await type("system.hp.value", "111");
  await player.keyboard.press("Backspace");
  await update({ "system.hp.value": 3 });
  await player.keyboard.press("Tab");
  await table.settle();
  expect((await storedData(gm, "Maud")).hp.value).toBe(3);
  expect(await sheet.locator('[name="system.hp.value"]').inputValue()).toBe("3");

  await type("system.xp", "+77");
  await player.evaluate(async () => void (await game.actors.getName("Maud").sheet.close()));
  await table.settle();
  expect((await storedData(gm, "Maud")).xp).toBe(77);

  await openSheet(player, "Maud");
  await type("system.xp", "999");
  await update({ [`ownership.${await player.evaluate(() => game.user.id)}`]: 2 });
  expect(await sheet.locator('[name="system.xp"]').inputValue()).toBe("77");
  expect(await notifications(player)).toEqual(["You can no longer change this sheet, so “999” was not saved."]);

  await (await openSheet(gm, "Maud")).locator('[name="name"]').fill("Half typed");
  await gm.evaluate(async () => void (await game.actors.getName("Maud").delete()));
  await table.settle();
  expect(await notifications(gm)).toEqual([]);
});

test("a module may add a tab in a render hook, hide one that is being edited, and wrap a card", async () => {
  const { table, gm, player, sheet, update } = await seatAtMaud();
  await player.evaluate(() => {
    Hooks.on("errantry.prepareSheet", ({ document }, { tabs }) => document.system.hp.value === 5 && delete tabs.notes);
    Hooks.on("renderActorSheetV2", (_sheet, form) => {
      const tab = '<button type="button" data-action="tab" data-group="primary" data-tab="extra">Extra</button>';
      form.querySelector("nav.tabs").insertAdjacentHTML("beforeend", tab);
    });
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      const [content, wrapper] = [html.querySelector(".message-content"), document.createElement("div")];
      wrapper.append(...content.children);
      content.append(wrapper);
    });
  });
  await button(sheet, "Notes").click();
  await button(sheet, "Edit").click();
  await sheet.locator("prose-mirror [contenteditable=true]").click();
  await player.keyboard.type("Unsaved");
  await update({ "system.hp.value": 5 });
  expect((await storedData(gm, "Maud")).notes).toContain("Unsaved");

  await button(sheet, "Extra").click();
  await update({ "system.xp": 5 });
  expect(await button(sheet, "Extra").getAttribute("aria-pressed")).toBe("true");

  await roll(player, "Maud", { attribute: "phys" });
  await table.settle();
  expect(await textOf(lastCard(player))).toContain("Physique Check");
});

test("a drag or a right-click leaves the keyboard to Foundry", async () => {
  const { player, sheet } = await seatAtMaud();
  const physique = button(sheet, "Roll Physique");
  const focused = () => player.evaluate(() => document.activeElement.tagName);
  await physique.dragTo(player.locator('#hotbar [data-slot="3"]'));
  expect(await focused()).toBe("BODY");
  await physique.click({ button: "right" });
  expect(await focused()).toBe("BODY");
});
