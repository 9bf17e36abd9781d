// Gear moves between characters with nothing lost and nothing twice.
import { describe, expect, test } from "vitest";
import { pack } from "../../support/errant-gear.ts";
import { form } from "../../support/heist.ts";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { lastCard, openSheet, target, textOf } from "../../support/play.ts";
import {
  held,
  counts,
  both,
  pennies,
  brightness,
  cards,
  undos,
  drop,
  answer,
  offer,
  give,
  withGear,
  CHALK,
} from "../../support/moving-gear.ts";
import { buyWare, openShop } from "../../support/treasure.ts";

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
      await openShop(giver);
      await buyWare(giver, "soap");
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
    expect(await offered()).toBe("Bram The Company");
    await target(player, "Toll Wight");
    await offer(player, "Chalk");
    expect(await offered()).toBe("Toll Wight Bram The Company");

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
