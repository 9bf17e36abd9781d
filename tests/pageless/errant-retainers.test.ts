import { expect, test } from "vitest";
import { openCompany, pack } from "../support/errant-gear.ts";
import { press, seat } from "../support/pageless/table.ts";
import { button, card, lastCard, nextDice, notifications, openSheet, said, textOf } from "../support/play.ts";
import { hire } from "../support/retainers.ts";
import { updateActor } from "../support/sheets.ts";

const DAY = 86_400;
const PORTER = { hire: "Porter", name: "Wat" };

/** Maud is player1's, with Presence 12 and 5,000 pennies. */
async function begin(users = ["gm", "player1"], options = {}) {
  const seats = await seat(users, options);
  await updateActor(seats[1], "Maud", { system: { coins: { guilders: 50, shillings: 0, pennies: 0 } } });
  return seats;
}

const purse = (page) =>
  page.evaluate(() => {
    const { guilders, shillings, pennies } = game.actors.getName("Maud").system.coins;
    return 100 * guilders + 10 * shillings + pennies;
  });
const count = (page, name) => page.evaluate((name) => game.actors.filter((each) => each.name === name).length, name);
const members = (page) => page.evaluate(() => game.errantry.company.members.map(({ name }) => name));
const owns = (page, name) => page.evaluate((name) => game.actors.getName(name).isOwner, name);
const ask = (page, what, name, options?) =>
  page.evaluate(
    async ([what, name, options]) => {
      const answer = await game.errantry.retainers[what](game.actors.getName(name), options);
      return answer?.id ?? answer;
    },
    [what, name, options],
  );
const passTime = (gm, seconds) => gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);
const form = (page) => page.locator(".errantry-form");

async function tabOf(page, name, tab) {
  const sheet = await openSheet(page, name);
  await press(sheet.locator(".e-sheet-tabs"), tab);
  return sheet;
}

test.each([13, 14])("a player hires a porter and buys a mule with nothing typed, on v%i", async (generation) => {
  const [table, gm, player] = await begin(undefined, { generation });
  const before = await members(gm);
  const home = await openCompany(player);
  await press(home, "Hire a retainer…");
  await player.getByRole("option", { name: /Porter/ }).click();
  await press(form(player), "Hire for 150 pennies", [4, 5]);
  const [name] = (await members(gm)).filter((each) => !before.includes(each));
  expect(await textOf(lastCard(player))).toMatch(`${name} Porter 150 pennies a month Morale 8 Maud hires ${name}`);
  expect(await owns(player, name)).toBe(true);
  expect(await textOf(await openSheet(player, name))).toContain("0 / 12");

  await press(home, "Buy an animal or vehicle…");
  await player.getByRole("option", { name: /Mule/ }).click();
  await press(form(player), "Buy for 80 pennies");
  expect(await purse(gm)).toBe(4770);
  expect(await textOf(home)).toContain("Mule: 0 of 80 slots");
  // The mule needs no light.
  expect(await members(gm)).toEqual([...before, name]);

  await press(lastCard(player), "Undo");
  await table.settle();
  expect([await count(gm, "Mule"), await purse(gm)]).toEqual([0, 4850]);
});

test("with no GM, the hiring waits, outlasts its card, and is completed once", async () => {
  const [table, player] = await begin(["player1"]);
  const undone = await hire(player, "Maud", { hire: "Teamster", name: "Never" });
  await press(card(player, undone), "Undo");
  const id = await hire(player, "Maud", PORTER);
  expect(await said(player, id)).toContain("Wat arrives as soon as a GM is online.");
  await player.evaluate(async (id) => void (await game.messages.get(id).delete()), id);
  const gm = await table.join("gm");
  await table.join("gm");
  await table.join("gm2");
  await table.settle();
  expect([await count(gm, "Wat"), await count(gm, "Never"), await purse(gm)]).toEqual([1, 0, 4850]);

  await gm.evaluate(async () => void (await game.actors.getName("Wat").delete()));
  await table.reload(gm);
  await passTime(gm, 60 * DAY);
  await hire(player, "Maud", { hire: "Mule" });
  expect([await count(gm, "Wat"), await ask(gm, "wagesOwed", "Maud")]).toEqual([0, 0]);
  expect(await textOf(await tabOf(player, "Maud", "Retainers"))).toContain("Wat is no longer here");
});

test.each([1, 2, 3])("a GM who drops at write %i of an arrival leaves one porter", async (writes) => {
  const [table, gm, player] = await begin();
  gm.dropAfter(writes);
  await hire(player, "Maud", PORTER);
  await table.reload(gm);
  await table.settle();
  expect([await count(player, "Wat"), await owns(player, "Wat")]).toEqual([1, true]);
});

test("undoing a hiring names what was given since, and gives it back", async () => {
  const [table, gm, player] = await begin();
  await pack(gm, "Maud", { rope: {} });
  const id = await hire(player, "Maud", { hire: "Mule" });
  const sheet = await openSheet(player, "Maud");
  await sheet.locator("[data-tile]").first().click();
  await sheet.locator("[data-action=giveItem]").click();
  await form(player).locator("[data-control=receiver]").selectOption({ label: "Mule" });
  await form(player).locator("[type=submit]").click();
  expect(await ask(gm, "loadOf", "Mule")).toMatchObject({ load: 0.5, capacity: 80 });

  await press(card(player, id), "Undo");
  expect(await textOf(player.locator(".dialog"))).toMatch(/Rope/);
  await player.locator(".dialog [data-action=yes]").click();
  await table.settle();
  const ropes = await gm.evaluate(
    () => game.actors.getName("Maud").items.filter(({ name }) => /Rope/.test(name)).length,
  );
  expect([await count(gm, "Mule"), await purse(gm), ropes]).toEqual([0, 5000, 1]);

  // What was put there by hand is not deleted with them.
  const again = await hire(player, "Maud", PORTER);
  await pack(gm, "Wat", { rope: {} });
  await press(card(player, again), "Undo");
  expect([await count(gm, "Wat"), await owns(player, "Wat")]).toEqual([1, false]);
  expect(await members(gm)).not.toContain("Wat");
});

test("wages follow the clock, are paid once, and are settled on dismissal", async () => {
  const [table, gm, player] = await begin();
  await hire(player, "Maud", { ...PORTER, period: "day" }, [4, 4]);
  await hire(player, "Maud", { hire: "Bard", name: "Lute" });
  expect(await members(gm)).not.toContain("Lute");
  const sheet = await tabOf(player, "Maud", "Retainers");
  await passTime(gm, 2 * DAY);
  expect(await textOf(sheet)).toContain("Wat is owed 30 pennies for 2 days.");
  gm.setDelay(200);
  await Promise.allSettled([ask(gm, "payWages", "Maud"), press(sheet, "Pay wages: 30 pennies")]);
  await table.settle();
  expect([await purse(gm), await ask(gm, "wagesOwed", "Maud")]).toEqual([5000 - 15 - 200 - 30, 0]);

  expect(await ask(gm, "moraleOf", "Wat")).toBe(7);
  await ask(player, "changeTerms", "Wat", { raise: 1, dialog: false });
  await press(sheet, "Roll Wat’s Morale 8", [4, 5]);
  expect(await textOf(lastCard(gm))).toMatch(/Breaks .*9 against Morale 8 Wat flees/);

  await passTime(gm, DAY);
  await press(sheet, "Dismiss Wat");
  await press(form(player), "Dismiss Wat");
  expect([await purse(gm), await owns(player, "Wat"), await members(gm)]).toEqual([
    4736,
    false,
    expect.not.arrayContaining(["Wat"]),
  ]);
  await press(lastCard(player), "Undo");
  expect([await ask(gm, "wagesOwed", "Maud"), await owns(player, "Wat"), await members(gm)]).toEqual([
    19,
    true,
    expect.arrayContaining(["Wat"]),
  ]);
});

test("limits hold when two hire at once, and a refusal says why", async () => {
  const [table, gm, player] = await begin();
  await updateActor(gm, "Maud", { "system.attributes.pres": 1 });
  gm.setDelay(200);
  await Promise.allSettled([hire(gm, "Maud", PORTER), hire(player, "Maud", PORTER)]);
  await table.settle();
  expect([await count(gm, "Wat"), await purse(gm)]).toEqual([1, 4850]);
  await expect(hire(player, "Maud", PORTER)).rejects.toThrow("With Presence 1, Maud can employ only 1 hireling.");
  await expect(hire(player, "Maud", { hire: "Galley" })).rejects.toThrow(/30,?000/);
  await expect(hire(player, "Bram", { hire: "Mule" })).rejects.toThrow(/Bram/);
  await expect(hire(player, "Maud", { hire: "Dragon" })).rejects.toThrow(/Dragon/);
  await expect(hire(player, "Maud", { hire: "Mule", raise: 1 })).rejects.toThrow(/raise/);
});

test("someone who was dismissed can be hired by another, and that rests on the dismissal", async () => {
  const [, gm, player, other] = await begin(["gm", "player1", "player2"]);
  await hire(player, "Maud", PORTER);
  const dismissal = await ask(player, "dismiss", "Wat");
  await hire(gm, "Bram", { hire: "Wat", free: true });
  expect([await owns(player, "Wat"), await owns(other, "Wat")]).toEqual([false, true]);
  await press(card(player, dismissal), "Undo");
  expect((await notifications(player)).join()).toMatch(/Wat/);
  expect(await gm.evaluate(() => game.errantry.retainers.employerOf(game.actors.getName("Wat")).name)).toBe("Bram");

  // One that the GM made, and gave to a player, is that player's again after an undo.
  await gm.evaluate(async () => {
    await Actor.create({ name: "Stray", type: "errantMount", ownership: game.actors.getName("Bram").ownership });
  });
  const taken = await hire(gm, "Maud", { hire: "Stray" });
  expect([await owns(player, "Stray"), await owns(other, "Stray")]).toEqual([true, false]);
  await press(card(gm, taken), "Undo");
  expect([await owns(player, "Stray"), await owns(other, "Stray")]).toEqual([false, true]);
});

test("henchmen are rolled, take a share, and have uses by their Renown", async () => {
  const [, gm, player] = await begin();
  await updateActor(gm, "Maud", { "system.xp": 2000 });
  const faces = [3, 4, ...[4, 3, 2, 1].flatMap((face) => Array(4).fill(face))];
  await hire(player, "Maud", { hire: "Warrior", name: "Hild", share: 1, settlement: "city" }, [...faces, 4]);
  const hild = await openSheet(player, "Hild");
  expect(await textOf(hild)).toMatch(/Combat dice 2 \/ 2 .*Renown 2 .*Morale 8/);
  expect(await gm.evaluate(() => game.actors.getName("Hild").system.hp)).toEqual({ value: 16, max: 16 });
  expect(await Promise.all(["Maud", "Hild"].map((name) => ask(gm, "shareOf", name)))).toEqual([1, 1]);
  await updateActor(gm, "Hild", { "system.xp": 6000 });
  expect(await textOf(await tabOf(player, "Maud", "Retainers"))).toContain("Hild has more Renown than Maud");

  await hire(player, "Maud", { hire: "Magic user", name: "Ember" }, faces);
  await gm.evaluate(async () => {
    await game.actors.getName("Ember").createEmbeddedDocuments("Item", [{ name: "Sparks", type: "errantAbility" }]);
  });
  const ember = await tabOf(player, "Ember", "Service");
  await press(ember, "Use Sparks");
  await press(ember, "Use Sparks");
  expect(await notifications(player)).toContain("Ember has used every power, and needs a night’s rest.");
  await gm.evaluate(async () => void (await game.errantry.company.nightsRest({ dialog: false })));
  expect(await textOf(ember)).toContain("Powers 1 / 1");
  expect(await textOf(await tabOf(player, "Ember", "Combat"))).toContain("Their damage die is a d4.");
  expect(await purse(gm)).toBe(5000);
});

test("riders, a teamster and a cart change what animals carry", async () => {
  const [, gm, player] = await begin();
  await pack(gm, "Maud", {});
  await hire(player, "Maud", { hire: "Riding horse", name: "Dapple" });
  // Her 40 guilders and less weigh a quarter of a slot.
  expect(await ask(gm, "loadOf", "Dapple")).toEqual({ load: 20.25, capacity: 80, isOverloaded: false, speed: 12 });
  await hire(player, "Maud", { hire: "Mule" });
  await hire(player, "Maud", { hire: "Teamster", name: "Carter" });
  expect([(await ask(gm, "loadOf", "Mule")).capacity, (await ask(gm, "loadOf", "Dapple")).capacity]).toEqual([100, 80]);
  await updateActor(gm, "Dapple", { "system.exhaustion": 60 });
  expect(await ask(gm, "loadOf", "Dapple")).toMatchObject({ isOverloaded: true, speed: 0 });

  await hire(player, "Maud", { hire: "Cart" });
  const cart = await openSheet(player, "Cart");
  expect(await textOf(cart)).toContain("Nothing pulls it.");
  for (const name of ["Mule", "Dapple", /^Carter/]) await button(cart, name).click();
  expect(await ask(gm, "loadOf", "Cart")).toEqual({ load: 80, capacity: 320, isOverloaded: false, speed: 4 });
  await gm.evaluate(async () => void (await game.actors.getName("Dapple").delete()));
  expect(await textOf(cart)).toMatch(/20 \/ 160/);

  const home = await openCompany(gm);
  await home.locator("[data-control=kind][value=travel]").click();
  await home.locator("[data-control=terrain]").selectOption("wild");
  await nextDice(gm, [3]);
  await button(home, /Test Cart’s Breakage/).click();
  expect(await textOf(lastCard(player))).toMatch(/Breaks .*3 in 6/);
});

test("the Company is mounted once everyone rides, and an explorer eases the way", async () => {
  const [, gm] = await begin(["gm"]);
  const home = await openCompany(gm);
  await home.locator("[data-control=kind][value=travel]").click();
  const journey = () => textOf(home.locator(".e-journey"));
  const horse = { hire: "Riding horse", free: true };
  await hire(gm, "Maud", horse);
  expect(await journey()).toContain("1/1");
  await hire(gm, "Bram", horse);
  expect(await journey()).toContain("2/1");
  await updateActor(gm, "Riding horse 2", { "system.tack": "pack" });
  expect(await journey()).toContain("1/1");

  await home.locator("[data-control=terrain]").selectOption("wild");
  const dv = async () => Number(/DV (-?\d+)/.exec((await journey()).replace("−", "-"))[1]);
  const before = await dv();
  await hire(gm, "Maud", { hire: "Explorer" });
  expect(await dv()).toBe(before - 4);
});

test("undoing a purchase leaves the GM's duplicate of the animal", async () => {
  const [table, gm, player] = await begin();
  const id = await hire(player, "Maud", { hire: "Mule" });
  await table.settle();
  await gm.evaluate(async () => void (await game.actors.getName("Mule").clone({ name: "Twin" }, { save: true })));
  await press(card(player, id), "Undo");
  await table.settle();
  expect([await count(gm, "Mule"), await count(gm, "Twin")]).toEqual([0, 1]);
});

test("an animal sells by its Rarity, once, and the sale is undone", async () => {
  const [table, gm, player] = await begin();
  await hire(player, "Maud", { hire: "Riding horse", name: "Dapple" });
  await table.settle();
  await press(await tabOf(player, "Maud", "Retainers"), "Sell Dapple");
  await press(form(player), "Sell for 300 pennies");
  expect([await purse(gm), await owns(player, "Dapple")]).toEqual([5000 - 1250 + 300, false]);
  await press(lastCard(player), "Undo");
  expect([await purse(gm), await owns(player, "Dapple")]).toEqual([5000 - 1250, true]);

  const sell = () =>
    void game.errantry.treasure.sellMount(game.actors.getName("Dapple"), { dialog: false }).catch(() => null);
  player.setDelay(50);
  await table.race(() => Promise.all([gm, player].map((page) => page.evaluate(sell))));
  expect(await purse(gm)).toBe(5000 - 1250 + 300);
});

test("someone in service keeps their kind of role, and is not dismissed with coins unasked", async () => {
  const [table, gm, player] = await begin();
  await hire(player, "Maud", PORTER);
  await table.settle();
  await updateActor(gm, "Wat", { system: { coins: { shillings: 4 } } });
  const sheet = await tabOf(player, "Wat", "Service");
  expect(await textOf(sheet.locator("[name='system.role']"))).toMatch(/^Porter ?Teamster ?Explorer$/);
  await press(sheet, "Dismiss");
  expect(await textOf(form(player))).toContain("Wat leaves with 40 pennies.");
});

test.each([
  ["Riding horse", "Load it, or choose a rider", "Riding horse: 2"],
  ["Mule", "needs feed. Drag gear", "Mule: 0 of 80 slots"],
  ["Chicken", "needs feed. Open", "Chicken: carries nothing"],
  ["Cart", "Hitch animals", "Cart: not hitched"],
])("what is said of a new %s suits it", async (name, next, load) => {
  const [table, , player] = await begin();
  await hire(player, "Maud", { hire: name });
  await table.settle();
  expect(await textOf(lastCard(player))).toContain(next);
  expect(await textOf(await openCompany(player))).toContain(load);
});
