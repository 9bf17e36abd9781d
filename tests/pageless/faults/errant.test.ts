// What happens only once in Errant, whatever becomes of its card.
import { expect, test } from "vitest";
import { addCast, undo } from "../../support/errant-fight.ts";
import { form } from "../../support/heist.ts";
import { nextDice, press, seat } from "../../support/pageless/table.ts";
import { button, card, lastCard, messagesOfType, openSheet, roll, textOf } from "../../support/play.ts";
import { storedData } from "../../support/sheets.ts";

async function seatOccult(users) {
  const [table, ...clients] = await seat(users);
  await clients[0].evaluate(async () => {
    const maud = game.actors.getName("Maud");
    await maud.update({ system: { archetype: "occult", xp: 0, maleficenceType: "shock" } });
    const system = { damaging: true, prepared: 1, damageType: "burning" };
    await maud.createEmbeddedDocuments("Item", [{ name: "Cinders", type: "errantSorcery", system }]);
  });
  const sheet = await openSheet(clients[0], "Maud");
  await press(sheet, "Abilities");
  return { table, clients, sheet };
}

test("a Sorcery's damage is rolled once, and is of its own type", async () => {
  const { table, clients } = await seatOccult(["player1", "gm"]);
  const [player, gm] = clients;
  const casting = await roll(player, "Maud", { sorcery: "Cinders" });
  clients.forEach((client) => client.setDelay(100));
  await table.race(() => Promise.all(clients.map((client) => press(card(client, casting), "Roll 1d6 damage"))));
  expect(await messagesOfType(gm, "errantAttack")).toHaveLength(1);
  expect(await textOf(lastCard(player))).toContain("Burning");
  await gm.evaluate(() => game.messages.contents.at(-1).delete());
  expect(await button(card(player, casting), "Roll 1d6 damage").count()).toBe(0);
});

test("undoing a retort withdraws its damage", async () => {
  const { clients, sheet } = await seatOccult(["player1"]);
  const [player] = clients;
  await press(sheet, "Retort with Cinders");
  await press(lastCard(player), "Roll 1d6 damage");
  expect(await textOf(lastCard(player))).toContain("Burning");
  await press(undo(player.locator("#chat"), "turned unstable"), "Undo");
  await press(player.locator("dialog"), "Undo them all");
  expect(await player.evaluate(() => game.messages.contents.at(-1).system.withdrawn)).toBe(true);
  expect(await button(player.locator("#chat"), "Roll 1d6 damage").count()).toBe(0);
});

test("maleficence is paid for on its own card, and is of the Occult's type", async () => {
  const { clients, sheet } = await seatOccult(["player1"]);
  await press(sheet, "Invoke maleficence");
  await press(form(clients[0]), "Roll 2d6 damage");
  expect(await textOf(lastCard(clients[0]))).toMatch(/Shock.*Cinders turned unstable\. Undo/);
});

test("undoing an Errant's creation, or reloading, buys no second roll of attributes", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await gm.evaluate(async () => {
    await Actor.create({ name: "Hob", type: "errant", ownership: game.actors.getName("Maud").ownership });
  });
  const create = async () => {
    await player.evaluate(async () => void (await game.errantry.createErrant({ swap: "", dialog: false })));
    return (await storedData(player, "Hob")).attributes;
  };
  const first = await create();
  await press(lastCard(player), "Undo");
  await table.reload(player);
  expect(await create()).toEqual(first);
  expect(await messagesOfType(gm, "errantScores")).toHaveLength(1);
});

async function seatCombat() {
  const [, gm, player] = await seat(["gm", "player1"]);
  await addCast(gm);
  await gm.evaluate(async () => {
    await TokenDocument.createCombatants(canvas.scene.tokens.filter(({ name }) => ["Brand", "Ghoul"].includes(name)));
  });
  const start = () => gm.evaluate(async () => void (await game.combat.startCombat()));
  return { gm, player, start, first: () => player.evaluate(() => game.combat.combatant.name) };
}

test.each([
  [1, "Ghoul"],
  [6, "Brand"],
])("with a %i for surprise, %s goes first with no call", async (face, name) => {
  const { gm, player, start, first } = await seatCombat();
  await press(gm.locator("#combat"), "Surprise", [face]);
  await start();
  expect([await first(), await button(player.locator("#combat"), "Odd").count()]).toEqual([name, 0]);
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  expect(await button(player.locator("#combat"), "Odd").count()).toBe(1);
});

test("a lost call for initiative stands when its card is deleted", async () => {
  const { player, start, first } = await seatCombat();
  await start();
  await nextDice(player, [2, 2]);
  await player.evaluate(async () => void (await (await game.errantry.combat.initiative("odd")).delete()));
  await expect(player.evaluate(() => game.errantry.combat.initiative("even"))).rejects.toThrow(/already settled/);
  expect(await first()).toBe("Ghoul");
});
