import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/lib/paths.ts";
import { nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { button, lastCard, messagesOfType, openSheet, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";

/** Gives player1 a blank actor, which is called by its type. */
const giveBlank = (gm, type, name) =>
  gm.evaluate(
    async ([type, name]) => void (await Actor.create({ name, type, ownership: game.actors.getName("Maud").ownership })),
    [type, name],
  );

const held = (client, name) =>
  client.evaluate((name) => game.actors.getName(name).items.map((item) => ({ ...item.system, name: item.name })), name);

const namesHeld = (client, name) =>
  client.evaluate((name) => game.actors.getName(name).items.map((item) => item.name), name);

/** A runner's score of 3 need not be stored. */
const scoresOf = (client, name) => client.evaluate((name) => game.actors.getName(name).system.attributes, name);

const formOf = (client) => {
  const form = client.locator(".errantry-form");
  const choose = (name, value) => form.getByRole("combobox", { name, exact: true }).selectOption(value);
  return { form, choose };
};

test("a player makes a runner of a blank sheet, and rolls the pool that the creator showed", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await giveBlank(gm, "runner", "Runner");
  const sheet = await openSheet(player, "Runner");
  const { form, choose } = formOf(player);
  await button(sheet, "Choose").click();
  await form.getByRole("textbox", { name: "Name" }).fill("Wren <b>");
  await choose("Role", "ghost");
  await choose("Ability", "furniture");
  await choose("Also carries", "cosh");
  await choose("Sideline (2)", "brawling");
  expect(await textOf(form)).toContain("Stealth Finesse · Soft shoes +2 12 dice");
  expect(await textOf(form)).toContain("Brawling Might · Cosh +2 7 dice");
  await choose("Best (5)", "might");
  expect(await textOf(form)).toContain("Brawling Might · Cosh +2 9 dice");
  expect(await textOf(form)).toContain("house defaults");
  await button(form, "Join the crew").click();

  expect(await textOf(lastCard(gm))).toContain("Wren <b> Ghost");
  expect((await storedData(gm, "Wren <b>")).role).toBe("Ghost");
  expect(await scoresOf(gm, "Wren <b>")).toEqual({ might: 5, wits: 4, finesse: 3, nerve: 3, charm: 2 });
  expect(await textOf(sheet)).toContain("Brawling Might · Cosh +2 9 dice");
  expect(await button(sheet, "All at random").count()).toBe(0);
  const rolled = await player.evaluate(async () => {
    const actor = game.actors.getName("Wren <b>");
    const card = await game.errantry.roll(actor, { skill: "Brawling", dialog: false });
    return { dice: card.rolls[0].dice[0].number, img: actor.img, token: actor.toObject().prototypeToken };
  });
  expect(rolled).toMatchObject({ dice: 9, img: expect.stringMatching(/ninja-head|balaclava/) });
  expect(rolled.token).toMatchObject({ name: "Wren <b>", texture: { src: rolled.img } });
});

test("every role and background makes a whole character, and the card's Undo leaves a blank", async () => {
  const [, gm] = await seat(["gm"], { generation: 14 });
  const made = await gm.evaluate(async () => {
    const make = async (call, options) => {
      const { system, items, sheet } = await game.errantry[call]({ dialog: false, ...options });
      await sheet.close();
      const types = items.map(({ type }) => type);
      const names = items.map(({ name }) => name);
      const unusable = items.filter(({ system }) => system.skill && !names.includes(system.skill));
      return {
        ...system.toObject(),
        attributes: system.attributes,
        types,
        isDoubled: new Set(names).size < names.length,
        unusable: unusable.map(({ type }) => type),
      };
    };
    const [runners, drifters] = [[], []];
    for (const role of "ghost face hacker safecracker driver muscle forger planner".split(" "))
      runners.push(await make("createRunner", { role }));
    for (const background of "sellsword sorcerer tombRobber poacher oathbreaker barber pitFighter mountebank".split(
      " ",
    ))
      drifters.push(await make("createDrifter", { background, name: background }));
    return { runners, drifters };
  });
  const count = ({ types }, type) => types.filter((each) => each === type).length;
  for (const runner of made.runners) {
    expect(Object.values(runner.attributes).sort()).toEqual([2, 3, 3, 4, 5]);
    expect(["assetsSkill", "assetsAbility", "assetsGear"].map((type) => count(runner, type))).toEqual([4, 1, 4]);
    expect(runner).toMatchObject({ isDoubled: false, motive: expect.stringMatching(/\w/) });
  }
  for (const drifter of made.drifters) {
    expect(Object.values(drifter.stats).sort()).toEqual([3, 4, 4, 5, 6, 6]);
    expect(drifter).toMatchObject({ isDoubled: false, coins: 50, hp: { value: 6 + drifter.stats.mgt } });
    expect(drifter.unusable).not.toContain("falchionWeapon");
  }
  expect(made.drifters.map((each) => count(each, "falchionSorcery"))).toEqual([0, 2, 0, 0, 0, 0, 0, 0]);
  expect(made.drifters.map((each) => count(each, "falchionHexcite"))).toEqual([0, 0, 1, 0, 0, 0, 0, 1]);

  await press(lastCard(gm), "Undo");
  expect(await namesHeld(gm, "mountebank")).toEqual([]);
  expect(await storedData(gm, "mountebank")).toMatchObject({ background: "", coins: 0, hp: { value: 10, max: 10 } });
  await button(await openSheet(gm, "mountebank"), "All at random").click();
  expect(await namesHeld(gm, "mountebank")).toContain("Road bread");
});

test("a drifter's Target Numbers follow the answers, and All at random deals afresh", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(() => void game.errantry.createDrifter());
  const { form, choose } = formOf(gm);
  await choose("Background", "sellsword");
  expect(await textOf(form)).toContain("Long blades TECH + FOC TN 16");
  await choose("Secondary", "ref");
  await choose("Weapon", "crossbow");
  await choose("Sideline", "sorcery");
  expect(await textOf(form)).toMatch(/Long blades TECH \+ FOC TN 14.*Crossbow \S+ TN 10 .*Also knows/);
  const names = new Set();
  for (let deal = 0; deal < 6; deal++) {
    await button(form, "All at random").click();
    names.add(await form.getByRole("textbox", { name: "Name" }).inputValue());
    expect(await form.getByRole("combobox", { name: "Weapon" }).inputValue()).not.toBe("crossbow");
  }
  expect(names.size).toBeGreaterThan(2);
  await button(form, "Take to the road").click();
  expect(await namesHeld(gm, [...names].at(-1))).toContain("Bedroll");
});

test.each([
  [["Grit"], [5]],
  [
    ["Body", "Soul"],
    [5, 4],
  ],
  ["A B C D E F G H".split(" "), [5, 4, 2, 3, 3, 3, 3, 3]],
])("a runner is made with the house attributes %j", async (labels, scores) => {
  const [, gm] = await seat(["gm"]);
  const made = await gm.evaluate(async (labels) => {
    await game.settings.set("errantry", "houseLists", {
      attributes: labels.map((label) => ({ id: `x${label}`, label })),
    });
    const { system, items } = await game.errantry.createRunner({
      role: "driver",
      ability: "Cold blood",
      dialog: false,
    });
    const attributes = items.map((item) => item.system.attribute).filter(Boolean);
    return { scores: labels.map((label) => system.attributes[`x${label}`]), attributes };
  }, labels);
  expect(made.scores).toEqual(scores);
  expect(made.attributes).toHaveLength(5);
  for (const id of made.attributes) expect(labels).toContain(id.slice(1));
});

test("a macro's choices stand, the world's own skills are on offer, and a slip makes no actor", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await gm.evaluate(async () => {
    await Item.create({ name: "Falconry", type: "assetsSkill", system: { attribute: "charm" } });
    const options = { role: "Ghost", specialty: "Falconry", sideline: "Stealth", worst: "Finesse" };
    await game.errantry.createRunner({ name: "Wren", dialog: false, ...options });
  });
  const skills = (await held(gm, "Wren")).filter(({ rating }) => rating).map(({ name, rating }) => [name, rating]);
  expect(Object.fromEntries(skills)).toEqual({ Falconry: 5, Acrobatics: 4, Perception: 3, Stealth: 2 });
  expect((await storedData(gm, "Wren")).attributes.finesse).toBe(2);

  const refusal = (client, call) => client.evaluate(`game.errantry.${call}.then(() => "", String)`);
  const before = await gm.evaluate(() => game.actors.size);
  for (const [call, words] of [
    ["createRunner(null)", "options must"],
    ["createDrifter({ actor: 'Oren' })", "actor must"],
    ["createRunner({ role: 'clown', dialog: false })", "role must"],
    ["createRunner({ best: 'wits', worst: 'wits', dialog: false })", "worst must"],
    ["createDrifter({ bakground: 'poacher' })", "bakground"],
    ["createRunner({ agian: true })", "actor, again, oldKit"],
    ["createDrifter({ oldKit: 'burn' })", "oldKit must"],
    ["createRunner({ actor: game.actors.getName('Vesper') })", "Vesper is not a blank runner"],
    ["createRunner({ actor: game.actors.getName('Wren') })", "Wren is not a blank runner"],
    ["createDrifter({ actor: game.actors.getName('Wren'), again: true })", "Wren is not a drifter"],
    ["createDrifter({ sorcery: 'Fireball', dialog: false })", "sorcery must"],
    ["createErrant({ archetype: 'violent', relic: 'wand', dialog: false })", "no option “relic”"],
  ])
    expect(await refusal(gm, call)).toContain(words);
  expect(await refusal(gm, "createRunner({ agian: true })")).not.toMatch(/\bdeal\b/);
  expect(await refusal(player, "createRunner()")).toContain("Ask the GM to make a blank runner");
  expect(await refusal(player, "createRunner({ actor: game.actors.getName('Wren') })")).toContain(
    "You do not own Wren",
  );
  expect(await gm.evaluate(() => game.actors.size)).toBe(before);
});

test("the Actors directory offers the GM each game, and a player their own blank", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { lists: true });
  const start = (client) => client.locator(".errantry-new-character").click();
  await start(player);
  expect(await notifications(player)).toContainEqual(expect.stringContaining("Ask the GM to make a blank character"));
  await giveBlank(gm, "drifter", "Ash");
  await start(player);
  await button(formOf(player).form, "Take to the road").click();
  expect((await storedData(gm, "Ash")).coins).toBe(50);

  await start(gm);
  await button(formOf(gm).form, "Errant Assets").click();
  await button(formOf(gm).form, "New runner").click();
  await formOf(gm).form.getByRole("textbox", { name: "Name" }).fill("Wren");
  await button(formOf(gm).form, "Join the crew").click();
  expect(await namesHeld(gm, "Wren")).toContain("Earpiece");
});

test("Undo gives a runner back the scores that nobody had stored", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(async () => void (await game.errantry.createRunner({ name: "Wren", dialog: false })));
  await press(lastCard(gm), "Undo");
  expect(await scoresOf(gm, "Wren")).toEqual({ might: 3, finesse: 3, wits: 3, nerve: 3, charm: 3 });
});

test("chance picks the calling that a macro's other choices need", async () => {
  const [, gm] = await seat(["gm"]);
  // On all ones, chance alone would pick a Violent, a Ghost, a sellsword and the first sorcery.
  for (const [call, options, dice, item] of [
    ["createRunner", { extra: "Soft shoes" }, 7, "Soft shoes"],
    ["createDrifter", { secondSorcery: "Ask the door" }, 7, "Ask the door"],
    ["createErrant", { proficiency: "stealth" }, 26, "Stealth"],
  ]) {
    await nextDice(gm, Array(dice).fill(1));
    await gm.evaluate(
      `game.errantry.${call}(${JSON.stringify({ ...options, name: call, dialog: false })}).then(() => 0)`,
    );
    expect((await namesHeld(gm, call)).filter((name) => name === item)).toHaveLength(1);
  }
});

test("a score that is claimed leaves the role's strength good and its weakness poor", async () => {
  const [, gm] = await seat(["gm"]);
  const [ghost, muscle] = await gm.evaluate(async () => {
    const make = async (options) => (await game.errantry.createRunner({ ...options, dialog: false })).system.attributes;
    return [await make({ role: "ghost", best: "wits" }), await make({ role: "muscle", best: "finesse" })];
  });
  expect(ghost).toEqual({ wits: 5, finesse: 4, might: 3, nerve: 3, charm: 2 });
  expect(muscle).toEqual({ finesse: 5, nerve: 4, might: 3, charm: 3, wits: 2 });
});

test("chance never deals what the GM keeps from the players", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(async () => {
    for (let copies = 0; copies < 2; copies++) await Item.create({ name: "A cursed stone", type: "falchionHexcite" });
    await Item.create({ name: "A plain stone", type: "falchionHexcite", ownership: { default: 2 } });
  });
  await nextDice(gm, Array(7).fill(1));
  await gm.evaluate(
    async () => void (await game.errantry.createDrifter({ name: "Ash", background: "mountebank", dialog: false })),
  );
  expect((await namesHeld(gm, "Ash")).filter((name) => name.endsWith("stone"))).toEqual(["A plain stone"]);
});

test.each([
  ["errant", "createErrant"],
  ["runner", "createRunner"],
])("the tokens of a blank %s take the name and the portrait, unless they have their own", async (type, call) => {
  const [, gm] = await seat(["gm"]);
  const { img, tokens } = await gm.evaluate(
    async ([type, call]) => {
      const actor = await Actor.create({ name: "Blank", type });
      const source = (await actor.getTokenDocument()).toObject();
      const own = { ...source, name: "Double", texture: { src: "double.png" } };
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", [source, own]);
      await game.errantry[call]({ actor, name: "Wren", dialog: false });
      return { img: actor.img, tokens: tokens.map(({ name, texture }) => `${name} ${texture.src}`).sort() };
    },
    [type, call],
  );
  expect(tokens).toEqual(["Double double.png", `Wren ${img}`]);
});

test("a second call says that the creator is open", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(() => void game.errantry.createRunner());
  expect(await gm.evaluate(() => game.errantry.createRunner({ dialog: false }))).toBeNull();
  expect(await notifications(gm)).toEqual([expect.stringContaining("already at work")]);
});

test("an Errant in an unlocked compendium is made there, and not in the world's actor of the same id", async () => {
  const packs = [{ _id: "cast000000000000", name: "cast", label: "Cast", type: "Actor", documents: [] }];
  const [, gm] = await seat(["gm"], {
    sample: { ...readJson(join(ROOT, "tests", "worlds", "format-2.json")).world, packs },
  });
  const made = await gm.evaluate(async () => {
    const pack = "world.cast";
    const twin = await Actor.create({ name: "Twin", type: "errant" });
    const actor = await Actor.create({ _id: twin.id, name: "Blank", type: "errant" }, { pack, keepId: true });
    await game.errantry.createErrant({ actor, archetype: "violent", dialog: false });
    return {
      archetype: actor.system.archetype,
      items: actor.items.map(({ name }) => name),
      twin: twin.toObject().flags,
    };
  });
  expect(made).toMatchObject({ archetype: "violent", items: expect.arrayContaining(["Torch"]) });
  expect(made.twin.errantry?.record).toBeUndefined();
});

test("a drifter who has only had a background typed still gets the coins", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Ash", type: "drifter", system: { background: "Sailor" } });
    for (let times = 0; times < 2; times++) await game.errantry.createDrifter({ actor, again: true, dialog: false });
  });
  expect((await storedData(gm, "Ash")).coins).toBe(50);
});

const allOf = (score) => ({ phys: score, skill: score, mind: score, pres: score });

/** Makes a Violent, whose attribute dice would all show this face. */
async function makeErrant(client, name, face, more = {}) {
  await nextDice(client, Array(16).fill(face));
  await client.evaluate(
    async ([name, more]) => {
      const actor = game.actors.getName(name);
      await game.errantry.createErrant({ actor, archetype: "violent", dialog: false, ...more });
    },
    [name, more],
  );
}

test("two users who open one blank Errant at once share the first dice, which a rerun keeps", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await giveBlank(gm, "errant", "Hob");
  await nextDice(gm, Array(16).fill(2));
  await nextDice(player, Array(16).fill(4));
  player.setDelay(150);
  const open = (client) =>
    client.evaluate(() => void game.errantry.createErrant({ actor: game.actors.getName("Hob") }));
  await Promise.all([gm, player].map(open));
  await table.settle();
  expect(await messagesOfType(gm, "errantScores")).toHaveLength(1);
  await button(formOf(player).form, "Pack the kit and set out").click();
  expect((await storedData(gm, "Hob")).attributes).toEqual(allOf(8));
  await makeErrant(player, "Hob", 3, { again: true });
  expect((await storedData(gm, "Hob")).attributes).toEqual(allOf(8));
});

test("a copy of a blank Errant rolls its own dice, and a copy of a made one keeps them", async () => {
  const [, gm] = await seat(["gm"]);
  const copy = (from, name) =>
    gm.evaluate(
      async ([from, name]) => void (await Actor.create({ ...game.actors.getName(from).toObject(), name })),
      [from, name],
    );
  await giveBlank(gm, "errant", "Hob");
  await makeErrant(gm, "Hob", 2);
  await press(lastCard(gm), "Undo");
  await copy("Hob", "Nob");
  await makeErrant(gm, "Nob", 3);
  await copy("Nob", "Rob");
  await makeErrant(gm, "Rob", 4, { again: true });
  for (const name of ["Nob", "Rob"]) expect((await storedData(gm, name)).attributes).toEqual(allOf(12));
});
