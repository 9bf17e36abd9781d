// A real click through Falchion and through what spans the games. Their rules are tested in tests/pageless/.
import { expect } from "vitest";
import { builtPlayground } from "../../tools/lib/play.ts";
import { button, card, dialog, lastCard, messagesOfType, target, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";
import { nextDice, sharingPages } from "../support/table.ts";

// With no format stored, this is the world's first launch.
const test = sharingPages({ generation: 13, sample: { ...builtPlayground().sample, settings: [] } });

test("the welcome card opens a guide", async ({ gm }) => {
  const [id] = await messagesOfType(gm, "welcome");
  await button(card(gm, id), "Open guide").last().click();
  await expect.poll(() => textOf(gm.locator(".journal-sheet"))).toContain("A first fight in Falchion");
});

test("a pasted creature attacks a drifter, who defends and takes the wound", async ({ table, gm, player, press }) => {
  await button(gm, "Paste a monster").click();
  const importer = gm.locator("#errantry-importer");
  await importer.getByLabel("Stat blocks").fill("Lamp Eel\nAC 6 [13], HD 5 (22hp), Att 1 x bite (1d6), ML 7");
  await press(importer, "Falchion creature");
  await button(importer, "Create 1 creature").dblclick();
  await table.settle();
  expect(await gm.evaluate(() => game.actors.filter(({ name }) => name === "Lamp Eel").length)).toBe(1);

  const { hp } = await storedData(gm, "Oren");
  await target(gm, "Oren");
  await press(gm, "Attack with Bite");
  await press(lastCard(player), "Roll for Oren", [19, 6]);
  await press(lastCard(player), "Apply");
  expect((await storedData(gm, "Oren")).hp.value).toBeLessThan(hp.value);
});

test("the GM asks for a roll, and a double click answers it once", async ({ table, gm, player, press }) => {
  await gm.locator(".errantry-dock").getByText("Ask for a roll").click();
  const request = gm.locator(".errantry-request");
  await request.getByLabel("Game").selectOption("assets");
  await request.getByLabel("Attribute").selectOption("nerve");
  await press(request, /^Ask \d+ characters$/);
  await button(lastCard(player), "Roll for Vesper").dblclick();
  await table.settle();
  expect(await messagesOfType(gm, "assetsTest")).toHaveLength(1);
});

test("a link in a journal opens the dialog on Enter, and rolls at once on Shift-click", async ({ gm, player }) => {
  await player.evaluate(async () => void (await game.journal.getName("A first delve in Errant").sheet.render(true)));
  const link = player.locator(".journal-sheet .errantry-link a").first();
  await link.press("Enter");
  await dialog(player).locator("[data-action=close]").click();
  await nextDice(player, [12]);
  await link.click({ modifiers: ["Shift"] });
  await expect.poll(() => textOf(lastCard(gm))).toMatch(/Physique Check Maud 12 Fair success/);
});

test("a command typed in the chat rolls", async ({ gm, player }) => {
  await nextDice(player, [3]);
  await player.locator("#chat-message").fill("/check mind dv=3");
  await player.keyboard.press("Enter");
  await expect.poll(() => textOf(lastCard(gm))).toMatch(/Mind Check Maud 3 Risky failure/);
});
