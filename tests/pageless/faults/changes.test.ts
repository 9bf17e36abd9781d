// Laws 1 and 2 for a character's record: every change lands once, and an undo is whole.
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../../tools/lib/paths.ts";
import { addCast, stateOf, undo } from "../../support/errant-fight.ts";
import { form } from "../../support/heist.ts";
import { GENERATIONS, notifications, press, seat } from "../../support/pageless/table.ts";
import { button, card, lastCard, messagesOfType, openSheet, roll, textOf } from "../../support/play.ts";
import { storedData, updateActor } from "../../support/sheets.ts";
import { openShop, pickWare } from "../../support/treasure.ts";

const savvyOf = async (client) => (await storedData(client, "Vesper")).savvy;

const award = (gm, amount) =>
  gm.evaluate((amount) => void game.errantry.savvy.award({ to: "Vesper", amount, dialog: false }), amount);

const spend = (player, savvy) =>
  player.evaluate((savvy) => {
    game.errantry.roll(game.actors.getName("Vesper"), { dice: 1, savvy, dialog: false }).catch(() => {});
  }, savvy);

const DELAYS = [
  [100, 100],
  [30, 100],
  [100, 30],
];

async function seatWithSavvy(users, delays = []) {
  const [table, ...clients] = await seat(users);
  await updateActor(clients[0], "Vesper", { "system.savvy": 2 });
  delays.forEach((delay, index) => clients[index].setDelay(delay));
  return [table, ...clients];
}

test.each(DELAYS)("an award and a spend at once both land, at %i and %i ms", async (...delays) => {
  const [table, gm, player] = await seatWithSavvy(["gm", "player1"], delays);
  await table.race(() => Promise.all([award(gm, 3), spend(player, 2)]));
  expect([await savvyOf(gm), await savvyOf(player)]).toEqual([3, 3]);
});

test.each(DELAYS)("two GMs' awards at once both land, at %i and %i ms", async (...delays) => {
  const [table, gm, gm2] = await seatWithSavvy(["gm", "gm2"], delays);
  await table.race(() => Promise.all([award(gm, 1), award(gm2, 2)]));
  expect(await savvyOf(gm)).toBe(5);
});

test("of two users who spend the last savvy at once, one rolls and the other is told", async () => {
  const [table, gm, player] = await seatWithSavvy(["gm", "player1"], [100, 100]);
  await table.race(() => Promise.all([spend(gm, 2), spend(player, 2)]));
  expect([await savvyOf(gm), (await messagesOfType(gm, "assetsTest")).length]).toEqual([0, 1]);
  expect([...(await notifications(gm)), ...(await notifications(player))]).toEqual([expect.stringContaining("savvy")]);
});

test.each([1, 2, 3])("a roll that spends savvy and is cut short after write %i is finished", async (writes) => {
  for (const finisher of ["the player", "a GM"]) {
    const [table, player] = await seatWithSavvy(["player1"]);
    player.dropAfter(writes);
    await spend(player, 2);
    expect(player.isClosed()).toBe(true);
    if (finisher === "a GM") await table.join("gm");
    else player.dropAfter(Infinity);
    await table.reload(player);
    expect([await savvyOf(player), (await messagesOfType(player, "assetsTest")).length]).toEqual([0, 1]);
    expect(await textOf(lastCard(player))).toContain("2 savvy: Extra dice");
    await table.close();
  }
});

test("a change that a closed second tab left is finished after half a minute", async () => {
  const [table, player, tab] = await seatWithSavvy(["player1", "player1"]);
  tab.dropAfter(1);
  await spend(tab, 2);
  expect(await messagesOfType(player, "assetsTest")).toEqual([]);
  await table.wait(30_000);
  expect([await savvyOf(player), (await messagesOfType(player, "assetsTest")).length]).toEqual([0, 1]);
});

test("a card keeps its line, undone or not, after the record has forgotten it", async () => {
  const [, gm, player] = await seatWithSavvy(["gm", "player1"]);
  await award(gm, 1);
  await award(gm, 2);
  await press(lastCard(gm), "Undo");
  const lines = () => player.locator("#chat .e-note").allInnerTexts();
  const step = (client, times) =>
    client.evaluate(async (times) => {
      for (let count = 0; count < times; count++)
        await game.actors.getName("Vesper").modifyTokenAttribute("savvy", 1, true, false);
    }, times);
  const kept = () => gm.evaluate(() => Object.keys(game.actors.getName("Vesper").flags.errantry.record).length);
  await step(player, 55);
  expect(await kept()).toBeGreaterThan(55);
  await step(gm, 2);
  expect([await kept(), await lines()]).toEqual([51, ["Vesper gains 1 savvy.", "Undone: Vesper gains 2 savvy."]]);
});

test("savvy that has regrown stays when an earlier step is undone", async () => {
  const [, gm] = await seatWithSavvy(["gm"]);
  await updateActor(gm, "Vesper", { "system.essence": 5 });
  await gm.evaluate(async () => {
    await game.actors.getName("Vesper").modifyTokenAttribute("savvy", -2, true, false);
    await game.errantry.savvy.weekPasses();
  });
  await button(await openSheet(gm, "Vesper"), /^Undo/)
    .first()
    .click();
  expect(await savvyOf(gm)).toBe(3);
});

/** Brand has 12 HP and a shield, and the Ghoul's claws deal 2d6. */
async function seatFight(generation = 13) {
  const [table, gm, player] = await seat(["gm", "player1"], { generation });
  await addCast(gm);
  const claw = () => roll(gm, "Ghoul", { weapon: "Claws", target: "Brand" });
  const take = async (faces) => {
    await press(card(player, await claw()), "Take 2d6", faces);
    return card(player, (await messagesOfType(player, "errantDefence")).at(-1));
  };
  return { table, gm, player, claw, take };
}

test("a hit that lands while its target changes something else is still applied after a reload", async () => {
  const { table, gm, player, claw } = await seatFight();
  const attack = await claw();
  await updateActor(gm, "Brand", { "system.coins.pennies": 50 });
  const shop = await openShop(player, "Brand");
  await pickWare(player, "supply");
  [gm, player].forEach((client) => client.setDelay(300));
  await table.race(() => Promise.all([press(card(gm, attack), "Take 2d6", [1, 2]), press(shop, /^Buy for/)]));
  await table.reload(gm);
  expect(await stateOf(gm, "Brand")).toMatchObject({ hp: 9, Supply: { quantity: 1 } });
  expect(
    await gm
      .locator("#chat")
      .getByRole("button", { name: /^(Apply|Take)/ })
      .count(),
  ).toBe(0);
});

test.each(DELAYS)("a hit and the undo of an older one at once both land, at %i and %i ms", async (...delays) => {
  const { table, gm, player, claw, take } = await seatFight();
  const older = await take([1, 2]);
  const attack = await claw();
  [gm, player].forEach((client, index) => client.setDelay(delays[index]));
  await table.race(() =>
    Promise.all([press(card(gm, attack), "Take 2d6", [1, 2]), press(undo(older, "Brand takes"), "Undo")]),
  );
  expect((await stateOf(gm, "Brand")).hp).toBe(9);
});

test("two hits at 0 HP at once leave the wounds that they would in turn", async () => {
  const woundsAfter = async (delay) => {
    const { table, gm, player, claw } = await seatFight();
    await updateActor(gm, "Brand", { "system.hp.value": 0 });
    const takes = [
      [gm, await claw()],
      [player, await claw()],
    ].map(([client, attack]) => () => {
      client.setDelay(delay);
      return press(card(client, attack), "Take 2d6", [1, 1]);
    });
    if (delay) await table.race(() => Promise.all(takes.map((take) => take())));
    else for (const take of takes) await take();
    return (await stateOf(gm, "Brand")).wounds;
  };
  const inTurn = await woundsAfter(0);
  expect(new Set(inTurn).size).toBe(2);
  expect(await woundsAfter(100)).toEqual(inTurn);
});

test("undoing a hit undoes the death that its countdown brought", async () => {
  const { gm, take } = await seatFight();
  await updateActor(gm, "Brand", { "system.hp.value": 6 });
  const hit = await take([5, 5]);
  await gm.evaluate(() => game.errantry.company.takeTurn({ kind: "exploration" }));
  await press(await openSheet(gm, "Brand"), "Combat");
  while (!(await stateOf(gm, "Brand")).dead) await press(await openSheet(gm, "Brand"), "A turn passes");
  await press(undo(card(gm, await hit.getAttribute("data-message-id")), "Brand takes"), "Undo");
  expect(await textOf(gm.locator("dialog ul"))).toContain("Brand dies.");
  await press(gm.locator("dialog"), "Undo them all");
  expect(await stateOf(gm, "Brand")).toMatchObject({ hp: 6, dead: false, countdown: "", wounds: [] });
});

test("once a Block is undone, the attack can be met afresh", async () => {
  const { player, claw } = await seatFight();
  const attack = card(player, await claw());
  await press(attack, "1 Block: 2d4", [1, 2]);
  await press(undo(lastCard(player), "Brand takes"), "Undo");
  await press(undo(lastCard(player), "spent 1 Block"), "Undo");
  await press(attack, "Take 2d6", [2, 3]);
  expect(await stateOf(player, "Brand")).toMatchObject({ hp: 7, Shield: { blocks: { value: 4 } } });
});

test("undoing the first of two hits names the second, which ended at death's door", async () => {
  const { player, take } = await seatFight();
  const first = await take([3, 3]);
  await take([5, 5]);
  expect((await stateOf(player, "Brand")).countdown).not.toBe("");
  await press(undo(first, "Brand takes"), "Undo");
  await press(player.locator("dialog"), "No");
  expect((await stateOf(player, "Brand")).hp).toBe(0);
  await press(undo(first, "Brand takes"), "Undo");
  expect(await textOf(player.locator("dialog ul"))).toContain("Brand takes 10 damage");
  await press(player.locator("dialog"), "Undo them all");
  expect(await stateOf(player, "Brand")).toMatchObject({ hp: 12, countdown: "", wounds: [] });
  await press(lastCard(player), "Apply");
  expect(await stateOf(player, "Brand")).toMatchObject({ hp: 2, countdown: "", wounds: [] });
});

test("undoing wasted money takes back the rise that it bought", async () => {
  const [, player] = await seat(["player1"]);
  await updateActor(player, "Maud", { system: { xp: 1900, raisedTo: 1, coins: { pennies: 100 } } });
  const before = await storedData(player, "Maud");
  const sheet = await openSheet(player, "Maud");
  await press(sheet, "Background");
  await press(sheet, "Waste money");
  await form(player).getByLabel("Pennies").fill("100");
  await press(form(player), "Waste it for 100 XP");
  await press(sheet, "Choose them");
  await press(form(player), "Take the rise");
  await press(undo(player.locator("#chat"), "100"), "Undo");
  await press(player.locator("dialog"), "Undo them all");
  expect(await storedData(player, "Maud")).toEqual(before);
});

test("a failed save at 0 HP and an ally's Protect stand when their cards are deleted", async () => {
  const { gm, player, take } = await seatFight();
  await updateActor(gm, "Brand", { "system.hp.value": 2 });
  await updateActor(gm, "Maud", { "system.resource.spent": 0 });
  await gm.evaluate(() =>
    game.actors
      .getName("Maud")
      .createEmbeddedDocuments("Item", [{ name: "Protect", type: "errantFeat", system: { kind: "protect" } }]),
  );
  const defence = await take([2, 3]);
  const deleteLast = () => player.evaluate(() => game.messages.contents.at(-1).delete());
  await press(defence, "Protect", [2]);
  await deleteLast();
  expect(await textOf(defence)).toMatch(/3 damage.*Protect −2/);
  await press(defence, "Save", [1]);
  await deleteLast();
  expect([(await stateOf(gm, "Brand")).outOfAction, await button(defence, /^(Save|Apply)$/).count()]).toEqual([
    true,
    0,
  ]);
});

test.each(GENERATIONS)("format 1's changes can still be undone, on v%i", async (generation) => {
  const { world } = readJson(join(ROOT, "tests", "worlds", "format-1.json"));
  const [, gm] = await seat(["gm"], { sample: world, generation });
  const chat = gm.locator("#chat");
  const before = await savvyOf(gm);
  await award(gm, 2);
  await press(undo(chat, "Vesper gains 1 savvy"), "Undo");
  await press(undo(chat, "Bram takes 4 damage"), "Undo");
  await press(undo(chat, "Spent 1 Jetton"), "Undo");
  expect(await savvyOf(gm)).toBe(before + 1);
  expect(await storedData(gm, "Bram")).toMatchObject({ hp: { value: 1 }, resource: { spent: 0 } });
  expect(await gm.evaluate(() => game.actors.getName("Bram").items.getName("Arm maimed"))).toBeUndefined();
  expect(await textOf(undo(chat, "Bram takes 4 damage"))).toMatch(/^Undone/);
});
