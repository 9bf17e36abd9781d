import { expect, test } from "vitest";
import {
  adjust,
  button,
  card,
  lastCard,
  messagesOfType,
  openSheet,
  roll,
  setSetting,
  textOf,
} from "../support/play.ts";
import { GENERATIONS, nextDice, notifications, openTable } from "../support/table.ts";

const gear = (name, system) => ({ name, type: "errantGear", system: { place: "hand", ...system } });
const SWORD = gear("Sword", { kind: "weapon" });
const BOW = gear("Bow", { kind: "weapon", missile: true, size: "heavy" });
const ARROWS = gear("Arrows", { kind: "ammunition", depletion: { value: 2, max: 2 } });
const SHIELD = gear("Shield", { kind: "armour", blocks: { value: 4, max: 4 } });
const feat = (kind) => ({ name: kind, type: "errantFeat", system: { kind } });

const errant = (name, owner, system, items) => ({
  name,
  type: "errant",
  ownership: { default: 0, [owner.padEnd(16, "0")]: 3 },
  system: { attributes: { phys: 12, skill: 12, mind: 10, pres: 12 }, hp: { value: 12 }, ...system },
  items,
});

const CAST = [
  errant("Brand", "player1", { archetype: "violent", ancestry: "tough", xp: 6000 }, [
    ...[SWORD, BOW, ARROWS, SHIELD],
    ...["strategise", "protect", "intimidate", "avenge", "cleave"].map(feat),
    { name: "Headbutt", type: "errantFeat", system: { rollsDie: true } },
  ]),
  errant("Ilse", "player2", { archetype: "zealot", hp: { value: 4 } }, [
    SWORD,
    ...["blade", "talisman"].map((kind) => ({ name: kind, type: "errantRelic", system: { kind } })),
  ]),
  errant("Wick", "player2", { archetype: "deviant" }, [SWORD]),
  {
    name: "Ghoul",
    type: "npc",
    system: { threat: 2, hp: { value: 14, max: 14 }, morale: 8 },
    items: [
      { name: "Claws", type: "npcAttack", system: { formula: "2D6", rider: "paralysis" } },
      { name: "Wail", type: "errantAbility", system: { description: "<p>All who hear it take 2d4.</p>" } },
    ],
  },
];

/** The cast, each with a token. The Ghoul's is unlinked. */
async function stage(users, generation = 14) {
  const table = await openTable({ generation });
  const pages = await Promise.all(["gm", ...users].map((user) => table.join(user)));
  await pages[0].evaluate(async (cast) => {
    for (const data of cast) {
      const token = await (await Actor.create(data)).getTokenDocument();
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }, CAST);
  // The sample's own Violent would also be offered as an ally.
  await pages[0].evaluate(async () => void (await game.actors.getName("Maud").update({ "system.resource.spent": 9 })));
  await table.settle();
  const press = async (within, name, faces = []) => {
    await nextDice(within.page(), faces);
    await button(within, name).first().click();
    await table.settle();
  };
  return { table, pages, press };
}

const target = (page, ...names) =>
  page.evaluate((names) => {
    for (const token of canvas.tokens.placeables) token.setTarget(names.includes(token.name), { releaseOthers: false });
  }, names);

const stateOf = (page, name) =>
  page.evaluate((name) => {
    const { system, items } = canvas.tokens.placeables.find((token) => token.name === name).actor;
    const wounds = items.filter(({ type }) => type === "errantWound").map(({ name }) => name);
    const gear = Object.fromEntries(items.map((item) => [item.name, item.toObject().system]));
    return { hp: system.hp.value, spent: system.resource?.spent, ...system.harm, wounds, ...gear };
  }, name);

const undo = (within, text) => within.locator(".e-note", { hasText: text });
const form = (page) => page.locator(".errantry-form");

test("an attack lands on an NPC by itself, and follows a Smite, a gambit, an undo and the GM's word", async () => {
  const { table, pages, press } = await stage(["player1"]);
  const [gm, player] = pages;
  await target(player, "Ghoul");
  const id = await roll(player, "Brand", { weapon: " sword " }, [5]);
  await table.settle();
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
  expect(await textOf(attack)).toMatch(/9 damage.*Trip: 4 damage given up, for a save at DV 6\. Undo Ghoul saves\./);
  expect((await stateOf(gm, "Ghoul")).hp).toBe(5);

  await press(undo(attack, "Smite"), "Undo");
  expect([(await stateOf(gm, "Ghoul")).hp, (await stateOf(gm, "Brand")).spent]).toEqual([13, 1]);

  const ruling = (await adjust(gm, id)).getByLabel("Damage");
  await ruling.fill("20");
  await ruling.press("Enter");
  await table.settle();
  expect(await textOf(attack)).toContain("Ghoul takes 20 damage and dies.");
  expect(await button(undo(attack, "Ghoul takes"), "Undo").count()).toBe(0);
  await press(undo(card(gm, id), "Ghoul takes"), "Undo");
  expect((await stateOf(gm, "Ghoul")).hp).toBe(14);

  await press(attack, "Intimidate", [3, 3, 3]);
  expect(await textOf(lastCard(player))).toMatch(/Morale Ghoul Breaks.* 6 \+3$/);
  expect((await stateOf(gm, "Ghoul")).hp).toBe(14);
});

test("a GM in two tabs applies a hit once, Feats add to it, and a later blow still counts in full", async () => {
  const { table, pages, press } = await stage(["gm", "player1"]);
  const [gm, , player] = pages;
  const ghoul = async () => (await stateOf(gm, "Ghoul")).hp;
  await target(player, "Ghoul");
  const id = await roll(player, "Brand", { weapon: "Sword" }, [5]);
  await table.settle();
  const attack = card(player, id);
  expect(await ghoul()).toBe(9);
  await press(attack, "Cleave");
  await press(await adjust(player, id), "Headbutt", [4]);
  expect(await textOf(attack)).toMatch(/9 damage.*Cleave: a combat die is spent.*Headbutt: the combat die shows 4/);
  expect([await ghoul(), await notifications(player)]).toEqual([5, []]);
  await press(attack, "Smite", [1]);
  expect(await notifications(player)).toEqual(["Brand has used 3 Feats this turn, and their Renown allows 2."]);

  await roll(player, "Brand", { weapon: "Sword" }, [7]);
  await table.settle();
  await press(undo(attack, "Smite: "), "Undo");
  expect(await ghoul()).toBe(0);
  await press(undo(attack, "Headbutt"), "Undo");
  expect(await ghoul()).toBe(2);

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
  await table.settle();
  expect(await stateOf(gm, "Brand")).toMatchObject({ hp: 4, Shield: { quality: 2 }, Helm: { quality: 2 } });
});

test("dice wear weapons and ammunition, and with the setting off two GMs apply a hit once", async () => {
  const { table, pages, press } = await stage(["gm2", "player1"]);
  const [gm, gm2, player] = pages;
  await setSetting(gm, "automateNpcs", false);
  await target(player, "Ghoul");
  const shot = await roll(player, "Brand", { weapon: "Bow", longRange: true, mountedTarget: true }, [6]);
  await table.settle();
  expect(await textOf(card(player, shot))).toMatch(/7 damage.*d6\+1 · Long range −1.*Arrows depletes by 1/);
  expect(await stateOf(gm, "Ghoul")).toMatchObject({ hp: 14 });
  expect(await button(card(player, shot), "Apply").count()).toBe(0);
  const applies = await Promise.all([gm, gm2].map((page) => button(card(page, shot), "Apply").elementHandle()));
  await Promise.all(applies.map((apply) => apply.evaluate((each) => each.click())));
  await table.settle();
  expect(await stateOf(gm, "Ghoul")).toMatchObject({ hp: 7 });

  // A die that is impaired to a flat 1 is both a 1 and a maximum.
  const feeble = await roll(player, "Brand", { weapon: "Bow", steps: -9 }, [1]);
  await table.settle();
  expect(await textOf(card(player, feeble))).toMatch(/2 damage.*the target gets an action.*Bow loses 1 Quality/);
  expect(await stateOf(gm, "Brand")).toMatchObject({ Bow: { quality: 1 }, Arrows: { depletion: { value: 0 } } });
  await press(undo(card(player, feeble), "Bow loses"), "Undo");
  expect(await stateOf(gm, "Brand")).toMatchObject({ Bow: { quality: 2 }, Arrows: { depletion: { value: 1 } } });

  // Once a character has forgotten a card, it is not offered again.
  await gm.evaluate(async () => {
    const later = (_, index) => ({ card: `later${index}`, key: "", reverse: [], time: Date.now() });
    const { actor } = canvas.tokens.placeables.find(({ name }) => name === "Ghoul");
    await actor.setFlag("errantry", "changes", Array.from({ length: 50 }, later));
    await ui.chat.updateMessage(game.messages.find(({ type }) => type === "errantAttack"));
  });
  expect(await textOf(card(gm, shot))).not.toMatch(/Apply|Ghoul takes/);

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
  const sneak = await roll(
    gm,
    "Wick",
    { weapon: "Sword", sneak: true, modifiers: [{ label: "Keen", value: 2 }], visibility: "gm" },
    [3, 4],
  );
  expect(await textOf(card(gm, sneak))).toMatch(/9 damage.*2d6\+2 · Keen \+2/);
  await table.settle();
  expect(await textOf(card(player, sneak))).not.toMatch(/Sword|damage/);
});

test.each(GENERATIONS)(
  "v%i: a defender Blocks with one click, drops, is wounded, and can take it all back",
  async (generation) => {
    const { table, pages, press } = await stage(["player1"], generation);
    const [gm, player] = pages;
    const first = await roll(gm, "Ghoul", { weapon: "Claws", target: "Brand" });
    const second = await roll(gm, "Ghoul", { weapon: "Claws", target: "Brand", steps: 1 });
    await table.leave(gm);
    await table.settle();
    expect(await textOf(card(player, first))).toMatch(
      /2d6 incoming.*Block with Shield \(4 left\) 1 Block: 2d4 2 Blocks: 2 and −2 Quality /,
    );

    await press(card(player, first), "1 Block: 2d4", [4, 3]);
    expect(await textOf(lastCard(player))).toMatch(
      /7 damage.*spends 1 Block.*Shield loses 1 Quality.*stops the paralysis/,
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
    await table.settle();
    expect(await stateOf(player, "Brand")).toMatchObject({ hp: 1, wounds: [], countdown: "" });
    await defence.getByLabel("Tough: stop at 1 HP").click();
    await table.settle();
    expect(await stateOf(player, "Brand")).toMatchObject(legLost);

    await press(await openSheet(player, "Brand"), "Treat");
    expect(await stateOf(player, "Brand")).toMatchObject({ ...legLost, countdown: "" });

    await press(defence, "Grit", [2]);
    expect(await stateOf(player, "Brand")).toMatchObject({ hp: 0, wounds: ["Arm maimed"], countdown: "", spent: 1 });
    expect(await textOf(defence)).toContain("A Physique save at DV 8");
    await press(defence, "Save", [8]);
    expect(await stateOf(player, "Brand")).toMatchObject({ outOfAction: true });

    await press(undo(defence, "Brand takes"), "Undo");
    expect(await stateOf(player, "Brand")).toMatchObject({ hp: 5, wounds: [], outOfAction: false });
  },
);

test("Relics, an ally's Protect, a special that a save halves, Dash and a reaction", async () => {
  const { table, pages, press } = await stage(["player1", "player2"]);
  const [gm, violent, zealot] = pages;
  const bite = await roll(gm, "Ghoul", { weapon: "Claws", target: "Ilse" });
  await table.settle();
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

  await target(zealot, "Ghoul");
  const cut = await roll(zealot, "Ilse", { weapon: "Sword" }, [3]);
  await press(card(zealot, cut), "blade");
  await form(zealot).getByLabel("Favour").fill("2");
  await press(form(zealot), "Spend Favour");
  expect(await textOf(card(gm, cut))).toContain("its Status for 2 turns");
  expect(await stateOf(gm, "Ilse")).toMatchObject({ spent: 3 });

  const sheet = await openSheet(gm, "Ghoul");
  await press(sheet, "Deal damage with Wail");
  await form(gm).getByLabel("A save halves it").selectOption("mind");
  await press(form(gm), "Roll damage", [4, 3]);
  await target(gm, "Brand");
  await press(lastCard(gm), "Aim at targeted tokens");
  await press(lastCard(violent), "Roll for Brand", [5]);
  await press(card(violent, (await messagesOfType(gm, "errantAttack")).at(-1)), "Take it");
  expect(await stateOf(gm, "Brand")).toMatchObject({ hp: 9, Shield: { quality: 2 } });

  await press(sheet, "Reaction");
  await press(form(gm), "Roll", [1, 3]);
  const plea = await roll(violent, "Brand", { attribute: "pres", dv: 2, use: "reaction" }, [6]);
  expect(await textOf(card(violent, plea))).toMatch(/Ghoul: Unfriendly 4 = 6/);
  await nextDice(gm, [6, 6]);
  await gm.evaluate(() => {
    Hooks.once("preCreateChatMessage", (message) => message.updateSource({ whisper: [game.user.id] }));
    return game.errantry.combat.reaction().then(() => {});
  });
  await table.settle();
  const again = await roll(violent, "Brand", { attribute: "pres", use: "reaction" }, [6]);
  expect(await textOf(card(violent, again))).not.toContain("Friendly");

  await nextDice(violent, [1, 2]);
  const move = await violent.evaluate(async () => (await game.errantry.combat.move(game.actors.getName("Brand"))).id);
  await press(card(violent, move), "Dash", [5]);
  expect(await textOf(card(gm, move))).toMatch(/80 feet or shift 20/);
});

test.each(GENERATIONS)(
  "v%i: sides and phases order the tracker, and rounds count down the dying",
  async (generation) => {
    const { table, pages, press } = await stage(["player1"], generation);
    const [gm, player] = pages;
    const fight = (...names) =>
      gm.evaluate(async (names) => {
        await TokenDocument.createCombatants(canvas.scene.tokens.filter(({ name }) => names.includes(name)));
        await game.combat.startCombat();
      }, names);
    const step = async (method) => {
      await gm.evaluate((method) => game.combat[method]().then(() => {}), method);
      await table.settle();
    };
    const [tracker, own] = pages.map((page) => page.locator("#combat"));
    const order = () => own.locator(".e-phase, .combatant .name").allInnerTexts();
    await fight("Brand", "Ilse", "Ghoul");
    await table.settle();

    await press(tracker, "Surprise", [2]);
    expect(await textOf(lastCard(player))).toContain("The Company is surprised");
    await press(own, /^Brand: Quick/);
    expect(await own.locator(":focus").innerText()).toBe("Slow");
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
