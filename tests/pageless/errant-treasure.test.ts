// Hoards, the basket, selling and magic arms.
import { describe, expect, test } from "vitest";
import { addCast, stateOf, undo } from "../support/errant-fight.ts";
import { form } from "../support/heist.ts";
import { answer, both, counts, drop, held, undos, withGear } from "../support/moving-gear.ts";
import { notifications, press, seat } from "../support/pageless/table.ts";
import { button, card, lastCard, openSheet, roll, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { addHoard, HOARD, openShop, pickWare, revealHoard } from "../support/treasure.ts";

const worth = async (page, name) => {
  const { guilders, shillings, pennies } = (await storedData(page, name)).coins;
  return 100 * guilders + 10 * shillings + pennies;
};
const worths = (page, ...names) => Promise.all(names.map((name) => worth(page, name)));
const line = (page, id, text) => card(page, id).locator(".e-note", { hasText: text });
const call = (page, name, actor, options) =>
  page.evaluate(
    ([name, actor, options]) =>
      game.errantry.treasure[name](game.actors.getName(actor), options).then(
        () => "",
        ({ message }) => message,
      ),
    [name, actor, options],
  );

describe("a hoard", () => {
  test("is in no player's page until it is revealed, nor once it is hidden again", async () => {
    const [, gm, player] = await withGear(["gm", "player1"], {}, { lists: true });
    await addHoard(gm);
    const page = () => player.elements()[0].outerHTML;
    expect(page()).not.toMatch(/coffer|idol/);
    expect(await call(player, "take", HOARD.name, { item: "Jade idol" })).toMatch(/do not own/);
    expect(await call(gm, "split", HOARD.name)).toMatch(/^Reveal/);

    const sheet = await openSheet(gm, HOARD.name);
    await press(sheet, "Reveal");
    expect(await textOf(lastCard(player))).toMatch(/3 guilders, 4 shillings,? and 7 pennies.*Jade idol.*worth 400p/);
    expect(await button(lastCard(player), "Split the coins").count()).toBe(0);
    await press(lastCard(player), "Open");
    expect(await button(player, "Take Garnet").count()).toBe(1);
    expect(page()).not.toMatch(/cursed/);
    await press(sheet, "Hide again");
    expect(page()).not.toMatch(/idol|Garnet/);
  });

  test("is taken from with no GM online, and each taker can undo", async () => {
    const [table, gm, player] = await withGear(["gm", "player1"], {}, { generation: 14 });
    await addHoard(gm);
    const id = await revealHoard(gm);
    await table.leave(gm);
    await press(line(player, id, "Pale sword"), "Take");
    expect(await held(player, "Maud", "Pale sword")).toMatchObject([{ plus: 1, quantity: 1 }]);
    expect(await textOf(card(player, id))).not.toContain("Pale sword");

    const sheet = await openSheet(player, HOARD.name);
    await press(sheet, "Take Garnet");
    await answer(player, { "How many": 2 }, "Take");
    await press(sheet, "Take coins");
    await answer(player, { Guilders: 1 }, "Take");
    expect([await counts(player, "Maud", "Garnet"), await worths(player, "Maud", HOARD.name)]).toEqual([
      [2],
      [1147, 200],
    ]);
    for (let taken = 0; taken < 3; taken++) await undos(player).first().click();
    expect(await worths(player, "Maud", HOARD.name)).toEqual([1000, 347]);
    expect(await counts(player, HOARD.name, "Garnet")).toEqual([3]);
    expect(await counts(player, "Maud", "Pale sword")).toEqual([]);
  });

  test.each([
    [0, 0],
    [100, 100],
    [20, 150],
  ])("two who reach for one thing, at %i and %i ms, get it once", async (...delays) => {
    const [table, gm, ...players] = await withGear(["gm", "player1", "player2"], {});
    await addHoard(gm);
    const id = await revealHoard(gm);
    players.forEach((page, at) => page.setDelay(delays[at]));
    await table.race(() => Promise.all(players.map((page) => press(line(page, id, "Jade idol"), "Take"))));
    expect((await both(gm, "Jade idol")).flat()).toEqual([1]);
    const told = await Promise.all(players.map(notifications));
    expect(told.flat()).toEqual(["Too late: someone has just taken or removed Jade idol."]);
  });

  test("two who share out a stack, one on a slow link, see no error", async () => {
    const [table, gm, slow, quick] = await withGear(["gm", "player1", "player2"], {});
    await addHoard(gm);
    await revealHoard(gm);
    const take = (page, quantity) =>
      page.evaluate(
        ([name, quantity]) =>
          void game.errantry.treasure.take(game.actors.getName(name), { item: "Garnet", quantity, dialog: false }),
        [HOARD.name, quantity],
      );
    slow.setDelay(100);
    quick.setDelay(10);
    await table.race(async () => (await take(slow, 1), await table.wait(330), take(quick, 2)));
    expect([await both(gm, "Garnet"), await notifications(slow)]).toEqual([[[1], [2]], []]);
  });

  test("two GMs split it once, the odd penny stays, and one Undo takes it all back", async () => {
    const [table, gm, other] = await withGear(["gm", "gm2"], {});
    await addHoard(gm);
    const id = await revealHoard(gm);
    other.setDelay(50);
    await table.race(() => Promise.all([gm, other].map((page) => press(card(page, id), "Split the coins"))));
    expect(await worths(gm, "Maud", "Bram", HOARD.name)).toEqual([1173, 173, 1]);
    expect(await textOf(lastCard(gm))).toMatch(/Bram gets 1 guilder, 7 shillings,? and 3 pennies.*1 penny will not/);
    expect(await notifications(other)).toEqual([expect.stringMatching(/^Too late/)]);
    expect(await call(gm, "split", HOARD.name)).toMatch(/too few coins/);
    await undos(gm).click();
    expect(await worths(gm, "Maud", "Bram", HOARD.name)).toEqual([1000, 0, 347]);
  });

  test("gives a henchman half a share and half of that as XP, and a porter nothing", async () => {
    const [, gm] = await withGear(["gm"], {});
    await addHoard(gm);
    await gm.evaluate(async () => {
      const maud = game.actors.getName("Maud");
      for (const [name, role, kind] of [
        ["Wat", "warrior", "henchman"],
        ["Hodge", "porter", "hireling"],
      ]) {
        const { id } = await Actor.create({ name, type: "errantRetainer", system: { role, employer: maud.id } });
        const contract = { _id: id, name, type: "errantContract", system: { kind, share: 2 } };
        await maud.createEmbeddedDocuments("Item", [contract], { keepId: true });
      }
    });
    await press(card(gm, await revealHoard(gm)), "Split the coins");
    expect(await worths(gm, "Maud", "Bram", "Wat", "Hodge", HOARD.name)).toEqual([1138, 138, 69, 0, 2]);
    expect((await storedData(gm, "Wat")).xp).toBe(34);
    await undos(gm).click();
    expect(await storedData(gm, "Wat")).toMatchObject({ xp: 0, coins: { shillings: 0, pennies: 0 } });
  });

  test("shows the shares of those who are in the Company now", async () => {
    const [, gm] = await withGear(["gm"], {});
    await addHoard(gm);
    const id = await revealHoard(gm);
    const sheet = await openSheet(gm, HOARD.name);
    const leave = (name) => updateActor(gm, name, { ownership: { player1000000000: 0, player2000000000: 0 } });
    expect(await textOf(sheet)).toContain("Bram: 1 guilder");
    await leave("Bram");
    expect(await textOf(sheet)).toMatch(/Maud: 3 guilders(?!.*Bram)/);
    await updateActor(gm, HOARD.name, { system: { coins: { guilders: 0, shillings: 0, pennies: 1 } } });
    expect(await button(card(gm, id), "Split the coins").count()).toBe(1);
    await updateActor(gm, "Bram", { ownership: { player2000000000: 3 } });
    expect(await button(card(gm, id), "Split the coins").count()).toBe(0);
  });

  test("that is duplicated once revealed starts hidden", async () => {
    const [, gm] = await withGear(["gm"], {});
    await addHoard(gm);
    await revealHoard(gm);
    const copy = async (name) => (await game.actors.getName(name).clone({}, { save: true })).ownership.default;
    expect(await gm.evaluate(copy, HOARD.name)).toBe(0);
  });

  test("is stocked from the gear list", async () => {
    const [, gm] = await seat(["gm"]);
    await addHoard(gm);
    await press(await openSheet(gm, HOARD.name), "Add gear");
    await gm.locator(".e-search-list").getByRole("combobox").fill("jewellery");
    await gm.keyboard.press("Enter");
    expect(await held(gm, HOARD.name, "Jewellery")).toMatchObject([{ kind: "valuable", price: 100 }]);
  });

  test("that is deleted leaves what was taken, and a card that says so", async () => {
    const [, gm, player] = await withGear(["gm", "player1"], {});
    await addHoard(gm);
    const id = await revealHoard(gm);
    await press(line(player, id, "Jade idol"), "Take");
    await press(line(player, id, "Garnet"), "Take");
    await gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), HOARD.name);
    await answer(player, {}, "Take");
    expect(await notifications(player)).toEqual([expect.stringMatching(/no longer exists/)]);
    expect(await textOf(card(player, id))).toContain("no longer within reach");
    expect([await counts(player, "Maud", "Jade idol"), await counts(player, "Maud", "Garnet")]).toEqual([[1], []]);
  });
});

test.each([0, 40, 100, 250])("the loser of two drags, %i ms behind, is told in plain words", async (delay) => {
  const [table, ...gms] = await withGear(["gm", "gm2"], { rope: {} });
  for (const page of gms) await openSheet(page, "Bram");
  gms.forEach((page, at) => page.setDelay(20 + at * delay));
  await table.race(() => Promise.all(gms.map((page) => drop(page, { from: "Maud", item: "Rope, 50'", on: "Bram" }))));
  expect(await both(gms[0], "Rope, 50'")).toEqual([[], [1]]);
  expect((await Promise.all(gms.map(notifications))).flat()).toEqual([expect.stringMatching(/^Too late: .* Rope/)]);
});

test("what is taken in the middle of a drag is refused in plain words", async () => {
  const [, gm] = await withGear(["gm"], { rope: {} });
  await openSheet(gm, "Bram");
  await gm.evaluate(async () => {
    const rope = game.actors.getName("Maud").items.getName("Rope, 50'");
    const data = JSON.stringify(rope.toDragData());
    await rope.delete();
    const event = Object.assign(new Event("drop", { bubbles: true }), { dataTransfer: { getData: () => data } });
    game.actors.getName("Bram").sheet.element.querySelector(".window-content").dispatchEvent(event);
  });
  expect(await notifications(gm)).toEqual([expect.stringMatching(/^Too late/)]);
});

describe("the basket", () => {
  test("shows the total and the load, and is one payment with one Undo", async () => {
    const [, player] = await withGear(["player1"], {});
    await updateActor(player, "Maud", { system: { attributes: { phys: 12 }, coins: { guilders: 10, pennies: 0 } } });
    const shop = await openShop(player);
    await pickWare(player, "sword");
    await shop.getByLabel("Quality").selectOption("masterwork");
    await pickWare(player, "sword");
    await pickWare(player, "torch", 3);
    await pickWare(player, "torch");
    await pickWare(player, "inn secure", 2);
    expect(await textOf(shop.getByRole("alert"))).toMatch(/no price for Inn, secure/);
    await shop.locator("[data-control=price]").last().fill("12");
    expect(await textOf(shop.locator(".e-till"))).toMatch(/Slots filled 0 → 4 Encumbrance 0 → 1 .*Total 194 pennies/);

    await shop.getByLabel("Settlement").selectOption("Village");
    await press(shop, "Buy for 194 pennies");
    expect(await notifications(player)).toEqual([expect.stringMatching(/^Sword \(masterwork\), at Rarity 3/)]);
    await shop.getByLabel("Settlement").selectOption("Town");
    await press(shop, "Buy for 194 pennies");
    expect(await held(player, "Maud", "Sword")).toMatchObject([
      { quality: 3, price: 100, rarity: 3 },
      { quality: 2, price: 50, rarity: 2 },
    ]);
    expect([await counts(player, "Maud", "Torch"), await worth(player, "Maud")]).toEqual([[4], 806]);
    expect(await counts(player, "Maud", "Inn, secure, per night")).toEqual([]);
    expect(await textOf(shop)).toContain("The basket is empty");

    await undos(player).click();
    expect([await counts(player, "Maud", "Sword"), await worth(player, "Maud")]).toEqual([[], 1000]);
  });

  test("is kept if the money goes meanwhile", async () => {
    const [table, gm, player] = await withGear(["gm", "player1"], {});
    const shop = await openShop(player);
    await pickWare(player, "spyglass");
    player.setDelay(100);
    await table.race(() => Promise.all([call(gm, "buy", "Maud", { items: "Chalk" }), press(shop, /^Buy for/)]));
    expect([await counts(gm, "Maud", "Spyglass"), await worth(gm, "Maud")]).toEqual([[], 999]);
    expect(await textOf(shop.locator(".e-basket"))).toContain("Spyglass");
  });

  test("is filled by a macro, which is refused whole for one bad line", async () => {
    const [, player] = await withGear(["player1"], {});
    const buy = (items) => call(player, "buy", "Maud", { items });
    expect(await buy(["Chalk", "Unicorn"])).toMatch(/matches “Unicorn”/);
    expect(await buy([{ item: "Torch", quality: "shoddy" }])).toMatch(/quality/);
    expect(await buy([])).toMatch(/basket is empty/);
    expect(await buy(["chalk", { item: "Gem", price: 250, quantity: 2 }])).toBe("");
    expect(await held(player, "Maud", "Gem")).toMatchObject([{ price: 250, quantity: 2 }]);
    expect(await worth(player, "Maud")).toBe(499);
  });
});

test("goods sell by Rarity, valuables at their worth, and magic for what is agreed", async () => {
  const [, player] = await withGear(["player1"], { mail: {}, gem: { quantity: 3 }, weaponLight: { plus: 1 } });
  const sheet = await openSheet(player, "Maud");
  await press(sheet, /^Mail, /);
  await press(sheet, "Sell Mail");
  await form(player).getByLabel("Settlement").selectOption("Village");
  expect(await textOf(form(player))).toMatch(/Rarity 3 fetches 30%.*smaller than a Town/);
  await form(player).getByLabel("Settlement").selectOption("Town");
  await press(form(player), "Sell for 600 pennies");
  expect([await counts(player, "Maud", "Mail"), await worth(player, "Maud")]).toEqual([[], 1600]);

  const sell = (options) => call(player, "sell", "Maud", { dialog: false, ...options });
  expect(await sell({ item: "Gem", quantity: 2 })).toBe("");
  expect(await sell({ item: "Weapon, light" })).toMatch(/no going rate/);
  expect(await sell({ item: "Weapon, light", price: 900 })).toBe("");
  await undos(player).first().click();
  expect([await counts(player, "Maud", "Mail"), await counts(player, "Maud", "Gem")]).toEqual([[1], [1]]);
  expect(await worth(player, "Maud")).toBe(2100);
});

test("a True Strike and a Deflect follow the roll, are undone, run out and come back at downtime", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await addCast(gm);
  await gm.evaluate(async () => {
    for (const name of ["Bow", "Shield"])
      await game.actors.getName("Brand").items.getName(name).update({ "system.plus": 1 });
  });
  const brand = () => stateOf(gm, "Brand");
  const shoot = async () => card(player, await roll(player, "Brand", { weapon: "Bow", target: "Ghoul" }, [2]));
  const [shot, next] = [await shoot(), await shoot()];
  await press(shot, "True Strike (1)");
  expect(await textOf(shot)).toMatch(/9 damage.*True Strike \+6/);
  expect((await stateOf(gm, "Ghoul")).hp).toBe(14 - 9 - 3);
  expect(await brand()).toMatchObject({ Bow: { chargesSpent: 1, quality: 3 }, Arrows: { depletion: { value: 2 } } });
  expect(await button(next, /^True Strike/).count()).toBe(0);
  await press(undo(shot, "spent a True Strike"), "Undo");
  expect((await stateOf(gm, "Ghoul")).hp).toBe(14 - 3 - 3);
  await press(next, "True Strike (1)");

  await updateActor(gm, "Brand", { "system.hp.value": 5 });
  await press(card(player, await roll(gm, "Ghoul", { weapon: "Claws", target: "Brand" })), /^Take/, [6, 2]);
  expect(await brand()).toMatchObject({ hp: 0, wounds: [expect.any(String)], Shield: { quality: 2 } });
  await press(lastCard(player), "Deflect (1)");
  expect(await textOf(lastCard(player))).toMatch(/0 damage.*Deflect also stops: paralysis/);
  expect(await brand()).toMatchObject({ hp: 5, wounds: [], Shield: { quality: 3, chargesSpent: 1 } });

  await gm.evaluate(async () => void (await game.errantry.company.downtime({ dialog: false })));
  expect(await brand()).toMatchObject({ Bow: { chargesSpent: 0 }, Shield: { chargesSpent: 0 } });
});
