// Dropping, giving and counting gear at a pageless table.
import { pack } from "./errant-gear.ts";
import { form } from "./heist.ts";
import { press, seat } from "./pageless/table.ts";
import { button, openSheet } from "./play.ts";
import { storedData, updateActor } from "./sheets.ts";

/** The data of each of a character's items of this name. A token's name stands for its own actor. */
export const held = (page, actor, name) =>
  page.evaluate(
    ([actor, name]) =>
      (canvas.scene.tokens.getName(actor)?.actor ?? game.actors.getName(actor)).items
        .filter((item) => item.name === name)
        .map((item) => item.toObject().system),
    [actor, name],
  );
export const counts = async (page, actor, name) => (await held(page, actor, name)).map(({ quantity = 1 }) => quantity);
export const both = async (page, name) => [await counts(page, "Maud", name), await counts(page, "Bram", name)];
export const pennies = async (page, name = "Maud") => (await storedData(page, name)).coins.pennies;
export const brightness = (page, ...names) =>
  page.evaluate((names) => names.map((name) => canvas.scene.tokens.getName(name).light.bright), names);
export const cards = (page) => page.evaluate(() => game.messages.size);
export const undos = (page) => button(page.locator("#chat"), "Undo");

/** Drops an item on a sheet. With no `from` it is the sidebar's. */
export const drop = (page, { from, item, on, spot = ".window-content", keys = {} }) =>
  page.evaluate(
    async ({ from, item, on, spot, keys }) => {
      const named = (name) => canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
      const { sheet } = named(on);
      await sheet.render({ force: true });
      const dragged = (from ? named(from) : game).items.getName(item);
      const dataTransfer = { getData: () => JSON.stringify(dragged.toDragData()) };
      const event = Object.assign(new Event("drop", { bubbles: true }), { dataTransfer, ...keys });
      sheet.element.querySelector(spot).dispatchEvent(event);
    },
    { from, item, on, spot, keys },
  );

export async function answer(page, fields, submit) {
  for (const [name, value] of Object.entries(fields)) await form(page).getByRole("textbox", { name }).fill(`${value}`);
  await press(form(page), submit);
}

/** Opens Maud's dialog for giving this away. */
export async function offer(page, name) {
  const sheet = await openSheet(page, "Maud");
  if (!(await button(sheet, `Give ${name}`).count())) await press(sheet, new RegExp(`^${name}( ×\\d+)?, `));
  await press(sheet, `Give ${name}`);
}

export async function give(page, name, count) {
  await offer(page, name);
  await answer(page, count ? { "How many": count } : {}, /^Give/);
}

/** Maud has only this gear and 1,000 pennies, and Bram has nothing. */
export async function withGear(users, gear, options = {}) {
  const [table, ...seats] = await seat(users, options);
  for (const [name, items, pennies] of [
    ["Maud", gear, 1000],
    ["Bram", {}, 0],
  ]) {
    const owner = seats.find((_, index) => ["gm", name === "Maud" ? "player1" : "player2"].includes(users[index]));
    if (!owner) continue;
    await pack(owner, name, items);
    await updateActor(owner, name, { system: { coins: { guilders: 0, shillings: 0, pennies } } });
  }
  return [table, ...seats];
}

export const CHALK = { chalk: { quantity: 6 } };
