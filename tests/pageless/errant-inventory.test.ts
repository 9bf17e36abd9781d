import { expect, test } from "vitest";
import { itemsOf, pack } from "../support/errant-gear.ts";
import { notifications, seat } from "../support/pageless/table.ts";
import { button, card, lastCard, openSheet, roll, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { openShop, pickWare } from "../support/treasure.ts";

async function packMaud(generation, gear, system) {
  const [table, player] = await seat(["player1"], { generation });
  await pack(player, "Maud", gear);
  const coins = { guilders: 0, shillings: 0, pennies: 0 };
  await updateActor(player, "Maud", {
    system: { attributes: { phys: 13, skill: 12 }, exhaustion: 0, ...system, coins: { ...coins, ...system.coins } },
  });
  const sheet = await openSheet(player, "Maud");
  const click = (name, within = sheet) => button(within, name).first().click();
  const items = () => itemsOf(player, "Maud");
  const lights = () =>
    player.evaluate(() =>
      game.actors
        .getName("Maud")
        .getActiveTokens(true, true)
        .map(({ light }) => light.bright),
    );
  // The token's own light, which it must get back.
  await player.evaluate(() => game.actors.getName("Maud").getActiveTokens(true, true)[0].update({ "light.bright": 1 }));
  return { table, player, sheet, click, items, lights };
}

test("slots fill in quarters, and the load follows into a Check", async () => {
  const gear = { weaponHeavy: { place: "hand" }, scale: {}, rope: {}, chalk: {}, supply: { quantity: 3 } };
  const { player, sheet, click } = await packMaud(13, gear, { coins: { pennies: 100 }, exhaustion: 1 });
  const loads = () => textOf(sheet.locator(".e-loads"));
  expect(await loads()).toMatch(/on 7½ \/ 13 2 Encumbrance 10 SPD 2d4 .*off 5 \/ 13 1 Encumbrance 11 SPD/);

  const dvLine = async (options) => textOf(card(player, await roll(player, "Maud", { dv: 1, ...options }, [9])));
  expect(await dvLine({ attribute: "skill" })).toContain("Above DV 1,");
  expect(await dvLine({ attribute: "skill", use: "encumbrance" })).toContain("Above DV 3,");
  await click(/^Pack off/);
  expect(await dvLine({ attribute: "phys", use: "encumbrance" })).toContain("Above DV 2,");
});

test("the shop searches, refuses what costs too much, and adds to a stack", async () => {
  const { player, click } = await packMaud(13, { supply: { quantity: 3 } }, { coins: { pennies: 100 } });
  const shop = await openShop(player);
  await pickWare(player, " PLATE");
  expect(await textOf(shop)).toContain("That costs 4000 pennies, and Maud has 100.");
  await click("Take Plate out of the basket", shop);
  await pickWare(player, "supply", 5);
  await click("Buy for 5 pennies", shop);
  expect((await itemsOf(player, "Maud")).Supply.quantity).toBe(8);
  expect((await storedData(player, "Maud")).coins.pennies).toBe(95);
});

test("an absurd load is drawn, and stops everything", async () => {
  const { player, sheet } = await packMaud(13, {}, {});
  await pack(player, "Maud", { torch: { quantity: 999, quarters: 999 } });
  await updateActor(player, "Maud", { system: { packOff: false, coins: { guilders: 9_999_999 } } });
  expect(await textOf(sheet)).toContain("Too encumbered to do anything.");
});

test("a torch lights its token, burns and is refilled, and each click can be undone", async () => {
  const gear = { torch: {}, lantern: {}, supply: { quantity: 3 } };
  const { player, sheet, click, items, lights } = await packMaud(14, gear, {});
  await button(sheet, "Light Torch").dblclick({ delay: 60 });
  expect(await lights()).toEqual([10]);
  await click("Burn Torch by 1");
  expect(await lights()).toEqual([5]);
  await click("Burn Torch by 1");
  expect([await lights(), (await items()).Torch]).toMatchObject([[1], { lit: false, depletion: { value: 0 } }]);
  await click("Refill Torch from Supply");
  expect(await items()).toMatchObject({ Torch: { depletion: { value: 2 } }, Supply: { quantity: 1 } });
  await click("Undo", player.locator(".e-note", { hasText: "Torch burned out" }));
  expect(await textOf(player.locator("dialog li"))).toMatch(/Torch refilled/);
  await click("No", player.locator("dialog"));
  await click("Undo", lastCard(player));
  expect(await items()).toMatchObject({ Torch: { depletion: { value: 0 } }, Supply: { quantity: 3 } });
  await click("Refill Torch from Supply");
  await click("Light Torch");
  await click(/^Torch, /);
  await click("Snuff Torch");
  await click("Refill Torch from Supply");
  await click("Throw away Torch");
  await click("Light Lantern");
  expect(await notifications(player)).toEqual(
    expect.arrayContaining(["That takes 2 Supply, and Maud has 1.", "There is no oil to burn in Lantern."]),
  );
  expect((await items()).Torch).toBeUndefined();
});

test("armour is spent, repaired, worn out and written off", async () => {
  const { player, click, items } = await packMaud(14, { gambeson: { quality: 1 }, repairKit: {} }, { xp: 0 });
  await click("Spend a Block of Gambeson");
  expect((await items()).Gambeson.blocks.value).toBe(1);
  await click(/^Restore all Blocks/);
  expect(await items()).toMatchObject({
    Gambeson: { blocks: { value: 2 } },
    "Kit, armour repair": { depletion: { value: 0 } },
  });
  await click("Lower the Quality of Gambeson");
  await click("Write off Gambeson for XP");
  expect([(await items()).Gambeson, (await storedData(player, "Maud")).xp]).toEqual([undefined, 150]);
});

test("a lantern burns its oil, and lights a token that is placed later", async () => {
  const { table, click, items, lights } = await packMaud(14, { lantern: {}, lanternOil: {} }, {});
  await click("Light Lantern");
  await click("Burn Lantern by 1");
  expect(await lights()).toEqual([15]);
  await click(/^Lantern, /);
  await click("Snuff Lantern");
  expect([await lights(), (await items())["Flask of lantern oil"].depletion.value]).toEqual([[1], 3]);

  await click("Light Lantern");
  expect(await lights()).toEqual([15]);
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const token = await game.actors.getName("Maud").getTokenDocument();
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  expect(await lights()).toEqual([15, 15]);
});

test("a hireling's unlinked token is lit by its own torch", async () => {
  const [, gm] = await seat(["gm"], { generation: 14 });
  await gm.evaluate(async () => {
    const torch = { name: "Link", type: "errantGear", system: { kind: "light", depletion: { value: 2, max: 2 } } };
    const token = (
      await (await Actor.create({ name: "Boy", type: "npc", items: [torch] })).getTokenDocument()
    ).toObject();
    const [lit] = await canvas.scene.createEmbeddedDocuments("Token", [token, token]);
    await lit.actor.items.getName("Link").update({ "system.lit": true });
  });
  const boys = () => canvas.scene.tokens.filter(({ name }) => name === "Boy").map(({ light }) => light.bright);
  expect(await gm.evaluate(boys)).toEqual([10, 0]);
});
