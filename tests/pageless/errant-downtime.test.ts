import { expect, test } from "vitest";
import { hashOf } from "../../src/rules/hash.ts";
import { openCompany } from "../support/errant-gear.ts";
import { form } from "../support/heist.ts";
import { press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, dialog, lastCard, messagesOfType, nextDice } from "../support/play.ts";
import { notifications, openSheet, said, textOf } from "../support/play.ts";
import { hire } from "../support/retainers.ts";
import { storedData, updateActor } from "../support/sheets.ts";

const coins = (guilders) => ({ guilders, shillings: 0, pennies: 0 });

/** Calls `game.errantry.<path>` for an Errant, with these dice. Gives the card's id, or the refusal. */
async function ask(page, path, name, options = {}, faces = []) {
  await nextDice(page, faces);
  return page.evaluate(
    ([path, name, options]) => {
      const given = [...(name ? [game.actors.getName(name)] : []), { dialog: false, ...options }];
      return foundry.utils
        .getProperty(
          game.errantry,
          path,
        )(...given)
        .then(
          (card) => card?.id,
          ({ message }) => message,
        );
    },
    [path, name, options],
  );
}

const nextMonth = (gm, face = 6) => ask(gm, "downtime.begin", "", {}, [face]);

/** Maud is player1's and Bram player2's. Each has 3,000 pennies and no XP, in a town. */
async function comeHome(users = ["gm", "player1"], options = {}) {
  const seats = await seat(users, options);
  const [, gm] = seats;
  await gm.evaluate(async () => {
    const members = Object.fromEntries(game.actors.map(({ id, name }) => [id, ["Maud", "Bram"].includes(name)]));
    await game.settings.set("errantry", "company", { members });
    await game.errantry.downtime.stayIn({ name: "Mudwick", tier: 3 });
  });
  for (const name of ["Maud", "Bram"]) await updateActor(gm, name, { system: { xp: 0, coins: coins(30) } });
  await nextMonth(gm);
  return seats;
}

async function purse(page, name = "Maud") {
  const { guilders, shillings, pennies } = (await storedData(page, name)).coins;
  return 100 * guilders + 10 * shillings + pennies;
}
const debt = (page) => page.evaluate(() => game.errantry.downtime.debt);
const market = (page) => page.evaluate(() => game.errantry.downtime.settlement);
const itemOf = (page, item, name = "Maud") =>
  page.evaluate(([name, item]) => game.actors.getName(name).items.getName(item)?.toObject().system, [name, item]);
const give = (gm, items, name = "Maud") =>
  gm.evaluate(
    async ([name, items]) => void (await game.actors.getName(name).createEmbeddedDocuments("Item", items)),
    [name, items],
  );

async function openPanel(page) {
  await press(await openCompany(page), "Open downtime");
  return page.locator("#errantry-downtime");
}

async function rollCheck(page, id, name, face) {
  await press(card(page, id), name);
  await press(dialog(page), "Roll", [face]);
}

test.each([13, 14])(
  "a spree ends in debt and a mishap, the debt doubles, and Undo takes it all back, on v%i",
  async (generation) => {
    const [, gm, player, other] = await comeHome(["gm", "player1", "player2"], { generation });
    const panel = await openPanel(player);
    expect(await textOf(panel)).toMatch(
      /Recovery.*Event Die.*Debt.*A rumour.*Free actions.*One action each.*Conspicuous.*Lifestyle/,
    );
    expect([await button(panel, "Indulge…").count(), await button(panel, "End the stay…").count()]).toEqual([1, 0]);
    await press(panel, "Indulge…");
    expect(await textOf(form(player))).toMatch(/d8 × 600 pennies.*Chance of debt 38%/);
    await press(form(player), "Roll to waste money", [7]);
    const [spree] = await messagesOfType(gm, "errantUndertaking");
    expect([await purse(gm), (await storedData(gm, "Maud")).xp, await debt(other)]).toEqual([0, 4200, 1200]);
    expect(await button(card(player, spree), "Undo").count()).toBe(0);
    await rollCheck(player, spree, /^Physique/, 7);
    await press(card(player, spree), "Roll the mishap", [10]);
    expect(await said(other, spree)).toMatch(/4200 pennies wasted.*borrows 1200.*Mishap! Livestock/);

    expect(await ask(other, "downtime.consume", "Bram")).toMatch(/while the Company is in debt/);
    await ask(other, "downtime.repay", "Bram", { pennies: 200 });
    await nextMonth(gm);
    expect(await textOf(panel)).toContain("The Company owes 2000p");
    expect(await said(player, (await messagesOfType(gm, "errantEvent")).at(-1))).toContain("debt doubles to 2000p");

    await press(await adjust(gm, (await messagesOfType(gm, "errantEvent"))[0]), "Undo this turn");
    await gm.locator(".dialog [data-action=yes]").click();
    expect([await purse(gm), await purse(gm, "Bram"), (await storedData(gm, "Maud")).xp, await debt(gm)]).toEqual([
      3000, 3000, 0, 0,
    ]);
  },
);

test("lifestyle is paid once for two turns, ends the stay, and is remembered if the Company leaves first", async () => {
  const [, gm, player] = await comeHome();
  await hire(gm, "Maud", { hire: "Accountant" }, [3, 4]);
  await nextMonth(gm);
  const home = await openCompany(gm);
  expect([await purse(gm), await button(home, "Take downtime").count()]).toEqual([3000, 0]);
  expect(await ask(player, "downtime.payLifestyle", "")).toMatch(/GM/);
  const paid = await ask(gm, "downtime.payLifestyle", "");
  expect([await purse(gm), await purse(gm, "Bram")]).toEqual([2100, 1500]);
  expect(await ask(gm, "downtime.payLifestyle", "")).toBe("Nobody has a lifestyle to pay for.");
  expect(await ask(player, "downtime.passTime", "Maud")).toMatch(/ended this Downtime Turn/);

  await press(card(gm, paid), "Undo");
  await ask(gm, "company.takeTurn", "", { kind: "exploration" }, [6, 6, 6]);
  expect(await textOf(home)).toContain("has not been paid for");
  expect(await ask(player, "downtime.passTime", "Maud")).toMatch(/not in a Downtime Turn/);
  await ask(gm, "downtime.payLifestyle", "");
  expect(await purse(gm, "Bram")).toBe(1500);
});

test("a project takes one action a turn, with a helper, a sure try and a setback", async () => {
  const [table, gm, player, other] = await comeHome(["gm", "player1", "player2"]);
  const sheet = await openSheet(player, "Maud");
  await press(sheet, "Projects");
  await press(sheet, "New project");
  await form(player).getByLabel("Name").fill("School");
  await press(form(player), "Take it up");
  const helped = await ask(other, "projects.help", "Bram", { whom: "Maud" });
  await press(sheet, "Work on School");
  await press(form(player), "Spend the month", [4, 5]);
  expect(await textOf(lastCard(other))).toMatch(/Success Total 10.*Bram.*2 more successes/);
  expect(await ask(player, "projects.work", "Maud", { project: "School" })).toMatch(/already taken this turn’s action/);
  await press(card(other, helped), "Undo");
  expect(await notifications(other)).toEqual([expect.stringContaining("School: 1 of 3")]);

  await nextMonth(gm);
  await ask(player, "projects.work", "Maud", { project: "School" }, [4, 5]);
  expect(await textOf(sheet)).toContain("1 of 3 successes · The next try succeeds");
  await nextMonth(gm);
  await table.race(() =>
    Promise.all([gm, player].map((page) => ask(page, "projects.work", "Maud", { project: "School" }))).then(() => {}),
  );
  expect(await itemOf(gm, "School")).toMatchObject({ successes: 2, sure: false });

  await gm.evaluate(
    async () =>
      void (await game.actors.getName("Maud").items.getName("School").update({ "system.partial": "setback" })),
  );
  await nextMonth(gm);
  await ask(player, "projects.work", "Maud", { project: "School", modifier: -2 }, [5, 5]);
  await nextMonth(gm);
  await press(sheet, "Clear the setback to School");
  await form(player).getByLabel("Pennies").fill("100");
  await press(form(player), "Clear the setback");
  expect([await itemOf(gm, "School"), await purse(gm)]).toMatchObject([{ successes: 2, setback: false }, 2900]);
});

test("a trade is paid for by the try, and then crafts what its rank allows", async () => {
  const [, gm, player] = await comeHome();
  const craft = () => ask(player, "projects.start", "Maud", { preset: "crafting", item: "Spear" });
  expect(await craft()).toMatch(/must finish an apprenticeship/);
  await ask(player, "projects.start", "Maud", { preset: "apprentice", name: "Smithing" });
  await ask(player, "projects.work", "Maud", { project: "Smithing", extra: 1 }, [4, 5]);
  expect(await purse(gm)).toBe(500);
  await nextMonth(gm);
  expect(await ask(player, "projects.work", "Maud", { project: "Smithing" })).toBe("Smithing is finished.");
  await craft();
  await ask(player, "projects.work", "Maud", { project: "Spear" }, [6, 6]);
  const spear = await gm.evaluate(
    () =>
      game.actors
        .getName("Maud")
        .items.contents.findLast(({ name, type }) => name === "Spear" && type === "errantGear")
        ?.toObject().system,
  );
  expect(spear).toMatchObject({ kind: "weapon", quality: 1, make: "shoddy" });
  expect(await purse(gm)).toBe(500 - Math.ceil(spear.price / 2));
});

test("buying up a hamlet's Supply raises its prices and then empties it, until the next turn", async () => {
  const [table, gm, player, other] = await comeHome(["gm", "player1", "player2"]);
  await ask(gm, "downtime.stayIn", "", { name: "Nether End", tier: 1 });
  const buy = (page, name, item, quantity = 1) => ask(page, "treasure.buy", name, { items: [{ item, quantity }] });
  const first = await buy(player, "Maud", "Supply", 10);
  expect(await market(other)).toMatchObject({ supplyLeft: 10, inflation: 2 });
  await press(card(player, first), "Undo");
  expect(await market(other)).toMatchObject({ supplyLeft: 20, inflation: 1 });
  await buy(player, "Maud", "Supply", 10);
  await table.race(() => Promise.all([buy(player, "Maud", "Supply", 10), buy(other, "Bram", "Supply", 10)]));
  expect((await purse(gm)) + (await purse(gm, "Bram"))).toBe(6000 - 10 - 20);
  expect(await buy(player, "Maud", "Rations")).toMatch(/sold out in Nether End/);
  expect(await ask(player, "treasure.buy", "Maud", { items: ["Kit, alchemist's"] })).toMatch(/smaller than a Town/);
  expect(await ask(player, "retainers.hire", "", { hire: "Physician" })).toMatch(/cannot be found in Nether End/);
  await nextMonth(gm);
  expect(await market(player)).toMatchObject({ supplyLeft: 20, inflation: 4 });
  await nextMonth(gm);
  expect(await market(player)).toMatchObject({ supplyLeft: 20, inflation: 2 });
});

test("a funeral, a physician and an armourer, each within its limit", async () => {
  const [, gm, player] = await comeHome();
  await updateActor(gm, "Bram", { system: { xp: 500, harm: { dead: true } } });
  await ask(player, "downtime.funeral", "Maud", { pennies: 300 });
  await ask(player, "downtime.funeral", "Maud");
  expect([await purse(gm), (await storedData(gm, "Maud")).xp]).toEqual([2500, 500]);
  expect(await ask(player, "downtime.funeral", "Maud")).toMatch(/None of the Company’s dead/);

  const arm = (name, system) => ({ name, type: "errantGear", system: { kind: "weapon", ...system } });
  await give(gm, [
    ...["Limp", "Ache"].map((name) => ({ name, type: "errantWound" })),
    arm("Fine", { quality: 1, make: "masterwork" }),
    arm("Broken", { quality: 0 }),
  ]);
  expect(await ask(player, "downtime.armourer", "Maud")).toMatch(/Nobody in the Company employs/);
  for (const name of ["Physician", "Armourer"]) await hire(player, "Maud", { hire: name }, [3, 4]);
  await ask(player, "downtime.physician", "Maud", { wound: "Ache" });
  expect(await ask(player, "downtime.physician", "Maud")).toMatch(/no physician who is free/);
  await press(await openPanel(player), "Have arms mended");
  const after = await Promise.all(["Limp", "Ache", "Fine", "Broken"].map((name) => itemOf(gm, name)));
  expect(after).toMatchObject([{ row: 0 }, undefined, { quality: 3 }, { quality: 0 }]);
  await nextMonth(gm);
  await press(player.locator("#errantry-downtime"), /^Pay .*1000/);
  expect(await purse(gm)).toBe(500);
});

test("training, alchemy, a pact and a Grimoire have their own rolls", async () => {
  const [, gm, player] = await comeHome();
  await updateActor(gm, "Maud", {
    system: { attributes: { mind: 12, skill: 12, pres: 12 }, pact: "Feed the crows", pactDoctrine: 3 },
  });
  await give(gm, [
    { name: "Kit", type: "errantGear", system: { kind: "alchemyKit" } },
    { name: "Knot", type: "errantGear", system: { kind: "grimoire" } },
  ]);
  await ask(player, "downtime.train", "Maud", { attribute: "mind" }, [1, 4, 3, 3, 3]);
  expect(await storedData(gm, "Maud")).toMatchObject({ attributes: { mind: 13 }, trainings: 1, coins: coins(20) });

  await nextMonth(gm);
  const brewing = await ask(player, "downtime.alchemy", "Maud", { name: "Balm", medium: "wafer", components: 2 });
  expect(await said(player, brewing)).toContain("Skill Check at DV 3");
  await rollCheck(player, brewing, "Skill Check", 11);
  expect([await itemOf(gm, "Kit"), await itemOf(gm, "Balm")]).toMatchObject([undefined, { quarters: 2 }]);

  await nextMonth(gm);
  const pact = await ask(player, "downtime.clearPact", "Maud");
  await rollCheck(player, pact, "Presence Check", 6);
  expect((await storedData(gm, "Maud")).pact).toBe("Feed the crows");
  const dv = (await adjust(gm, (await messagesOfType(gm, "errantCheck")).at(-1))).getByLabel("DV", { exact: true });
  await dv.fill("1");
  await dv.press("Enter");
  expect((await storedData(gm, "Maud")).pact).toBe("");

  await nextMonth(gm);
  await rollCheck(player, await ask(player, "downtime.solveGrimoire", "Maud"), "Mind Check", 7);
  await nextMonth(gm);
  const second = await ask(player, "downtime.solveGrimoire", "Maud");
  expect(await said(player, second)).toContain("at DV 8");
  await rollCheck(player, second, "Mind Check", 13);
  expect((await itemOf(gm, "Knot")).grimoire).toMatchObject({ failures: 1, solvedBy: expect.stringMatching(/^Actor/) });
});

test("the turn's news is rolled once, even if its card is deleted, and on the book's table where there is one", async () => {
  const [, gm, player] = await comeHome();
  await nextMonth(gm, 2);
  const turn = card(gm, (await messagesOfType(gm, "errantEvent")).at(-1));
  await press(turn, "Roll the complication", [1]);
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  expect(await button(turn, "Roll the complication").count()).toBe(0);
  await ask(gm, "downtime.roll", "", { table: "forHire" }, [3, 1, 2]);
  expect(await textOf(await openPanel(player))).toMatch(
    /Complication · Bad water.*3 hirelings, 1 specialist,? and 20 mercenaries/,
  );

  const table = {
    _id: hashOf("book table trends"),
    name: "Trends",
    formula: "2d4",
    results: [{ range: [2, 8], description: "Hats." }],
  };
  await gm.evaluate(async (table) => void (await RollTable.create(table, { keepId: true })), table);
  await nextMonth(gm, 4);
  expect(await said(player, await ask(gm, "downtime.roll", "", { table: "trend" }, [2, 2]))).toContain("Hats.");
});

test("undoing a turn names what the players did in it, and takes its shopping, hiring and wages too", async () => {
  const [, gm, player] = await comeHome();
  await hire(player, "Maud", { hire: "Physician" }, [3, 4]);
  await nextMonth(gm);
  const world = () => gm.evaluate(() => [game.actors.size, game.actors.getName("Maud").items.size]);
  const before = await world();
  await press(await openPanel(player), /^Pay wages/);
  await ask(player, "treasure.buy", "Maud", { items: [{ item: "Supply", quantity: 40 }] });
  await hire(player, "Maud", { hire: "Armourer" }, [3, 4]);
  await ask(player, "downtime.train", "Maud", { attribute: "mind" }, [1, 1, 1, 1, 1]);
  await ask(player, "projects.start", "Maud", { name: "School" });

  await press(await adjust(gm, (await messagesOfType(gm, "errantEvent")).at(-1)), "Undo this turn");
  const question = await textOf(gm.locator(".dialog"));
  for (const line of [/750 pennies in wages/, /Supply/, /Maud hires/, /Pays 1000 pennies/])
    expect(question).toMatch(line);
  await gm.locator(".dialog [data-action=yes]").click();
  // Taking up a project needs no turn, so that item stays.
  expect([await purse(gm), await world()]).toEqual([2250, [before[0], before[1] + 1]]);
  await nextMonth(gm);
  expect(await market(gm)).toMatchObject({ supplyLeft: 320, inflation: 1 });
});

test("undoing a turn says that a sale stands, and leaves it", async () => {
  const [, gm, player] = await comeHome();
  await ask(player, "treasure.sell", "Maud", { item: "Rope", price: 7 });
  await ask(player, "downtime.train", "Maud", { attribute: "mind" }, [1, 1, 1, 1, 1]);
  await press(await adjust(gm, (await messagesOfType(gm, "errantEvent")).at(-1)), "Undo this turn");
  const question = await textOf(gm.locator(".dialog"));
  expect(question).toContain("sales, waste and new projects need no turn, so they stand unless they are named here.");
  expect(question).not.toContain("Rope");
  await gm.locator(".dialog [data-action=yes]").click();
  expect([await purse(gm), await itemOf(gm, "Rope")]).toEqual([3007, undefined]);
});

test("wasted help and a roll that is still owed are pointed out, and a stay can be free", async () => {
  const [, gm, player] = await comeHome();
  const panel = await openPanel(player);
  await press(panel, "Help someone");
  expect(await textOf(form(player))).toContain("Bram has no project to roll for");
  await press(form(player), "Help them");

  const owed = "Maud has a roll to make in the chat: Carousing.";
  const spree = await ask(player, "downtime.consume", "Maud", {}, [7]);
  await press(await openPanel(gm), "End the stay…");
  expect(await textOf(form(gm))).toContain(owed);
  await rollCheck(player, spree, /^Physique/, 7);
  expect(await textOf(panel)).toContain(owed);
  await press(card(player, spree), "Roll the mishap", [10]);
  expect(await textOf(panel)).not.toContain(owed);

  await form(gm).getByLabel("Their keep is free").check();
  await press(form(gm), "End the stay");
  expect(await purse(gm, "Bram")).toBe(3000);
  expect(await textOf(panel)).toContain("No Downtime Turn is under way");
});

test("company.downtime() recovers and halves the purse each time that it is called, and takes no turn", async () => {
  const [, gm] = await seat(["gm"]);
  await updateActor(gm, "Maud", { system: { coins: coins(30), hp: { value: 2 }, exhaustion: 2 } });
  const purses = [];
  for (const livingCosts of [false, true, true]) {
    await ask(gm, "company.downtime", "", { livingCosts });
    purses.push(await purse(gm));
  }
  expect(purses).toEqual([3000, 1500, 750]);
  expect(await storedData(gm, "Maud")).toMatchObject({ hp: { value: 14 }, exhaustion: 0 });
  expect(await gm.evaluate(() => [game.errantry.company.turns.downtime, game.time.worldTime])).toEqual([0, 0]);
});
