// Numbers keep their bounds and their meaning.
import { expect, test } from "vitest";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { card, openSheet, roll, textOf } from "../../support/play.ts";
import { storedData, updateActor } from "../../support/sheets.ts";

const box = (sheet, path) => sheet.locator(`input[name="system.${path}"]`).first();

async function type(input, text) {
  await input.fill(text);
  await input.press("Enter");
  await input.blur();
}

const undo = (sheet, line) => press(sheet.locator(".e-moves li", { hasText: line }), "Undo");

const create = (page, type, system = {}, items = []) =>
  page.evaluate(async (data) => void (await Actor.create({ name: "Hob", ownership: { default: 3 }, ...data })), {
    type,
    system,
    items,
  });

const PHYS_12 = { attributes: { phys: 12 }, hp: { value: 12 } };

/** What is shown, and then what is stored. */
const hp = (page) =>
  page.evaluate(() => {
    const { system, _source } = game.actors.getName("Hob");
    return `${system.hp.value} / ${system.hp.max}, ${_source.system.hp.value}`;
  });

const bless = (page, key = "system.attributes.phys") =>
  page.evaluate(async (key) => {
    const changes = [{ key, mode: 2, value: "4" }];
    await game.actors.getName("Hob").createEmbeddedDocuments("ActiveEffect", [{ name: "Might", changes }]);
  }, key);

const endEffect = (page) =>
  page.evaluate(async () => void (await game.actors.getName("Hob").effects.getName("Might").delete()));

/** A rock falls on Hob. An Errant rolls the damage as they take it. */
async function hurt(gm, damage, damageType = "physical") {
  const isErrant = await gm.evaluate(async (damageType) => {
    const hob = game.actors.getName("Hob");
    if (!game.actors.getName("Cliff")) {
      const items = [{ name: "Rock", type: "npcAttack", system: { formula: "1d12", damageType } }];
      await Actor.create({ name: "Cliff", type: "npc", items });
      await canvas.scene.createEmbeddedDocuments("Token", [
        (await hob.getTokenDocument({ actorLink: true })).toObject(),
      ]);
    }
    return hob.type === "errant";
  }, damageType);
  const id = await roll(gm, "Cliff", { weapon: "Rock", target: "Hob" }, isErrant ? [] : [damage]);
  if (isErrant) await press(card(gm, id), /^Take/, [damage]);
  else await press(card(gm, id), "Apply");
}

const undoCard = (page, line) => press(page.locator("#chat .e-note", { hasText: line }), "Undo");

const itemData = (page, name) =>
  page.evaluate((name) => game.actors.getName("Hob").items.getName(name).toObject().system, name);

test("+500 over 6,000 XP and +5 over 50 guilders add, once, with an undo and no card", async () => {
  const [table, player] = await seat(["player1"]);
  await updateActor(player, "Maud", { system: { xp: 6000, coins: { guilders: 50 } } });
  const cards = table.world().messages.length;
  const sheet = await openSheet(player, "Maud");
  await type(box(sheet, "xp"), "+500");
  await type(box(sheet, "coins.guilders"), "+5");
  expect(await storedData(player, "Maud")).toMatchObject({ xp: 6500, coins: { guilders: 55 } });
  expect(await box(sheet, "xp").inputValue()).toBe("6500");

  await type(box(sheet, "xp"), "＋１，０００");
  await undo(sheet, "+500");
  expect(await box(sheet, "xp").inputValue()).toBe("7000");
  await type(box(sheet, "xp"), "=5");
  await type(box(sheet, "coins.guilders"), "1,200");
  expect(await storedData(player, "Maud")).toMatchObject({ xp: 5, coins: { guilders: 1200 } });
  expect(table.world().messages.length).toBe(cards);
});

test("every number on every sheet takes a step, unless it can be negative", async () => {
  const [, gm] = await seat(["gm"], { generation: 14 });
  const system = {
    hp: { value: 3 },
    archetype: "violent",
    resource: { spent: 1 },
    blocks: { max: 2 },
    charges: { value: 1, max: 3 },
  };
  const ids = await gm.evaluate(async (system) => {
    const ids = [];
    for (const kind of [Actor, Item]) {
      for (const type of kind.TYPES.filter((type) => type !== "base")) {
        const { sheet } = await kind.create({ name: type, type, system });
        ids.push((await sheet.render({ force: true })).id);
      }
    }
    return ids;
  }, system);
  const modifiers = [];
  let amounts = 0;
  for (const id of ids) {
    const sheet = gm.locator(`[id="${id}"]`);
    for (const input of await sheet.locator("input.e-figure").all()) {
      const [name, before] = [await input.getAttribute("name"), Number(await input.inputValue())];
      await gm.act(() => {
        const [element] = input.elements();
        gm.hands.fill(element, "+1");
        gm.hands.focus(null);
      });
      const isAmount = (await input.getAttribute("data-amount")) !== null;
      expect(await input.inputValue(), `${id} ${name}`).toBe(String(isAmount ? before + 1 : 1));
      if (isAmount) amounts++;
      else modifiers.push(name.replace(/^system\.(stats)?.*/, (all, stats) => stats ?? all));
    }
  }
  expect(amounts).toBeGreaterThan(40);
  expect(new Set(modifiers)).toEqual(
    new Set([
      "stats",
      "system.bonus",
      "system.moraleBonus",
      "system.dice",
      "system.full.dice",
      "system.resource.bonus",
    ]),
  );
  expect(await notifications(gm)).toEqual([]);
});

test("two users' steps both land, and a redraw while typing neither loses nor doubles one", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await create(gm, "errant", { ...PHYS_12, xp: 100 });
  const [mine, theirs] = [await openSheet(player, "Hob"), await openSheet(gm, "Hob")];
  player.setDelay(300);
  await Promise.all([type(box(mine, "hp.value"), "-3"), type(box(theirs, "hp.value"), "−4")]);
  expect(await hp(gm)).toBe("5 / 12, 5");

  await box(mine, "xp").fill("+ 5");
  await type(box(theirs, "xp"), "+20");
  await updateActor(gm, "Hob", { "system.exhaustion": 2 });
  expect(await box(mine, "xp").inputValue()).toBe("+ 5");
  await table.race(async () => {
    await box(mine, "xp").press("Enter");
    await box(mine, "xp").press("Enter");
    await box(mine, "xp").blur();
  });
  expect(await storedData(gm, "Hob")).toMatchObject({ xp: 125, exhaustion: 2, hp: { value: 5 } });
  expect(await box(mine, "xp").inputValue()).toBe("125");

  await table.race(async () => {
    await type(box(mine, "xp"), "+1");
    await type(box(mine, "xp"), "+1");
  });
  expect((await storedData(gm, "Hob")).xp).toBe(127);
});

test("taking more coins than there are is refused and kept, and can be tried again", async () => {
  const [, player] = await seat(["player1"]);
  await updateActor(player, "Maud", { "system.coins.guilders": 5 });
  const sheet = await openSheet(player, "Maud");
  const guilders = box(sheet, "coins.guilders");
  await type(guilders, "-8");
  await type(box(sheet, "xp"), "1.000");
  expect(await notifications(player)).toEqual([
    "Guilders: you cannot take 8 from 5.",
    expect.stringMatching(/a step such as \+5.*“1\.000”/),
  ]);
  await updateActor(player, "Maud", { "system.coins.guilders": 10 });
  expect([await guilders.inputValue(), await guilders.getAttribute("aria-invalid")]).toEqual(["-8", "true"]);
  await guilders.press("Enter");
  expect([await guilders.inputValue(), await guilders.getAttribute("aria-invalid")]).toEqual(["2", null]);
});

test("HP stops at its ends, and a rise ends the countdown until it is undone", async () => {
  const [, gm] = await seat(["gm"]);
  await create(gm, "errant", { attributes: { phys: 15 }, hp: { value: 9 } });
  const sheet = await openSheet(gm, "Hob");
  for (const [text, left] of [
    ["40", 15],
    ["40", 15],
    ["+2", 15],
    ["-99", 0],
  ]) {
    await type(box(sheet, "hp.value"), text);
    expect([await hp(gm), await box(sheet, "hp.value").inputValue()]).toEqual([`${left} / 15, ${left}`, `${left}`]);
  }
  const harm = { outOfAction: true, countdown: "deathsDoor" };
  await updateActor(gm, "Hob", { system: { harm } });
  await type(box(sheet, "hp.value"), "+3");
  expect((await storedData(gm, "Hob")).harm).toMatchObject({ outOfAction: false, countdown: "" });
  await undo(sheet, "+3");
  expect(await storedData(gm, "Hob")).toMatchObject({ hp: { value: 0 }, harm });
});

test("an item's step is recorded from its row and from its own sheet, and its uses follow their maximum", async () => {
  const [, gm] = await seat(["gm"]);
  const system = { quantity: 3, depletion: { value: 4, max: 4 } };
  await create(gm, "npc", {}, [{ name: "Chalk", type: "errantGear", system }]);
  const sheet = await openSheet(gm, "Hob");
  await press(sheet, "Gear");
  await type(box(sheet, "quantity"), "+4");
  await type(box(sheet, "hp.value"), "-1");
  const own = await openSheet(gm, "Hob", "Chalk");
  await type(box(own, "depletion.max"), "-3");
  expect(await itemData(gm, "Chalk")).toMatchObject({ quantity: 7, depletion: { value: 1, max: 1 } });
  expect(await textOf(own.locator(".e-moves"))).not.toContain("Hit points");
  await undo(own, "−3");
  await undo(sheet, "Quantity of Chalk +4");
  expect(await itemData(gm, "Chalk")).toMatchObject(system);

  const loose = await gm.evaluate(async (system) => {
    const item = await Item.create({ name: "Loose", type: "errantGear", system });
    await item.update({ "system.depletion.max": 2 });
    return item.id;
  }, system);
  expect(await gm.evaluate((id) => game.items.get(id).toObject().system.depletion.value, loose)).toBe(2);
});

test("steppers and tokens make recorded steps, and typed heat spills over", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await create(gm, "errant", { ...PHYS_12, archetype: "deviant" });
  const sheets = [await openSheet(gm, "Hob"), await openSheet(player, "Hob")];
  for (const sheet of sheets) await press(sheet, "Abilities");
  player.setDelay(200);
  await Promise.all(sheets.map((sheet) => press(sheet, "Jettons: one fewer")));
  const onToken = (page) =>
    page.evaluate(async () => void (await game.actors.getName("Hob").modifyTokenAttribute("hp", -2, true, true)));
  await Promise.all([gm, player].map(onToken));
  expect(await storedData(gm, "Hob")).toMatchObject({ resource: { spent: 2 }, hp: { value: 8 } });
  await undo(sheets[0], "Hit points −2, by Player");
  expect(await hp(gm)).toBe("10 / 12, 10");

  await gm.evaluate(async () => {
    await game.actors.getName("Hob").delete();
    const items = [{ name: "Panic", type: "assetsTracker" }];
    await Actor.create({ name: "Hob", type: "location", system: { heat: 4, cap: 6, spillover: "Panic" }, items });
  });
  await type(box(await openSheet(gm, "Hob"), "heat"), "+5");
  expect([(await storedData(gm, "Hob")).heat, (await itemData(gm, "Panic")).value]).toEqual([6, 3]);
  await updateActor(gm, "Hob", { "system.cap": 2 });
  expect((await storedData(gm, "Hob")).heat).toBe(2);
  await updateActor(gm, "Hob", { system: { cap: 3, heat: 40 } });
  expect((await storedData(gm, "Hob")).heat).toBe(3);
});

test.each([13, 14])("on v%i, HP follows its maximum down when an effect ends, and stays down", async (generation) => {
  const [, gm] = await seat(["gm"], { generation });
  await create(gm, "errant", PHYS_12);
  await bless(gm);
  const sheet = await openSheet(gm, "Hob");
  await type(box(sheet, "hp.value"), "+9");
  expect(await hp(gm)).toBe("16 / 16, 16");
  await endEffect(gm);
  expect([await hp(gm), await box(sheet, "hp.value").inputValue()]).toEqual(["12 / 12, 12", "12"]);
  await hurt(gm, 3);
  expect(await hp(gm)).toBe("9 / 12, 9");
  await undoCard(gm, "takes 3");
  await undo(sheet, "+9");
  await bless(gm);
  expect(await hp(gm)).toBe("12 / 16, 12");
});

test("Physique 12, an effect of +4, rest, end the effect", async () => {
  const [, gm] = await seat(["gm"]);
  await create(gm, "errant", { ...PHYS_12, coins: { guilders: 50 } });
  await bless(gm);
  await gm.evaluate(async () => {
    await game.settings.set("errantry", "company", { members: { [game.actors.getName("Hob").id]: true } });
    await game.errantry.company.downtime({ dialog: false });
  });
  expect(await hp(gm)).toBe("16 / 16, 16");
  await endEffect(gm);
  expect(await hp(gm)).toBe("12 / 12, 12");
});

test("undoing a hit from before the maximum fell plays the fall in its place", async () => {
  const [, gm] = await seat(["gm"]);
  await create(gm, "npc", { hp: { value: 12, max: 12 } });
  await bless(gm, "system.hp.max");
  await updateActor(gm, "Hob", { "system.hp.value": 16 });
  await hurt(gm, 6);
  await endEffect(gm);
  await hurt(gm, 3);
  await undoCard(gm, "takes 6");
  expect(await hp(gm)).toBe("9 / 12, 9");
});

test("a value stored above its maximum is shown at it, and damage comes off what is shown", async () => {
  const [, gm] = await seat(["gm"]);
  await create(gm, "errant", { ...PHYS_12, hp: { value: 16 } });
  expect(await hp(gm)).toBe("12 / 12, 16");
  await hurt(gm, 12);
  expect(await hp(gm)).toBe("0 / 12, 0");
  await undoCard(gm, "takes 12");
  expect(await hp(gm)).toBe("12 / 12, 12");
});

test.each([
  ["errant", PHYS_12, "attributes.phys"],
  ["drifter", { hp: { value: 12, max: 12 } }, "hp.max"],
  ["creature", { hp: { value: 12, max: 12 } }, "hp.max"],
])("%s: a step down in a maximum takes HP with it, and one undo restores both", async (kind, system, path) => {
  const [, gm] = await seat(["gm"]);
  await create(gm, kind, system);
  const sheet = await openSheet(gm, "Hob");
  await type(box(sheet, path), "-4");
  await type(box(sheet, "hp.value"), "-3");
  expect(await hp(gm)).toBe("5 / 8, 5");
  await undo(sheet, "−4");
  expect(await hp(gm)).toBe("9 / 12, 9");
  await type(box(sheet, path), "7");
  expect(await hp(gm)).toBe("7 / 7, 7");
});

test("a wound that halves the maximum takes HP with it", async () => {
  const [, gm] = await seat(["gm"]);
  await create(gm, "errant", PHYS_12);
  await gm.evaluate(async () => {
    const wound = { name: "Wound", type: "errantWound", system: { damageType: "toxic", row: 2 } };
    await game.actors.getName("Hob").createEmbeddedDocuments("Item", [wound]);
  });
  expect(await hp(gm)).toBe("6 / 6, 6");
});

test("undoing the hit whose wound halved the maximum restores all the HP, with a second tab open", async () => {
  const [, gm] = await seat(["gm", "gm"]);
  await create(gm, "errant", { ...PHYS_12, hp: { value: 9 } });
  await hurt(gm, 11, "toxic");
  expect(await hp(gm)).toBe("0 / 6, 0");
  await undoCard(gm, "takes 11");
  expect(await hp(gm)).toBe("9 / 12, 9");
});

test("a step on an unlinked token is its own, and can be undone", async () => {
  const [, gm] = await seat(["gm"]);
  await create(gm, "npc", { hp: { value: 12, max: 12 } });
  const id = await gm.evaluate(async () => {
    const data = (await game.actors.getName("Hob").getTokenDocument()).toObject();
    const [{ actor }] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
    return (await actor.sheet.render({ force: true })).id;
  });
  const sheet = gm.locator(`[id="${id}"]`);
  await type(box(sheet, "hp.max"), "-5");
  expect([await box(sheet, "hp.value").inputValue(), await hp(gm)]).toEqual(["7", "12 / 12, 12"]);
  await undo(sheet, "−5");
  expect(await box(sheet, "hp.value").inputValue()).toBe("12");
});
