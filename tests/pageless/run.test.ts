import { expect, test } from "vitest";
import {
  addTracker,
  beginTest,
  endRun,
  form,
  heatOf,
  ledgerOf,
  NOISE,
  PLACE,
  startRun,
  submit,
} from "../support/heist.ts";
import { nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import {
  alarmOf,
  button,
  card,
  lastCard,
  openRunPanel,
  openSheet,
  rollPool,
  said,
  setSetting,
  textOf,
} from "../support/play.ts";

const row = (within, name) => within.getByRole("group", { name, exact: true });

const round = (player, extended, faces) => rollPool(player, faces, { extended });

test("scenario 19, A12, A13: an extended test outlasts a reload and the chat log, and its mistakes arrive once", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await beginTest(gm, { name: "Forgery", kind: "simple", duration: "1.5 hours", threshold: 9, team: "Vesper" });
  await round(player, "Forgery", [6, 1]);
  await round(player, "forgery", [6, 5, 1]);
  await table.reload(player);
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await round(player, "Forgery", [5, 1]);
  const panel = await openRunPanel(gm);
  await press(panel, "Roll the pool");
  const sheet = await openSheet(player, "Vesper");
  expect(await textOf(row(sheet, "Forgery"))).toContain("Round 3 · 4 hr 30 min 4 successes · 3 mistakes held");
  expect((await alarmOf(gm)).pool).toBe(0);

  const aside = await rollPool(player, [4]);
  await press(card(gm, aside), "Carry on");
  expect(await said(player, aside)).not.toContain("interrupt");
  await press(panel, "Interrupt");
  expect([await textOf(row(sheet, "Forgery")), (await alarmOf(gm)).pool]).toEqual([
    expect.stringMatching(/ 0 successes Simple/),
    3,
  ]);
  await press(panel.locator("li", { hasText: "interrupted" }), "Undo");
  expect(await textOf(row(sheet, "Forgery"))).toContain("4 successes · 3 mistakes held");

  await Promise.all([press(panel, "Abandon"), press(panel, "Abandon")]);
  await nextDice(gm, [2, 2, 2]);
  await press(panel, "Roll the pool");
  expect((await alarmOf(player)).pool).toBe(3);
  expect(await row(sheet, "Forgery").count()).toBe(0);
  await expect(round(player, "Forgery", [6])).rejects.toThrow("That test is over.");
});

test("A4: the same dice leave the player the same page, whether or not they meet a hidden threshold", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const panel = await openRunPanel(gm);
  const seen = [];
  const theirs = await player.evaluate(() => game.errantry.alarm.open()).then(() => player.locator("#errantry-run"));
  for (const threshold of [1, 12]) {
    const test = await beginTest(gm, { name: "Safe", threshold });
    const id = await round(player, test, [6, 5, 1]);
    const html = await Promise.all(
      [card(player, id).locator(".e-card"), row(theirs, "Safe").last()].map((each) => each.innerHTML()),
    );
    seen.push(html.join().replaceAll(test, ""));
    const fumble = await round(player, test, [1, 1]);
    await nextDice(gm, Array(9).fill(2));
    await press(card(gm, fumble), "Apply fumble to alarm pool");
    expect(await said(player, fumble)).toContain("3 dice went to the alarm pool");
    await press(panel, "Abandon");
  }
  expect(seen[0]).toBe(seen[1]);
  expect((await alarmOf(player)).pool).toBe(6);
});

test("a test outlasts the run, but no mistake of the old run reaches the new one", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const panel = await openRunPanel(gm);
  await beginTest(gm, { name: "Tunnel" });
  await round(player, "Tunnel", [6, 1, 1]);
  await rollPool(player, [6, 1], { extended: "Tunnel", visibility: "gm" });
  await endRun(gm);
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await press(panel, "Interrupt");
  expect(await textOf(row(panel, "Tunnel"))).toContain("2 successes");
  expect((await alarmOf(player)).pool).toBe(0);
});

test("A14: trackers are edited, cost dice and refuse a loop", async () => {
  const [, player] = await seat(["player1"]);
  await addTracker(player, "Vesper", "Injury", {});
  await addTracker(player, "Vesper", "Strain", { cap: 1, spillover: "injury" });
  const editor = await openSheet(player, "Vesper", "Injury");
  await button(editor, "Add a tier").click();
  await form(player).getByLabel("Effect").fill("<b>Limping</b>");
  await form(player).getByLabel("Dice").fill("−2");
  await submit(player);
  await editor.getByLabel("Spills into").selectOption("Strain");
  expect(await notifications(player)).toEqual([expect.stringContaining("Injury → Strain → Injury")]);
  expect(await editor.getByLabel("Spills into").inputValue()).toBe("");

  const sheet = await openSheet(player, "Vesper");
  await press(sheet, "Trackers");
  for (let presses = 0; presses < 2; presses++) {
    await button(sheet, "Raise Strain").press("Enter");
  }
  expect(await textOf(row(sheet, "Injury"))).toBe("Injury 1 <b>Limping</b> · −2 dice");
  const early = await rollPool(player, [6, 1], { dice: 4 });
  expect(await said(player, early)).toContain("Dice 4 − Injury 2 = 2 dice");
  await press(sheet.locator(".e-entries li").first(), "Undo");
  expect(await textOf(row(sheet, "Injury"))).toBe("Injury 0");

  await player.evaluate(() =>
    game.errantry.trackers.move(game.actors.getName("Vesper"), { tracker: "strain", by: "−1", dialog: false }),
  );
  expect(await textOf(row(sheet, "Strain"))).toBe("Strain 0 of 1");
});

test("A10: the alarm costs dice, and players see only what the GM allows", async () => {
  const [, gm, player, gm2] = await seat(["gm", "player1", "gm2"]);
  await addTracker(gm, PLACE, "Informer", { ...NOISE, value: 2, hidden: true });
  const early = await rollPool(player, [6, 1]);

  // The active GM has opened no dialog, and must still carry out the other's order.
  await startRun(gm2);
  const states = ["Quiet", "Jumpy"].map((label, index) => ({ id: label, label, text: "", dice: 0 - index }));
  await setSetting(gm, "houseLists", { alarmStates: states });
  await gm.evaluate(() => game.errantry.alarm.adjust({ pool: 7, level: 1 }));
  expect(await said(gm, early)).not.toContain("alarm pool");
  const open = await rollPool(player, [4, 4], { dice: 4 });
  expect(await said(player, open)).toContain("Dice 4 − Alarm: Jumpy 1 − Circumstances 1");

  const panel = await openRunPanel(gm);
  await player.evaluate(() => game.errantry.alarm.open());
  const page = async () => (await player.locator("#errantry-run, .errantry-dock").allTextContents()).join();
  await press(panel, "The state");
  expect(await page()).toContain("Jumpy");
  expect(await page()).not.toMatch(/7|Informer|pool/);
  await press(panel, "Nothing");
  await press(panel, "Roll the pool");
  expect(await page()).not.toMatch(/7|Jumpy|pool/);
  expect(await textOf(lastCard(player).locator(".message-content"))).toBe("A private roll.");

  await setSetting(gm, "heatPerDie", 2);
  await endRun(gm);
  expect(await heatOf(gm)).toBe(14);
  expect(await player.locator("#chat").innerText()).not.toContain("heat");
  const place = await openSheet(gm, PLACE);
  await press(place, "Runs");
  await press(place, "Undo");
  expect([await heatOf(gm), await button(place, "Undo").count()]).toEqual([0, 0]);
});

test("a fumble takes few writes and bytes, and only its cards are redrawn", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(() =>
    game.actors
      .getName("Vesper")
      .update({ name: "V".repeat(60) })
      .then(() => {}),
  );
  const throwPool = async (faces) => {
    await nextDice(gm, faces);
    return gm.evaluate(
      async (dice) => (await game.errantry.roll(game.actors.getName("V".repeat(60)), { dialog: false, dice })).id,
      faces.length,
    );
  };
  await throwPool([6, 6]);
  const fumble = await throwPool(Array(21).fill(1));
  const writes = await gm.evaluate(() => {
    globalThis.redrawn = new Set();
    Hooks.on("renderChatMessageHTML", ({ id }) => redrawn.add(id));
    return playground.writes;
  });
  await nextDice(gm, Array(21).fill(1));
  await button(card(gm, fumble), "Apply fumble to alarm pool").click();
  const { entries } = await ledgerOf(gm);
  expect((await gm.evaluate(() => playground.writes)) - writes).toBeLessThanOrEqual(3);
  expect((await gm.evaluate(() => [...redrawn])).sort()).toEqual([fumble, entries[0].id].sort());
  // The largest kind of entry: a long name, and a full alarm roll.
  expect(Buffer.byteLength(JSON.stringify(Array(500).fill({ ...entries[0], resolved: true })))).toBeLessThan(100_000);
});

test("a hundred runs leave the shared state small", async () => {
  const [, gm] = await seat(["gm"]);
  const growth = await gm.evaluate(async (location) => {
    const size = () =>
      JSON.stringify([game.settings.get("errantry", "run"), game.actors.getName(location).toObject()]).length;
    const before = size();
    for (let run = 0; run < 100; run++) {
      await game.errantry.alarm.adjust({ pool: 3 });
      await game.errantry.alarm.endRun({ dialog: false, location });
    }
    return size() - before;
  }, PLACE);
  expect(await heatOf(gm)).toBe(300);
  expect(growth).toBeLessThan(20_000);
});
