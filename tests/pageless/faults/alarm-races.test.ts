import { expect, test } from "vitest";
import { beginTest, endRun, form, heatOf, startRun, submit } from "../../support/heist.ts";
import { nextDice, press, seat } from "../../support/pageless/table.ts";
import { adjust, alarmOf, card, notifications, openRunPanel, roll, rollPool, said } from "../../support/play.ts";
import { storedData, updateActor } from "../../support/sheets.ts";

const savvyOf = async (page) => (await storedData(page, "Vesper")).savvy;

/** Vesper has 3 savvy, and rolls. The player has a second tab. */
async function afterRoll(faces, options = {}) {
  const [table, gm, player, tab] = await seat(["gm", "player1", "player1"]);
  await startRun(gm);
  await updateActor(gm, "Vesper", { "system.savvy": 3 });
  const id = await rollPool(player, faces, options);
  async function choose(page, effect, source = "savvy") {
    await press(card(page, id), new RegExp(`^Spend ${source}`));
    await form(page).locator("select").selectOption(effect);
    await nextDice(page, [3]);
  }
  return { table, gm, player, tab, id, choose };
}

test.each([
  ["gm", 0],
  ["gm", 300],
  ["gm2", 40],
  ["gm2", 300],
])("mistakes do not outlast a roll that is undone as they are applied, with %s %i ms slow", async (slow, delay) => {
  const [table, gm, gm2, player] = await seat(["gm", "gm2", "player1"]);
  await startRun(gm);
  const id = await roll(player, "Vesper", { dice: 4, savvy: 1, approach: "x" }, [6, 5, 1, 1, 5, 3]);
  (slow === "gm" ? gm : gm2).setDelay(delay);
  await Promise.all([press(card(gm, id), /^Apply/), press(card(gm2, id), /^Undo/)]);
  await table.settle();
  expect(await gm.evaluate((id) => game.messages.get(id).system.withdrawn, id)).toBe(true);
  expect(await alarmOf(gm)).toEqual({ pool: 0, level: 0 });
});

test.each([
  ["cancel", "savvy"],
  ["reroll", "savvy"],
  ["cancel", "surplus"],
])("of a %s with savvy and one with %s at once, the slower is told and pays nothing", async (effect, source) => {
  const { table, gm, player, tab, id, choose } = await afterRoll([6, 6, 1], { threshold: 1, reveal: true });
  await choose(player, effect);
  await choose(tab, effect, source);
  player.setDelay(100);
  await table.race(() => Promise.all([submit(player), submit(tab)]));
  expect(await savvyOf(gm)).toBe(source === "savvy" ? 2 : 3);
  expect(await gm.evaluate((id) => game.messages.get(id).system.liveSpends.length, id)).toBe(1);
  expect(await notifications(player)).toEqual([expect.stringContaining("at the same moment")]);
});

test.each(["as", "after"])("no savvy is spent on a roll %s it is undone", async (when) => {
  const { table, gm, player, id, choose } = await afterRoll([6, 5, 1, 1], { dice: 2, savvy: 1 });
  await choose(player, "reroll");
  const undo = () => press(card(gm, id), /^Undo/);
  player.setDelay(300);
  if (when === "after") await undo();
  await table.race(() => Promise.all([submit(player), when === "as" && undo()]));
  expect(await savvyOf(gm)).toBe(3);
  expect(await notifications(player)).toEqual([expect.stringMatching(when === "as" ? /undone/ : /no longer offers/)]);
});

test("savvy that cancels a mistake as the GM withdraws it comes back", async () => {
  const { table, gm, player, id, choose } = await afterRoll([6, 1]);
  await choose(player, "cancel");
  const more = await adjust(gm, id);
  player.setDelay(300);
  await table.race(() => Promise.all([submit(player), press(more, /^Withdraw/)]));
  expect(await savvyOf(gm)).toBe(3);
});

test.each([
  ["made", 2, 0],
  ["undone", 3, 1],
])("the heat counts a spend that is %s while a slow GM ends the run", async (what, savvy, heat) => {
  const { table, gm, player, id, choose } = await afterRoll([6, 1]);
  await choose(player, "cancel");
  if (what === "undone") await submit(player);
  gm.setDelay(300);
  const late = () => player.wait(900).then(() => (what === "made" ? submit(player) : press(card(player, id), "Undo")));
  await table.race(() => Promise.all([late(), endRun(gm)]));
  expect([await savvyOf(gm), await heatOf(gm)]).toEqual([savvy, heat]);
});

test("savvy that cancels a mistake too late for the run's end can be had back", async () => {
  const { table, gm, player, id, choose } = await afterRoll([6, 1]);
  await choose(player, "cancel");
  player.setDelay(300);
  await table.race(() => Promise.all([submit(player), endRun(gm)]));
  expect(await said(player, id)).toContain("Too late");
  await press(card(player, id), "Undo");
  expect([await savvyOf(gm), await heatOf(gm)]).toEqual([3, 1]);
});

test("a run is reopened whole, though a mistake is rolled while its heat is being undone", async () => {
  const { table, gm, player } = await afterRoll([6, 1]);
  await endRun(gm);
  const panel = await openRunPanel(gm);
  gm.setDelay(300);
  const late = () => player.wait(100).then(() => rollPool(player, [6, 6, 1, 1]));
  await table.race(() => Promise.all([press(panel, "Reopen run 1"), late()]));
  await endRun(gm);
  expect(await heatOf(gm)).toBe(3);
});

test("a GM who abandons a test as another interrupts it is told", async () => {
  const [table, gm, gm2] = await seat(["gm", "gm2"]);
  await beginTest(gm, { name: "Safe", threshold: 9, team: "Vesper" });
  await rollPool(gm, [6, 1], { extended: "Safe" });
  const [first, second] = [await openRunPanel(gm), await openRunPanel(gm2)];
  gm2.setDelay(300);
  await table.race(() =>
    Promise.all([second.locator('[value$=" abandon"]').click(), first.locator('[value$=" interrupt"]').click()]),
  );
  expect(await notifications(gm2)).toEqual([expect.stringContaining("at the same moment")]);
});

test.each([
  [100, 0],
  [10, 0],
  [0, 100],
  [40, 100],
])("a roll that is undone as its card is deleted stops waiting, on links of %i and %i ms", async (clearer, undoer) => {
  const [table, gm, gm2, player] = await seat(["gm", "gm2", "player1"]);
  await startRun(gm);
  const id = await rollPool(player, [6, 5, 1, 1], { dice: 2, savvy: 1 });
  gm.setDelay(clearer);
  gm2.setDelay(undoer);
  const clear = () => gm.wait(undoer * 3).then(() => gm.evaluate((id) => void ChatMessage.deleteDocuments([id]), id));
  await table.race(() => Promise.all([press(card(gm2, id), /^Undo/), clear()]));
  await endRun(gm);
  expect(await heatOf(gm)).toBe(0);
});

test("of two users who spend the last surplus at once, the slower is told", async () => {
  const { table, gm, player, tab, id, choose } = await afterRoll([6, 6, 1, 1], { threshold: 1, reveal: true });
  for (const page of [player, tab]) await choose(page, "cancel", "surplus");
  player.setDelay(100);
  await table.race(() => Promise.all([submit(player), submit(tab)]));
  expect(await gm.evaluate((id) => game.messages.get(id).system.liveSpends.length, id)).toBe(1);
  expect(await notifications(player)).toEqual([expect.stringContaining("at the same moment")]);
});
