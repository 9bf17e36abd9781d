import { expect, test } from "vitest";
import { inPennies } from "../../src/rules/errant/money.ts";
import { addTable } from "../support/encounters.ts";
import { openCompany, pack } from "../support/errant-gear.ts";
import { button, card, lastCard, openSheet, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { nextDice, notifications, openTable } from "../support/table.ts";
import { addHoard, HOARD } from "../support/treasure.ts";

const [ENCOUNTER, SIGN, FREE] = [1, 5, 6];
const [PASSES, FAILS] = [8, 20];

/** The only numbers that are typed. */
async function prepare(gm) {
  await pack(gm, "Maud", { burglarsTools: {} });
  await pack(gm, "Bram", {});
  await updateActor(gm, "Maud", { "system.coins": { guilders: 5, shillings: 0, pennies: 0 } });
  await addHoard(gm);
  const encounters = await addTable(gm, "On the moor", [{ name: "1 Toll Wight" }]);
  await gm.evaluate(async (encounters) => {
    const { regions } = game.errantry;
    await regions.enter(await regions.save({ name: "The moor", encounters }), { kind: "travel" });
    const text = { content: "<p>[[/lock iron normal tap turn tap]]{The coffer’s lock}</p>" };
    await JournalEntry.create({ name: "The moor", pages: [{ name: "The barrow", type: "text", text }] });
  }, encounters);
}

test("an expedition is played from the cards, with no number typed", async () => {
  const table = await openTable();
  const [gm, player] = await Promise.all(["gm", "player1"].map((user) => table.join(user)));
  await prepare(gm);
  /** Presses a button with these faces on its dice, and gives what the latest card then says to that user. */
  async function press(within, name, faces = []) {
    await table.settle();
    await nextDice(within.page(), faces);
    await button(within, name).click();
    await table.settle();
    return (await lastCard(within.page()).allInnerTexts()).join().replace(/\s+/g, " ");
  }
  const coins = () =>
    Promise.all(["Maud", "Bram", HOARD.name].map(async (name) => inPennies((await storedData(gm, name)).coins)));
  const [gmCard, playerCard] = [lastCard(gm), lastCard(player)];

  const home = await openCompany(player);
  await press(home, "Hire a retainer…");
  await player.getByRole("option", { name: /Porter/ }).click();
  expect(await press(player.locator(".errantry-form"), /^Hire for/, [4, 5])).toMatch(/Porter.*Maud hires/);
  await press(home, "Buy an animal or vehicle…");
  await player.getByRole("option", { name: /Mule/ }).click();
  expect(await press(player.locator(".errantry-form"), /^Buy for/)).toContain("Maud buys Mule");
  await player.evaluate(async () => void (await foundry.applications.instances.get("errantry-company").close()));

  const panel = await openCompany(gm);
  await press(panel, "Travel");
  await press(panel, /^Next turn/, [FREE, PASSES]);
  for (const action of ["Peregrinate", "Peregrinate", "Peregrinate", "Camp", "Camp"])
    await press(gmCard, `Next: ${action}`, [FREE, PASSES]);

  await panel.getByLabel("Weather", { exact: true }).selectOption("inclement");
  expect(await press(gmCard, "Next: Peregrinate", [SIGN, FAILS, 3])).toMatch(/Day 2, morning.*Lost/);
  expect(await textOf(playerCard)).not.toMatch(/lost/i);
  const rainy = card(gm, await gmCard.getAttribute("data-message-id"));
  await press(rainy, "Roll for the rest", [PASSES, PASSES, PASSES]);
  expect(await press(rainy, "Roll the sign")).toContain("Toll Wight");
  await press(rainy, "Next: Peregrinate", [ENCOUNTER, PASSES]);
  expect(await press(gmCard, "Roll the encounter", [3, 4, 2, 2])).toMatch(/Toll Wight.*sign/);

  expect(await press(gmCard, "Parley")).toContain("exchanges left");
  expect(await press(playerCard, "Take", [FAILS])).toContain("Toll Wight says no");
  for (let talk = 0; talk < 2; talk++) await press(playerCard, "Chat");
  expect(await press(gmCard, "Flee")).toMatch(/Chase.*Toll Wight/);
  expect(await press(playerCard, "Run", [4, 4, 1, 2])).toContain("Escaped");

  await gm.evaluate(async () => void (await game.journal.getName("The moor").sheet.render(true)));
  await gm.locator(".application").getByText("The coffer’s lock").click();
  await gm.evaluate(async () => void (await game.journal.getName("The moor").sheet.close()));
  for (const move of ["Tap", "Turn", "Tap"]) await press(playerCard, move);
  expect(await textOf(playerCard)).toContain("Open");

  await press(await openSheet(gm, HOARD.name), "Reveal");
  const before = await coins();
  expect(await press(gmCard, "Split the coins")).toMatch(/Maud.*Bram/);
  // Of 347 pennies, the porter has no share and one is left.
  expect((await coins()).map((worth, at) => worth - before[at])).toEqual([173, 173, -346]);
  expect([...(await notifications(gm)), ...(await notifications(player))]).toEqual([]);
});
