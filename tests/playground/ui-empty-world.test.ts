// A visitor starts an empty world and follows the first steps of each guide, with clicks alone.
import { expect, test } from "vitest";
import { button, dialog, lastCard, openRunPanel, textOf } from "../support/play.ts";
import { GENERATIONS, openTable } from "../support/table.ts";
import { openTinyTable } from "./ui-system.ts";

const PLAYER = "player1000000000";

const entry = (page, name) => page.locator("#actors li", { hasText: name });
const actorNames = (page) => page.locator("#actors .entry-name").allInnerTexts();
const close = (window) => window.locator(`[data-action="close"]`).click();

async function choose(row, command) {
  await row.click({ button: "right" });
  await row.page().getByRole("menuitem", { name: command }).click();
}

async function configure(row, command, choices) {
  await choose(row, command);
  const form = row.page().locator("dialog");
  for (const [name, label] of Object.entries(choices)) await form.getByLabel(name).selectOption({ label });
  await button(form, "Save Changes").click();
}

async function create(gm, name, label) {
  await button(gm.locator("#actors"), "Create Actor").click();
  const form = gm.locator("dialog");
  await form.getByLabel("Name").fill(name);
  await form.getByLabel("Type").selectOption({ label });
  await button(form, "Create Actor").click();
  await close(gm.locator(".sheet"));
  await configure(entry(gm, name), "Configure Ownership", { "Player 1": "Owner" });
}

test("from the top bar's empty world to a first roll in each game", async () => {
  const table = await openTable({ generation: 14 });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { theme: "dark" })]);
  expect(await button(player, "New world").count()).toBe(0);
  const sample = table.world();
  await button(gm, "New world").click();
  await button(gm, "Cancel").click();
  await table.settle();
  expect(table.world()).toEqual(sample);

  await button(gm, "New world").click();
  await button(gm, "Empty world").click();
  for (const page of [gm, player]) {
    await page.getByText("As the GM, import an adventure").waitFor();
    await page.evaluate("playground.ready");
    expect(await actorNames(page)).toEqual([]);
  }

  await create(gm, "Hob", "Errant");
  await entry(player, "Hob").click();
  await button(player, "All at random").click();
  await expect.poll(() => textOf(lastCard(gm))).toContain("the kit is packed");
  await close(player.locator(".sheet"));

  await create(gm, "Wren", "Runner");
  const panel = await openRunPanel(gm);
  await button(panel, "Start a run").click();
  await button(gm.locator(".application", { has: gm.getByLabel("Location") }).last(), "Start a run").click();
  await close(panel);
  await button(gm, "Open guide").nth(1).click();
  await gm.locator("a.content-link", { hasText: "Vesper" }).dragTo(gm.locator("#scene-controls"));
  await player.locator("#tokens li", { hasText: "Vesper" }).waitFor();
  await close(gm.locator(".journal-sheet"));
  await entry(player, "Wren").click();
  await player
    .locator(".sheet")
    .getByRole("button", { name: /Finesse/ })
    .click({ modifiers: ["Shift"] });
  await expect.poll(() => textOf(lastCard(gm))).toMatch(/Wren.*Set the threshold/);
  await close(player.locator(".sheet"));

  await create(gm, "Ash", "Drifter");
  await entry(gm, "Ash").dragTo(gm.locator(".pg-tips"));
  await button(player, "Select Ash").click();
  await player.locator(`[data-pack="errantry.guides"] button`).click();
  await button(player, "A first fight in Falchion").click();
  await player.locator(".journal-sheet li", { hasText: "Haul a cart" }).locator("a, button").first().click();
  await button(dialog(player), "Roll").click();
  await expect.poll(() => textOf(lastCard(gm))).toMatch(/Ash.*MGT \+ FOC/);

  await choose(gm.locator("#tokens li", { hasText: "Ash" }), "Delete Token");
  await player.locator("#tokens li", { hasText: "Ash" }).waitFor({ state: "detached" });
});

test.each(GENERATIONS)("a GM gives and takes ownership, and a player picks a character, on v%i", async (generation) => {
  const table = await openTinyTable(generation);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const own = async (choices) => {
    await configure(entry(gm, "Scout"), "Configure Ownership", choices);
    await table.settle();
    return [table.world().actors[0].ownership, await actorNames(player)];
  };
  const menuOf = async (row) => {
    await row.click({ button: "right" });
    return row.page().getByRole("menuitem").allInnerTexts();
  };

  expect(await own({ "Player 1": "Owner" })).toMatchObject([{ [PLAYER]: 3 }, ["Scout"]]);
  expect(await menuOf(entry(player, "Scout"))).toEqual([]);
  expect(await menuOf(player.locator("#players li", { hasText: "Player 2" }))).toEqual([]);
  const seat = (page) => page.locator("#players li", { hasText: "Player 1" });
  await configure(seat(player), "User Configuration", { "Player Character": "Scout" });
  await expect.poll(() => textOf(seat(gm))).toBe("Player 1 [Scout]");
  await configure(seat(gm), "User Configuration", { "Player Character": "None" });
  await expect.poll(() => textOf(seat(player))).toBe("Player 1");

  expect(await own({ "All Players": "Observer" })).toEqual([{ default: 2, [PLAYER]: 3 }, ["Scout"]]);
  expect(await own({ "Player 1": "None" })).toEqual([{ default: 2, [PLAYER]: 0 }, []]);
  expect(await own({ "Player 1": "Default" })).toEqual([{ default: 2 }, ["Scout"]]);
});
