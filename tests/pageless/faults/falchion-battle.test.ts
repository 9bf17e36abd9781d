// Naturals, 0 HP and casting, when something changes afterwards.
import { describe, expect, test } from "vitest";
import { ATTACK, falls, give, HOUND, hp, secondHound, setHp, stateOf } from "../../support/falchion.ts";
import { offersOn, take } from "../../support/outcomes.ts";
import { GENERATIONS, press, seat } from "../../support/pageless/table.ts";
import { adjust, button, card, dialog, lastCard, messagesOfType, openSheet, roll } from "../../support/play.ts";
import { said, setSetting, target, textOf } from "../../support/play.ts";
import { storedData } from "../../support/sheets.ts";

const DEFENCE = { action: "defence", against: HOUND };

const updateCard = (gm, id, system) =>
  gm.evaluate(async ([id, system]) => void (await game.messages.get(id).update({ system })), [id, system]);

async function type(box, text) {
  await box.fill(text);
  await box.blur();
}

describe("a natural's effect", () => {
  test("a critical hit goes when its damage is changed, and is offered at the new amount", async () => {
    const [, gm] = await seat(["gm"]);
    const id = await roll(gm, "Oren", ATTACK, [1, 5]);
    await take(gm, id, "falchion-critical");
    await type((await adjust(gm, id)).getByLabel("Damage"), "3");
    expect(await hp(gm, HOUND)).toBe(22 - 2);
    await press(card(gm, id), /^Critical hit/);
    expect(await hp(gm, HOUND)).toBe(22 - 2 - 3);
    await type((await adjust(gm, id)).getByLabel("Damage"), "0");
    expect(await hp(gm, HOUND)).toBe(22);
  });

  test("a critical hit on nobody is offered again once the creature is chosen", async () => {
    const [, gm] = await seat(["gm"]);
    const id = await roll(gm, "Oren", { action: "attack" }, [1, 5]);
    await take(gm, id, "falchion-critical");
    await press(card(gm, id), "Choose the creature");
    await gm.locator(".errantry-form [type=submit]").click();
    await press(card(gm, id), /^Critical hit/);
    expect(await hp(gm, HOUND)).toBe(22 - 4 - 5);
  });

  test("it outlasts a change of Impact or Threat Level, and of its setting", async () => {
    const [, gm] = await seat(["gm"]);
    const id = await roll(gm, "Oren", ATTACK, [1, 5]);
    await take(gm, id, "falchion-critical");
    await setSetting(gm, "falchionCritical", "A limb is lost.");
    await updateCard(gm, id, { ruling: { impact: "strong", threat: 9 } });
    expect(await hp(gm, HOUND)).toBe(22 - 4 - 5);
    expect(await said(gm, id)).not.toMatch(/Undone|has changed/);
  });

  test("it never falls on whoever happened to be targeted", async () => {
    const [, gm] = await seat(["gm"]);
    await target(gm, "Isaude");
    const before = await hp(gm, "Isaude");
    await take(gm, await roll(gm, "Oren", { action: "defence" }, [1, 5]), "falchion-counterattack");
    const id = await roll(gm, "Oren", ATTACK, [1, 5]);
    await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Marsh Hound").delete()));
    await take(gm, id, "falchion-critical");
    expect(await hp(gm, "Isaude")).toBe(before);
  });

  test("a blow with no weapon notches none, and an older card's notches the one in its title", async () => {
    const [, gm] = await seat(["gm"]);
    const bare = await roll(gm, "Oren", { action: "attack", skill: "trained" }, [20]);
    expect((await offersOn(gm, bare)).map(({ id }) => id)).not.toContain("falchion-equipment");
    await give(gm, "Oren", { name: "Axe", type: "falchionWeapon", sort: 9_000_000 });
    const old = await roll(gm, "Oren", { weapon: "Axe" }, [20]);
    await updateCard(gm, old, { weapon: "" });
    expect(await said(gm, old)).toContain("Axe: −1 damage until mended");
  });

  test("a counterattack in the GM's own words is struck once, and its strike goes with it", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    await setSetting(gm, "falchionCounterattack", "Swing at once.");
    const id = await roll(player, "Oren", DEFENCE, [1]);
    expect(await said(player, id)).not.toMatch(/for a counterattack|Strike back/);
    await press(card(gm, id), /^Counterattack: Swing at once/);
    await press(card(player, id), "Strike back");
    await press(dialog(player), "Roll", [2, 4]);
    expect([await hp(gm, HOUND), await button(card(player, id), "Strike back").count()]).toEqual([19, 0]);
    await expect(roll(player, "Oren", { ...ATTACK, about: id })).rejects.toThrow("already");

    await card(gm, id).locator("[data-control=undoOutcome]").click();
    await press(gm, "Undo them all");
    expect([await hp(gm, HOUND), await button(card(player, id), "Strike back").count()]).toEqual([22, 0]);
    expect(await said(player, id)).toContain("Undone: Counterattack");
  });

  test("an older card, which rolled no damage for a counterattack, lets a macro strike back", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    await setSetting(gm, "falchionCounterattack", "No dice are rolled for this.");
    const id = await roll(player, "Oren", DEFENCE, [1]);
    await setSetting(gm, "falchionCounterattack", "");
    await press(card(gm, id), /^Counterattack: Oren may attack that foe at once/);
    expect([await hp(gm, HOUND), await button(card(player, id), "Strike back").count()]).toEqual([22, 1]);
    await roll(player, "Oren", { ...ATTACK, about: id }, [2, 4]);
    expect([await hp(gm, HOUND), await button(card(player, id), "Strike back").count()]).toEqual([19, 0]);
  });
});

describe("0 HP", () => {
  test("a critical hit and a token's bar each fell a creature, and Undo or healing unmarks it", async () => {
    const [, gm] = await seat(["gm"]);
    const bar = (by) =>
      gm.evaluate(
        async (by) =>
          void (await canvas.scene.tokens.getName("Marsh Hound").actor.modifyTokenAttribute("hp", by, true)),
        by,
      );
    await bar(-99);
    expect((await stateOf(gm, HOUND)).marks).toEqual(["dead"]);
    await bar(7);
    const id = await roll(gm, "Oren", ATTACK, [1, 5]);
    await take(gm, id, "falchion-critical");
    expect([(await stateOf(gm, HOUND)).marks, (await falls(gm)).length]).toEqual([["dead"], 2]);
    await card(gm, id).locator("[data-control=undoOutcome]").click();
    expect(await stateOf(gm, HOUND)).toMatchObject({ hp: 3, marks: [] });
  });

  test("a creature whose HP could not be read does not fall when it is given a maximum", async () => {
    const [, gm] = await seat(["gm"]);
    await gm.evaluate(async () => {
      await Actor.create({ name: "Salt Widow", type: "creature", system: { hp: { value: 0, max: 0 } } });
    });
    const max = (await openSheet(gm, "Salt Widow")).locator('[name="system.hp.max"]');
    await type(max, "14");
    await type(max, "20");
    expect([(await storedData(gm, "Salt Widow")).hp, await falls(gm)]).toEqual([{ value: 14, max: 20 }, []]);
  });

  test.each(GENERATIONS)("v%i: one linked token falls apart from its unlinked kin", async (generation) => {
    const [, gm] = await seat(["gm"], { generation });
    await secondHound(gm);
    await setHp(gm, "Old Hound", 9);
    await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Marsh Hound").update({ actorLink: true })));
    const marks = async () => [(await stateOf(gm, HOUND)).marks, (await stateOf(gm, "Old Hound")).marks];
    await setHp(gm, HOUND, 0);
    expect([await marks(), (await falls(gm)).length]).toEqual([[["dead"], []], 1]);
    await setHp(gm, "Old Hound", 0);
    await setHp(gm, HOUND, 5);
    expect([await marks(), (await falls(gm)).length]).toEqual([[[], ["dead"]], 2]);
  });

  test("a GM who drops after announcing a creature that is in no combat marks it on coming back", async () => {
    const [table, gm] = await seat(["gm"]);
    gm.dropAfter(3);
    await setHp(gm, HOUND, 0);
    await table.reload(gm);
    expect([(await stateOf(gm, HOUND)).marks, (await falls(gm)).length]).toEqual([["dead"], 1]);
  });

  test("a name means the creature that still stands", async () => {
    const [, gm] = await seat(["gm"]);
    await secondHound(gm, HOUND);
    await setHp(gm, HOUND, 0);
    await roll(gm, "Oren", ATTACK, [2, 4]);
    const left = await gm.evaluate(() =>
      canvas.scene.tokens.filter(({ name }) => name === "Marsh Hound").map(({ actor }) => actor.system.hp.value),
    );
    expect(left).toEqual([0, 19]);
  });
});

test("Choose the creature starts at the one last fought, until it falls", async () => {
  const [, gm] = await seat(["gm"]);
  await secondHound(gm);
  await roll(gm, "Oren", { action: "attack", against: "Old Hound" }, [19]);
  const hitUsual = async () => {
    await press(card(gm, await roll(gm, "Oren", { action: "attack" }, [2, 4])), "Choose the creature");
    await gm.locator(".errantry-form [type=submit]").click();
    return [await hp(gm, HOUND), await hp(gm, "Old Hound")];
  };
  expect(await hitUsual()).toEqual([22, 19]);
  await setHp(gm, "Old Hound", 0);
  expect(await hitUsual()).toEqual([19, 0]);
});

describe("casting", () => {
  const MAGIC = [
    { name: "Frost", type: "falchionSorcery" },
    { name: "Mist", type: "falchionHexcite" },
  ];

  test("sorceries and hexcites keep their skill when it is renamed", async () => {
    const [, player] = await seat(["player1"]);
    await give(player, "Oren", ...MAGIC, { name: "Sorcery", type: "falchionSkill" });
    await player.evaluate(
      async () => void (await game.actors.getName("Oren").items.getName("Sorcery").update({ name: "Hexery" })),
    );
    for (const { name } of MAGIC) {
      await roll(player, "Oren", { cast: name }, [5]);
      expect(await textOf(lastCard(player))).toContain("Hexery 2");
    }
  });

  test("a hexcite that is lost while its dialog is open is not cast", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    await give(gm, "Oren", ...MAGIC);
    const sheet = await openSheet(player, "Oren");
    await press(sheet, "Sorcery");
    await press(sheet, "Roll Mist");
    await gm.evaluate(async () => void (await game.actors.getName("Oren").items.getName("Mist").delete()));
    await press(dialog(player), "Roll");
    expect(await messagesOfType(gm, "falchionCheck")).toEqual([]);
    expect(await textOf(dialog(player).locator(".e-note-problem"))).toBe("Oren has no such sorcery or hexcite.");
  });
});
