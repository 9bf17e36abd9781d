import { expect, test } from "vitest";
import { addTracker, beginTest, form, submit } from "../../support/heist.ts";
import { nextDice, notifications, press, seat } from "../../support/pageless/table.ts";
import {
  alarmOf,
  button,
  card,
  dialog,
  lastCard,
  openRunPanel,
  openSheet,
  roll,
  rollPool,
  said,
  textOf,
} from "../../support/play.ts";
import { storedData, updateActor } from "../../support/sheets.ts";

const updateItem = (page, name, changes) =>
  page.evaluate(
    async ([name, changes]) => void (await game.actors.getName("Vesper").items.getName(name).update(changes)),
    [name, changes],
  );
const addItems = (page, items) =>
  page.evaluate(
    async (items) => void (await game.actors.getName("Vesper").createEmbeddedDocuments("Item", items)),
    items,
  );

test("law 5: an attribute that is renamed, removed and added again keeps its scores", async () => {
  const [, gm] = await seat(["gm"]);
  await addItems(gm, [{ type: "assetsSkill", name: "Juggling", system: { attribute: "finesse" } }]);
  const edit = async (change) => {
    await gm.evaluate(
      async () => void (await new (game.settings.menus.get("errantry.houseListsMenu").type)().render({ force: true })),
    );
    const editor = gm.locator("#errantry-house-lists");
    await change(editor);
    await press(editor, "Save");
  };
  await edit((editor) => editor.getByLabel("Attributes, entry 2: Name").fill("Agility"));
  await edit((editor) => press(editor, "Remove entry 2"));
  const skill = await openSheet(gm, "Vesper", "Juggling");
  expect(await skill.locator("option").allTextContents()).toContain("Agility (removed)");
  await edit(async (editor) => {
    await editor.locator("[data-control=add]").click();
    await editor.getByLabel("Attributes, entry 5: Name").fill("Agility");
  });
  expect(await said(gm, await roll(gm, "Vesper", { attribute: "Agility" }))).toMatch(/Agility.* 5 dice/);
});

test("law 5: gear stays with its skill when that is renamed and another takes its name", async () => {
  const [, player] = await seat(["player1"]);
  const picks = { type: "assetsGear", name: "Wire", system: { dice: 2, skill: "Latches" } };
  await addItems(player, [{ type: "assetsSkill", name: "Latches" }, picks]);
  await updateItem(player, "Latches", { name: "Burglary" });
  await addItems(player, [{ type: "assetsSkill", name: "Latches" }]);
  const helps = async (skill) =>
    (await said(player, await roll(player, "Vesper", { skill, attribute: "wits" }))).includes("Wire 2");
  expect([await helps("Burglary"), await helps("Latches")]).toEqual([true, false]);
  await updateItem(player, "Wire", { "system.skill": "Latches" });
  expect([await helps("Burglary"), await helps("Latches")]).toEqual([false, true]);
});

test("law 5: a round cannot be rolled once a teammate has finished the test", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await beginTest(gm, { name: "Safe", threshold: 1, reveal: true, duration: "30 seconds" });
  await press(await openRunPanel(player), "Roll a round for Vesper");
  const last = await roll(gm, "Kit", { dice: 1, extended: "Safe" }, [6]);
  await dialog(player).locator("[type=submit]").click();
  expect(await textOf(dialog(player))).toContain("That test is over.");
  expect(await textOf(dialog(player))).not.toContain("must be");
  expect(await said(player, last)).toContain("Round 1 · 30 sec");
});

test("law 5: a runner in two extended tests is asked about both", async () => {
  const [, gm] = await seat(["gm"]);
  for (const name of ["Safe", "Tunnel"]) {
    await beginTest(gm, { name });
    await rollPool(gm, [6, 1], { extended: name });
  }
  const aside = await rollPool(gm, [2]);
  expect(await said(gm, aside)).toMatch(/interrupt “Safe”\?.*interrupt “Tunnel”\?/);
  await press(card(gm, aside), "Interrupt “Tunnel”");
  expect(await said(gm, aside)).toMatch(/^(?!.*Tunnel).*interrupt “Safe”\?/);
  expect((await alarmOf(gm)).pool).toBe(1);
});

test("law 7: a tracker that is hidden later leaves its name and its Undo nowhere", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await addTracker(gm, "Vesper", "Curse", {});
  await addTracker(gm, "Vesper", "Strain", { cap: 1, spillover: "Curse" });
  for (const tracker of ["Strain", "Strain", "Curse"])
    await gm.evaluate(
      (tracker) => game.errantry.trackers.move(game.actors.getName("Vesper"), { tracker, dialog: false }),
      tracker,
    );
  await updateItem(gm, "Curse", { "system.hidden": true });
  await openSheet(player, "Vesper", "Strain");
  const sheet = await openSheet(player, "Vesper");
  await press(sheet, "Trackers");
  expect(await textOf(sheet.locator(".e-entries"))).toBe("Strain 0 → 1. Undo");
  await press(sheet.locator(".e-entries"), "Undo");
  expect(await textOf(player.locator("dialog li"))).toContain("that you cannot see");
  expect(await player.locator("body").innerHTML()).not.toContain("Curse");
});

test("law 1: gear that is dropped twice helps once, and a skill asks, even if the first is still on its way", async () => {
  const [, gm] = await seat(["gm"]);
  await openSheet(gm, "Vesper");
  gm.setDelay(100);
  for (const type of ["assetsGear", "assetsSkill"]) {
    await gm.evaluate(async (type) => {
      const { sheet } = game.actors.getName("Vesper");
      const item = await Item.create({ type, name: type, system: { dice: 2, attribute: "wits" } });
      for (let drops = 0; drops < 2; drops++) void sheet._onDropItem({ target: sheet.element }, item);
    }, type);
  }
  await gm.locator("dialog [data-action=no]").click();
  expect(
    await gm.evaluate(() => game.actors.getName("Vesper").items.filter(({ name }) => name === "assetsSkill").length),
  ).toBe(1);
  expect((await said(gm, await roll(gm, "Vesper", { attribute: "wits" }))).match(/assetsGear 2/g)).toHaveLength(1);
});

test("law 8: a wrong or missing argument is refused by name, and changes nothing", async () => {
  const [table, gm] = await seat(["gm"]);
  await addTracker(gm, "Vesper", "Noise", {});
  await gm.evaluate(() => game.errantry.alarm.startRun({ dialog: false }));
  const before = JSON.stringify(table.world());
  const cases = [
    ["alarm.adjust({ dice: 2 })", "no option “dice”"],
    ["alarm.adjust()", "needs pool, level or both"],
    ["alarm.adjust(null)", "options must be an object"],
    ["alarm.adjust(2)", "options must be an object"],
    ["alarm.adjust({ pool: 1, level: 'up' })", "level must be a whole number"],
    ["alarm.roll({ dice: 3 })", "takes no options"],
    ["alarm.startRun('Vault')", "options must be an object"],
    ["alarm.endRun(true)", "options must be an object"],
    ["alarm.endRun({ place: 'Vault' })", "no option “place”"],
    ["extended.begin('Safe')", "options must be an object"],
    ["extended.begin({ team: 5, dialog: false })", "team must be one of"],
    ["trackers.move()", "actor must be an Actor"],
    ["trackers.move(game.actors.getName('Vesper'), 'Noise')", "options must be an object"],
    ["savvy.award(2)", "options must be an object"],
    ["savvy.weekPasses(3)", "takes no options"],
  ];
  for (const [call, words] of cases) await expect(gm.evaluate(`game.errantry.${call}`), call).rejects.toThrow(words);
  expect(JSON.stringify(table.world())).toBe(before);
});

test("a call that never opens a dialog may still be given dialog: false", async () => {
  const [, gm] = await seat(["gm"]);
  await nextDice(gm, [1, 4]);
  const after = await gm.evaluate(async () => {
    const [{ alarm, savvy }, dialog, from] = [game.errantry, false, game.time.worldTime];
    await alarm.adjust({ pool: 2, dialog });
    await alarm.roll({ dialog });
    await savvy.weekPasses({ dialog });
    return { pool: alarm.pool, level: alarm.level, days: (game.time.worldTime - from) / 86_400 };
  });
  expect(after).toEqual({ pool: 2, level: 1, days: 7 });
});

test("A3: the dice left over from guaranteed successes may be left", async () => {
  const [, player] = await seat(["player1"]);
  await player.evaluate(() => void game.errantry.roll(game.actors.getName("Vesper"), { dice: 8, guaranteed: 1 }));
  await dialog(player).getByLabel("Roll the 3 dice that are left").click();
  await nextDice(player, [1, 1, 1]);
  await press(dialog(player), "Take 1 success");
  expect(await textOf(lastCard(player))).toMatch(/^(?!.*mistake).*1 success.*3 dice left unrolled/);
  await expect(rollPool(player, [6], { rollRest: false })).rejects.toThrow("only with guaranteed successes");
});

test("A8: the GM's Oppose button rolls for the selected guard", async () => {
  const [, gm] = await seat(["gm"]);
  const race = await rollPool(gm, [6], { kind: "contest" });
  await gm.evaluate(() => void canvas.tokens.placeables.find(({ name }) => name === "Guard 2").control());
  await button(card(gm, race), "Oppose with the GM’s pool").click();
  await dialog(gm).locator("[type=submit]").click();
  expect(await textOf(lastCard(gm))).toContain("Guard 2");
});

test("law 2: a roll goes with the dice that were bought for it, and so do its mistakes", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await updateActor(gm, "Vesper", { "system.savvy": 2 });
  const id = await roll(player, "Vesper", { dice: 1, savvy: 1 }, [6, 6, 1]);
  await press(card(gm, id), "Apply mistakes to alarm pool");
  await press(card(gm, id).locator(".e-note", { hasText: "1 savvy" }), "Undo");
  expect(await textOf(gm.locator("dialog ul"))).toContain("Vesper");
  await press(gm.locator("dialog"), "Undo them all");
  expect(await said(player, id)).toContain("Withdrawn");
  expect([(await storedData(gm, "Vesper")).savvy, (await alarmOf(gm)).pool]).toEqual([2, 0]);
});

test("law 2: a player cannot take back a reroll by undoing the savvy that paid for it", async () => {
  const [, player] = await seat(["player1"]);
  for (const savvy of [0, 1]) await updateActor(player, "Vesper", { "system.savvy": savvy });
  await press(card(player, await rollPool(player, [1, 2, 6])), "Spend savvy");
  await submit(player);
  const sheet = await openSheet(player, "Vesper");
  await sheet.locator("[data-action=tab][data-tab=trackers]").click();
  await sheet.locator("li", { hasText: "0 → 1" }).getByRole("button").click();
  expect(await notifications(player)).toEqual([expect.stringContaining("Reroll a die")]);
});

test("law 1: renaming an extended test keeps the success that another GM has just announced", async () => {
  const [, gm, gm2] = await seat(["gm", "gm2"]);
  await beginTest(gm, { name: "Safe", threshold: 1 });
  const round = await rollPool(gm, [6], { extended: "Safe", visibility: "gm" });
  const panel = await openRunPanel(gm);
  await press(panel, "Edit");
  await card(gm2, round).locator("[data-control=revealTest]").click();
  await form(gm).locator("[data-control=name]").fill("Vault");
  await submit(gm);
  const { tests } = await gm.evaluate(() => game.settings.get("errantry", "run").toObject());
  expect(tests).toMatchObject([{ name: "Vault", revealed: true, declared: true }]);
});

test("law 1: two tiers that are deleted over a slow link both go", async () => {
  const [table, gm] = await seat(["gm"]);
  await addTracker(gm, "Vesper", "Nerves", { tiers: [1, 2, 3].map((at) => ({ at, text: "Shakes" })) });
  const bins = (await openSheet(gm, "Vesper", "Nerves")).locator("[data-action=deleteTier]");
  gm.setDelay(300);
  await table.race(async () => {
    for (const index of [0, 2]) await bins.nth(index).click();
  });
  expect(await bins.count()).toBe(1);
});
