import { expect, test } from "vitest";
import { form } from "../support/heist.ts";
import { button, dialog, lastCard, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";
import { nextDice, openTable } from "../support/table.ts";

test("the Company comes home rich, carouses into debt, studies, stays on, and pays for its lifestyle once", async () => {
  const table = await openTable({ generation: 14 });
  const [gm, player] = await Promise.all(["gm", "player1"].map((user) => table.join(user)));
  await gm.evaluate(async () => {
    const [maud, tansy] = ["Maud", "Tansy"].map((name) => game.actors.getName(name));
    const coins = { guilders: 30, shillings: 0, pennies: 0 };
    await maud.update({ system: { coins, xp: 0 } });
    await tansy.update({ system: { coins, attributes: { mind: 14 } }, ownership: maud.ownership });
    await tansy.createEmbeddedDocuments("Item", [{ name: "Knot", type: "errantGear", system: { kind: "grimoire" } }]);
    await game.errantry.downtime.stayIn({ name: "Mudwick", tier: 3 });
  });
  for (const page of [gm, player]) await page.evaluate(() => game.errantry.downtime.open());
  const [desk, panel] = [gm, player].map((page) => page.locator("#errantry-downtime"));
  const row = (step, name) => panel.getByRole("group", { name: `${step}: ${name}` });
  async function press(within, name, faces = []) {
    await nextDice(within.page(), faces);
    await button(within, name).click();
    await table.settle();
  }

  await press(desk, "Begin a Downtime Turn", [6]);
  await press(row("One action each", "Maud"), "New project");
  await form(player).getByLabel("Name").fill("A fencing school");
  await press(form(player), "Take it up");
  await press(panel, "Work on A fencing school");
  await press(form(player), "Spend the month", [5, 5]);
  expect(await textOf(lastCard(gm))).toContain("A fencing school: 1 of 3 successes");

  await press(row("One action each", "Tansy"), "Solve a Grimoire");
  await press(form(player), "Spend the month");
  await press(lastCard(player), "Mind Check");
  await press(dialog(player), "Roll", [12]);
  await press(panel, "Learn the Sorcery in Knot", [7, 3]);
  await form(player).getByLabel("Name").fill("Unravel");
  await press(form(player), "Learn it");
  expect(await gm.evaluate(() => game.actors.getName("Tansy").items.getName("Unravel").type)).toBe("errantSorcery");

  await press(row("Conspicuous Consumption", "Maud"), "Indulge…");
  await press(form(player), "Roll to waste money", [6]);
  expect(await textOf(panel)).toContain("The Company owes 600p");
  await press(desk, "Stay another turn", [6]);
  expect(await textOf(panel)).toMatch(/Downtime Turn 2.*The Company owes 1200p/);

  await press(desk, "End the stay…");
  await press(form(gm), "Pay for lifestyle");
  const ends = await Promise.all(["Maud", "Tansy"].map((name) => storedData(player, name)));
  expect(ends).toMatchObject([{ xp: 3600, coins: { guilders: 0 } }, { coins: { guilders: 15 } }]);
  expect(await textOf(panel)).toContain("No Downtime Turn is under way");
});
