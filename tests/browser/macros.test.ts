import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { form } from "../support/heist.ts";
import { alarmOf, button, dialog, openSheet, rollPool } from "../support/play.ts";
import { notifications, openTable } from "../support/table.ts";

const guide = readFileSync(new URL("../../docs/macros.md", import.meta.url), "utf8");

const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);
const messageCount = (page) => page.evaluate(() => game.messages.size);
const newest = (page) => page.evaluate(() => game.messages.contents.at(-1).toObject());

test("attributes, skills and weapons dragged to the hotbar survive renaming and need no token", async () => {
  const table = await openTable({ generation: 14 });
  const page = await table.join("player1");
  await page.evaluate(async () => {
    const add = (name, item) => game.actors.getName(name).createEmbeddedDocuments("Item", [item]);
    await add("Maud", { name: "Flail", type: "errantGear", system: { kind: "weapon" } });
    await add("Vesper", { name: "Forgery", type: "assetsSkill", system: { attribute: "wits" } });
    await add("Oren", { name: 'The "Long" Pike', type: "falchionWeapon" });
  });
  const row = (sheet, name) => sheet.locator("[data-item-id]").filter({ hasText: name }).first();
  const drags = [
    ["Maud", (sheet) => button(sheet, "Roll Physique"), "Physique (Maud)", "errantCheck"],
    ["Maud", (sheet) => row(sheet, "Flail"), "Flail (Maud)", "errantAttack"],
    ["Vesper", (sheet) => row(sheet, "Forgery"), "Forgery (Vesper)", "assetsTest"],
    ["Oren", (sheet) => button(sheet, "Roll WIL + FOC"), "WIL + FOC (Oren)", "falchionCheck"],
    ["Oren", (sheet) => row(sheet, "Pike"), 'The "Long" Pike (Oren)', "falchionCheck"],
    ["Maud", (sheet) => button(sheet, "Roll Physique"), "Physique (Maud)", "errantCheck"],
  ];
  for (const [index, [name, find, macro]] of drags.entries()) {
    const sheet = await openSheet(page, name);
    for (const tab of await sheet.locator("[data-action=showTab]").all()) {
      if (await find(sheet).count()) break;
      await tab.click();
      await table.settle();
    }
    await find(sheet).dragTo(slot(page, index + 1));
    await table.settle();
    expect(await slot(page, index + 1).getAttribute("aria-label")).toBe(macro);
    await page.evaluate(async (name) => void (await game.actors.getName(name).sheet.close()), name);
  }
  expect(await page.evaluate(() => game.macros.filter(({ isAuthor }) => isAuthor).length)).toBe(5);

  await page.evaluate(async () => {
    for (const actor of game.actors.filter(({ isOwner }) => isOwner)) {
      await actor.update({ name: "Nobody" });
      await actor.updateEmbeddedDocuments(
        "Item",
        actor.items.map(({ id }) => ({ _id: id, name: "Nothing" })),
      );
    }
  });
  for (const [index, [, , , type]] of drags.slice(0, -1).entries()) {
    await slot(page, index + 1).click({ modifiers: ["Shift"] });
    await table.settle();
    expect([await messageCount(page), await newest(page)]).toMatchObject([
      index + 1,
      { type, system: { name: "Nobody" } },
    ]);
  }
  await slot(page, 1).click();
  await dialog(page).waitFor();

  await page.evaluate(async () => {
    const runner = game.actors.find(({ isOwner, type }) => isOwner && type === "runner");
    await runner.deleteEmbeddedDocuments(
      "Item",
      runner.items.map(({ id }) => id),
    );
  });
  await slot(page, 3).click();
  await table.settle();
  expect(await notifications(page)).toEqual(["The character or item that this macro rolls has been deleted."]);
});

test("a module's hooks cancel and react to rolls and to the alarm", async () => {
  const table = await openTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("errantry.preRoll", (_actor, options) => options.approach !== "Forbidden");
      Hooks.on("errantry.roll", (message, actor) => void heard.push([actor.name, message.system.result.mistakes]));
      Hooks.on("errantry.preAlarmChange", (next, now) => next.pool - now.pool < 5);
      Hooks.on("errantry.alarmChange", (now, was) => void heard.push([was.pool, now.pool]));
    });
  }
  const cancelled = await player.evaluate(async () => {
    const vesper = game.actors.getName("Vesper");
    const { savvy } = vesper.system;
    const card = await game.errantry.roll(vesper, { dice: 2, savvy: 1, approach: "Forbidden", dialog: false });
    return [card, savvy - vesper.system.savvy, game.messages.size];
  });
  expect(cancelled).toEqual([null, 0, 0]);

  await rollPool(player, [6, 1]);
  for (const pool of [9, 3]) await gm.evaluate((pool) => game.errantry.alarm.adjust({ pool }), pool);
  await table.settle();
  expect(await alarmOf(player)).toEqual({ pool: 3, level: 0 });
  expect(await player.evaluate("heard")).toEqual([
    ["Vesper", 1],
    [0, 3],
  ]);
  expect(await gm.evaluate("heard")).toEqual([[0, 3]]);
});

test("the guide's scripts and links do what it says, and the compendium's macros run", async () => {
  const table = await openTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);

  await gm.evaluate(async () => {
    const figures = { "Toll Wight": { threat: 3 }, "Marsh Hound": { hd: 5 }, Oren: { level: 3 } };
    for (const [name, system] of Object.entries(figures)) await game.actors.getName(name).update({ system });
  });
  const scripts = [...guide.matchAll(/^```js\n(.*?)^```/gms)].map(([, script]) => script);
  expect(scripts.length).toBeGreaterThan(5);
  for (const script of scripts) {
    const before = await messageCount(gm);
    const checked = script.replace(/^(.*); \/\/ → (.*)$/gm, "claims.push([$1, $2]);");
    const claims = await gm.evaluate(
      async (command) => (await Macro.create({ name: "Example", type: "script", command })).execute({ claims: [] }),
      `${checked}\nreturn claims;`,
    );
    for (const [actual, stated] of claims) expect(actual, script).toEqual(stated);
    if (!claims.length) expect(await messageCount(gm), script).toBeGreaterThan(before);
  }

  const links = [...guide.matchAll(/^\| `(\[\[.*?)` *\| (.*?) *\|$/gm)].map(([, link, label]) => [link, label]);
  expect(links.length).toBeGreaterThan(5);
  await gm.evaluate((content) => ChatMessage.create({ content }), links.map(([link]) => `<p>${link}</p>`).join(""));
  await table.settle();
  await player.locator("#chat .errantry-link").first().waitFor();
  expect(await player.locator("#chat .errantry-link").allTextContents()).toEqual(links.map(([, label]) => label));
  for (const link of await player.locator("#chat .errantry-link a").all()) {
    const before = await messageCount(player);
    await link.click({ modifiers: ["Shift"] });
    await table.settle();
    expect(await messageCount(player), await link.innerText()).toBe(before + 1);
  }

  const members = await gm.evaluate(() =>
    Object.entries(game.errantry).flatMap(([name, member]) =>
      typeof member === "function" || name === "rules" ? name : Object.keys(member).map((key) => `${name}.${key}`),
    ),
  );
  expect(members.filter((member) => !new RegExp(`[\`.]${member}\\b`).test(guide))).toEqual([]);

  await button(gm, "Select Toll Wight").click();
  const macros = await gm.evaluate(async () =>
    (await game.packs.get("errantry.macros").getDocuments()).map(({ uuid }) => uuid),
  );
  const effects = async () => [await messageCount(gm), await alarmOf(gm), await form(gm).count()];
  expect(macros.length).toBeGreaterThan(5);
  for (const uuid of macros) {
    const before = await effects();
    await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).execute()), uuid);
    await table.settle();
    expect(await effects(), uuid).not.toEqual(before);
  }
  for (const page of [gm, player]) expect(await notifications(page)).toEqual([]);
});
