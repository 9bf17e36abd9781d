// Naturals, 0 HP, Morale, casting and coins. Oren has 15 of 18 HP and a d10 claymore; the Marsh Hound 22 HP and armour 1.
import { describe, expect, test } from "vitest";
import { ATTACK, falls, give, HOUND, hp, secondHound, setHp, startFight, stateOf } from "../support/falchion.ts";
import { offerOnly, offersOn, take } from "../support/outcomes.ts";
import { GENERATIONS, notifications, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, dialog, lastCard, messagesOfType, openSheet, roll } from "../support/play.ts";
import { said, setSetting, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

const offerIds = async (gm, id) => (await offersOn(gm, id)).map((offer) => offer.id);
const undoOutcome = (gm, id) => card(gm, id).locator("[data-control=undoOutcome]").click();

describe("F5 naturals", () => {
  test("a critical hit deals the damage again, once for two GMs, and goes with its verdict", async () => {
    const [, gm, gm2, player] = await seat(["gm", "gm2", "player1"]);
    const id = await roll(player, "Oren", ATTACK, [1, 5]);
    expect([await offerIds(gm, id), await offerIds(player, id)]).toEqual([["falchion-critical"], []]);
    gm2.setDelay(200);
    await Promise.all([gm, gm2].map((each) => press(card(each, id), /^Critical hit/)));
    expect(await hp(gm, HOUND)).toBe(22 - 4 - 5);
    await (await adjust(gm, id)).getByLabel("Verdict").selectOption("failure");
    expect(await hp(gm, HOUND)).toBe(22);
    expect(await said(player, id)).toMatch(/Risky failure Natural 1/);
  });

  test.each(["offerOutcomes", "stakesEverywhere"])("they are all that is offered with %s off", async (setting) => {
    const [, gm] = await seat(["gm"]);
    await setSetting(gm, setting, false);
    expect(await offerIds(gm, await roll(gm, "Oren", ATTACK, [19]))).toEqual([]);
    const id = await roll(gm, "Oren", ATTACK, [20]);
    expect(await said(gm, id)).toMatch(/Natural 20 · (Risky f|F)ailure/);
    expect(await offerIds(gm, id)).toEqual(["falchion-fumble", "falchion-equipment"]);
    await press(card(gm, id), /^Fumble/);
    expect(await said(gm, await roll(gm, "Oren", { primary: "mgt", secondary: "foc" }, [9]))).toContain("= 6");
  });

  test("equipment damage notches the weapon in use, or dents armour in a defence", async () => {
    const [, gm] = await seat(["gm"]);
    await give(gm, "Oren", { name: "Axe", type: "falchionWeapon" }, { name: "Coat", type: "falchionArmour" });
    const swing = await roll(gm, "Oren", { weapon: "Axe", against: HOUND }, [20]);
    expect(await offerIds(gm, swing)).toHaveLength(4);
    await take(gm, swing, "falchion-equipment");
    expect(await said(gm, await roll(gm, "Oren", { weapon: "Axe" }, [2, 4]))).toContain("3 damage 1d6 - 1");
    await undoOutcome(gm, swing);
    expect(await said(gm, await roll(gm, "Oren", { weapon: "Axe" }, [2, 4]))).toContain("4 damage");

    const parry = await roll(gm, "Oren", { action: "defence", against: HOUND }, [20, 3]);
    await take(gm, parry, "falchion-equipment");
    expect(await said(gm, parry)).toContain("Coat: Armour 1 → 0");
  });

  test("a counterattack's dice are not taken for the blow of an overruled defence", async () => {
    const [, gm] = await seat(["gm"]);
    const id = await roll(gm, "Oren", { action: "defence", against: HOUND }, [1, 9]);
    await (await adjust(gm, id)).getByLabel("Verdict").selectOption("failure");
    await press(card(gm, id), "Roll damage", [3]);
    expect(await said(gm, id)).toContain("3 damage");
  });

  test("with no creature, a critical hit is words alone", async () => {
    const [, gm] = await seat(["gm"]);
    const id = await roll(gm, "Oren", { action: "attack" }, [1, 5]);
    await press(card(gm, id), /^Critical hit/);
    expect([await said(gm, id), await hp(gm, HOUND)]).toEqual([expect.stringContaining("dealt again"), 22]);
  });
});

describe("F11 0 HP", () => {
  test.each(GENERATIONS)("v%i: a felled creature is announced and marked, until Undo", async (generation) => {
    const [table, gm, , player] = await seat(["gm", "gm2", "player1"], { generation });
    await table.join("gm");
    await secondHound(gm);
    await startFight(gm);
    await setHp(gm, HOUND, 3);
    const hit = await roll(player, "Oren", ATTACK, [2, 6]);
    const [fall, ...others] = await falls(gm);
    expect(others).toEqual([]);
    expect(await said(player, fall)).toMatch(/Defeated Marsh Hound At 0 HP.*out of the fight/);
    expect(await said(player, fall)).not.toContain("Morale");
    expect(await stateOf(player, HOUND)).toEqual({ hp: 0, marks: ["dead"], defeated: true });
    expect(await stateOf(player, "Old Hound")).toEqual({ hp: 22, marks: [], defeated: false });

    // A larger hit takes the smaller one's place, and is the same fall.
    const damage = (await adjust(gm, hit)).getByLabel("Damage");
    await damage.fill("9");
    await damage.blur();
    expect(await falls(gm)).toEqual([fall]);

    await press(card(gm, fall), "Roll Morale", [6, 3]);
    expect(await textOf(lastCard(player))).toMatch(/Old Hound Breaks.*9 against Morale 8.*flees/);
    expect(await button(card(gm, fall), "Roll Morale").count()).toBe(0);

    await press(card(gm, hit), "Undo");
    expect(await stateOf(player, HOUND)).toEqual({ hp: 3, marks: [], defeated: false });
    expect(await said(player, fall)).toContain("Up again");
  });

  test("with no GM, a drifter who types 0 is down, gets one try, and rises", async () => {
    const [table, gm, player] = await seat(["gm", "player1"]);
    await startFight(gm);
    await table.leave(gm);
    const box = (await openSheet(player, "Oren")).locator('[name="system.hp.value"]');
    await box.fill("-20");
    await box.blur();
    const [fall] = await falls(player);
    expect(await stateOf(player, "Oren")).toEqual({ hp: 0, marks: ["unconscious"], defeated: true });

    await press(card(player, fall), "Cling on", [8]);
    expect(await stateOf(player, "Oren")).toEqual({ hp: 5, marks: [], defeated: false });
    expect(await said(player, fall)).toContain("Oren gets up with 5 HP.");

    await press(card(player, fall), "Undo");
    expect([await falls(player), (await stateOf(player, "Oren")).marks]).toEqual([[fall], ["unconscious"]]);
    expect(await button(card(player, fall), "Cling on").count()).toBe(0);
    await press(card(player, fall), "Get up");
    await setHp(player, "Oren", 0);
    expect(await falls(player)).toHaveLength(2);
  });

  test("a companion tends one who cannot get up, and a ruling lays them down again", async () => {
    const [, gm, player, player2] = await seat(["gm", "player1", "player2"]);
    await updateActor(gm, "Isaude", { "ownership.default": 3 });
    await setHp(gm, "Oren", 0);
    const [fall] = await falls(gm);
    await press(card(player, fall), "Cling on", [9]);
    expect(await said(player2, fall)).toContain("Oren cannot get up alone.");
    expect(await button(card(player, fall), "Cling on").count()).toBe(0);
    await press(card(player2, fall), "Tend Oren", [12]);
    const tending = (await messagesOfType(gm, "falchionCheck")).at(-1);
    await press(card(player, fall), "Get up");
    expect(await hp(gm, "Oren")).toBe(5);
    await (await adjust(gm, tending)).getByLabel("Verdict").selectOption("failure");
    expect([await hp(gm, "Oren"), await falls(gm)]).toEqual([0, [fall]]);
  });

  test("a hidden creature falls in private, and keeps a status that the GM gave it", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    await gm.evaluate(async () => {
      const token = canvas.scene.tokens.getName("Marsh Hound");
      await token.update({ hidden: true });
      await token.actor.toggleStatusEffect("dead");
    });
    await setHp(gm, HOUND, 0);
    expect(await card(player, (await falls(gm))[0]).count()).toBe(0);
    await setHp(gm, HOUND, 1);
    expect((await stateOf(gm, HOUND)).marks).toEqual(["dead"]);
  });

  test("a sidebar creature at 0 HP marks only the tokens that share its HP", async () => {
    const [, gm] = await seat(["gm"]);
    await secondHound(gm);
    await setHp(gm, "Old Hound", 7);
    await updateActor(gm, HOUND, { "system.hp.value": 0 });
    expect([(await stateOf(gm, HOUND)).marks, (await stateOf(gm, "Old Hound")).marks]).toEqual([["dead"], []]);
    await updateActor(gm, HOUND, { "system.hp.value": 22 });
    expect((await stateOf(gm, HOUND)).marks).toEqual([]);
  });

  test.each([1, 2, 3, 4])("a GM who drops after %i writes finishes the fall on coming back", async (writes) => {
    const [table, gm] = await seat(["gm"]);
    await startFight(gm);
    gm.dropAfter(writes);
    await setHp(gm, "Oren", 0);
    await table.reload(gm);
    expect(await stateOf(gm, "Oren")).toEqual({ hp: 0, marks: ["unconscious"], defeated: true });
    expect([(await falls(gm)).length, await gm.evaluate(() => game.actors.getName("Oren").effects.size)]).toEqual([
      1, 1,
    ]);
  });
});

test("F9 Morale is offered by the blow that halves a creature, and rolled from its sheet or a macro", async () => {
  const [, gm] = await seat(["gm"]);
  const hits = [];
  for (const damage of [10, 3, 3]) hits.push(await roll(gm, "Oren", ATTACK, [2, damage]));
  expect(await Promise.all(hits.map((id) => button(card(gm, id), "Roll Morale").count()))).toEqual([0, 1, 0]);
  await press(await openSheet(gm, HOUND), "Roll Morale", [4, 4]);
  expect(await textOf(lastCard(gm))).toMatch(/Holds.*8 against Morale 8/);
  const macro = (name) => gm.evaluate((name) => game.errantry.rollCreatureMorale(game.actors.getName(name)), name);
  await expect(macro("Oren")).rejects.toThrow("Oren is not a Falchion creature.");
  await updateActor(gm, HOUND, { "system.morale": 0 });
  await expect(macro(HOUND)).rejects.toThrow("needs a Morale from 2 to 12");
});

describe("F10 casting", () => {
  const FROST = { name: "Frost", type: "falchionSorcery", system: { damage: "2d6", cost: 2 } };
  const system = { difficulty: "easy", charges: { value: 1, max: 3 }, description: "<p>Fog <b>rises</b>.</p>" };
  const MIST = { name: "Mist", type: "falchionHexcite", system };

  test("a sorcery is MND + FOC, costs HP though never the last, and is undone with its damage", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    await give(gm, "Oren", FROST, { name: "Sorcery", type: "falchionSkill" });
    const id = await roll(player, "Oren", { cast: "Frost", against: HOUND }, [7, 3, 4]);
    expect(await said(player, id)).toMatch(
      /Frost · MND \+ FOC.*MND 3 \+ FOC 4 \+ Sorcery 2 − Threat 2 = 7.*costs Oren 2 HP/,
    );
    expect([await hp(gm, "Oren"), await hp(gm, HOUND)]).toEqual([13, 16]);
    await card(gm, id).locator("[data-control$=-cast]").click();
    await press(gm, "Undo them all");
    expect([await hp(gm, "Oren"), await hp(gm, HOUND)]).toEqual([15, 22]);
    await setHp(gm, "Oren", 2);
    await expect(roll(player, "Oren", { cast: "Frost" })).rejects.toThrow("needs more than 2 HP to cast Frost");
  });

  test("anyone casts from a hexcite on the sheet, and its last charge is spent once", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    await give(gm, "Oren", MIST);
    for (const page of [gm, player]) {
      const sheet = await openSheet(page, "Oren");
      await press(sheet, "Sorcery");
      expect(await textOf(sheet)).toMatch(/Mist Easy TN 11/);
      await press(sheet, "Roll Mist");
    }
    expect(await textOf(dialog(player))).toContain("Costs 1 charge, of 1 left");
    gm.setDelay(200);
    await Promise.all([player, gm].map((page) => press(dialog(page), "Roll", [11])));
    expect(await messagesOfType(gm, "falchionCheck")).toHaveLength(1);
    expect(await textOf(lastCard(player))).toMatch(/Fair success.*Fog rises\..*One charge of Mist/);
    expect(await notifications(gm)).toEqual(["No charge is left in Mist."]);
  });
});

test("coins take +5, and an outcome costs only what a drifter has", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const cost = (id, amount) => ({ id, game: "falchion", effects: [{ type: "coins", amount }] });
  await offerOnly(gm, [cost("toll", -4), cost("fine", -6), cost("tip", 2000)]);
  const box = (await openSheet(player, "Oren")).locator('[name="system.coins"]');
  await box.fill("+5");
  await box.blur();
  const id = await roll(player, "Oren", { primary: "wil", secondary: "foc" }, [19]);
  expect((await offerIds(gm, id)).sort()).toEqual(["tip", "toll"]);
  await take(gm, id, "toll");
  expect((await storedData(gm, "Oren")).coins).toBe(1);
  await undoOutcome(gm, id);
  await take(gm, id, "tip");
  expect((await storedData(gm, "Oren")).coins).toBe(2005);
});
