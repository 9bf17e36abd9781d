import { expect, test } from "vitest";
import { stage, stateOf } from "../support/errant-fight.ts";
import { form, lastId, submit } from "../support/heist.ts";
import { button, card, openRunPanel, roll, rollPool, target, textOf } from "../support/play.ts";
import { nextDice, openTable } from "../support/table.ts";

/** Stands in for the module: it animates the rolls that a visible message arrives with or gains, and waits to be told to stop. */
function installDice3d() {
  const counted = new Map();
  const moving = new Set();
  globalThis.animated = [];
  globalThis.stopDice = () => {
    for (const id of moving) Hooks.callAll("diceSoNiceRollComplete", id);
    moving.clear();
  };
  const show = (roll) =>
    animated.push(roll.dice.flatMap(({ results }) => results.map(({ result }) => result)).join(""));
  const animate = (message) => {
    const added = message.rolls.slice(counted.get(message.id) ?? 0);
    counted.set(message.id, message.rolls.length);
    if (!message.isContentVisible || !added.length) return;
    moving.add(message.id);
    added.forEach(show);
  };
  Hooks.on("createChatMessage", animate);
  Hooks.on("updateChatMessage", animate);
  // As in the module's version 6, where this promise can hang.
  game.dice3d = { showForRoll: show, waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
}

/** Holds the system's own time limit until the test lets it run out. */
function holdTimeLimit() {
  const { setTimeout: real } = globalThis;
  globalThis.limits = [];
  globalThis.setTimeout = (run, ms, ...rest) => (ms === 8000 ? -limits.push(run) : real(run, ms, ...rest));
}

test("scenarios 3, 24: 3D dice show each roll once, and neither spoil nor leak a result", async () => {
  const table = await openTable({ generation: 14 });
  const pages = await Promise.all(["gm", "player1"].map((user) => table.join(user)));
  const [gm, player] = pages;
  const panel = await openRunPanel(player);
  for (const page of pages) {
    await page.evaluate(installDice3d);
    await page.evaluate(holdTimeLimit);
  }
  const stop = async () => {
    await table.settle();
    for (const page of pages) await page.evaluate(() => stopDice());
    await table.settle();
  };
  const apply = async (id, faces) => {
    await nextDice(gm, faces);
    await button(card(gm, id), "Apply fumble to alarm pool").click();
    await table.settle();
  };
  const shown = async () =>
    (await player.locator("#errantry-run, .errantry-dock, .errantry-announcer").allTextContents()).join();

  const id = await rollPool(player, [5, 2, 1]);
  await table.settle();
  expect(await shown()).not.toMatch(/mistake|success/);
  await stop();
  expect(await textOf(panel)).toContain("Vesper · 1 mistake");

  await button(card(player, id), /^Spend savvy/).click();
  await form(player).getByLabel("Spend on").selectOption("reroll");
  await nextDice(player, [6]);
  await submit(player);
  await table.settle();
  expect(await textOf(card(gm, id))).toMatch(/The dice are rolling…$/);
  await stop();
  expect(await textOf(card(gm, id))).toContain("2 successes");

  const fumble = await rollPool(player, [1, 1]);
  await stop();
  await apply(fumble, [1, 4]);
  expect(await shown()).not.toMatch(/Uneasy|rises|raised/);
  await player.evaluate(() => limits.at(-1)());
  await table.settle();
  expect(await shown()).toMatch(/Uneasy/);
  expect(await textOf(card(player, await lastId(player)))).toContain("The alarm rises");

  const blind = await rollPool(player, [1, 3], { visibility: "blind" });
  await stop();
  await apply(blind, [2, 3, 4]);
  await stop();
  expect(await player.evaluate(() => animated)).toEqual(["521", "6", "11", "14"]);
  expect(await gm.evaluate(() => animated)).toEqual(["521", "6", "11", "14", "13", "234"]);
  expect(
    await card(player, await lastId(player))
      .locator(".e-die")
      .count(),
  ).toBe(0);
});

test("damage lands only once the 3D dice have, since a token's bar would give it away", async () => {
  const { table, pages } = await stage(["player1"]);
  const [gm, player] = pages;
  await gm.evaluate(installDice3d);
  await gm.evaluate(holdTimeLimit);
  await target(player, "Ghoul");
  await roll(player, "Brand", { weapon: "Sword" }, [5]);
  await table.settle();
  expect((await stateOf(gm, "Ghoul")).hp).toBe(14);
  await gm.evaluate(() => stopDice());
  await table.settle();
  expect((await stateOf(gm, "Ghoul")).hp).toBe(9);
});
