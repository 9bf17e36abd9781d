import { describe, expect, test } from "vitest";
import { addTracker, beginTest, endRun, form, heatOf, NOISE, PLACE, startRun, submit } from "../../support/heist.ts";
import { GENERATIONS, nextDice, press, seat } from "../../support/pageless/table.ts";
import {
  adjust,
  alarmOf,
  button,
  card,
  messagesOfType,
  openRunPanel,
  openSheet,
  roll,
  rollPool,
  said,
  setSetting,
  textOf,
} from "../../support/play.ts";
import { storedData, updateActor } from "../../support/sheets.ts";

const FUMBLE = "Apply fumble to alarm pool";
const QUIET = Array(21).fill(2);

const clearLog = (page) =>
  page.evaluate(async () => void (await CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true })));
const remove = (page, id) => page.evaluate(async (id) => void (await game.messages.get(id).delete()), id);
const move = (page, by) => page.evaluate((by) => game.errantry.alarm.adjust(by), by);
const waiting = async (panel) =>
  (await panel.locator(".e-waiting li span").allTextContents()).map((text) => text.trim());
const entry = (panel, hasText) => panel.locator(".e-entries li:not(.e-undone)", { hasText });
const job = (panel, name) => textOf(panel.getByRole("group", { name, exact: true }));
const keptBy = (page) => page.evaluate(() => Object.keys(game.user.flags.errantry?.kept ?? {}));
const help = (page, options, faces) => roll(page, "Kit", { dice: faces.length, approach: "x", ...options }, faces);

describe("law 3: chat is a view", () => {
  test.each(GENERATIONS)(
    "four mistakes outlast a cleared log, and their copies go with their run (v%i)",
    async (generation) => {
      const [, gm] = await seat(["gm"], { generation });
      await startRun(gm);
      for (let count = 0; count < 4; count++) await rollPool(gm, [6, 1]);
      await rollPool(gm, [6, 6]);
      await clearLog(gm);
      expect(await keptBy(gm)).toHaveLength(4);
      await endRun(gm);
      expect(await heatOf(gm)).toBe(4);
      await startRun(gm);
      await clearLog(gm);
      expect(await keptBy(gm)).toEqual([]);
    },
  );

  test("a fumble that its player deletes with no GM online waits, to be withdrawn, brought back and applied", async () => {
    const [table, player] = await seat(["player1"]);
    await remove(player, await rollPool(player, [1, 1, 4]));
    await table.leave(player);
    const gm = await table.join("gm");
    const panel = await openRunPanel(gm);
    expect(await waiting(panel)).toEqual(["Vesper · fumble, 2 dice"]);
    await press(panel, "Withdraw");
    expect([await waiting(panel), (await alarmOf(gm)).pool]).toEqual([[], 0]);
    await press(entry(panel, "Vesper, withdrawn"), "Undo");
    await press(panel, "Apply", [1, 2]);
    expect(await alarmOf(gm)).toEqual({ pool: 2, level: 1 });
  });

  test("a user who drops half-way through deleting a card neither loses nor doubles it", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    const id = await rollPool(player, [6, 1]);
    player.dropAfter(1);
    await remove(player, id);
    const panel = await openRunPanel(gm);
    expect(await waiting(panel)).toHaveLength(1);
    await remove(gm, id);
    expect(await waiting(panel)).toHaveLength(1);
  });

  test("a card that is posted while the log is being cleared still waits", async () => {
    const [table, gm, player] = await seat(["gm", "player1"]);
    await rollPool(player, [6, 1]);
    gm.setDelay(300);
    await table.race(() => Promise.all([clearLog(gm), rollPool(player, [6, 1])]));
    expect(await waiting(await openRunPanel(gm))).toHaveLength(2);
  });

  test("an alarm roll takes in a card that a macro is deleting through core's own class", async () => {
    const [table, gm, player] = await seat(["gm", "player1"]);
    const id = await rollPool(player, [6, 1]);
    await nextDice(gm, QUIET);
    // The player is gone once the card is, so a copy that came second would never come.
    player.setDelay(300);
    await table.race(async () => {
      await player.evaluate((id) => void ChatMessage.deleteDocuments([id]), id);
      while (await gm.evaluate((id) => game.messages.has(id), id)) await table.wait(50);
      await table.leave(player);
      await gm.evaluate(() => void game.errantry.alarm.roll());
    });
    expect(await alarmOf(gm)).toEqual({ pool: 1, level: 0 });
  });

  test("rounds, help and a helper's own mistakes outlive cards that no GM ever saw", async () => {
    const [table, gm] = await seat(["gm"]);
    await beginTest(gm, { name: "Safe", threshold: 9, reveal: true, team: "Vesper" });
    await updateActor(gm, "Kit", { "ownership.default": 3 });
    await table.leave(gm);
    const player = await table.join("player1");
    const round = await rollPool(player, [6, 5, 1, 1], { extended: "Safe" });
    await remove(player, await help(player, { help: "mistakes", about: round }, [6, 1]));
    expect(await said(player, round)).toContain("1 mistake held");
    await remove(player, round);
    // Help that has been used is not on offer again once the roll that used it has gone.
    await help(player, { help: "mistakes", helping: "Vesper" }, [6]);
    await remove(player, await rollPool(player, [6, 1]));
    expect(await said(player, await rollPool(player, [6, 2]))).not.toContain("Kit");

    const panel = await openRunPanel(await table.join("gm"));
    expect(await job(panel, "Safe")).toMatch(/2 successes, 9 needed · 1 mistake held.*Does that interrupt/);
    expect(await waiting(panel)).toEqual(["Kit · 1 mistake"]);
  });

  test("a deleted answer to a contest stands, and the GM can withdraw one on its card", async () => {
    const [, gm] = await seat(["gm"]);
    const race = await rollPool(gm, [6, 2], { kind: "contest" });
    const answer = (faces) => roll(gm, "Kit", { kind: "contest", about: race, dice: 2 }, faces);
    await press(await adjust(gm, await answer([6, 6])), "Withdraw this roll");
    await remove(gm, await answer([2, 2]));
    expect(await said(gm, race)).toContain("Beats Kit");
    await expect(answer([6, 6])).rejects.toThrow("has been answered");
  });

  test("a blind roll that is deleted and withdrawn never reaches its player's page", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    const [panel, theirs] = [await openRunPanel(gm), await openRunPanel(player)];
    const before = await theirs.innerHTML();
    await remove(player, await rollPool(player, [1, 1], { visibility: "blind" }));
    expect([await theirs.innerHTML(), await waiting(panel)]).toEqual([before, ["Vesper · fumble, 2 dice"]]);
    await press(panel, "Withdraw");
    expect(await theirs.innerHTML()).toBe(before);
  });
});

describe("law 2: undo is whole", () => {
  test("undoing a fumble gives back the mistakes that its roll took in", async () => {
    const [, gm] = await seat(["gm"]);
    await move(gm, { pool: 3 });
    await rollPool(gm, [6, 1]);
    await rollPool(gm, [6, 1]);
    const fumble = await rollPool(gm, [1, 1]);
    const panel = await openRunPanel(gm);
    const before = await waiting(panel);
    await nextDice(gm, [1, ...QUIET]);
    await setSetting(gm, "autoFumbles", true);
    await press(card(gm, fumble), FUMBLE);
    expect(await alarmOf(gm)).toEqual({ pool: 7, level: 1 });
    await press(card(gm, fumble), "Undo");
    await rollPool(gm, [2]);
    expect([await alarmOf(gm), await waiting(panel)]).toEqual([{ pool: 3, level: 0 }, before]);
  });

  test("a fumbled round and a settled test get their mistakes back", async () => {
    const [, gm] = await seat(["gm"]);
    const panel = await openRunPanel(gm);
    await beginTest(gm, { name: "Safe", threshold: 2, reveal: true });
    await rollPool(gm, [6, 1], { extended: "Safe" });
    await rollPool(gm, [1, 1], { extended: "Safe" });
    await press(panel, "Apply", [2, 2, 2]);
    await press(entry(panel, "fumbled"), "Undo");
    await rollPool(gm, [6, 1], { extended: "Safe" });
    const owed = ["Vesper · fumble, 3 dice", "Safe · 1 mistake"];
    for (const [verb, line] of [
      ["Apply", "Safe, settled"],
      ["Withdraw", "Safe, withdrawn"],
    ]) {
      await press(panel.locator(".e-waiting li", { hasText: "Safe" }), verb);
      expect(await waiting(panel)).toEqual(owed.slice(0, 1));
      await press(entry(panel, line), "Undo");
      expect([await waiting(panel), (await alarmOf(gm)).pool]).toEqual([owed, 0]);
    }
    expect(await job(panel, "Safe")).toContain("1 mistake held");
  });

  test("a later alarm roll is named, and goes only if the GM agrees", async () => {
    const [, gm] = await seat(["gm"]);
    const panel = await openRunPanel(gm);
    await move(gm, { pool: 2 });
    await press(panel, "Roll the pool", [1, 2]);
    await press(entry(panel, "By the GM"), "Undo");
    expect(await textOf(gm.locator("dialog li"))).toBe("Pool rolled · alarm +1");
    await gm.locator("dialog [data-action=no]").click();
    expect(await alarmOf(gm)).toEqual({ pool: 2, level: 1 });
    await press(entry(panel, "By the GM"), "Undo");
    await press(gm, "Undo them all");
    expect(await alarmOf(gm)).toEqual({ pool: 0, level: 0 });
  });

  test("undoing an earlier run lets in the heat that the cap kept out", async () => {
    const [, gm] = await seat(["gm"]);
    await updateActor(gm, PLACE, { "system.heat": 2 });
    for (const [pool, cap] of [
      [8, 0],
      [7, 12],
    ]) {
      await updateActor(gm, PLACE, { "system.cap": cap });
      await startRun(gm);
      await move(gm, { pool });
      await endRun(gm);
    }
    const place = await openSheet(gm, PLACE);
    await press(place, "Runs");
    expect(await heatOf(gm)).toBe(12);
    await press(place.locator("li", { hasText: "Run 1" }), "Undo");
    expect(await heatOf(gm)).toBe(9);
  });

  test("reopening a run takes back its heat and spillover, and brings back all that it had", async () => {
    const [, gm] = await seat(["gm"]);
    await addTracker(gm, PLACE, "Manhunt", {});
    await updateActor(gm, PLACE, { "system.cap": 3, "system.spillover": "Manhunt" });
    await startRun(gm);
    await beginTest(gm, { name: "Safe", team: "Vesper" });
    await move(gm, { pool: 3, level: 2 });
    await remove(gm, await roll(gm, "Kit", { dice: 2 }, [6, 1]));
    await rollPool(gm, [6, 1], { extended: "Safe" });
    const panel = await openRunPanel(gm);
    const before = await textOf(panel);
    await endRun(gm);
    expect(await heatOf(gm)).toBe(3);
    await press(panel, "Reopen run 1");
    expect(await textOf(panel)).toBe(before);
    await endRun(gm);
    const runs = await gm.evaluate((name) => game.actors.getName(name).system.runs.map(({ heat }) => heat), PLACE);
    expect([await heatOf(gm), runs]).toEqual([3, [5]]);
    await move(gm, { pool: 1 });
    expect(await button(panel, "Reopen run 1").count()).toBe(0);
  });
});

describe("law 4: history stays as it happened", () => {
  const STATES = ["Calm", "Uneasy", "Suspicious", "Searching", "Alerted", "Hunting", "Lockdown"];
  const listStates = (gm, labels) =>
    setSetting(gm, "houseLists", { alarmStates: labels.map((label) => ({ id: label.toLowerCase(), label })) });
  const stateIn = (panel) => textOf(panel.locator(".e-verdict strong"));

  test("the alarm state and old cards come through the removal of states", async () => {
    const [, gm] = await seat(["gm"]);
    const panel = await openRunPanel(gm);
    await move(gm, { pool: 2, level: 3 });
    await press(panel, "Roll the pool", [1, 1]);
    const [rolled] = await messagesOfType(gm, "alarmRoll");
    const words = await said(gm, rolled);
    await listStates(gm, STATES.slice(0, 4));
    await move(gm, { pool: 1 });
    expect([await stateIn(panel), await said(gm, rolled)]).toEqual(["Searching", words]);
    await listStates(gm, STATES);
    expect([await stateIn(panel), await said(gm, rolled)]).toEqual(["Hunting", words]);

    await move(gm, { level: -3 });
    await listStates(gm, STATES.toSpliced(1, 1));
    expect(await stateIn(panel)).toBe("Suspicious");
  });

  test("the end of a run changes no card's lines", async () => {
    const [table, gm] = await seat(["gm"]);
    await addTracker(gm, PLACE, "Noise", NOISE);
    await startRun(gm);
    const panel = await openRunPanel(gm);
    await press(panel, "Roll the pool");
    await press(entry(panel, "Pool rolled"), "Undo");
    const slip = await rollPool(gm, [6, 1]);
    await press(card(gm, slip), "Apply mistakes to alarm pool");
    await press(await adjust(gm, slip), "Move a tracker");
    await form(gm)
      .getByLabel("Tracker")
      .selectOption({ label: `Noise (${PLACE})` });
    await submit(gm);
    const rounds = [];
    for (const name of "ABCD") {
      await beginTest(gm, { name, threshold: 1, reveal: true });
      rounds.push(await rollPool(gm, [6], { extended: name }));
    }
    const ids = [...(await messagesOfType(gm, "alarmRoll")), slip, rounds[0]];
    const lines = () => Promise.all(ids.map((id) => card(gm, id).locator(".e-verdict, .e-note p").allTextContents()));
    const before = await lines();
    expect(before.join()).toMatch(/undid this roll.*1 die went.*Noise 0 → 1.*Fair success.*A · Round 1/s);
    await endRun(gm);
    expect(await lines()).toEqual(before);
    await table.reload(gm);
    expect(await lines()).toEqual(before);
  });
});

test("A8: a guard's mistakes do not wait for the alarm, on a card or in an extended test", async () => {
  const [, gm] = await seat(["gm"]);
  await startRun(gm);
  await setSetting(gm, "autoFumbles", true);
  await beginTest(gm, { name: "Search", team: "Guard" });
  for (const options of [{}, { extended: "Search" }])
    for (const faces of [
      [1, 1],
      [6, 1],
    ])
      await roll(gm, "Guard", { dice: 2, ...options }, faces);
  expect(await waiting(await openRunPanel(gm))).toEqual([]);
  await endRun(gm);
  expect(await heatOf(gm)).toBe(0);
});

test.each(["gm", "player1"])(
  "law 1: a mistake that crosses the end of a run waits in the next, if %s is slow",
  async (slow) => {
    const [table, gm, player1] = await seat(["gm", "player1"]);
    await startRun(gm);
    ({ gm, player1 })[slow].setDelay(300);
    // A slow GM has by then counted the heat, and is still writing it.
    const late = () => player1.wait(slow === "gm" ? 900 : 0).then(() => rollPool(player1, [6, 1]));
    await table.race(() => Promise.all([late(), endRun(gm)]));
    expect([await heatOf(gm), await waiting(await openRunPanel(gm))]).toEqual([0, ["Vesper · 1 mistake"]]);
  },
);

test.each([2, 3, 5])(
  "law 1: mistakes become heat that are made while a GM is gone, %i writes into the run's end",
  async (writes) => {
    const [table, gm, player] = await seat(["gm", "player1"]);
    await startRun(gm);
    await rollPool(player, [6, 1]);
    gm.dropAfter(writes);
    await endRun(gm);
    await rollPool(player, [6, 6, 1, 1]);
    await table.reload(gm);
    const [report] = await messagesOfType(gm, "report");
    expect([await heatOf(gm), await said(gm, report)]).toEqual([3, expect.stringMatching(/3 dice.*0 → 3/)]);
    await press(await openRunPanel(gm), "Reopen run 1");
    expect(await heatOf(gm)).toBe(0);
  },
);

test("law 1: savvy that cancels a mistake just as the GM applies it can be had back", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await updateActor(gm, "Vesper", { "system.savvy": 3 });
  const id = await rollPool(player, [6, 1]);
  await press(card(player, id), "Spend savvy");
  await form(player).locator("select").selectOption("cancel");
  player.setDelay(300);
  await table.race(() => Promise.all([submit(player), press(card(gm, id), "Apply mistakes to alarm pool")]));
  expect(await said(player, id)).toContain("Too late");
  await press(card(player, id), "Undo");
  expect([(await storedData(gm, "Vesper")).savvy, (await alarmOf(gm)).pool]).toEqual([3, 1]);
});

test("law 2: a withdrawn roll beats nobody", async () => {
  const [, gm] = await seat(["gm"]);
  const race = await rollPool(gm, [6, 2], { kind: "contest" });
  const answer = await roll(gm, "Kit", { kind: "contest", about: race, dice: 2 }, [2, 2]);
  expect(await said(gm, answer)).toContain("Loses to Vesper");
  await press(await adjust(gm, race), "Withdraw this roll");
  expect(await said(gm, answer)).not.toMatch(/Loses|failure/);
});
