// The pageless table itself.
import { expect, test } from "vitest";
import { GENERATIONS, notifications, openTable, seat } from "../support/pageless/table.ts";
import { alarmOf, button, card, dialog, lastCard, roll, rollPool, said, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

const texts = (client) => client.evaluate(() => game.messages.map(({ content }) => content));
const post = (client, content) => client.evaluate((content) => void ChatMessage.create({ content }), content);

test.each(GENERATIONS)("v%i: a card is drawn for each viewer, and its controls work", async (generation) => {
  const [, gm, player] = await seat(["gm", "player1"], { generation });
  expect(await player.evaluate(() => game.release.generation)).toBe(generation);
  const id = await rollPool(player, [5, 1, 1]);
  expect(await said(player, id)).toMatch(/Fumble 2 mistakes/);
  await expect(button(card(player, id), /^Apply fumble/).click()).rejects.toThrow(/Found 0 of .*Apply fumble/);
  await expect(card(gm, id).getByLabel("In secret").selectOption("1")).rejects.toThrow(/hidden or disabled/);
  await button(card(gm, id), /^Apply fumble/).click();
  expect((await alarmOf(player)).pool).toBe(2);
});

test("a dialog is answered, and a call that waits for one says so", async () => {
  const [, player] = await seat(["player1"]);
  const asking = player.evaluate(() => game.errantry.roll(game.actors.getName("Maud"), { attribute: "phys" }));
  await expect(asking).rejects.toThrow(/If it waits for a dialog/);
  await dialog(player).getByLabel("DV", { exact: true }).fill("3");
  await player.keyboard.press("Enter");
  expect(await textOf(lastCard(player))).toContain("Above DV 3");
});

test("the server refuses what a user may not write", async () => {
  const [table, player] = await seat(["player1"]);
  table.expectError(/lacks permission/);
  await expect(updateActor(player, "Bram", { name: "Mine" })).rejects.toThrow(/lacks permission/);
});

test("a slow link lets a later write arrive first, and an hour's delay takes no real time", async () => {
  const [table, slow, quick] = await seat(["player1", "player2"]);
  slow.setDelay(3_600_000);
  await table.race(async () => {
    await post(slow, "first");
    await post(quick, "second");
    await table.wait(1000);
    expect([await texts(slow), await texts(quick)]).toEqual([[], ["second"]]);
  });
  expect(await texts(slow)).toEqual(["second", "first"]);
});

test.each([1, 2, 3])("a client drops after write %i, and finds it stored when it returns", async (writes) => {
  const [table, gm, gm2] = await seat(["gm", "gm2"]);
  gm.dropAfter(writes);
  await gm.evaluate(async () => {
    for (const content of ["a", "b", "c", "d"]) await ChatMessage.create({ content });
  });
  expect([gm.isClosed(), await gm2.evaluate(() => game.user.isActiveGM)]).toEqual([true, true]);
  await expect(texts(gm)).rejects.toThrow(/has left the table/);
  await table.reload(gm);
  expect(await texts(gm)).toEqual(["a", "b", "c"].slice(0, writes));
});

test("what a dropped client writes in the same turn is lost without a word", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  gm.dropAfter(1);
  await gm.evaluate(async () => {
    void ChatMessage.create({ content: "a" });
    while (playground.writes < 1) await null;
    for (let turns = 0; turns < 50; turns++) await null;
    void ChatMessage.create({ content: "b" });
  });
  expect(await texts(player)).toEqual(["a"]);
});

test("a reload keeps the world and the user's storage, and nothing else", async () => {
  const [table, player, other] = await seat(["player1", "player2"]);
  await updateActor(player, "Vesper", { "system.savvy": 7 });
  await player.evaluate(() => localStorage.setItem("kept", (globalThis.lost = "yes")));
  await table.reload(player);
  const memory = () => [localStorage.getItem("kept"), globalThis.lost];
  expect(await player.evaluate(memory)).toEqual(["yes", undefined]);
  expect(await other.evaluate(memory)).toEqual([null, undefined]);
  expect((await storedData(player, "Vesper")).savvy).toBe(7);
});

test("a notification lasts until the table's time has passed", async () => {
  const [table, gm] = await seat(["gm"]);
  await gm.evaluate(() => void ui.notifications.warn("Mind the step"));
  expect(await notifications(gm)).toEqual(["Mind the step"]);
  await table.wait(5000);
  expect(await notifications(gm)).toEqual([]);
});

test("a seed decides every die, id and time in the world", async () => {
  const worlds = [];
  for (const seed of [1, 1, 2]) {
    const [table, gm, player] = await seat(["gm", "player1"], { seed });
    await Promise.all([roll(player, "Vesper", { dice: 9 }), roll(gm, "Guard", { dice: 9 })]);
    await gm.evaluate(() => game.errantry.alarm.roll());
    worlds.push(table.world());
    await table.close();
  }
  expect(worlds[1]).toEqual(worlds[0]);
  expect(worlds[2].messages[0].rolls).not.toEqual(worlds[0].messages[0].rolls);
});

test.each([
  ["a rejection", () => void Promise.reject(new Error("Boom"))],
  ["a timer's error", () => void setTimeout(() => Boom)],
  ["a hook's error", () => void (Hooks.on("test", () => Boom), Hooks.callAll("test"))],
  ["a listener's error", () => void (document.body.addEventListener("click", () => Boom), document.body.click())],
  ["a logged error", () => console.error("Boom")],
  ["a missing file", () => void fetch("/Boom")],
])("%s in a client fails the test", async (_what, fault) => {
  const table = await openTable();
  await (await table.join("gm")).evaluate(fault);
  await expect(table.close()).rejects.toThrow(/reported problems:\n.*Boom/);
});
