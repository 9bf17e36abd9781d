import { expect, test } from "vitest";
import { handOver, importAdventure } from "../../support/adventures.ts";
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
  expect(await greetings(player)).toEqual(["Welcome to Errantry", "You play Goodman Barm", "You play Nib Scattergood"]);
  const [first] = await messagesOfType(player, "greeting");
  expect(await said(player, first)).not.toContain("will hand you");
  await cast(gm, "Player 1", "Nobody yet");
  expect(await greetings(player)).not.toContain("You play Nib Scattergood");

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

test("a GM who goes through the list leaves a player one card, even in two tabs", async () => {
  const [table, gm, player, tab] = await begin(["player1", "player1"]);
  for (const [delay, name] of [
    [0, "Goodman Barm"],
    [0, "Linnet Crake"],
    [100, "Goodman Barm"],
  ]) {
    tab.setDelay(delay);
    await cast(gm, "Player 1", name);
    await table.settle();
    expect([await greetings(player), await notifications(player), await notifications(tab)]).toEqual([
      ["Welcome to Errantry", `You play ${name}`],
      [],
      [],
    ]);
  }
});

test("a card that play has left behind says that its character has gone", async () => {
  const [, gm, player] = await begin();
  await cast(gm, "Player 1", "Hesper Dunnock");
  await gm.evaluate(() => ChatMessage.create({ content: "Later" }).then(Boolean));
  await cast(gm, "Player 1", "Linnet Crake");
  const [, first] = await messagesOfType(player, "greeting");
  expect(await said(player, first)).toContain("no longer yours");
  await gm.evaluate(() => ChatMessage.create({ content: "Later still" }).then(Boolean));
  await cast(gm, "Player 1", "Hesper Dunnock");
  expect(await textOf(lastCard(player))).toContain("You play Hesper Dunnock");
});

test("a blank that is passed over goes, and one that was written on stays", async () => {
  const [, gm, player] = await begin();
  const blanks = () => gm.evaluate(() => game.actors.filter(({ folder }) => !folder).map(({ type }) => type));
  await cast(gm, "Player 1", "A new Errant, for them to make");
  await cast(gm, "Player 1", "A new runner, for them to make");
  expect([await blanks(), await card(gm, WELCOME).getByLabel("Player 1").inputValue()]).toEqual([["runner"], "assets"]);
  await player.evaluate(() => game.user.character.update({ "system.notes": "<p>Mine</p>" }).then(Boolean));
  await cast(gm, "Player 1", "A new drifter, for them to make");
  await cast(gm, "Player 1", "Nobody yet");
  expect([await blanks(), await holdings(player)]).toEqual([["runner"], [undefined, []]]);
});

test("after a fresh import nobody plays a character, and anyone can be handed it", async () => {
  const [, gm, one, two] = await begin(["player1", "player2"]);
  await cast(gm, "Player 1", "Hesper Dunnock");
  await gm.evaluate(() => game.actors.getName("Hesper Dunnock").delete().then(Boolean));
  await importAdventure(gm, "errant");
  expect(await card(gm, WELCOME).getByLabel("Player 1").inputValue()).toBe("");
  await cast(gm, "Player 2", "Hesper Dunnock");
  expect([await holdings(one), await holdings(two)]).toEqual([
    [undefined, []],
    ["Hesper Dunnock", ["Hesper Dunnock"]],
  ]);
});

test("a character that a player has left by Foundry's own means is named as theirs, and changes hands whole", async () => {
  const [, gm, one] = await begin();
  await cast(gm, "Player 1", "Hesper Dunnock");
  await one.evaluate(() => game.user.update({ character: null }).then(Boolean));
  await cast(gm, "Player 2", "Hesper Dunnock (owned by Player 1)");
  expect(await holdings(one)).toEqual([undefined, []]);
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
