import { expect, test } from "vitest";
import { handOver } from "../../support/adventures.ts";
import { notifications, openTable, press, seat } from "../../support/pageless/table.ts";
import { button, card, lastCard, messagesOfType, said, textOf } from "../../support/play.ts";

const WELCOME = "errantryWelcome0";
const start = (gm, game = "Errant") => card(gm, WELCOME).locator(`[aria-label="Start playing ${game}"]`);
const cast = (gm, player, label) => card(gm, WELCOME).getByLabel(player).selectOption(label);

/** A new world with Errant's adventure in it. */
async function begin(users = ["player1"]) {
  const table = await openTable({ sample: {} });
  const gm = await table.join("gm");
  await press(start(gm), "Import the adventure");
  return [table, gm, ...(await Promise.all(users.map((user) => table.join(user))))];
}

const holdings = (page) =>
  page.evaluate(() => [
    game.user.character?.name,
    game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name),
  ]);

const greetings = (page) => page.locator("#chat .e-card h3").allInnerTexts();

test("one click imports an adventure and opens it, and the card then offers to open or mend it", async () => {
  const [, gm] = await begin([]);
  expect(await textOf(gm.locator(".journal-sheet"))).toMatch(/Nobody Has Told the Bees.*Before you play/);
  expect(await textOf(start(gm))).toBe(
    "Errant Nobody Has Told the Bees The dead of Nether Thrupp cannot leave, and one of them is hiring. Open the adventure New Errant Rules Open guide",
  );
  await gm.evaluate(() => game.actors.getName("Dob").delete().then(Boolean));
  await press(start(gm), "Open the adventure");
  expect(await gm.evaluate(() => game.actors.getName("Dob"))).toBeUndefined();
  await card(gm, WELCOME).locator("summary").click();
  await press(card(gm, WELCOME), "Add what is missing of Nobody Has Told the Bees");
  expect(await gm.evaluate(() => game.actors.getName("Dob").type)).toBe("npc");
});

test("a player is handed a character and greeted once, and a change of mind takes back only that", async () => {
  const [table, gm, player] = await begin();
  await cast(gm, "Player 1", "Hesper Dunnock");
  expect(await holdings(player)).toEqual(["Hesper Dunnock", ["Hesper Dunnock"]]);
  expect(await textOf(lastCard(player))).toContain("You play Hesper Dunnock Errant A pallbearer who dropped a bishop.");
  await press(lastCard(player), "Read the rules");
  expect(await textOf(player.locator(".journal-sheet"))).toContain("How to play Errant");
  expect(await textOf(card(gm, WELCOME).getByLabel("Player 2"))).not.toContain("Hesper");
  expect(await greetings(gm)).toEqual(["Welcome to Errantry"]);

  await handOver(gm, "Goodman Barm", "Player 1");
  await cast(gm, "Player 1", "Goodman Barm");
  await cast(gm, "Player 1", "Nib Scattergood");
  expect(await holdings(player)).toEqual(["Nib Scattergood", ["Nib Scattergood", "Goodman Barm"]]);
  const [, first] = await messagesOfType(player, "greeting");
  expect(await said(player, first)).toContain("no longer yours");

  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean));
  await table.reload(player);
  expect(await greetings(player)).toEqual([]);
});

test("a player who was away is greeted on coming, in two tabs once, and makes the blank that they were handed", async () => {
  const [table, gm] = await begin([]);
  await cast(gm, "Player 2", "A new drifter, for them to make");
  const [player] = await table.race(() => Promise.all([table.join("player2"), table.join("player2", { delay: 100 })]));
  expect(await greetings(player)).toEqual(["A character of your own"]);
  await press(lastCard(player), "Make your character");
  await player.locator(".errantry-form").getByLabel("Name", { exact: true }).fill("Sedge");
  await press(player.locator(".errantry-form"), "Take to the road");
  expect(await holdings(player)).toEqual(["Sedge", ["Sedge"]]);
  expect(await greetings(player)).toContain("You play Sedge");
});

test("of two GMs who hand one character to two players, the second is told", async () => {
  const [table, gm, gm2, one, two] = await begin(["gm2", "player1", "player2"]);
  gm2.setDelay(250);
  await table.race(() => Promise.all([cast(gm, "Player 1", "Linnet Crake"), cast(gm2, "Player 2", "Linnet Crake")]));
  expect([await holdings(one), await holdings(two)]).toEqual([
    ["Linnet Crake", ["Linnet Crake"]],
    [undefined, []],
  ]);
  expect(await notifications(gm2)).toEqual(["Player 1 already plays Linnet Crake."]);
});

test("an older world greets nobody, and its Journal tab brings each user their card", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { lists: true });
  expect(await gm.evaluate(() => game.messages.size)).toBe(0);
  for (const page of [gm, gm, player]) await button(page.locator("#journal"), "Welcome card").dispatchEvent("click");
  expect([await greetings(gm), await greetings(player)]).toEqual([["Welcome to Errantry"], ["You play Maud"]]);
});
