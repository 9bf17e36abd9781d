import { expect, test } from "vitest";
import { itemsOf, pack } from "../../support/errant-gear.ts";
import { addTracker, endRun, form, heatOf, lastId, startRun, submit } from "../../support/heist.ts";
import { CLIMB, offerOnly, offersOn, take } from "../../support/outcomes.ts";
import { GENERATIONS, notifications, press, seat } from "../../support/pageless/table.ts";
import { adjust, alarmOf, card, openRunPanel, roll, said, setSetting, stakesOn, target } from "../../support/play.ts";

const of = (page, name, path) =>
  page.evaluate(([name, path]) => foundry.utils.getProperty(game.actors.getName(name).system, path), [name, path]);
const statuses = (page, name = "Maud") => page.evaluate((name) => [...game.actors.getName(name).statuses], name);
const hp = (page) => of(page, "Maud", "hp.value");
const hurt = { id: "hurt", effects: [{ type: "damage", amount: 3 }] };
const confirm = (page) => page.locator("[data-action=yes]").click();

test.each(GENERATIONS)(
  "v%i: one click carries out every effect, and one Undo takes them all back",
  async (generation) => {
    const [table, gm, player] = await seat(["gm", "player1"], { generation });
    await pack(gm, "Maud", { torch: {} });
    const effects = [...hurt.effects, { type: "deplete", what: "torch" }, { type: "status", what: "prone" }];
    await offerOnly(gm, [{ id: "fall", effects }]);
    const state = async () => [
      await hp(player),
      (await itemsOf(player, "Maud")).Torch.depletion.value,
      await statuses(player),
    ];
    const [before, id] = [await hp(gm), await roll(player, "Maud", CLIMB, [19])];
    expect(await offersOn(player, id)).toEqual([]);

    await press(card(gm, id), "fall!");
    await table.reload(player);
    expect(await state()).toEqual([before - 3, 1, ["prone"]]);
    expect(await said(player, id)).toContain("fall! 3 damage · Torch: Depletion 2 → 1 · Prone");
    expect(await said(player, id)).not.toContain("Undo");
    await press(card(gm, id), "Undo");
    expect(await state()).toEqual([before, 2, []]);
    expect(await offersOn(gm, id)).toEqual([{ id: "fall", label: "fall!" }]);
  },
);

test("two GMs who pick at once take one outcome, and the other is told", async () => {
  const [, gm, gm2] = await seat(["gm", "gm2"]);
  await offerOnly(gm, [hurt, { id: "also", effects: hurt.effects }]);
  const [before, id] = [await hp(gm), await roll(gm, "Maud", CLIMB, [19])];
  gm2.setDelay(200);
  await Promise.all([press(card(gm, id), "hurt!"), press(card(gm2, id), "also!")]);
  expect(await hp(gm2)).toBe(before - 3);
  expect(await notifications(gm2)).toEqual(["This roll already has an outcome. Undo that one first."]);
});

test("a new ruling takes back the old outcome, unless something rests on it", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await offerOnly(gm, [hurt, { id: "rattled", effects: [{ type: "nextRoll", amount: -2 }] }]);
  const [before, id] = [await hp(gm), await roll(player, "Maud", CLIMB, [19])];
  await take(gm, id, "hurt");
  await press(await stakesOn(gm, id), "Dire");
  expect(await hp(player)).toBe(before);
  expect(await said(player, id)).toContain("Undone: hurt!");

  await take(gm, id, "rattled");
  const [next, after] = [await roll(player, "Maud", CLIMB, [9]), await roll(player, "Maud", CLIMB, [9])];
  expect([await said(player, next), await said(player, after)]).toEqual([
    expect.stringContaining("Above DV 6"),
    expect.stringContaining("Above DV 4"),
  ]);
  await press(await stakesOn(gm, id), "Shaky");
  expect(await said(player, id)).toContain("this outcome of the old one still stands: rattled!");
  await press(card(gm, id), "Undo");
  await confirm(gm);
  expect(await said(player, next)).toContain("Withdrawn");
  expect(await gm.evaluate(() => game.actors.getName("Maud").effects.size)).toBe(0);
});

test("alarm dice, heat, savvy and a tracker move together, and the ledger's Undo takes back all of them", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await addTracker(gm, "Vesper", "Strain", { cap: 4 });
  const effects = (...list) => list.map(([type, amount, what]) => ({ type, amount, what }));
  await offerOnly(gm, [
    { id: "loud", game: "assets", effects: effects(["alarm", 2], ["heat", 1], ["savvy", -1]) },
    { id: "tired", game: "assets", effects: effects(["tracker", 2, "strain"]) },
  ]);
  const fail = () => roll(player, "Vesper", { dice: 2, threshold: 2, reveal: true }, [2, 3]);
  expect((await offersOn(gm, await fail())).map(({ id }) => id)).toEqual(["tired"]);
  await startRun(gm);
  const state = async () => [(await alarmOf(player)).pool, await heatOf(player), await of(player, "Vesper", "savvy")];
  const [[, heat, savvy], id] = [await state(), await fail()];
  await take(gm, id, "loud");
  expect(await state()).toEqual([2, heat + 1, savvy - 1]);
  await press(await openRunPanel(gm), /^Undo/);
  expect(await state()).toEqual([0, heat, savvy]);
  expect(await said(player, id)).toContain("Undone: loud!");

  await take(gm, id, "loud");
  await endRun(gm);
  await press(card(gm, id), "Undo");
  expect(await notifications(gm)).toEqual([expect.stringContaining("a run that has ended")]);
  expect([(await alarmOf(gm)).pool, await of(gm, "Vesper", "savvy")]).toEqual([0, savvy - 1]);
});

test("a d20 reaches the alarm only during a run, or by the setting", async () => {
  const [, gm] = await seat(["gm"]);
  await offerOnly(gm, [{ id: "loud", effects: [{ type: "alarm", amount: 1 }] }]);
  const mentions = async () => (await said(gm, await roll(gm, "Maud", CLIMB, [19]))).match(/alarm/g)?.length ?? 0;
  expect(await mentions()).toBe(0);
  await startRun(gm);
  expect(await mentions()).toBe(2);
  await endRun(gm);
  await setSetting(gm, "alarmWithoutAssets", true);
  expect(await mentions()).toBe(2);
});

test("a pick that needs a GM waits for one, outlives its card, and is open again after Undo", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await startRun(gm);
  await offerOnly(gm, [hurt, { id: "loud", effects: [{ type: "alarm", amount: 2 }] }]);
  const id = await roll(player, "Maud", CLIMB, [19]);
  await press(card(gm, id), "Hard choice");
  await submit(gm);
  await player.evaluate(
    (id) =>
      game.messages
        .get(id)
        .delete()
        .then(() => {}),
    id,
  );
  await press(gm.locator(".errantry-dock"), /hard choice/);
  await table.leave(gm);
  await press(card(player, id), "loud!");
  expect(await said(player, id)).toContain("waiting for a GM");

  const back = await table.join("gm");
  expect(await alarmOf(player)).toMatchObject({ pool: 2 });
  expect(await said(player, id)).toContain("loud! Maud’s choice · +2 alarm dice");
  await press(card(back, id), "Undo");
  expect(await alarmOf(player)).toMatchObject({ pool: 0 });
  const before = await hp(player);
  await table.leave(back);
  await press(card(player, id), "hurt!");
  expect(await hp(player)).toBe(before - 3);
});

test("the GM's own words stay text, can have an effect, and can be kept", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await offerOnly(gm, []);
  const id = await roll(player, "Maud", CLIMB, [19]);
  await press(await adjust(gm, id), "Own words");
  await form(gm).getByLabel("What happens").fill("<b>{name}</b> lands on a goose");
  await form(gm).getByLabel("Effect").selectOption("exhaustion");
  await form(gm)
    .getByLabel(/Offer it again/)
    .check();
  await submit(gm);
  expect(await said(player, id)).toContain("<b>Maud</b> lands on a goose +1 Exhaustion");
  expect(await of(player, "Maud", "exhaustion")).toBe(1);
  expect(await offersOn(gm, await roll(player, "Maud", CLIMB, [19]))).toMatchObject([
    { label: "<b>Maud</b> lands on a goose" },
  ]);
});

test("a trip that works offers Prone, as a Check against a target or as a gambit", async () => {
  const [, gm] = await seat(["gm"]);
  await pack(gm, "Maud", { weaponMedium: { place: "hand" } });
  await target(gm, "Toll Wight");
  const wight = () => gm.evaluate(() => [...canvas.scene.tokens.getName("Toll Wight").actor.statuses]);
  const takeFirst = async (id) => {
    await card(gm, id).locator(".e-offer").first().click();
    expect(await wight()).toEqual(["prone"]);
    await press(card(gm, id), "Undo");
    expect(await wight()).toEqual([]);
  };
  await takeFirst(await roll(gm, "Maud", { attribute: "phys", approach: "Trip it" }, [9]));

  await press(card(gm, await roll(gm, "Maud", { weapon: "Weapon, medium" }, [4])), "Gambit");
  await form(gm).locator("[data-control=aim]").fill("Knock it down");
  await gm.evaluate(() => playground.nextDice([20]));
  await submit(gm);
  await takeFirst(await lastId(gm));
});

test("a lost turn is offered only in a fight, and ends with the next round", async () => {
  const [, gm] = await seat(["gm"]);
  await offerOnly(gm, [{ id: "slow", game: "falchion", effects: [{ type: "lostTurn" }] }]);
  const fail = () => roll(gm, "Oren", { primary: "mgt", secondary: "ref" }, [19]);
  expect(await offersOn(gm, await fail())).toEqual([]);
  await gm.evaluate(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const { id, actorId } = canvas.scene.tokens.getName("Oren");
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: canvas.scene.id }]);
    await combat.startCombat();
  });
  await take(gm, await fail(), "slow");
  for (const left of [["lostTurn"], []]) {
    await gm.evaluate(() => game.combat.nextRound().then(() => {}));
    expect(await statuses(gm, "Oren")).toEqual(left);
  }
});

test("an outcome can roll on a table, and a table can play with no offers", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const results = [{ description: "A bat.", range: [1, 1] }];
  await gm.evaluate((results) => RollTable.create({ name: "Roof", formula: "1d1", results }).then(() => {}), results);
  await offerOnly(
    gm,
    ["Roof", "Gone"].map((id) => ({ id, effects: [{ type: "table", what: id }] })),
  );
  const id = await roll(player, "Maud", CLIMB, [19]);
  expect(await offersOn(gm, id)).toEqual([{ id: "Roof", label: "Roof!" }]);
  await take(gm, id, "Roof");
  expect(await said(player, id)).toContain("Roof! A bat.");

  await setSetting(gm, "offerOutcomes", false);
  const plain = await roll(player, "Maud", { ...CLIMB, onFailure: "You fall." }, [19]);
  expect(await offersOn(gm, plain)).toEqual([]);
  expect(await said(gm, plain)).toMatch(/You fall\. Above/);
  expect(await said(player, id)).toContain("Roof! A bat.");
});
