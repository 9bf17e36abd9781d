import { expect, test } from "vitest";
import { addCast, stateOf, undo } from "../support/errant-fight.ts";
import { form } from "../support/heist.ts";
import { GENERATIONS, nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { button, card, lastCard, messagesOfType, openSheet, roll, target, textOf } from "../support/play.ts";

test.each(GENERATIONS)(
  "v%i: a defender Blocks with one click, drops, is wounded, and can take it all back",
  async (generation) => {
    const [table, gm, player] = await seat(["gm", "player1"], { generation });
    await addCast(gm);
    const first = await roll(gm, "Ghoul", { weapon: "Claws", target: "Brand" });
    const second = await roll(gm, "Ghoul", { weapon: "Claws", target: "Brand", steps: 1 });
    await table.leave(gm);
    expect(await textOf(card(player, first))).toMatch(
      /2d6 incoming.*Block with Shield \(4 left\) 1 Block: 2d4 2 Blocks: 2 and −2 Quality /,
    );

    await press(card(player, first), "1 Block: 2d4", [4, 3]);
    expect(await textOf(lastCard(player))).toMatch(
      /7 damage.*spent 1 Block.*Shield lost 1 Quality.*stops the paralysis/,
    );
    expect(await stateOf(player, "Brand")).toMatchObject({ hp: 5, Shield: { quality: 1, blocks: { value: 3 } } });
    expect(await button(card(player, first), /^Take/).count()).toBe(0);

    expect(await textOf(card(player, second))).toContain("(3 left)");
    await press(card(player, second), "More ways…");
    await form(player).getByLabel("Blocks").fill("1");
    await form(player).getByLabel("Enhance").fill("+1");
    await press(form(player), "Take 2d8", [7, 3]);
    const defence = card(player, (await messagesOfType(player, "errantDefence")).at(-1));
    const legLost = { hp: 0, wounds: ["Leg lost"], countdown: "deathsDoor", turnsLeft: 3 };
    expect(await stateOf(player, "Brand")).toMatchObject(legLost);

    await defence.getByLabel("Tough: stop at 1 HP").click();
    expect(await stateOf(player, "Brand")).toMatchObject({ hp: 1, wounds: [], countdown: "" });
    await defence.getByLabel("Tough: stop at 1 HP").click();
    expect(await stateOf(player, "Brand")).toMatchObject(legLost);

    await press(await openSheet(player, "Brand"), "Treat");
    expect(await stateOf(player, "Brand")).toMatchObject({ ...legLost, countdown: "" });

    await press(defence, "Grit", [2]);
    expect(await stateOf(player, "Brand")).toMatchObject({ hp: 0, wounds: ["Arm maimed"], countdown: "", spent: 1 });
    expect(await textOf(defence)).toContain("A Physique save at DV 8");
    await press(defence, "Save", [8]);
    expect(await stateOf(player, "Brand")).toMatchObject({ outOfAction: true });

    await press(undo(defence, "Brand takes"), "Undo");
    await press(player.locator("dialog"), "Undo them all");
    expect(await stateOf(player, "Brand")).toMatchObject({ hp: 5, wounds: [], outOfAction: false });
  },
);

test("a talisman Blocks, and an ally Protects and Avenges", async () => {
  const [, gm, violent, zealot] = await seat(["gm", "player1", "player2"], { generation: 14 });
  await addCast(gm);
  const bite = await roll(gm, "Ghoul", { weapon: "Claws", target: "Ilse" });
  expect(await textOf(card(violent, bite))).toMatch(/Waiting for Ilse\.$/);
  await press(card(zealot, bite), "1 Favour: 2d4", [2, 3]);
  const [defence] = await messagesOfType(gm, "errantDefence");
  expect(await stateOf(gm, "Ilse")).toMatchObject({ hp: 0, spent: 1, countdown: "slowDeathsDoor" });
  await press(card(violent, defence), "Protect", [3]);
  await press(card(zealot, defence), "Apply");
  expect(await stateOf(gm, "Ilse")).toMatchObject({ hp: 2, wounds: [], countdown: "" });

  await press(card(violent, defence), "Avenge");
  await press(form(violent), "Roll damage", [2]);
  expect(await textOf(lastCard(gm))).toMatch(/Sword Brand against Ghoul 2 damage/);
});

test("a blade adds its Status to a hit", async () => {
  const [, gm, , zealot] = await seat(["gm", "player1", "player2"], { generation: 14 });
  await addCast(gm);
  await target(zealot, "Ghoul");
  const cut = await roll(zealot, "Ilse", { weapon: "Sword" }, [3]);
  await press(card(zealot, cut), "blade");
  await form(zealot).getByLabel("Favour").fill("2");
  await press(form(zealot), "Spend Favour");
  expect(await textOf(card(gm, cut))).toContain("its Status for 2 turns");
  expect(await stateOf(gm, "Ilse")).toMatchObject({ spent: 2 });
});

test("a save halves a special, which wears no armour", async () => {
  const [, gm, violent] = await seat(["gm", "player1"], { generation: 14 });
  await addCast(gm);
  const sheet = await openSheet(gm, "Ghoul");
  await press(sheet, "Deal damage with Wail");
  await form(gm).getByLabel("A save halves it").selectOption("mind");
  await press(form(gm), "Roll damage", [4, 3]);
  await target(gm, "Brand");
  await press(lastCard(gm), "Aim at targeted tokens");
  await press(lastCard(violent), "Roll for Brand", [5]);
  await press(card(violent, (await messagesOfType(gm, "errantAttack")).at(-1)), "Take it");
  expect(await stateOf(gm, "Brand")).toMatchObject({ hp: 9, Shield: { quality: 2 } });
});

test("a Presence Check shifts a reaction, unless that was whispered", async () => {
  const [, gm, violent] = await seat(["gm", "player1"], { generation: 14 });
  await addCast(gm);
  const sheet = await openSheet(gm, "Ghoul");
  await press(sheet, "Reaction");
  await press(form(gm), "Roll", [1, 3]);
  const plea = await roll(violent, "Brand", { attribute: "pres", dv: 2, use: "reaction" }, [6]);
  expect(await textOf(card(violent, plea))).toMatch(/Ghoul: Unfriendly 4 = 6/);
  await nextDice(gm, [6, 6]);
  await gm.evaluate(() => {
    Hooks.once("preCreateChatMessage", (message) => message.updateSource({ whisper: [game.user.id] }));
    return game.errantry.combat.reaction().then(() => {});
  });
  const again = await roll(violent, "Brand", { attribute: "pres", use: "reaction" }, [6]);
  expect(await textOf(card(violent, again))).not.toContain("Friendly");
});

test("Dash adds to a move", async () => {
  const [, gm, violent] = await seat(["gm", "player1"], { generation: 14 });
  await addCast(gm);
  await nextDice(violent, [1, 2]);
  const move = await violent.evaluate(async () => (await game.errantry.combat.move(game.actors.getName("Brand"))).id);
  await press(card(violent, move), "Dash", [5]);
  expect(await textOf(card(gm, move))).toMatch(/80 feet or shift 20/);
});

test.each(GENERATIONS)(
  "v%i: sides and phases order the tracker, and rounds count down the dying",
  async (generation) => {
    const [, gm, player] = await seat(["gm", "player1"], { generation });
    await addCast(gm);
    const fight = (...names) =>
      gm.evaluate(async (names) => {
        await TokenDocument.createCombatants(canvas.scene.tokens.filter(({ name }) => names.includes(name)));
        await game.combat.startCombat();
      }, names);
    const step = async (method) => {
      await gm.evaluate((method) => game.combat[method]().then(() => {}), method);
    };
    const [tracker, own] = [gm, player].map((page) => page.locator("#combat"));
    const order = () => own.locator(".e-phase, .combatant .name").allInnerTexts();
    await fight("Brand", "Ilse", "Ghoul");

    await press(tracker, "Surprise", [3]);
    expect(await textOf(lastCard(player))).toContain("Nobody is surprised");
    await press(own, /^Brand: Quick/);
    expect(await own.getByRole("button", { name: /^(Ghoul|Ilse)/ }).count()).toBe(0);
    await press(own, "Odd", [2, 4]);
    expect(await order()).toEqual(["Foes · Quick", "Ghoul", "Company · Quick", "Ilse", "Company · Slow", "Brand"]);
    expect(await player.evaluate(() => game.combat.combatant.name)).toBe("Ghoul");
    await expect(player.evaluate(() => game.errantry.combat.initiative("even"))).rejects.toThrow(/already settled/);
    await press(tracker, "Company first");
    expect(await order()).toEqual(["Company · Quick", "Ilse", "Foes · Quick", "Ghoul", "Company · Slow", "Brand"]);
    expect(await player.evaluate(() => game.combat.combatant.name)).toBe("Ilse");

    await press(card(gm, await roll(gm, "Ghoul", { weapon: "Claws", target: "Ilse" })), "Take 2d6", [4, 4]);
    await press(lastCard(gm), "Save", [2]);
    expect(await gm.evaluate(() => game.combat.turns.map(({ defeated }) => defeated))).toEqual([true, false, false]);
    await step("nextRound");
    expect(await stateOf(gm, "Ilse")).toMatchObject({ countdown: "deathsDoor", turnsLeft: 1, dead: false });
    expect(await button(own, "Even").count()).toBe(1);
    await step("previousRound");
    await step("nextRound");
    expect(await stateOf(gm, "Ilse")).toMatchObject({ dead: false });
    await step("nextRound");
    expect(await stateOf(gm, "Ilse")).toMatchObject({ dead: true });
    await press(undo(lastCard(gm), "Ilse dies"), "Undo");

    await press(tracker, "No sides");
    expect(await own.locator(".errantry-inset").count()).toBe(0);
    await step("delete");
    expect(await stateOf(gm, "Ilse")).toMatchObject({ outOfAction: false, countdown: "deathsDoor" });
    await gm.evaluate(() =>
      game.actors
        .getName("Ilse")
        .update({ "system.hp.value": 2 })
        .then(() => {}),
    );
    expect(await stateOf(gm, "Ilse")).toMatchObject({ countdown: "" });

    await fight("Vesper", "Oren");
    await step("nextRound");
    expect(await gm.evaluate(() => [game.combat.combatants.size, game.combat.flags])).toEqual([2, {}]);
    expect(await tracker.locator(".errantry-inset").count()).toBe(0);
    expect(await notifications(gm)).toEqual([]);
  },
);
