// Gear moves, stacks and is bought with nothing lost and nothing twice.
import { describe, expect, test } from "vitest";
import { openCompany, pack } from "../../support/errant-gear.ts";
import { form } from "../../support/heist.ts";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { button, lastCard, openSheet, roll, target, textOf } from "../../support/play.ts";
import { storedData, updateActor } from "../../support/sheets.ts";

/** The data of each of a character's items of this name. A token's name stands for its own actor. */
const held = (page, actor, name) =>
  page.evaluate(
    ([actor, name]) =>
      (canvas.scene.tokens.getName(actor)?.actor ?? game.actors.getName(actor)).items
        .filter((item) => item.name === name)
        .map((item) => item.toObject().system),
    [actor, name],
  );
const counts = async (page, actor, name) => (await held(page, actor, name)).map(({ quantity = 1 }) => quantity);
const both = async (page, name) => [await counts(page, "Maud", name), await counts(page, "Bram", name)];
const pennies = async (page, name = "Maud") => (await storedData(page, name)).coins.pennies;
const brightness = (page, ...names) =>
  page.evaluate((names) => names.map((name) => canvas.scene.tokens.getName(name).light.bright), names);
const cards = (page) => page.evaluate(() => game.messages.size);
const undos = (page) => button(page.locator("#chat"), "Undo");

/** Drops an item on a sheet. With no `from` it is the sidebar's. */
const drop = (page, { from, item, on, spot = ".window-content", keys = {} }) =>
  page.evaluate(
    async ({ from, item, on, spot, keys }) => {
      const named = (name) => canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
      const { sheet } = named(on);
      await sheet.render({ force: true });
      const dragged = (from ? named(from) : game).items.getName(item);
      const dataTransfer = { getData: () => JSON.stringify(dragged.toDragData()) };
      const event = Object.assign(new Event("drop", { bubbles: true }), { dataTransfer, ...keys });
      sheet.element.querySelector(spot).dispatchEvent(event);
    },
    { from, item, on, spot, keys },
  );

async function answer(page, fields, submit) {
  for (const [name, value] of Object.entries(fields)) await form(page).getByRole("textbox", { name }).fill(`${value}`);
  await press(form(page), submit);
}

/** Opens Maud's dialog for giving this away. */
async function offer(page, name) {
  const sheet = await openSheet(page, "Maud");
  if (!(await button(sheet, `Give ${name}`).count())) await press(sheet, new RegExp(`^${name}( ×\\d+)?, `));
  await press(sheet, `Give ${name}`);
}

async function give(page, name, count) {
  await offer(page, name);
  await answer(page, count ? { "How many": count } : {}, /^Give/);
}

/** Maud has only this gear and 1,000 pennies, and Bram has nothing. */
async function withGear(users, gear, options = {}) {
  const [table, ...seats] = await seat(users, options);
  for (const [name, items, pennies] of [
    ["Maud", gear, 1000],
    ["Bram", {}, 0],
  ]) {
    const owner = seats.find((_, index) => ["gm", name === "Maud" ? "player1" : "player2"].includes(users[index]));
    if (!owner) continue;
    await pack(owner, name, items);
    await updateActor(owner, name, { system: { coins: { guilders: 0, shillings: 0, pennies } } });
  }
  return [table, ...seats];
}

const CHALK = { chalk: { quantity: 6 } };

describe("dragging to another character", () => {
  test("moves part of a stack with its light, as one card with one Undo", async () => {
    const [, gm] = await withGear(["gm"], { torch: { quantity: 6, lit: true, depletion: { value: 1, max: 2 } } });
    expect(await brightness(gm, "Maud", "Bram")).toEqual([5, 0]);
    await drop(gm, { from: "Maud", item: "Torch", on: "Bram", spot: "[data-place=handy]" });
    await answer(gm, { "How many": 2 }, "Give Torch ×2");
    expect(await held(gm, "Maud", "Torch")).toMatchObject([{ quantity: 4, lit: false, depletion: { value: 2 } }]);
    expect(await held(gm, "Bram", "Torch")).toMatchObject([{ quantity: 2, place: "handy", depletion: { value: 1 } }]);
    expect([await brightness(gm, "Maud", "Bram"), await cards(gm), await undos(gm).count()]).toEqual([[0, 5], 1, 1]);
    await undos(gm).click();
    expect(await held(gm, "Maud", "Torch")).toMatchObject([{ quantity: 6, lit: true, depletion: { value: 1 } }]);
    expect([await counts(gm, "Bram", "Torch"), await brightness(gm, "Maud", "Bram")]).toEqual([[], [5, 0]]);
  });

  test("takes a lit lantern's flask with it, and keeps an NPC out of the public log", async () => {
    const [, gm] = await withGear(["gm"], { lantern: { lit: true }, lanternOil: { quantity: 2 } }, { generation: 14 });
    await drop(gm, { from: "Maud", item: "Lantern", on: "Toll Wight" });
    expect(await brightness(gm, "Maud", "Toll Wight")).toEqual([0, 20]);
    expect(await counts(gm, "Maud", "Flask of lantern oil")).toEqual([1]);
    expect(await gm.evaluate(() => game.messages.contents[0].whisper.length)).toBeGreaterThan(0);
    await undos(gm).click();
    expect(await brightness(gm, "Maud", "Toll Wight")).toEqual([20, 0]);
    expect(await counts(gm, "Maud", "Flask of lantern oil")).toEqual([2]);
  });

  test("moves the other games' gear too, but copies skills, and anything with Control", async () => {
    const [, gm] = await seat(["gm"]);
    for (const [from, on, type, left] of [
      ["Vesper", "Kit", "assetsGear", []],
      ["Oren", "Isaude", "falchionGear", []],
      ["Oren", "Isaude", "falchionWeapon", []],
      ["Oren", "Isaude", "falchionArmour", []],
      ["Oren", "Isaude", "falchionSkill", [1]],
      ["Vesper", "Kit", "assetsAbility", [1]],
    ]) {
      await gm.evaluate(
        ([from, type]) => void game.actors.getName(from).createEmbeddedDocuments("Item", [{ name: type, type }]),
        [from, type],
      );
      await drop(gm, { from, item: type, on });
      expect([type, await counts(gm, from, type), await counts(gm, on, type)]).toEqual([type, left, [1]]);
    }
    expect(await held(gm, "Isaude", "falchionArmour")).toMatchObject([{ worn: false }]);
    await undos(gm).nth(2).click();
    expect([await counts(gm, "Oren", "falchionWeapon"), await counts(gm, "Isaude", "falchionWeapon")]).toEqual([
      [1],
      [],
    ]);
    await drop(gm, { from: "Kit", item: "assetsGear", on: "Vesper", keys: { ctrlKey: true } });
    expect([await counts(gm, "Kit", "assetsGear"), await counts(gm, "Vesper", "assetsGear")]).toEqual([[1], [1]]);
  });

  test("the same gear dropped twice is one stack, and the same skill is a question", async () => {
    const [, player] = await seat(["player1"]);
    const [gear, skill] = ["Genuine invitation", "Athletics"];
    for (const item of [gear, gear, skill, skill]) await drop(player, { item, on: "Vesper" });
    await press(player.locator("dialog"), "No");
    expect([await counts(player, "Vesper", gear), await counts(player, "Vesper", skill)]).toEqual([[2], [1]]);
  });

  test.each([
    [6, [[], [6]]],
    [4, [[2], [4]]],
    [3, [[], [6]]],
  ])("two users move %i of 6 at once", async (count, [left, given]) => {
    const [, gm, player] = await withGear(["gm", "player1"], CHALK);
    for (const page of [gm, player]) {
      await offer(page, "Chalk");
      await form(page).getByRole("textbox").fill(`${count}`);
      page.setDelay(100);
    }
    await Promise.all([gm, player].map((page) => press(form(page), /^Give/)));
    const [maud, bram] = await both(gm, "Chalk");
    expect([maud, [bram.reduce((one, other) => one + other)]]).toEqual([left, given]);
    expect(await cards(gm)).toBe(count === 3 ? 2 : 1);
  });

  test("the first of two gifts from a stack is undone alone", async () => {
    const [, gm] = await withGear(["gm"], CHALK);
    await give(gm, "Chalk", 2);
    await give(gm, "Chalk", 4);
    expect(await both(gm, "Chalk")).toEqual([[], [6]]);
    await undos(gm).first().click();
    expect(await both(gm, "Chalk")).toEqual([[2], [4]]);
    await undos(gm).click();
    expect(await both(gm, "Chalk")).toEqual([[6], []]);
  });

  test("an Undo follows gear that has been passed on, and the wear that it left with", async () => {
    const [, gm] = await withGear(["gm"], { shieldSmall: {} });
    const item = "Shield, small";
    await press(await openSheet(gm, "Maud"), `Spend a Block of ${item}`);
    await drop(gm, { from: "Maud", item, on: "Bram" });
    await drop(gm, { from: "Bram", item, on: "Toll Wight" });
    expect(await held(gm, "Toll Wight", item)).toMatchObject([{ blocks: { value: 3 } }]);
    await undos(gm).first().click();
    expect(await textOf(gm.locator("dialog"))).toMatch(/to Bram.*to Toll Wight/);
    await press(gm.locator("dialog"), "Undo them all");
    expect(await held(gm, "Maud", item)).toMatchObject([{ quantity: 1, blocks: { value: 4 } }]);
    expect([await counts(gm, "Bram", item), await counts(gm, "Toll Wight", item)]).toEqual([[], []]);
  });

  test("a reload after any write leaves one lit torch, and one lit token", async () => {
    const [table, gm] = await withGear(["gm"], { torch: { lit: true } });
    let [from, on] = ["Maud", "Bram"];
    for (let writes = 1, dropped = true; dropped; writes++, [from, on] = [on, from]) {
      gm.dropAfter(writes);
      await drop(gm, { from, item: "Torch", on });
      dropped = gm.isClosed();
      if (dropped) await table.reload(gm);
      const torches = [await counts(gm, from, "Torch"), await counts(gm, on, "Torch")];
      expect([torches, await brightness(gm, from, on), await cards(gm)]).toEqual([[[], [1]], [0, 10], writes]);
    }
  });
});

describe("giving to someone else's character", () => {
  test("waits for their player, and can be taken back until then", async () => {
    const [table, giver, receiver] = await withGear(["player1", "player2"], CHALK);
    await table.leave(receiver);
    await give(giver, "Chalk", 2);
    expect(await textOf(lastCard(giver))).toMatch(/Maud gives Chalk ×2 to Bram\..*On its way/);
    expect(await both(giver, "Chalk")).toEqual([[4], []]);
    await undos(giver).click();
    await give(giver, "Chalk", 5);
    await giver.evaluate(() => void game.messages.contents[0].delete());
    await table.reload(receiver);
    expect(await both(giver, "Chalk")).toEqual([[1], [5]]);
    expect(await textOf(lastCard(giver))).toMatch(/to Bram\. Bram receives Chalk ×5\.$/);
    expect([await undos(giver).count(), await undos(receiver).count()]).toEqual([0, 0]);
  });

  test("a purchase is undone with its gift only while that is on its way", async () => {
    const [table, giver] = await withGear(["player1"], {});
    for (const arrives of [false, true]) {
      await press(await openSheet(giver, "Maud"), "Buy");
      await answer(giver, { Search: "soap" }, /^Buy for/);
      await giver.keyboard.press("Escape");
      await give(giver, "Soap");
      if (arrives) await table.join("player2");
      await undos(giver).first().click();
      if (!arrives) await press(giver.locator("dialog"), "Undo them all");
      expect([await both(giver, "Soap"), await pennies(giver)]).toEqual(arrives ? [[[], [1]], 999] : [[[], []], 1000]);
    }
    expect(await notifications(giver)).toEqual([expect.stringContaining("only a GM can undo")]);
  });

  test("coins go as they are, and arrive once in two tabs", async () => {
    const [table, giver, gm] = await withGear(["player1", "gm"], {});
    await table.join("gm");
    await press(await openSheet(giver, "Maud"), "Give coins");
    await answer(giver, { Pennies: 1001 }, "Give coins");
    expect(await textOf(form(giver))).toMatch(/0 to 1000/);
    await answer(giver, { Pennies: 300 }, "Give coins");
    expect([await pennies(gm), await pennies(gm, "Bram")]).toEqual([700, 300]);
    await undos(gm).click();
    expect([await pennies(gm), await pennies(gm, "Bram")]).toEqual([1000, 0]);
  });

  test("taken back just as it arrives, it ends with the giver alone", async () => {
    const [table, giver, receiver] = await withGear(["player1", "player2"], CHALK);
    const crossings = new Set();
    receiver.setDelay(200);
    for (const delay of [0, 400, 2500]) {
      await offer(giver, "Chalk");
      await table.race(async () => {
        await press(form(giver), /^Give/);
        await table.wait(100);
        giver.setDelay(delay);
        await undos(giver).click();
      });
      await table.wait(60_000);
      giver.setDelay(0);
      expect(await both(receiver, "Chalk")).toEqual([[6], []]);
      crossings.add(/Undone: Bram receives/.test(await textOf(lastCard(receiver))));
    }
    expect(crossings).toContain(true);
  });

  test.each(["giver", "receiver"])("the %s drops after each write, with no GM", async (who) => {
    const [table, giver, receiver] = await withGear(["player1", "player2"], { chalk: { quantity: 99 } });
    const page = { giver, receiver }[who];
    for (let writes = 1, dropped = true; dropped; writes++) {
      page.dropAfter(writes);
      await give(giver, "Chalk", 1);
      dropped = page.isClosed();
      if (dropped) await table.reload(page);
      expect([await both(giver, "Chalk"), await cards(giver)]).toEqual([[[99 - writes], [writes]], writes]);
    }
  });

  test("comes back if its receiver is deleted on the way, but not afterwards", async () => {
    const [table, giver, gm] = await withGear(["player1", "gm"], CHALK);
    await give(giver, "Chalk", 1);
    await offer(giver, "Chalk");
    gm.setDelay(400);
    await table.race(async () => {
      await gm.evaluate(() => void game.actors.getName("Bram").delete());
      await press(form(giver), "Give Chalk ×5");
    });
    expect(await counts(giver, "Maud", "Chalk")).toEqual([5]);
    expect(await textOf(lastCard(giver))).toContain("It never arrived");
    expect(await undos(giver).count()).toBe(0);
  });

  test("offers the party and targets, and takes a drop on a token", async () => {
    const [, player] = await seat(["player1"]);
    await pack(player, "Maud", CHALK);
    const offered = async () => {
      const names = await textOf(form(player).getByRole("combobox"));
      await player.keyboard.press("Escape");
      return names;
    };
    await offer(player, "Chalk");
    expect(await offered()).toBe("Bram");
    await target(player, "Toll Wight");
    await offer(player, "Chalk");
    expect(await offered()).toBe("Toll Wight Bram");

    const dropAt = (x) =>
      player.evaluate((x) => {
        const placeables = ["Bram", "Vesper", "Toll Wight"].map((name, index) => ({
          actor: canvas.scene.tokens.getName(name).actor,
          visible: name !== "Toll Wight",
          bounds: { contains: (x) => x === index },
        }));
        const data = { ...game.actors.getName("Maud").items.getName("Chalk").toDragData(), x, y: 0 };
        return Hooks.call("dropCanvasData", { tokens: { placeables } }, data, new Event("drop"));
      }, x);
    expect([await dropAt(1), await dropAt(2), await dropAt(3), await dropAt(0)]).toEqual([true, true, true, false]);
    await press(form(player), "Give Chalk ×6");
    expect(await textOf(lastCard(player))).toContain("Maud gives Chalk ×6 to Bram.");
  });
});

describe("stacks", () => {
  test("a hand takes one of six torches, and it can be put back", async () => {
    const [, player] = await withGear(["player1"], { torch: { quantity: 6, place: "pack" } });
    const places = async () => (await held(player, "Maud", "Torch")).map((each) => [each.place, each.quantity]).sort();
    await drop(player, { from: "Maud", item: "Torch", on: "Maud", spot: "[data-place=hand]" });
    expect((await places()).join(" ")).toBe("hand,1 pack,5");
    await drop(player, { from: "Maud", item: "Torch", on: "Maud", spot: "[data-place=hand]" });
    await player.evaluate(() => void game.actors.getName("Maud").items.getName("Torch").update({ name: "Spare" }));
    await drop(player, { from: "Maud", item: "Torch", on: "Maud", spot: "[data-place=hand] .e-slot:last-child" });
    expect((await places()).join(" ")).toBe("hand,2");
  });

  test("Split makes a second stack, and parts an old stack of shields", async () => {
    const [, player] = await withGear(["player1"], { ...CHALK, shieldSmall: { quantity: 3, quality: 1 } });
    const sheet = await openSheet(player, "Maud");
    for (const name of ["Chalk", "Shield, small"]) {
      await press(sheet, new RegExp(`^${name} ×`));
      await press(sheet, `Split ${name}`);
      await answer(player, { "How many": 2 }, "Split off 2");
    }
    expect(await counts(player, "Maud", "Chalk")).toEqual([4, 2]);
    expect(await held(player, "Maud", "Shield, small")).toMatchObject(Array(3).fill({ quantity: 1, quality: 1 }));
  });

  test("used-up Supply is not “×0”", async () => {
    const [, player] = await withGear(["player1"], { supply: { quantity: 0 } });
    expect(await textOf(await openSheet(player, "Maud"))).toContain("Supply: none left");
  });
});

describe("light and the pack", () => {
  test("a token that sheds 30 feet keeps them, and keeps what is set while it is lit", async () => {
    const [, player] = await withGear(["player1"], { torch: {} });
    const shed = (light) =>
      player.evaluate((light) => void canvas.scene.tokens.getName("Maud").update({ light }), light);
    const light = () => player.evaluate(() => canvas.scene.tokens.getName("Maud").toObject().light);
    await shed({ bright: 30, dim: 30 });
    const sheet = await openSheet(player, "Maud");
    await press(sheet, "Light Torch");
    expect(await light()).toMatchObject({ bright: 30, dim: 30 });
    await shed({ dim: 60 });
    await press(sheet, "Burn Torch by 1");
    await press(sheet, "Burn Torch by 1");
    expect(await light()).toMatchObject({ bright: 30, dim: 60 });
  });

  test("a lantern that is refilled from the turn's card is lit again", async () => {
    const gear = { lantern: { lit: true }, lanternOil: { depletion: { value: 1, max: 4 } }, supply: { quantity: 9 } };
    const [, gm] = await withGear(["gm"], gear);
    await press(await openCompany(gm), /^Next turn/, [3]);
    await press(lastCard(gm), "Burn for the Company");
    expect(await brightness(gm, "Maud")).toEqual([0]);
    await press(lastCard(gm), /refill Flask/);
    expect(await brightness(gm, "Maud")).toEqual([20]);
  });

  test("a sword in a dropped pack warns, with a dialog or without", async () => {
    const [, player] = await withGear(["player1"], { weaponMedium: { place: "pack" } });
    const warning = "Weapon, medium is in the pack, which has been dropped.";
    await roll(player, "Maud", { weapon: "Weapon, medium" });
    expect(await notifications(player)).toEqual([]);
    await updateActor(player, "Maud", { system: { packOff: true } });
    await roll(player, "Maud", { weapon: "Weapon, medium" });
    expect(await notifications(player)).toEqual([warning]);
    await player.evaluate(() => void game.errantry.roll(game.actors.getName("Maud"), { weapon: "Weapon, medium" }));
    expect(await textOf(form(player))).toContain(warning);
  });
});

describe("the shop", () => {
  const open = async (page) => press(await openSheet(page, "Maud"), "Buy");
  const buy = (page, Search, Quantity = 1) => answer(page, { Search, Quantity }, /^Buy for/);

  test("finds what players ask for, and stays open", async () => {
    const [, player] = await withGear(["player1"], {});
    await open(player);
    const finds = {
      ...{ sword: "Sword", bow: "Bow", arrows: "Ammunition", dagger: "Dagger", axe: "Axe", spear: "Spear" },
      ...{ plate: "Plate", "chain mail": "Mail", rope: "Rope", torches: "Torch", "leather armor": "Gambeson" },
      ...{ oil: "Flask", "thieves’ tools": "Tools, burglar", shield: "Shield", "healer’s kit": "Kit, healer" },
    };
    for (const [word, name] of Object.entries(finds)) {
      await form(player).getByRole("textbox", { name: "Search" }).fill(word);
      expect(await textOf(form(player).getByRole("combobox"))).toMatch(new RegExp(`^${name}`));
    }
    await buy(player, "bow");
    await buy(player, "rope");
    expect(await held(player, "Maud", "Bow")).toMatchObject([{ kind: "weapon", size: "medium", missile: true }]);
    expect(await counts(player, "Maud", "Rope, 50'")).toEqual([1]);
    expect(await textOf(form(player))).toContain("935 pennies");
  });

  test("Enter twice on a slow link buys once", async () => {
    const [table, player] = await withGear(["player1"], {});
    await open(player);
    await form(player).getByRole("textbox", { name: "Search" }).fill("chalk");
    player.setDelay(200);
    await table.race(async () => {
      await player.keyboard.press("Enter");
      await player.keyboard.press("Enter");
    });
    expect([await counts(player, "Maud", "Chalk"), await pennies(player)]).toEqual([[1], 999]);
  });

  test("two shields or two knives each wear alone", async () => {
    const [, player] = await withGear(["player1"], {});
    await open(player);
    await buy(player, "shield small", 2);
    await buy(player, "knife", 2);
    const sheet = await openSheet(player, "Maud");
    await button(sheet, "Spend a Block of Shield, small").first().click();
    expect((await held(player, "Maud", "Shield, small")).map(({ blocks }) => blocks.value).sort()).toEqual([3, 4]);
    expect(await counts(player, "Maud", "Knife")).toEqual([1, 1]);
  });

  test("buy 1 chalk, then 10, and undo the first", async () => {
    const [, player] = await withGear(["player1"], {});
    await open(player);
    await buy(player, "chalk");
    await buy(player, "chalk", 10);
    await undos(player).first().click();
    expect([await counts(player, "Maud", "Chalk"), await pennies(player)]).toEqual([[10], 990]);
  });

  test.each([
    ["used up", "glue", ["Deplete Glue by 1"], /Has used up the Glue/],
    ["written off", "cowl", [...Array(2).fill("Lower the Quality of Cowl"), "Write off Cowl for XP"], /written off/],
  ])("undoing a purchase that was since %s names what rests on it", async (_, word, uses, line) => {
    const [, player] = await withGear(["player1"], {});
    const { xp } = await storedData(player, "Maud");
    await open(player);
    await buy(player, word);
    const sheet = await openSheet(player, "Maud");
    await press(sheet, new RegExp(`^${word}, `, "i"));
    for (const use of uses) await press(sheet.locator(".e-details"), use);
    await undos(player).first().click();
    expect(await textOf(player.locator("dialog"))).toMatch(line);
    expect(await pennies(player)).toBeLessThan(1000);
    await press(player.locator("dialog"), "Undo them all");
    expect(await storedData(player, "Maud")).toMatchObject({ xp, coins: { pennies: 1000 } });
    expect([await counts(player, "Maud", "Glue"), await counts(player, "Maud", "Cowl")]).toEqual([[], []]);
  });

  test("a purchase that was since deleted is not refunded", async () => {
    const [, player] = await withGear(["player1"], {});
    await open(player);
    await buy(player, "rope");
    await pack(player, "Maud", {});
    await undos(player).click();
    expect([await pennies(player), await notifications(player)]).toEqual([985, [expect.stringMatching(/deleted/)]]);
  });

  test.each([[["player1"]], [["player1", "gm"]]])("a reload after each write, at 1,500 ms, with %j", async (users) => {
    const [table, player] = await withGear(users, {});
    for (let writes = 1, dropped = true; dropped; writes++) {
      await open(player);
      player.setDelay(1500);
      player.dropAfter(writes);
      await buy(player, "chalk");
      await table.wait(60_000);
      dropped = player.isClosed();
      player.setDelay(0);
      if (dropped) await table.reload(player);
      const state = [await counts(player, "Maud", "Chalk"), await pennies(player), await undos(player).count()];
      expect(state).toEqual([[writes], 1000 - writes, writes]);
    }
  });
});
