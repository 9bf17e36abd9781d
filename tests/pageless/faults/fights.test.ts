// What a hit rests on, and what it leaves owing, whatever becomes of its cards.
import { expect, test } from "vitest";
import { addCast, stateOf, undo } from "../../support/errant-fight.ts";
import { form } from "../../support/heist.ts";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { adjust, button, card, lastCard, messagesOfType, openSheet, roll, target, textOf } from "../../support/play.ts";
import { updateActor } from "../../support/sheets.ts";

const newest = async (client, type) => (await messagesOfType(client, type)).at(-1);
const remove = (client, id) =>
  client.evaluate(
    (id) =>
      game.messages
        .get(id)
        .delete()
        .then(() => {}),
    id,
  );

async function seatFight(hp = 12) {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await addCast(gm);
  await updateActor(gm, "Brand", { "system.hp.value": hp });
  const claw = () => roll(gm, "Ghoul", { weapon: "Claws", target: "Brand" });
  const take = async (faces) => {
    const attack = await claw();
    await press(card(player, attack), "Take 2d6", faces);
    return { attack, defence: await newest(player, "errantDefence") };
  };
  return { table, gm, player, claw, take };
}

test.each([
  ["was moved down the table by it", [1, 2], [1, 2]],
  ["took over its countdown", [2, 2], [2, 3]],
  ["found the Errant dead", [5, 5], [1, 2]],
])("undoing a hit at 0 HP names a later one that %s", async (_, first, second) => {
  const { player, take } = await seatFight(0);
  const { defence } = await take(first);
  await take(second);
  await press(undo(card(player, defence), "Brand takes"), "Undo");
  await press(player.locator("dialog"), "Undo them all");
  expect(await stateOf(player, "Brand")).toMatchObject({ dead: false, countdown: "", wounds: [] });
});

test("a wound that owes nothing to an earlier one outlasts its Undo", async () => {
  const { player, take } = await seatFight(0);
  const { defence } = await take([1, 2]);
  await take([2, 2]);
  await press(undo(card(player, defence), "Brand takes"), "Undo");
  const { countdown, wounds } = await stateOf(player, "Brand");
  expect([countdown, wounds.length]).toEqual(["deathsDoor", 1]);
});

test("the save at 0 HP is still owed when the attack's card is deleted", async () => {
  const { gm, player, take } = await seatFight(3);
  const { attack, defence } = await take([1, 2]);
  await remove(gm, attack);
  await press(card(player, defence), "Save", [20]);
  expect((await stateOf(gm, "Brand")).outOfAction).toBe(true);
});

test("a player who undoes a hit and deletes the defence still owes it, and its save", async () => {
  const { table, gm, player, take } = await seatFight(3);
  const { attack, defence } = await take([1, 2]);
  await press(undo(card(player, defence), "Brand takes"), "Undo");
  await remove(player, defence);
  await table.reload(gm);
  await press(card(gm, attack), "Restore");
  await press(card(gm, defence), "Apply");
  expect([(await stateOf(gm, "Brand")).hp, await button(card(player, defence), "Save").count()]).toEqual([0, 1]);
});

test("a failed save that the GM withdraws takes the fall with it", async () => {
  const { gm, player, take } = await seatFight(3);
  const { defence } = await take([1, 2]);
  await press(card(player, defence), "Save", [20]);
  await press(await adjust(gm, await lastCard(gm).getAttribute("data-message-id")), "Withdraw this roll");
  expect([(await stateOf(gm, "Brand")).outOfAction, await button(card(player, defence), "Save").count()]).toEqual([
    false,
    1,
  ]);
  await press(card(player, defence), "Save", [20]);
  expect((await stateOf(gm, "Brand")).outOfAction).toBe(true);
});

test("no Block is spent on an attack that was deleted while the dialog was open", async () => {
  const { gm, player, claw } = await seatFight();
  const attack = await claw();
  await press(card(player, attack), "More ways…");
  await form(player).getByLabel("Blocks").fill("1");
  await remove(gm, attack);
  await press(form(player), /^Take/);
  expect((await stateOf(gm, "Brand")).Shield.blocks.value).toBe(4);
  expect(await notifications(player)).toEqual(["That card has been deleted."]);
});

async function seatOccult(unstable) {
  const { table, gm, player } = await seatFight();
  await player.evaluate(async (unstable) => {
    const maud = game.actors.getName("Maud");
    await maud.update({ system: { archetype: "occult", xp: 0 } });
    const system = { damaging: true, prepared: 1, unstable };
    await maud.createEmbeddedDocuments("Item", [{ name: "Cinders", type: "errantSorcery", system }]);
  }, unstable);
  return { table, gm, player };
}

test("undoing a Sorcery gives an Errant back the HP that it took", async () => {
  const { player } = await seatOccult(0);
  await target(player, "Brand");
  const sheet = await openSheet(player, "Maud");
  await press(sheet, "Abilities");
  await press(sheet, "Retort with Cinders");
  await press(lastCard(player), "Roll 1d6 damage", [4]);
  await press(lastCard(player), /^Take/);
  expect((await stateOf(player, "Brand")).hp).toBe(8);
  await press(undo(player.locator("#chat"), "turned unstable"), "Undo");
  expect(await textOf(player.locator("dialog ul"))).toBe("A roll of Maud’s. A roll of Brand’s. Brand takes 4 damage.");
  await press(player.locator("dialog"), "Undo them all");
  expect((await stateOf(player, "Brand")).hp).toBe(12);
});

test("undoing an unstable casting takes back its damage", async () => {
  const { gm, player } = await seatOccult(1);
  await target(player, "Ghoul");
  const casting = await roll(player, "Maud", { sorcery: "Cinders" }, [1, 5]);
  await press(card(player, casting), "Roll 1d6 damage", [4]);
  expect((await stateOf(gm, "Ghoul")).hp).toBe(10);
  await press(card(gm, casting), "Undo");
  await press(gm.locator("dialog"), "Undo them all");
  expect((await stateOf(gm, "Ghoul")).hp).toBe(14);
});

const CROSSED = (name) => `Your change to ${name} was undone, because what it rested on was undone at the same moment.`;

test.each([
  [100, 110],
  [110, 100],
  [10, 200],
])("a Sorcery's damage goes with a casting that is undone as it is rolled, at %i and %i ms", async (...delays) => {
  const { table, gm, player } = await seatOccult(0);
  await target(player, "Ghoul");
  const sheet = await openSheet(player, "Maud");
  await press(sheet, "Abilities");
  await press(sheet, "Retort with Cinders");
  [gm, player].forEach((client, index) => client.setDelay(delays[index]));
  await table.race(async () => {
    await Promise.all([press(lastCard(player), "Roll 1d6 damage", [4]), press(lastCard(gm), "Undo")]);
    await table.wait(3000);
    expect(await notifications(player)).toEqual([CROSSED("Maud")]);
  });
  expect([(await stateOf(gm, "Ghoul")).hp, await textOf(lastCard(gm))]).toEqual([
    14,
    expect.stringContaining("Withdrawn"),
  ]);
});

test("whoever applies a hit as the one before it is undone is told that theirs went too", async () => {
  const { table, gm, player, take } = await seatFight(6);
  const { defence: first } = await take([2, 3]);
  await press(undo(card(player, first), "Brand takes"), "Undo");
  const { defence: second } = await take([2, 3]);
  gm.setDelay(100);
  player.setDelay(110);
  await table.race(() =>
    Promise.all([press(card(gm, first), "Apply"), press(undo(card(player, second), "Brand takes"), "Undo")]),
  );
  expect([(await stateOf(gm, "Brand")).hp, await notifications(gm), await notifications(player)]).toEqual([
    6,
    [CROSSED("Brand")],
    [],
  ]);
});

test("Physique that falls to the Exhaustion kills, and its Undo names the death", async () => {
  const { player } = await seatFight();
  await updateActor(player, "Brand", { "system.exhaustion": 5 });
  await player.evaluate(async () => {
    await game.actors.getName("Brand").modifyTokenAttribute("attributes.phys", -7, true, false);
  });
  expect([(await stateOf(player, "Brand")).dead, await textOf(lastCard(player))]).toEqual([
    true,
    expect.stringContaining("Brand dies of Exhaustion"),
  ]);
  await press(await openSheet(player, "Brand"), /^Undo/);
  await press(player.locator("dialog"), "Undo them all");
  expect(await stateOf(player, "Brand")).toMatchObject({ dead: false, hp: 12 });
});
