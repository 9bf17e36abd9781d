// One character's stacks, light and purchases.
import { describe, expect, test } from "vitest";
import { openCompany, pack } from "../../support/errant-gear.ts";
import { form } from "../../support/heist.ts";
import { notifications, press } from "../../support/pageless/table.ts";
import { button, lastCard, openSheet, roll, textOf } from "../../support/play.ts";
import { storedData, updateActor } from "../../support/sheets.ts";
import { CHALK, held, counts, pennies, brightness, undos, drop, answer, withGear } from "../../support/moving-gear.ts";
import { buyWare as buy, openShop as open, pickWare, searchFor, shop } from "../../support/treasure.ts";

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
    const warning = "The pack has been dropped, with Weapon, medium in it.";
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
  test("finds what players ask for, and stays open", async () => {
    const [, player] = await withGear(["player1"], {});
    await open(player);
    const finds = {
      ...{ sword: "Sword", bow: "Bow", arrows: "Ammunition", dagger: "Dagger", axe: "Axe", spear: "Spear" },
      ...{ plate: "Plate", "chain mail": "Mail", rope: "Rope", torches: "Torch", "leather armor": "Gambeson" },
      ...{ oil: "Flask", "thieves’ tools": "Tools, burglar", shield: "Shield", "healer’s kit": "Kit, healer" },
    };
    for (const [word, name] of Object.entries(finds)) {
      await searchFor(player, word);
      expect(await textOf(shop(player).locator("[role=option]").first())).toMatch(new RegExp(`^${name}`));
    }
    await buy(player, "bow");
    await buy(player, "rope");
    expect(await held(player, "Maud", "Bow")).toMatchObject([{ kind: "weapon", size: "medium", missile: true }]);
    expect(await player.evaluate(() => game.actors.getName("Maud").items.getName("Bow").img)).toMatch(/bow/);
    expect(await counts(player, "Maud", "Rope, 50'")).toEqual([1]);
    expect(await textOf(shop(player))).toContain("935 pennies");
  });

  test("Buy twice on a slow link buys once", async () => {
    const [table, player] = await withGear(["player1"], {});
    await open(player);
    await pickWare(player, "chalk");
    const [pay] = button(shop(player), /^Buy for/).elements();
    player.setDelay(200);
    await table.race(async () => {
      await player.act(() => [1, 2].forEach(() => player.hands.click(pay)));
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
