import { expect } from "vitest";
import { button, dialog, openSheet } from "../support/play.ts";
import { notifications, sharingPages } from "../support/table.ts";

const test = sharingPages({ generation: 14 }, (gm) =>
  gm.evaluate(async () => {
    const add = (name, ...items) => game.actors.getName(name).createEmbeddedDocuments("Item", items);
    const skill = (name) => ({ name, type: "assetsSkill", system: { attribute: "wits" } });
    await add("Maud", { name: "Flail", type: "errantGear", system: { kind: "weapon" } });
    await add("Vesper", skill("Forgery"), skill("Juggling"));
    await add("Oren", { name: 'The "Long" Pike', type: "falchionWeapon" });
  }),
);

const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);
const messageCount = (page) => page.evaluate(() => game.messages.size);
const macroCount = (page) => page.evaluate(() => game.macros.filter(({ isAuthor }) => isAuthor).length);
const rollButton = (name) => (sheet) => button(sheet, name);
const row = (name) => (sheet) => sheet.locator("[data-item-id]").filter({ hasText: name }).first();

async function drag(table, page, name, find, number) {
  const sheet = await openSheet(page, name);
  for (const tab of await sheet.locator("button[data-tab]").all()) {
    if (await find(sheet).isVisible()) break;
    await tab.click();
    await table.settle();
  }
  await find(sheet).dragTo(slot(page, number));
  await table.settle();
  await page.evaluate(async (name) => void (await game.actors.getName(name).sheet.close()), name);
}

/** Calls an actor Nobody and its items Nothing while `work` runs. */
async function whileRenamed(page, name, work) {
  const source = await page.evaluate((name) => game.actors.getName(name).toObject(), name);
  const rename = (names) =>
    page.evaluate(async ({ _id, name, items }) => {
      const actor = game.actors.get(_id);
      await actor.update({ name });
      await actor.updateEmbeddedDocuments(
        "Item",
        items.map(({ _id, name }) => ({ _id, name })),
      );
    }, names);
  await rename({ ...source, name: "Nobody", items: source.items.map(({ _id }) => ({ _id, name: "Nothing" })) });
  await work().finally(() => rename(source));
}

test.for([
  ["Physique (Maud)", "Maud", rollButton("Roll Physique"), "errantCheck", 1],
  ["Flail (Maud)", "Maud", row("Flail"), "errantAttack", 2],
  ["Forgery (Vesper)", "Vesper", row("Forgery"), "assetsTest", 3],
  ["WIL + FOC (Oren)", "Oren", rollButton("Roll WIL + FOC"), "falchionCheck", 4],
  ['The "Long" Pike (Oren)', "Oren", row("Pike"), "falchionCheck", 5],
])(
  "the macro %s survives renaming and needs no token",
  async ([macro, name, find, type, number], { table, player }) => {
    const [macros, messages] = [await macroCount(player), await messageCount(player)];
    await drag(table, player, name, find, number);
    expect([await slot(player, number).getAttribute("aria-label"), await macroCount(player)]).toEqual([
      macro,
      macros + 1,
    ]);
    await whileRenamed(player, name, async () => {
      await slot(player, number).click({ modifiers: ["Shift"] });
      await table.settle();
    });
    const newest = await player.evaluate(() => game.messages.contents.at(-1).toObject());
    expect([await messageCount(player), newest]).toMatchObject([messages + 1, { type, system: { name: "Nobody" } }]);
  },
);

test("a roll dragged twice makes one macro, and a plain click opens its dialog", async ({ table, player }) => {
  const macros = await macroCount(player);
  for (const number of [6, 7]) await drag(table, player, "Maud", rollButton("Roll Mind"), number);
  expect(await slot(player, 7).getAttribute("aria-label")).toBe("Mind (Maud)");
  expect(await macroCount(player)).toBe(macros + 1);
  await slot(player, 6).click();
  await dialog(player).waitFor();
});

test("a macro whose item has been deleted says so", async ({ table, player }) => {
  await drag(table, player, "Vesper", row("Juggling"), 8);
  await player.evaluate(async () => void (await game.actors.getName("Vesper").items.getName("Juggling").delete()));
  await slot(player, 8).click();
  await table.settle();
  expect(await notifications(player)).toEqual(["The character or item that this macro rolls has been deleted."]);
});
