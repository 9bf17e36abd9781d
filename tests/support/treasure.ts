// Shopping, and a hoard to take from.
import { button, openSheet } from "./play.ts";

export const shop = (page) => page.locator(".errantry-shop");

export async function openShop(page, name = "Maud") {
  await button(await openSheet(page, name), "Buy").click();
  return shop(page);
}

export const searchFor = (page, text) => shop(page).getByRole("combobox", { name: "Search" }).fill(text);

/** Puts the best match in the basket. */
export async function pickWare(page, text, quantity = 1) {
  await searchFor(page, text);
  await page.keyboard.press("Enter");
  if (quantity !== 1) await shop(page).locator("[data-control=quantity]").last().fill(`${quantity}`);
}

export async function buyWare(page, text, quantity = 1) {
  await pickWare(page, text, quantity);
  await button(shop(page), /^Buy for/).click();
}

export const HOARD = {
  name: "Abbot’s coffer",
  type: "errantHoard",
  system: { coins: { guilders: 3, shillings: 4, pennies: 7 }, notes: "<p>The idol is cursed.</p>" },
  items: [
    { name: "Jade idol", type: "errantGear", system: { kind: "valuable", price: 400, rarity: 4 } },
    { name: "Garnet", type: "errantGear", system: { kind: "valuable", price: 100, quantity: 3, quarters: 1 } },
    { name: "Pale sword", type: "errantGear", system: { kind: "weapon", plus: 1, quality: 3 } },
  ],
};

export const addHoard = (gm) => gm.evaluate(async (data) => void (await Actor.create(data)), HOARD);

/** Gives the id of its card. */
export const revealHoard = (gm) =>
  gm.evaluate(async (name) => (await game.errantry.treasure.reveal(game.actors.getName(name))).id, HOARD.name);
