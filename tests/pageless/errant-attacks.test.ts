import { expect, test } from "vitest";
import { addCast, gear, stateOf, undo } from "../support/errant-fight.ts";
import { form } from "../support/heist.ts";
import { nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, lastCard, messagesOfType, roll, setSetting, target, textOf } from "../support/play.ts";

test("an attack lands on an NPC by itself, and follows a Smite, a gambit, an undo and the GM's word", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await addCast(gm);
  await target(player, "Ghoul");
  const id = await roll(player, "Brand", { weapon: " sword " }, [5]);
  const attack = card(player, id);
  expect(await textOf(attack)).toMatch(/Sword Brand against Ghoul 5 damage.*Ghoul takes 5 damage/);
  expect((await stateOf(gm, "Ghoul")).hp).toBe(9);
  expect(await gm.evaluate(() => game.actors.getName("Ghoul").system.hp.value)).toBe(14);

  await press(attack, "Smite", [8]);
  expect([(await stateOf(gm, "Ghoul")).hp, (await stateOf(gm, "Brand")).spent]).toEqual([1, 1]);

  await press(attack, "Gambit");
  await form(player).getByLabel("What do you try?").fill("Trip");
  await form(player).getByLabel("Give up").fill("14");
  expect(await textOf(form(player).getByRole("alert"))).toMatch(/1 to 13/);
  await form(player).getByLabel("Give up").fill("4");
  await form(player).getByLabel("Strategise").check();
  await nextDice(gm, [7]);
  await press(form(player), /^Deal 9/, [2]);
  expect(await textOf(attack)).toMatch(/9 damage.*Trip: 4 damage given up, for a save at DV 6\. Undo .*Ghoul saves\./);
  expect((await stateOf(gm, "Ghoul")).hp).toBe(5);

  await press(undo(attack, "Smite"), "Undo");
  expect(await textOf(player.locator("dialog ul"))).toMatch(/Trip: 4 damage given up/);
  await press(player.locator("dialog"), "Undo them all");
  expect([(await stateOf(gm, "Ghoul")).hp, (await stateOf(gm, "Brand")).spent]).toEqual([9, 0]);

  const ruling = (await adjust(gm, id)).getByLabel("Damage");
  await ruling.fill("20");
  await ruling.press("Enter");
  expect(await textOf(attack)).toContain("Ghoul takes 20 damage and dies.");
  expect(await button(undo(attack, "Ghoul takes"), "Undo").count()).toBe(0);
  await press(undo(card(gm, id), "Ghoul takes"), "Undo");
  expect((await stateOf(gm, "Ghoul")).hp).toBe(14);

  await press(attack, "Intimidate", [3, 3, 3]);
  expect(await textOf(lastCard(player))).toMatch(/Morale Ghoul Breaks.* 6 \+3$/);
  expect((await stateOf(gm, "Ghoul")).hp).toBe(14);
});

test("a GM in two tabs applies a hit once, Feats add to it, and a later blow still counts in full", async () => {
  const [, gm, , player] = await seat(["gm", "gm", "player1"], { generation: 14 });
  await addCast(gm);
  const ghoul = async () => (await stateOf(gm, "Ghoul")).hp;
  await target(player, "Ghoul");
  const id = await roll(player, "Brand", { weapon: "Sword" }, [5]);
  const attack = card(player, id);
  expect(await ghoul()).toBe(9);
  await press(attack, "Cleave");
  await press(await adjust(player, id), "Headbutt", [4]);
  expect(await textOf(attack)).toMatch(/9 damage.*Cleave: a combat die is spent.*Headbutt: the combat die shows 4/);
  expect([await ghoul(), await notifications(player)]).toEqual([5, []]);
  await press(attack, "Smite", [1]);
  expect(await notifications(player)).toEqual(["Brand has used 3 Feats this turn, and their Renown allows 2."]);

  await roll(player, "Brand", { weapon: "Sword" }, [7]);
  await press(undo(attack, "Smite: "), "Undo");
  expect(await ghoul()).toBe(0);
  await press(undo(attack, "Headbutt"), "Undo");
  expect(await ghoul()).toBe(2);
});

test("a defender chooses which armour wears", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await addCast(gm);
  await player.evaluate(
    async (data) => {
      await game.actors.getName("Brand").createEmbeddedDocuments("Item", [data]);
    },
    { ...gear("Helm", { kind: "armour", place: "worn", quality: 3 }), sort: 1e6 },
  );
  const claws = await roll(gm, "Ghoul", { weapon: "Claws", target: "Brand" });
  await press(card(player, claws), "Take 2d6", [6, 2]);
  const choices = await adjust(player, (await messagesOfType(player, "errantDefence")).at(-1));
  await choices.getByLabel("Armour").selectOption({ label: "Helm" });
  expect(await stateOf(gm, "Brand")).toMatchObject({ hp: 4, Shield: { quality: 2 }, Helm: { quality: 2 } });
});

test("dice wear weapons and ammunition, and with the setting off two GMs apply a hit once", async () => {
  const [, gm, gm2, player] = await seat(["gm", "gm2", "player1"], { generation: 14 });
  await addCast(gm);
  await setSetting(gm, "automateNpcs", false);
  await target(player, "Ghoul");
  const shot = await roll(player, "Brand", { weapon: "Bow", longRange: true, mountedTarget: true }, [6]);
  expect(await textOf(card(player, shot))).toMatch(/7 damage.*d6\+1 · Long range −1.*Arrows depleted by 1/);
  expect(await stateOf(gm, "Ghoul")).toMatchObject({ hp: 14 });
  expect(await button(card(player, shot), "Apply").count()).toBe(0);
  await Promise.all([gm, gm2].map((page) => press(card(page, shot), "Apply")));
  expect(await stateOf(gm, "Ghoul")).toMatchObject({ hp: 7 });

  // A die that is impaired to a flat 1 is both a 1 and a maximum.
  const feeble = await roll(player, "Brand", { weapon: "Bow", steps: -9 }, [1]);
  expect(await textOf(card(player, feeble))).toMatch(/2 damage.*the target gets an action.*Bow lost 1 Quality/);
  expect(await stateOf(gm, "Brand")).toMatchObject({ Bow: { quality: 1 }, Arrows: { depletion: { value: 0 } } });
  await press(undo(card(player, feeble), "Bow lost"), "Undo");
  expect(await stateOf(gm, "Brand")).toMatchObject({ Bow: { quality: 2 }, Arrows: { depletion: { value: 1 } } });

  // Once a character has forgotten a card, it is not offered again.
  await target(gm, "Ghoul");
  for (let hit = 0; hit < 51; hit++)
    await press(card(gm, await roll(gm, "Brand", { weapon: "unarmed" }, [2])), "Apply");
  await gm.evaluate(async () => {
    await ui.chat.updateMessage(game.messages.find(({ type }) => type === "errantAttack"));
  });
  expect(await textOf(card(gm, shot))).toMatch(/Ghoul takes 7 damage\. (?!Undo)/);
  expect(await button(card(gm, shot), "Apply").count()).toBe(0);
});

test("an unknown weapon, a sneak attack by a Violent and a bad formula are refused", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await addCast(gm);
  await expect(roll(player, "Brand", { weapon: "Axe" })).rejects.toThrow(/weapon must be one of: Sword, Bow/);
  await expect(roll(player, "Brand", { weapon: "Sword", sneak: true })).rejects.toThrow(/sneak/);
  await gm.evaluate(() =>
    game.actors
      .getName("Ghoul")
      .items.getName("Claws")
      .update({ "system.formula": "lots" })
      .then(() => {}),
  );
  await expect(roll(gm, "Ghoul", { weapon: "Claws" })).rejects.toThrow(/Claws must be a sum of dice.*lots/);
});

test("a Deviant's sneak attack rolls twice the dice, and in private shows nothing", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await addCast(gm);
  const sneak = await roll(
    gm,
    "Wick",
    { weapon: "Sword", sneak: true, modifiers: [{ label: "Keen", value: 2 }], visibility: "gm" },
    [3, 4],
  );
  expect(await textOf(card(gm, sneak))).toMatch(/9 damage.*2d6\+2 · Keen \+2/);
  expect(await textOf(card(player, sneak))).not.toMatch(/Sword|damage/);
});
