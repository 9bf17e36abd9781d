// Gear's layout, and what is dragged or typed.
import { expect } from "vitest";
import { itemsOf, pack } from "../support/errant-gear.ts";
import { button, openSheet, textOf } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";
import { sharingPages } from "../support/table.ts";
import { shop } from "../support/treasure.ts";

const test = sharingPages({ generation: 14 });

const GEAR = { weaponHeavy: { place: "hand" }, scale: {}, rope: {}, chalk: {}, torch: {}, lantern: {}, lanternOil: {} };

async function openGear(player) {
  await pack(player, "Maud", GEAR);
  const coins = { guilders: 0, shillings: 0, pennies: 100 };
  await updateActor(player, "Maud", { system: { attributes: { phys: 13, skill: 12 }, coins } });
  await player.evaluate(() => playground.settled());
  return openSheet(player, "Maud");
}

const tile = (sheet, name) => sheet.locator(".e-slot", { hasText: name });
const place = (sheet, id) => sheet.locator(`[data-place=${id}]`);

const lights = (page) =>
  page.evaluate(() =>
    game.actors
      .getName("Maud")
      .getActiveTokens(true, true)
      .map(({ light }) => light.bright),
  );

test("a tile is as large as the quarters that it fills", async ({ player }) => {
  const sheet = await openGear(player);
  const [slot, chalk, armour] = await Promise.all(
    ["100 coins", "Chalk", "Scale"].map((name) => tile(sheet, name).boundingBox()),
  );
  expect([slot.width / chalk.width, armour.height / chalk.height].map(Math.round)).toEqual([4, 2]);
});

test("gear moves by dragging", async ({ player }) => {
  const sheet = await openGear(player);
  await tile(sheet, "Rope").dragTo(place(sheet, "hand").locator("h2"));
  await expect.poll(() => textOf(place(sheet, "hand"))).toMatch(/2½ of 2: too full.*Rope/i);
});

test("gear dragged to another sheet moves, and with Alt is copied", async ({ table, gm, player }) => {
  await openGear(player);
  await pack(gm, "Bram", {});
  const [maud, bram] = [await openSheet(gm, "Maud"), await openSheet(gm, "Bram")];
  await gm.evaluate(() =>
    ["Maud", "Bram"].forEach((name, index) => game.actors.getName(name).sheet.setPosition({ left: index * 720 })),
  );
  await tile(maud, "Rope").dragTo(place(bram, "handy"));
  await table.settle();
  await gm.keyboard.down("Alt");
  await tile(maud, "Chalk").dragTo(place(bram, "handy"));
  await gm.keyboard.up("Alt");
  await expect.poll(() => textOf(place(bram, "handy"))).toMatch(/Rope.*Chalk/);
  expect([await tile(maud, "Rope").count(), await tile(maud, "Chalk").count()]).toEqual([0, 1]);
});

test("Buy is in view at the sheet's usual size", async ({ player }) => {
  const sheet = await openGear(player);
  const [frame, buy] = await Promise.all([sheet, button(sheet, "Buy")].map((each) => each.boundingBox()));
  expect(buy.y + buy.height).toBeLessThan(frame.y + frame.height);
});

test("gear moves by keys", async ({ player, press }) => {
  const sheet = await openGear(player);
  await button(sheet, /^Rope, 50', /).focus();
  await player.keyboard.press("Enter");
  await sheet.getByRole("combobox", { name: "Place of Rope" }).selectOption("handy");
  await expect.poll(() => textOf(place(sheet, "handy"))).toMatch(/½ of 4 Rope/i);
  await press(sheet, "Close the details");
});

test("gear is bought in the shop", async ({ player, press }) => {
  await press(await openGear(player), "Buy");
  await expect.poll(() => shop(player).locator("[role=combobox]:focus").count()).toBe(1);
  await player.keyboard.type("supply");
  await player.keyboard.press("Enter");
  await shop(player).getByRole("textbox", { name: "Quantity" }).fill("5");
  await press(shop(player), "Buy for 5 pennies");
  expect((await itemsOf(player, "Maud")).Supply.quantity).toBe(5);
});

test("a double click lights a torch once", async ({ table, player }) => {
  await button(await openGear(player), "Light Torch").dblclick({ delay: 60 });
  await table.settle();
  expect(await lights(player)).toEqual([10]);
});

test("a lantern dragged to the hotbar is lit from there", async ({ table, player }) => {
  const slot = player.locator('#hotbar [data-slot="1"]');
  await tile(await openGear(player), /Lantern/)
    .first()
    .dragTo(slot);
  await table.settle();
  await slot.click();
  await expect.poll(() => lights(player)).toEqual([20]);
});
