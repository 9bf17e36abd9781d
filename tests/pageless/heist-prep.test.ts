import { expect, test } from "vitest";
import { form, PLACE, submit } from "../support/heist.ts";
import { drop } from "../support/moving-gear.ts";
import { GENERATIONS, notifications, press, seat } from "../support/pageless/table.ts";
import { button, openSheet, roll, said, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

const create = (gm, name, system = {}) =>
  gm.evaluate(async (data) => void (await Actor.create(data)), { type: "opposition", name, system });

const dropActor = (gm, uuid) =>
  gm.evaluate((uuid) => {
    const dataTransfer = { getData: () => JSON.stringify({ type: "Actor", uuid }) };
    const drop = Object.assign(new Event("drop", { bubbles: true }), { dataTransfer });
    document.querySelector(".e-sheet .window-content").dispatchEvent(drop);
  }, uuid);

const guardsOf = async (gm) => Object.values((await storedData(gm, PLACE)).guards).map(({ name }) => name);

const pick = (page, name) => page.locator(".errantry-picker [role=option]").filter({ hasText: name }).first().click();

test.each(GENERATIONS)("on v%i guards are picked, dropped, renamed, deleted and removed", async (generation) => {
  const [table, gm] = await seat(["gm"], { generation });
  const sheet = await openSheet(gm, PLACE);
  expect(await textOf(sheet)).toContain("Night watchman Watch 6");
  await press(sheet, "Add a guard");
  await pick(gm, "Patrol drone");
  for (const uuid of [
    "Compendium.errantry.assets-npcs.Actor.receptionist0000",
    "Actor.vesper0000000000",
    "Actor.guard00000000000",
  ])
    await dropActor(gm, uuid);
  await table.settle();
  expect((await notifications(gm)).join()).toMatch(/Vesper cannot be a guard.*Guard is a guard here already/s);
  await press(sheet, "Take Guard dog off guard");
  expect(await guardsOf(gm)).toEqual(["Guard", "Night watchman", "Patrol drone", "Receptionist"]);
  await updateActor(gm, "Guard", { name: "Old Tom" });
  expect(await textOf(sheet)).toContain("Old Tom Perception 6");
  await gm.evaluate(async () => void (await game.actors.getName("Old Tom").delete()));
  expect(await textOf(sheet)).toContain("Guard Perception 6");
  await press(sheet, "Add a guard");
  await pick(gm, "Write your own");
  await gm.evaluate(async () => void (await game.actors.getName("New guard").delete()));
  expect(await textOf(sheet)).toContain("New guard No longer exists");
});

test("an obstacle is picked from the compendium, and its approaches are edited", async () => {
  const [, gm] = await seat(["gm"]);
  await press(await openSheet(gm, PLACE), "Add an obstacle");
  await pick(gm, "Service door");
  const sheet = await openSheet(gm, PLACE, "Service door");
  await press(sheet, "Delete Pick the lock");
  await press(sheet, "Add an approach");
  await form(gm).getByLabel("Approach").fill("Blow it");
  await form(gm).getByLabel("Skill").selectOption("Demolitions");
  await form(gm).getByLabel("Difficulty").selectOption("-2");
  await submit(gm);
  await press(sheet, "Edit Knock, with a delivery");
  await form(gm).getByLabel("Attribute").selectOption("nerve");
  await submit(gm);
  const stored = await gm.evaluate(
    (place) => game.actors.getName(place).items.getName("Service door").system.approaches,
    PLACE,
  );
  expect(stored.map(Object.values)).toEqual([
    ["Spring the frame with a bar", "might", "Athletics", 1],
    ["Knock, with a delivery", "nerve", "Fast talk", 0],
    ["Blow it", "", "Demolitions", -2],
  ]);
  await sheet.getByLabel("Kind").selectOption("contest");
  await sheet.getByLabel("Guard", { exact: true }).selectOption("guarddog00000000");
  expect(await textOf(sheet.getByLabel("Their pool"))).toContain("Chase (8)");
});

test("a player who owns the location sees none of its plan, and a runner takes no obstacle", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await updateActor(gm, PLACE, { "ownership.default": 3 });
  expect(await (await openSheet(player, PLACE)).innerHTML()).not.toMatch(/Water gate|Night watchman/);
  expect(await (await openSheet(player, PLACE, "Water gate")).innerHTML()).not.toMatch(/threshold|padlock/i);
  await drop(gm, { from: PLACE, item: "Water gate", on: "Vesper" });
  expect(await gm.evaluate(() => game.actors.getName("Vesper").items.getName("Water gate"))).toBeUndefined();
});

test.each(GENERATIONS)("on v%i new opposition has pools, which are added, edited and deleted", async (generation) => {
  const [, gm] = await seat(["gm"], { generation });
  await create(gm, "Porter");
  const sheet = await openSheet(gm, "Porter");
  await press(sheet, "Pools");
  await press(sheet, "Add a pool");
  const dice = sheet.locator('[name="system.pools.watch.dice"]');
  await dice.fill("9");
  await dice.press("Enter");
  await press(sheet, "Delete Fight");
  await gm.locator("[data-action=yes]").click();
  const pools = Object.values((await storedData(gm, "Porter")).pools).map(({ name, dice }) => `${name} ${dice}`);
  expect(pools).toEqual(["Watch 9", "Doubt 5", "New pool 5"]);
  expect(await button(sheet, "Roll New pool").count()).toBe(1);
});

test("A8: opposition breaks a tie by its pool's skill, then the rest of the pool, then savvy", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  // Vesper has Finesse 5, Locks 4 and 2 savvy.
  const pools = {
    a: { name: "Green", dice: 9, skill: 3 },
    b: { name: "Big", dice: 10, skill: 4 },
    c: { name: "Even", dice: 9, skill: 4 },
  };
  await create(gm, "Rival", { pools, savvy: 1 });
  const tie = async (pool, dice) => {
    const about = await roll(player, "Vesper", { skill: "Locks", kind: "contest" }, Array(9).fill(3));
    await roll(gm, "Rival", { pool, kind: "contest", about }, Array(dice).fill(3));
    return said(player, about);
  };
  expect(await tie("Green", 9)).toContain("Beats Rival on skill after a tie, 4 to 3");
  expect(await tie("b", 10)).toContain("Loses to Rival on attribute after a tie, 5 to 6");
  expect(await tie("Even", 9)).toContain("Beats Rival on savvy after a tie, 2 to 1");
  await expect(roll(gm, "Rival", { pool: "Swim" })).rejects.toThrow(/pool.*Swim/);
});

test("an unlinked token of the opposition opposes, pays its own savvy and rolls initiative", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await create(gm, "Porter");
  const about = await roll(player, "Vesper", { dice: 2, kind: "contest" }, [3, 3]);
  const after = await gm.evaluate(async (about) => {
    const actor = game.actors.getName("Porter");
    const data = { ...(await actor.getTokenDocument()).toObject(), name: "Porter 2" };
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
    playground.nextDice([6, 3, 3, 3, 3, 3, 3, 12]);
    await game.errantry.roll(token.actor, { pool: "watch", savvy: 1, kind: "contest", about, dialog: false });
    const combat = await Combat.create({ scene: canvas.scene.id });
    const [combatant] = await combat.createEmbeddedDocuments("Combatant", [
      { tokenId: token.id, sceneId: canvas.scene.id, actorId: actor.id },
    ]);
    await combat.rollInitiative([combatant.id]);
    return [token.actorLink, token.actor.system.savvy, actor.system.savvy, combatant.initiative];
  }, about);
  expect(after).toEqual([false, 0, 1, 12]);
  expect(await said(player, about)).toContain("Loses to Porter 2");
});
