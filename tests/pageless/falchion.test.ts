import { expect, test } from "vitest";
import { GENERATIONS, nextDice, notifications, seat } from "../support/pageless/table.ts";
import { adjust, button, card, lastCard, openSheet, roll, setSetting, target, textOf } from "../support/play.ts";

/** Oren, of level 3 and armour 2, with a sword; and a token of the Marsh Hound, of HD 5 and armour 1, with a bite. */
async function battle(options = {}) {
  const [table, gm, player] = await seat(["gm", "player1"], options);
  const hound = await gm.evaluate(async () => {
    const equip = async (name, system, items) => {
      const actor = game.actors.getName(name);
      await actor.deleteEmbeddedDocuments("Item", [...actor.items.keys()]);
      await actor.createEmbeddedDocuments("Item", items);
      await actor.update({ system: { ...system, armour: 1, hp: { value: 20, max: 20 } } });
    };
    await equip("Oren", { level: 3, stats: { mgt: 6, tech: 5, wil: 4, foc: 4, ref: 6 } }, [
      { name: "Long blades", type: "falchionSkill", system: { rank: "trained" } },
      { name: "Sword", type: "falchionWeapon", system: { damage: "D8 − 1 + @stats.mgt", skill: "long  BLADES" } },
      { name: "Coat", type: "falchionArmour" },
      { name: "Spare mail", type: "falchionArmour", system: { armour: 5, worn: false } },
    ]);
    await equip("Marsh Hound", { hd: 5 }, [
      { name: "Bite", type: "falchionAttack", system: { damage: "1d20", rider: "marsh fever" } },
    ]);
    return canvas.tokens.placeables.find(({ name }) => name === "Marsh Hound").actor.uuid;
  });
  const hp = async () => {
    return gm.evaluate((uuid) => {
      const actors = [game.actors.getName("Oren"), fromUuidSync(uuid), game.actors.getName("Marsh Hound")];
      return actors.map(({ system }) => system.hp.value);
    }, hound);
  };
  const last = (page) => textOf(lastCard(page));
  const houndSheet = async () =>
    gm.locator(
      `[id="${await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, hound)}"]`,
    );
  return { table, gm, player, hound, hp, last, houndSheet };
}

async function type(field, text) {
  await field.fill(text);
  await field.blur();
}

test.each(GENERATIONS)("v%i: a round, with a defence at Threat +2 and a natural 1", async (generation) => {
  const { gm, player, hp, last, houndSheet } = await battle({ generation });
  const bite = button(await houndSheet(), "Attack with Bite");

  await target(gm, "Oren");
  await bite.click();
  expect(await last(player)).toMatch(/Defend: Bite against Marsh Hound/);
  await nextDice(player, [1, 3]);
  await button(lastCard(player), "Roll for Oren").click();
  expect(await last(player)).toMatch(
    /Defence · TECH \+ REF.* 1 Natural 1 · Fair success The defence works.*8 for a counterattack.*TECH 5 \+ REF 6 − Threat 2 = 9/,
  );
  expect(await button(lastCard(player), /^Counterattack/).count()).toBe(0);
  await button(lastCard(gm), /^Counterattack/).click();
  expect(await last(player)).toMatch(/Counterattack: Oren answers the blow.*Marsh Hound: 8 damage/);
  expect(await hp()).toEqual([20, 12, 20]);
  expect(await button(lastCard(player), "Undo").count()).toBe(0);
  await button(lastCard(gm), "Undo").click();

  await roll(player, "Oren", { action: "attack", against: "Marsh Hound" }, [9, 3]);
  expect(await hp()).toEqual([20, 13, 20]);
  expect(await last(player)).toMatch(
    /Sword · TECH \+ FOC.*8 damage.*Long blades 2 − Threat 2 = 9.*takes 7, after armour/,
  );
  await button(lastCard(gm), "Undo").click();
  expect(await hp()).toEqual([20, 20, 20]);

  // The damage die is a d20 too, and must not be taken for the check's.
  await bite.click();
  await nextDice(player, [10, 1]);
  await button(lastCard(player), "Roll for Oren").click();
  expect(await last(player)).toMatch(/10 Risky failure.*1 damage.*marsh fever.*Not yet applied to Oren/);
  await button(lastCard(player), "Apply").click();
  expect(await hp()).toEqual([19, 20, 20]);
  await button(lastCard(player), "Undo").click();
  expect(await hp()).toEqual([20, 20, 20]);
});

test("damage waits for the GM when the setting is off, and follows the GM's rulings", async () => {
  const { gm, player, hound, hp, last } = await battle();
  await setSetting(gm, "automateNpcs", false);
  await target(player, "Marsh Hound");
  const sheet = await openSheet(player, "Oren");
  await button(sheet, "Battle").click();
  await nextDice(player, [10]);
  await button(sheet, "Roll Sword").click({ modifiers: ["Shift"] });
  expect(await last(player)).toMatch(/against Marsh Hound 10 Risky failure/);
  const id = await lastCard(gm).getAttribute("data-message-id");

  await type((await adjust(gm, id)).getByLabel("Threat"), "+1");
  await nextDice(player, [5]);
  await button(card(player, id), "Roll damage").click();
  expect(await last(player)).toMatch(/10 Fair success.*10 damage.*Not yet applied to Marsh Hound/);
  expect(await button(card(player, id), "Apply").count()).toBe(0);
  await button(card(gm, id), "Apply").dblclick();
  expect(await hp()).toEqual([20, 11, 20]);

  await setSetting(gm, "automateNpcs", true);
  await type((await adjust(gm, id)).getByLabel("Damage"), "4");
  expect(await hp()).toEqual([20, 17, 20]);
  await (await adjust(gm, id)).getByLabel("Verdict").selectOption("failure");
  expect(await hp()).toEqual([20, 20, 20]);
  expect(await last(player)).not.toMatch(/damage|takes/);

  const wound = await roll(player, "Oren", { action: "defence", against: hound }, [15, 9]);
  await button(card(player, wound), "Apply").click();
  expect(await hp()).toEqual([13, 20, 20]);

  await roll(player, "Oren", { weapon: "Sword", visibility: "blind" }, [2, 8]);
  expect(await last(player)).not.toMatch(/damage|Hound/);
  await button(lastCard(gm), "Apply").click();
  expect(await hp()).toEqual([13, 8, 20]);

  const stray = await roll(gm, "Oren", { weapon: "Sword" }, [2, 1]);
  await gm.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "Marsh Hound").control());
  await button(card(gm, stray), "Choose the creature").click();
  await button(gm, "Continue").click();
  expect(await hp()).toEqual([13, 3, 20]);
  expect(await last(player)).toMatch(/against Marsh Hound.*− Threat 2 = 9/);
});

test("a forced save is fumbled, with the GM's own results", async () => {
  const { gm, player, last, houndSheet } = await battle();
  const sheet = await houndSheet();
  const form = gm.locator(".errantry-form");
  await button(sheet, "Force a save").click();
  await form.getByLabel("Difficulty").selectOption("hard");
  await button(form, "Ask for the roll").click();
  await form.getByLabel("Oren").check();
  await button(form, "Ask for the roll").click();
  await nextDice(player, [20]);
  await button(lastCard(player), "Roll for Oren").click();
  expect(await last(player)).toMatch(/Save · WIL \+ REF.*Natural 20.*− Hard 4 − Threat 2 = 4/);

  await setSetting(gm, "falchionFumble", "<b>Flat</b> on your back.");
  await button(lastCard(gm), /^Fumble/).click();
  expect(await last(player)).toContain("Fumble: <b>Flat</b> on your back.");
  await button(lastCard(gm), "Undo").click();
  await setSetting(gm, "falchionEquipment", "@UUID[RollTable.breakages0000000]{Breakages}");
  expect(await last(gm)).toContain("Equipment damage: The roll table RollTable.breakages0000000 does not exist.");
  await gm.evaluate(async () => {
    const results = [{ name: "Strap", description: "<p>It <em>snaps</em>.</p>", range: [1, 1] }];
    await RollTable.create({ _id: "breakages0000000", name: "Breakages", formula: "1d1", results }, { keepId: true });
  });
  await button(lastCard(gm), /^Equipment damage/).click();
  expect(await last(player)).toContain("Equipment damage: Strap: It snaps.");
});

test("a plain check takes a Threat only from a foe that it names", async () => {
  const { gm, player, hound, last } = await battle();
  await target(player, "Marsh Hound");
  await roll(player, "Oren", { primary: "mgt", secondary: "foc" }, [20]);
  expect(await last(gm)).toMatch(/MGT 6 \+ FOC 4 = 10/);
  expect(await button(lastCard(gm), /^Fumble/).count()).toBe(0);
  const named = await roll(player, "Oren", { primary: "mgt", secondary: "foc", against: "marsh hound" }, [5]);
  expect(await player.evaluate((id) => game.messages.get(id).system.foe.uuid, named)).toBe(hound);
  expect(await last(gm)).toMatch(/− Threat 2 = 8/);
});

test("an unknown weapon or foe and absurd damage are refused", async () => {
  const { gm, player, hound, houndSheet } = await battle();
  const sheet = await houndSheet();
  await expect(roll(player, "Oren", { weapon: "Axe" })).rejects.toThrow(/weapon must be one of: Sword/);
  await expect(roll(player, "Oren", { action: "save", against: "Actor.gone" })).rejects.toThrow(/no Falchion creature/);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.getName("Bite")
        .update({ "system.damage": "1000000d6" })
        .then(() => {}),
    hound,
  );
  await button(sheet, "Attack with Bite").click();
  expect(await notifications(gm)).toContainEqual(expect.stringMatching(/damage of Bite, “1000000d6”, is not a/));
});

test("the combat tracker orders a drifter, a creature and a runner", async () => {
  const { gm, player } = await battle({ generation: 14 });
  await gm.evaluate(async () => {
    const tokens = canvas.scene.tokens.filter(({ name }) => ["Oren", "Marsh Hound", "Vesper"].includes(name));
    await TokenDocument.createCombatants(tokens);
  });
  await nextDice(player, [10]);
  await player.locator("#combat .combatant", { hasText: "Oren" }).locator("[data-action=rollInitiative]").click();
  await nextDice(gm, [10, 10]);
  for (const action of ["rollAll", "startCombat", "nextTurn"]) {
    await gm.locator(`#combat [data-action=${action}]`).click();
  }
  const order = await player.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  expect(order).toEqual(["Oren 16", "Marsh Hound 15", "Vesper 10"]);
  expect(await player.evaluate(() => game.combat.combatant.name)).toBe("Marsh Hound");
});
