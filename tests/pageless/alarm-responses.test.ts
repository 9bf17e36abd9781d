import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/lib/paths.ts";
import { measuresOf, raise, resolve, respond } from "../support/alarm.ts";
import { beginTest, endRun, form, heatOf, ledgerOf, PLACE, startRun, submit } from "../support/heist.ts";
import { offersOn, take } from "../support/outcomes.ts";
import { nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { alarmOf, button, card, lastCard, messagesOfType, openRunPanel, openSheet } from "../support/play.ts";
import { roll, rollPool, said, setSetting, textOf } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

const WEEK = 7 * 24 * 60 * 60;
const CALM = { surcharge: 0, guards: 0, left: [] };
const WINCH = { text: "The winch turns.", countdown: 3, atZero: "The gate is down." };

async function runWith(uneasy: object, users = ["gm", "player1"], options = {}) {
  const seats = await seat(users, options);
  await updateActor(seats[1], PLACE, { system: { alarm: { uneasy } } });
  await startRun(seats[1]);
  return seats;
}

const remove = (page, id: string) => page.evaluate(async (id) => void (await game.messages.get(id).delete()), id);

test.each([13, 14])("v%i: Resolve offers the location's response, which one click carries out", async (generation) => {
  const own = { text: "The porter has seen {name}.", threshold: 1, guards: 2 };
  const [, gm, player] = await runWith(own, ["gm", "player1"], { generation });
  const fumble = await rollPool(player, [1, 1, 3]);
  await press(card(gm, fumble), "Apply fumble to alarm pool", [1, 4]);
  await press(lastCard(gm), "Resolve");
  const [id] = await messagesOfType(gm, "alarmResponse");
  expect(await offersOn(gm, id)).toHaveLength(4);
  expect(await said(player, id)).toBe(
    "Security responds After Vesper's fumble Uneasy The GM is deciding what security does about it.",
  );

  const panel = await openRunPanel(gm);
  await press(panel, "The porter has seen Vesper.");
  expect(await said(player, id)).toContain("The porter has seen Vesper. Thresholds +1 · 2 guards arrive");
  expect(await measuresOf(player)).toEqual({ surcharge: 1, guards: 2, left: [] });
  expect(await textOf(panel)).not.toContain("not yet resolved");
  expect(await said(gm, await roll(gm, "Guard", { dice: 1 }, [2, 2, 2]))).toContain("Extra guards");

  await press(card(gm, id), "Undo");
  expect(await measuresOf(player)).toEqual(CALM);
  expect(await textOf(panel)).toContain("not yet resolved");
  await press(card(gm, id), "Let it pass");
  expect(await said(player, id)).toContain("Nothing came of it.");
  await press(card(gm, id), "Undo");
  expect(await offersOn(gm, id)).toHaveLength(4);
});

test("a raised threshold is explained, can be waived, and rewrites no roll made before or under it", async () => {
  const [, gm, player] = await runWith({ text: "Checks.", threshold: 2 });
  const before = await rollPool(player, [5, 5, 3]);
  const id = await respond(gm);
  const under = await rollPool(player, [5, 5, 3]);
  expect(await said(gm, under)).toContain("The alarm adds +2 to this test’s threshold.");
  for (const each of [before, under]) await press(card(gm, each), "2");
  expect(await said(player, before)).toContain("Fair success");
  expect(await said(player, under)).toMatch(/failure.*The alarm adds \+2, so threshold 2 is 4\./);
  expect(await said(gm, await roll(gm, "Guard", { dice: 1, threshold: 1 }, [5]))).not.toContain("The alarm adds");
  expect(await said(gm, await rollPool(player, [5], { threshold: 11 }))).toContain("threshold 11 is 12");
  await beginTest(gm, { name: "Vault", threshold: 5 });
  expect((await ledgerOf(gm)).tests[0].threshold).toBe(7);

  await press(card(gm, id), "Undo");
  await endRun(gm);
  expect(await said(player, under)).toContain("threshold 2 is 4");
  await press(card(gm, under), "Waive");
  expect(await said(player, under)).toContain("Fair success");
});

test("a countdown falls with public tests and rounds, with no GM online, and says what happens at zero", async () => {
  const [table, gm, player] = await runWith(WINCH);
  const extended = await beginTest(gm, { name: "Vault", threshold: 12, team: ["Vesper", "Kit"] });
  const id = await respond(gm);
  await rollPool(player, [5], { extended });
  await roll(gm, "Kit", { dice: 1, extended }, [5]);
  await roll(gm, "Kit", { dice: 1, visibility: "gm" }, [5]);
  await roll(gm, "Guard", { dice: 1 }, [5]);
  expect(await said(player, id)).toContain("2 tests left");

  await table.leave(gm);
  await remove(player, await rollPool(player, [5]));
  const panel = await openRunPanel(player);
  expect(await textOf(panel.locator(".e-countdown"))).toBe("1 test left At zero: The gate is down.");
  await rollPool(player, [5]);
  expect(await textOf(panel.locator(".e-countdown"))).toBe("Time is up The gate is down.");

  const [back] = [await table.join("gm"), await table.join("gm2")];
  await table.reload(back);
  const [zero, ...more] = await messagesOfType(player, "report");
  expect([await said(player, zero), more]).toEqual(["Countdown Time is up The gate is down.", []]);
  await press(card(back, id), "Undo");
  expect(await said(player, zero)).toContain("Withdrawn");
  expect(await measuresOf(player)).toEqual(CALM);
});

test("the GM moves and stops measures by hand, and undoes that", async () => {
  const [, gm] = await runWith({ ...WINCH, threshold: 1, guards: 1 }, ["gm"]);
  await respond(gm);
  const panel = await openRunPanel(gm);
  for (const name of ["Add a test to the countdown", "Lower thresholds", "A guard arrives"]) await press(panel, name);
  expect(await measuresOf(gm)).toEqual({ surcharge: 0, guards: 2, left: [4] });
  await press(panel, "Stop");
  await rollPool(gm, [5]);
  expect((await measuresOf(gm)).left).toEqual([]);
  await press(panel.locator(".e-entries li").first(), "Undo");
  expect((await measuresOf(gm)).left).toEqual([4]);
});

test("a leap over states offers all that they bring, and all of it ends with the run", async () => {
  const [, gm] = await seat(["gm"]);
  await startRun(gm);
  const id = await respond(gm, 6);
  const all = { surcharge: 2, guards: 3, left: [4] };
  expect([await measuresOf(gm), await alarmOf(gm)]).toEqual([all, { pool: 1, level: 6 }]);
  await endRun(gm);
  expect(await measuresOf(gm)).toEqual(CALM);
  await press(card(gm, id), "Undo");
  expect(await notifications(gm)).toEqual([expect.stringContaining("a run that has ended")]);
  await press(await openRunPanel(gm), "Reopen run 1");
  expect(await measuresOf(gm)).toEqual(all);
});

test.each([0, 1])("a leap over a state with %i guards offers the last state's response once", async (guards) => {
  const [, gm] = await runWith({ text: "A cough.", guards }, ["gm"]);
  await raise(gm, 2);
  const labels = (await offersOn(gm, await resolve(gm))).map(({ label }) => label);
  expect(labels.filter((label) => label.includes("Doors"))).toEqual([expect.stringMatching(/^A cough\. Doors/)]);
});

test("the panel lets pass only the raise whose offers it shows", async () => {
  const [, gm] = await seat(["gm"]);
  await startRun(gm);
  await raise(gm);
  await raise(gm);
  const first = await resolve(gm);
  await press(await openRunPanel(gm), "Let it pass");
  expect(await said(gm, first)).toContain("Uneasy Nothing came of it.");
  expect(await said(gm, await resolve(gm))).toContain("Doors that are never checked");
});

test("a response is undone after later ones, and after its runner and location are deleted", async () => {
  const [, gm] = await seat(["gm"]);
  await startRun(gm);
  await press(card(gm, await rollPool(gm, [1, 1, 3])), "Apply fumble to alarm pool", [1, 4]);
  const first = await resolve(gm);
  await take(gm, first, "assets-alarm-uneasy");
  await press(await openRunPanel(gm), "Roll the pool", [1, 4, 4]);
  await take(gm, await resolve(gm), "assets-alarm-shaky-logbook");
  await press(card(gm, first), "Undo");
  await press(gm.locator(".dialog"), /^Undo/);
  expect([await heatOf(gm), await alarmOf(gm)]).toEqual([0, { pool: 2, level: 1 }]);

  await take(gm, first, "assets-alarm-shaky-round");
  for (const name of ["Vesper", PLACE])
    await gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), name);
  expect((await measuresOf(gm)).left).toEqual([5]);
  await press(card(gm, first), "Undo");
  expect(await measuresOf(gm)).toEqual(CALM);
});

test("undoing the alarm roll names its response and takes all of it back, even from a deleted card", async () => {
  const [, gm] = await seat(["gm"]);
  await startRun(gm);
  await press(card(gm, await rollPool(gm, [1, 1, 3])), "Apply fumble to alarm pool", [1, 4]);
  const [alarmRoll] = await messagesOfType(gm, "alarmRoll");
  const id = await resolve(gm);
  await take(gm, id, "assets-alarm-shaky-logbook");
  expect(await heatOf(gm)).toBe(1);
  await remove(gm, id);
  await press(card(gm, alarmRoll), "Undo");
  const question = gm.locator(".dialog");
  expect(await textOf(question)).toContain("Security responded");
  await press(question, /^Undo/);
  expect([await heatOf(gm), await alarmOf(gm)]).toEqual([0, { pool: 0, level: 0 }]);
  expect(await said(gm, id)).toContain("Withdrawn");
});

test.each([PLACE, "none"])("two GMs who resolve one raise at %s make one card and one outcome", async (place) => {
  const [table, gm, gm2] = await seat(["gm", "gm2"]);
  await startRun(gm, place);
  await raise(gm);
  const panels = [await openRunPanel(gm), await openRunPanel(gm2)];
  gm2.setDelay(250);
  await Promise.all(panels.map((panel) => press(panel, "Resolve")));
  const [id, ...more] = await messagesOfType(gm, "alarmResponse");
  expect(more).toEqual([]);
  await Promise.allSettled([take(gm, id, "assets-alarm-shaky-kettle"), take(gm2, id, "assets-alarm-shaky-camera")]);
  await table.settle();
  const isKettle = (await said(gm, id)).includes("one more cup");
  expect(await measuresOf(gm2)).toEqual({ surcharge: Number(!isKettle), guards: Number(isKettle), left: [] });
});

test("players learn of a response as they do of the state", async () => {
  const [, gm, player] = await runWith({ ...WINCH, threshold: 1 });
  const panel = await openRunPanel(player);
  await setSetting(gm, "alarmShown", "none");
  const id = await respond(gm);
  const under = await rollPool(player, [5], { threshold: 1, reveal: true });
  expect(await card(player, id).count()).toBe(0);
  expect(await player.locator("body").innerHTML()).not.toMatch(/winch|gate is down|tests left|alarm adds|Thresholds/);
  await setSetting(gm, "alarmShown", "state");
  expect(await textOf(panel)).toMatch(/Thresholds \+1.*2 tests left/);
  expect(await said(player, under)).toContain("threshold 1 is 2");
  expect(await said(player, await respond(gm))).toContain("Doors that are never checked");
});

test("a ladder of the GM's own, with offers switched off, still has responses and takes own words", async () => {
  const [, gm] = await seat(["gm"]);
  const alarmStates = ["quiet", "panic"].map((id) => ({ id, label: id, text: "", dice: 0 }));
  await setSetting(gm, "houseLists", { alarmStates });
  await setSetting(gm, "offerOutcomes", false);
  await raise(gm);
  const id = await resolve(gm);
  expect((await offersOn(gm, id)).map((offer) => offer.id)).toEqual(Array(3).fill(expect.stringContaining("-dire-")));
  await press(card(gm, id), "Own words");
  await form(gm).getByLabel("What happens").fill("<b>Geese</b>.");
  await form(gm).getByLabel("Effect").selectOption("guards");
  await submit(gm);
  expect(await said(gm, id)).toContain("<b>Geese</b>. 1 guard arrives");
});

test("the GM words a state on the location's sheet, which a player's lacks", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await updateActor(gm, PLACE, { "ownership.default": 2 });
  const sheet = await openSheet(gm, PLACE);
  await sheet.locator(".tabs [data-tab=alarm]").click();
  await press(sheet, "Edit what happens at Searching");
  await form(gm).getByLabel("What happens").fill("Geese.");
  await form(gm).getByLabel("Countdown, in tests").fill("2");
  await submit(gm);
  expect(await textOf(form(gm))).toContain("Say what happens when the countdown reaches zero.");
  await form(gm).getByLabel("At zero").fill("Honk.");
  await submit(gm);
  expect(await textOf(sheet)).toContain("Searching Geese. 1 guard arrives · After 2 tests: Honk.");
  expect(await (await openSheet(player, PLACE)).innerHTML()).not.toMatch(/Geese|radio/);
  await press(sheet, "Go back to the house’s at Searching");
  expect(await textOf(sheet)).toContain("room by room. House · 1 guard arrives");
});

test("a state that the GM rewords keeps the house's alarm die", async () => {
  const [, gm] = await seat(["gm"]);
  const sheet = await openSheet(gm, PLACE);
  await sheet.locator(".tabs [data-tab=alarm]").click();
  await press(sheet, "Edit what happens at Uneasy");
  await form(gm).getByLabel("What happens").fill("A goose looks up.");
  await submit(gm);
  await startRun(gm);
  expect(await said(gm, await respond(gm))).toContain("A goose looks up. +1 alarm die");
  expect(await alarmOf(gm)).toEqual({ pool: 1, level: 1 });
});

const poolOf = async (gm, name = "Kit") =>
  gm.evaluate((id) => game.messages.get(id).system.faces.length, await roll(gm, name, { dice: 5 }));

test("a location from format 1 loses no dice to heat until the GM asks for the house's tiers", async () => {
  const { world } = readJson(join(ROOT, "tests", "worlds", "format-1.json"));
  const place = world.actors.find(({ name }) => name === PLACE);
  Object.assign(place, { items: [], system: { ...place.system, heat: 30, cap: 0, tiers: [] } });
  const [table, gm] = await seat(["gm"], { sample: world });
  await table.reload(gm);
  await endRun(gm);
  await startRun(gm);
  expect(await said(gm, await roll(gm, "Kit", { dice: 5 }))).not.toContain("Heat");
  const sheet = await openSheet(gm, PLACE);
  await sheet.locator(".tabs [data-tab=heat]").click();
  await sheet.getByLabel("Use the house’s tiers").check();
  expect(await said(gm, await roll(gm, "Kit", { dice: 5 }))).toContain("− Heat 3");
});

test("the house's heat tiers hinder only the crew, and only where a location has none", async () => {
  const [, gm] = await seat(["gm"]);
  await updateActor(gm, PLACE, { "system.heat": 20 });
  await startRun(gm);
  expect([await poolOf(gm), await poolOf(gm, "Guard")]).toEqual([3, 5]);
  expect(await textOf(await openRunPanel(gm))).toContain("watch the street (house) · −1 die");
  await setSetting(gm, "houseLists", { heatTiers: [{ id: "dogs", label: "Dogs", at: 1, dice: -4 }] });
  expect(await poolOf(gm)).toBe(1);
  await updateActor(gm, PLACE, { "system.tiers": [{ at: 99, text: "Never" }] });
  expect(await poolOf(gm)).toBe(5);
});

test("heat fades once for each week, however the clock is moved, and that can be undone", async () => {
  const [table, gm, gm2, player] = await seat(["gm", "gm2", "player1"]);
  const advance = (page, seconds: number) => page.evaluate(async (by) => void (await game.time.advance(by)), seconds);
  await updateActor(gm, PLACE, { "system.heat": 9 });
  await advance(gm, WEEK);
  expect(await heatOf(gm)).toBe(9);
  await setSetting(gm, "heatFades", 2);
  for (const seconds of [WEEK / 2, WEEK / 2, -WEEK, WEEK]) await advance(gm2, seconds);
  await table.reload(gm);
  expect(await heatOf(gm)).toBe(7);
  await Promise.all([gm, gm2].map((each) => each.evaluate(() => game.errantry.savvy.weekPasses())));
  expect(await heatOf(gm)).toBe(5);
  await advance(gm, 10 * WEEK);
  expect(await textOf(lastCard(gm))).toContain(`${PLACE}: Heat 5 → 0.`);
  expect(await textOf(player.locator("#chat"))).not.toContain("Heat");
  await button(lastCard(gm), "Undo").click();
  expect(await heatOf(player)).toBe(5);
});

test("a spend that is undone as the pool is rolled no longer lessens the pool", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  const id = await rollPool(player, [6, 5, 1, 1]);
  await press(card(player, id), /^Spend savvy/);
  await form(player).getByRole("combobox").selectOption("cancel");
  await submit(player);
  const panel = await openRunPanel(gm);
  await nextDice(gm, [4]);
  player.setDelay(250);
  await Promise.all([button(card(player, id), "Undo").click(), button(panel, "Roll the pool").click()]);
  await table.settle();
  expect(await textOf(lastCard(gm))).toContain("1 die in the pool");
  expect(await alarmOf(player)).toEqual({ pool: 2, level: 0 });
  expect(await said(player, id)).toContain("2 dice went to the alarm pool.");
});
