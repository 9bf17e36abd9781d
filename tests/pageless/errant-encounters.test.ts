import { expect, test } from "vitest";
import { addTable, beast, enterCaves, meet, turn } from "../support/encounters.ts";
import { openCompany } from "../support/errant-gear.ts";
import { form } from "../support/heist.ts";
import { GENERATIONS, nextDice, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, messagesOfType, notifications, said, textOf } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

/** Distance 30, no surprise, and a reaction of 7. */
const REST = [3, 4, 3, 4];
const BEASTS = [{ description: "2d6 wolves, hunting" }, { description: "1d4 goblins" }];

const last = async (page, type) => (await messagesOfType(page, type)).at(-1);
const bands = (gm, id) =>
  gm.evaluate((id) => game.messages.get(id).system.bands.map(({ name, number }) => `${number} ${name}`), id);
const clearLog = (gm) =>
  gm.evaluate(async () => void (await ChatMessage.implementation.deleteDocuments([], { deleteAll: true })));
const fighters = (page) =>
  page.evaluate(() => game.combat.combatants.filter(({ flags }) => flags.errantry.side === "foes").map((c) => c.name));

async function inCaves(users, options = {}) {
  const seats = await seat(users, options);
  await enterCaves(seats[1], { encounters: await addTable(seats[1], "Beasts", BEASTS) });
  return seats;
}

test.each(GENERATIONS)(
  "on v%i, a 1 is rolled once, shown bit by bit, and fought with its surprise",
  async (generation) => {
    const [table, gm, gm2, player] = await inCaves(["gm", "gm2", "player1"], { generation });
    const event = await turn(gm, 1);
    expect(await button(card(player, event), "Roll the encounter").count()).toBe(0);
    const before = await player.locator("#chat").innerHTML();
    await Promise.all([gm, gm2].map((page) => press(card(page, event), "Roll the encounter", [1, 1, 2, 3, 1, 1, 2])));
    const [id, second] = await messagesOfType(gm, "errantEncounter");
    expect(second).toBeUndefined();
    expect(await said(gm, id)).toMatch(
      /Wolf × 3 2d6 wolves, hunting \(1 on Beasts\) .*30 feet away .*The Company is surprised \(1\) .*Unfriendly: DV \+4/,
    );
    expect(await player.locator("#chat").innerHTML()).toBe(before);
    const read = (id) => ["creature", "number", "reaction"].map((key) => game.messages.get(id).system[key]);
    expect(await gm.evaluate(read, id)).toMatchObject([{ actorUuid: beast("wolf") }, 3, { total: 3, dv: 4 }]);

    await card(gm, id).locator("[data-control=show-number]").click();
    expect(await said(player, id)).toMatch(/^Encounter 3 figures Talk/);
    await card(gm, id).locator("[data-control=show-number]").click();
    expect(await card(player, id).count()).toBe(0);
    await press(card(gm, id), "Show the players");
    await table.reload(player);
    expect(await said(player, id)).toMatch(/Wolf × 3 30 feet away The Company is surprised Talk/);
    expect(await card(player, id).innerHTML()).not.toMatch(/Unfriendly|hunting|Beasts|<button/);

    await Promise.all([gm, gm2].map((page) => press(card(page, id), "Fight")));
    expect(await fighters(player)).toEqual(["Wolf 1", "Wolf 2", "Wolf 3"]);
    expect(await textOf(player.locator("#combat .e-sides"))).toMatch(/The foes go first The Company is surprised/);
    const world = () => ({
      combats: game.combats.size,
      imported: game.actors.filter(({ name }) => name === "Wolf").length,
      places: new Set(canvas.scene.tokens.filter(({ actor }) => actor.name === "Wolf").map(({ x, y }) => `${x} ${y}`))
        .size,
    });
    expect(await gm.evaluate(world)).toEqual({ combats: 1, imported: 1, places: 3 });

    await press(await adjust(gm, id), "Call off the fight");
    expect(await gm.evaluate(world)).toEqual({ combats: 0, imported: 1, places: 0 });
    await press(card(gm, id), "Fight");
    await press(await adjust(gm, event), "Undo this turn");
    await press(gm.locator(".dialog"), /^Undo/);
    expect(await gm.evaluate(world)).toEqual({ combats: 0, imported: 1, places: 0 });
    expect(await said(player, id)).toContain("Withdrawn");
  },
);

test("a GM who drops while opening a fight leaves it for the next to finish", async () => {
  for (const writes of [2, 3, 4, 5]) {
    const [table, gm, gm2] = await seat(["gm", "gm2"]);
    const id = await meet(gm, REST, { creatures: "2 wolves" });
    gm.dropAfter(writes);
    await press(card(gm, id), "Fight");
    await table.wait(15_000);
    expect(await fighters(gm2)).toEqual(["Wolf 1", "Wolf 2"]);
    expect(await gm2.evaluate(() => canvas.scene.tokens.filter(({ actor }) => actor.name === "Wolf").length)).toBe(2);
    await table.close();
  }
});

test("a sign is the next sign and the next encounter, through a cleared log, and Undo gives it back", async () => {
  const [table, gm, gm2, player] = await inCaves(["gm", "gm2", "player1"]);
  await press(card(gm, await turn(gm, 5)), "Roll the sign", [2]);
  const sign = await last(gm, "errantSign");
  await press(card(gm, sign), "Show the players");
  expect(await said(player, sign)).toMatch(/Bootlaces knotted/);
  expect(await card(player, sign).innerHTML()).not.toMatch(/goblin/i);

  await press(card(gm, await turn(gm, 5)), "Roll the sign");
  expect(await said(gm, await last(gm, "errantSign"))).toMatch(/Goblin Another sign of the same/);
  await clearLog(gm);
  await table.reload(gm2);
  expect(await textOf(await openCompany(gm2))).toContain("A sign foretells the next encounter: Goblin.");
  expect(await (await openCompany(player)).innerHTML()).not.toMatch(/Goblin|Caves/);

  await press(card(gm, await turn(gm, 1)), "Roll the encounter", [4, ...REST]);
  const met = await last(gm, "errantEncounter");
  expect(await said(gm, met)).toMatch(/Goblin × 4 This is what the sign foretold/);
  expect(await textOf(gm2.locator("#errantry-company"))).not.toContain("foretells");
  await press(await adjust(gm, met), "Undo");
  expect(await bands(gm, await meet(gm, [2, ...REST]))).toEqual(["2 Goblin"]);

  // The copy of the sign is the first GM's, and the second cannot drop it.
  await clearLog(gm2);
  expect(await bands(gm, await meet(gm, [1, 1, 1, ...REST]))).toEqual(["2 Wolf"]);
});

test("a sign stays in its region, can be tracked or left to go cold, and its Undo takes what followed", async () => {
  const [, gm] = await inCaves(["gm"]);
  const sign = await meet(gm, [2], { sign: true });
  await gm.evaluate(() => game.errantry.regions.enter("The Drowned Belfry"));
  expect(await bands(gm, await meet(gm, [9, 3, ...REST]))).toEqual(["3 Goblin", "1 Veteran"]);
  await gm.evaluate(() => game.errantry.regions.enter("Caves"));

  await press(await adjust(gm, sign), "Let the trail go cold");
  expect(await bands(gm, await meet(gm, [1, 2, 2, ...REST]))).toEqual(["4 Wolf"]);
  await press(await adjust(gm, sign), "Take up the trail again");
  await press(card(gm, sign), "Track it down", [1, ...REST]);
  const met = await last(gm, "errantEncounter");
  await press(card(gm, met), "Flee");
  const chase = await last(gm, "errantChase");
  expect(await said(gm, chase)).toContain("Goblin");

  await press(await adjust(gm, sign), "Undo");
  expect(await textOf(gm.locator(".dialog"))).toMatch(/will be undone too: Encounter Chase/);
  await press(gm.locator(".dialog"), /^Undo/);
  for (const id of [sign, met, chase]) expect(await said(gm, id)).toContain("Withdrawn");
  expect(await bands(gm, await meet(gm, [1, 1, 1, ...REST]))).toEqual(["2 Wolf"]);
});

test("a macro that deletes by core's own class loses no sign", async () => {
  const [, gm] = await inCaves(["gm"]);
  await meet(gm, [2], { sign: true });
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  expect(await bands(gm, await meet(gm, [2, ...REST]))).toEqual(["2 Goblin"]);
});

test("deleting a card gives no second roll, and undoing its turn forgets a deleted sign", async () => {
  const [, gm] = await inCaves(["gm"]);
  const event = await turn(gm, 5);
  await press(card(gm, event), "Roll the sign", [2]);
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), await last(gm, "errantSign"));
  expect(await button(card(gm, event), /Roll the sign|Show its card again/).allTextContents()).toEqual([
    "Show its card again",
  ]);
  await press(await adjust(gm, event), "Undo this turn");
  expect(await bands(gm, await meet(gm, [1, 1, 1, ...REST]))).toEqual(["2 Wolf"]);
});

test("with no tables the rest is rolled, and the creature is chosen afterwards", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await updateActor(gm, "Maud", { system: { alignment: "C3" } });
  await press(card(gm, await turn(gm, 1)), "Roll the encounter", [6, 4, 3, 4]);
  const id = await last(gm, "errantEncounter");
  expect(await said(gm, id)).toMatch(/No creature yet 60 feet away .*Nobody is surprised .*Unsure \(3 \+ 4\)/);

  const choose = async (within, name, typed, faces = []) => {
    await press(within, name);
    await nextDice(gm, faces);
    await gm.locator(".errantry-creatures [role=combobox]").fill(typed);
    await gm.locator(".errantry-creatures [role=combobox]").press("Enter");
  };
  await choose(card(gm, id), "Choose the creature…", "gnoll", [1, 2]);
  expect(await said(gm, id)).toMatch(/Gnoll × 3 .*Amicable: DV −2 on social Checks \(3 \+ 4, \+3 for Alignment\)/);
  await choose(await adjust(gm, id), "Change Gnoll…", "cube");
  expect(await said(gm, id)).toMatch(/Gelatinous Cube × 3 .*The Company is surprised \(4; it surprises on up to 4\)/);

  const type = async (label, text) => {
    await (await adjust(gm, id)).getByLabel(label).fill(text);
    await (await adjust(gm, id)).getByLabel(label).press("Enter");
  };
  await type("Number of Gelatinous Cube", "lots");
  expect(await notifications(gm)).toEqual([expect.stringMatching(/Number of Gelatinous Cube.*1 to 9999/)]);
  await type("Number of Gelatinous Cube", "60");
  await press(card(gm, id), "Fight");
  expect((await notifications(gm)).at(-1)).toMatch(/60 foes are too many/);

  await type("Reaction modifier", "-5");
  await card(gm, id).locator("[data-control=show-reaction]").click();
  await player.evaluate(() => void game.errantry.roll(game.actors.getName("Maud"), { attribute: "pres" }));
  expect(await textOf(form(player))).toContain("Encounter: Hostile +8");
});

test("results are read as GMs make them", async () => {
  const [, gm] = await seat(["gm"]);
  const wolf = { type: "document", name: "Wolf", documentUuid: beast("wolf") };
  const inner = await addTable(gm, "Inner", [{ name: "3 bandits" }]);
  const cases = [
    [[wolf], [1, 2], ["3 Wolf"]],
    [[{ ...wolf, description: "<p>[[/r 1d6]], starving</p>" }], [5], ["5 Wolf"]],
    [[{ ...wolf, description: "A howl goes up." }], [2, 2], ["4 Wolf"]],
    [[{ description: "1d8" }, { ...wolf, range: [1, 1] }], [7], ["7 Wolf"]],
    [[{ description: `[[1d4+1]] @UUID[${beast("gnoll")}]{laughing men}` }], [2], ["3 Gnoll"]],
    [[{ name: "Ambush!", description: "2 goblins riding 2 wolves, with 3 sacks" }], [], ["2 Goblin", "2 Wolf"]],
    [[{ name: "Tax collectors (1d4)" }], [3], ["3 Tax collectors"]],
    [[{ name: "<b>1d4</b>", description: "" }], [], ["1 <b>1d4</b>"]],
    [[{ ...wolf, name: "Grue", documentUuid: "Actor.gone000000000000" }], [], ["1 Grue"]],
    [[{ type: "document", name: "Inner", documentUuid: inner }], [1], ["3 Bandit"]],
  ];
  for (const [results, faces, met] of cases) {
    await enterCaves(gm, { encounters: await addTable(gm, "Table", results, { formula: "1" }) });
    expect(await bands(gm, await meet(gm, [...faces, ...REST]))).toEqual(met);
  }
});

test("a table is rolled with no write, past gaps and drawn results, and says why when it cannot be", async () => {
  const [table, gm] = await seat(["gm"]);
  const use = async (results, data) => enterCaves(gm, { encounters: await addTable(gm, "Odd", results, data) });
  await use([{ name: "A wolf", weight: 3 }, { name: "A gnoll" }], { formula: "", replacement: false });
  const stored = JSON.stringify(table.world().tables);
  expect(await bands(gm, await meet(gm, [3, ...REST]))).toEqual(["1 Wolf"]);
  expect(await bands(gm, await meet(gm, [4, ...REST]))).toEqual(["1 Gnoll"]);
  expect(JSON.stringify(table.world().tables)).toBe(stored);
  await use([{ name: "A wolf", drawn: true }, { name: "A gnoll" }], { formula: "1d6" });
  expect(await bands(gm, await meet(gm, [1, 6, 2, ...REST]))).toEqual(["1 Gnoll"]);

  const loop = [{ type: "document", documentUuid: "RollTable.loop000000000000", range: [1, 1] }];
  await gm.evaluate(async (results) => {
    await RollTable.create({ _id: "loop000000000000", name: "Loop", formula: "1", results }, { keepId: true });
  }, loop);
  for (const [results, formula, reason] of [
    [[], "1d6", /“Odd” has no result left/],
    [[{ name: "A wolf" }], "lots", /formula “lots”/],
    [[{ name: "A wolf" }], "2d6", /Rolling 2d6 finds no result/],
    [loop, "1", /“Loop” keeps leading/],
  ]) {
    await use(results, { formula });
    await expect(meet(gm, [])).rejects.toThrow(reason);
  }
  await gm.evaluate(async () => void (await RollTable.deleteDocuments([], { deleteAll: true })));
  await expect(meet(gm, [])).rejects.toThrow(/A table of Caves has been deleted/);
});

test("a region is made on the Company's home, and its local effect is the GM's until it is shown", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const event = await turn(gm, 4);
  expect(await said(gm, event)).toContain("no table of local effects");
  const effects = await addTable(gm, "Drips", [
    { name: "A drip", description: 'It finds the torch.<section class="secret">It is acid.</section>' },
  ]);
  await press(await openCompany(gm), "New…");
  await form(gm).getByLabel("Name").fill("the gallowfen");
  await press(form(gm), "Save");
  expect(await textOf(form(gm))).toContain("There is already a region called");
  await form(gm).getByLabel("Name").fill("Caves");
  await form(gm).getByLabel("Local effects").selectOption(effects);
  await press(form(gm), "Save");

  await press(card(gm, event), "Roll the local effect", [1]);
  const id = await last(gm, "report");
  expect(await card(player, id).count()).toBe(0);
  await press(card(gm, id), "Show the players");
  expect(await said(player, id)).toBe("Local effect A drip It finds the torch.");
  await expect(player.evaluate(() => game.errantry.localEffect())).rejects.toThrow(/GM/);
  await expect(player.evaluate(() => game.errantry.regions.enter("Caves"))).rejects.toThrow(/GM/);
  await expect(gm.evaluate(() => game.errantry.regions.enter("Cavs"))).rejects.toThrow(/Cavs/);
});

test("every face of the sample regions gives creatures of the bestiary, or an effect", async () => {
  const [, gm] = await seat(["gm"]);
  const faces = (uuid) => gm.evaluate(async (uuid) => Number((await fromUuid(uuid)).formula.slice(2)), uuid);
  const regions = await gm.evaluate(() => game.errantry.regions.list());
  expect(regions.map(({ name }) => name)).toEqual(["The Drowned Belfry", "The Gallowfen"]);
  for (const { encounters, night, effects } of regions) {
    expect(await faces(effects)).toBe(6);
    for (const uuid of [encounters, night].filter(Boolean)) {
      await enterCaves(gm, { encounters: uuid });
      for (let face = await faces(uuid); face; face--) {
        const id = await meet(gm, [face]);
        const found = await gm.evaluate((id) => game.messages.get(id).system.bands.map((band) => band.actorUuid), id);
        expect(found.length && found.every(Boolean), `${uuid} on ${face}`).toBe(true);
      }
    }
  }
});

test("on the road it is yards, the day is bright, and the night has its own table", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(() => game.errantry.regions.enter("The Gallowfen", { kind: "travel" }));
  const byDay = await meet(gm, [8, 2, 6, 3, 4], { kind: "travel" });
  expect(await said(gm, byDay)).toMatch(/Toll Wight .*20 yards away .*Nobody is surprised \(6, but in bright light\)/);
  await gm.evaluate(async () => {
    const company = game.settings.get("errantry", "company").toObject();
    await game.settings.set("errantry", "company", { ...company, journey: { ...company.journey, time: 20 * 3600 } });
  });
  const byNight = await meet(gm, [1, 1, 1, 2, 6, 3, 4], { kind: "travel" });
  expect(await said(gm, byNight)).toMatch(/Wolf × 2 .*The foes are surprised \(6\)/);
});

test("an encounter and its chase share one fight, whose tokens go with the Undo even after it has ended", async () => {
  const [, gm] = await seat(["gm"]);
  const id = await meet(gm, REST, { creatures: "2 wolves" });
  const wolves = () => gm.evaluate(() => canvas.scene.tokens.filter(({ name }) => /^Wolf/.test(name)).length);
  await press(card(gm, id), "Flee");
  const chase = async () => card(gm, await last(gm, "errantChase"));
  await press(await chase(), "Run", Array(12).fill(1));
  await gm.evaluate(
    async (id) => void (await game.messages.get(id).update({ "system.ruling.ending": "caught" })),
    await last(gm, "errantChase"),
  );
  await press(await chase(), "Start the fight");
  expect(await said(gm, id)).toContain("The fight is in the combat tracker.");
  expect(await button(await adjust(gm, id), "Fight").count()).toBe(0);

  await gm.evaluate(async () => void (await game.combat.delete()));
  await press(await adjust(gm, id), "Fight");
  await gm.evaluate(async () => void (await game.combat.delete()));
  expect(await wolves()).toBe(2);
  await press(await adjust(gm, id), "Undo");
  await press(gm.locator(".dialog"), /^Undo/);
  expect(await wolves()).toBe(0);
});

test("a region's dialog says that a table without replacement will not run down", async () => {
  const [, gm] = await seat(["gm"]);
  await enterCaves(gm, { encounters: await addTable(gm, "Once", BEASTS, { replacement: false }) });
  await press(await openCompany(gm), "Tables…");
  expect(await textOf(form(gm))).toContain("“Once” draws without replacement");
});

test("a Company that splits off starts where it was, and with no members it neither flees nor fights", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await nextDice(gm, [6, 10, 1]);
  await gm.evaluate(async () => {
    await game.errantry.company.takeTurn({ action: "orient", season: "winter", terrain: "wild" });
    await game.errantry.regions.enter("The Gallowfen");
  });
  const journey = () => gm.evaluate(() => game.errantry.company.journey);
  const [before, panel] = [await journey(), await openCompany(gm)];
  await press(panel, "New Company");
  expect(await journey()).toEqual(before);
  await press(panel, "Roll an encounter now");
  const id = await last(gm, "errantEncounter");
  expect(await said(gm, id)).toMatch(/^Encounter Company 2 .* on Gallowfen/);
  for (const name of ["Flee", "Fight"]) await press(card(gm, id), name);
  expect(await notifications(gm)).toContain("The Company has no members.");
  expect([await card(player, id).count(), await gm.evaluate(() => game.combats.size)]).toEqual([0, 0]);
});
