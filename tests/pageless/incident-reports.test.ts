import { expect, test } from "vitest";
import { respond } from "../support/alarm.ts";
import { endRun, heatOf, PLACE, startRun } from "../support/heist.ts";
import { notifications, press, seat } from "../support/pageless/table.ts";
import { button, card, lastCard, openRunPanel, openSheet, roll, rollPool, said, setSetting } from "../support/play.ts";
import { textOf } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

const END = "run0000000000001";
const REPORT = "inc0000000000001";

const reports = (page) =>
  page.evaluate(() => game.folders.getName("Incident reports")?.contents.map(({ name }) => name));

async function read(page, id = REPORT) {
  const sheet = await page.evaluate(async (id) => (await game.journal.get(id).sheet.render({ force: true })).id, id);
  return page.locator(`[id="${sheet}"] .journal-page-content`);
}

const place = (page) =>
  page.evaluate((name) => {
    const { items, system } = game.actors.getName(name);
    return {
      items: items.map((item) => `${item.name} ${item.system.threshold ?? ""}`.trim()),
      guards: system.extraGuards,
    };
  }, PLACE);

const add = (page, text: RegExp) => press(card(page, END).locator(".e-note", { hasText: text }), "Add");

/** Vesper fumbles a climb, which raises the alarm, and Kit slips at a lock. */
async function botch(gm) {
  await startRun(gm);
  await roll(gm, "Kit", { dice: 3, approach: "Crack the safe" }, [5, 5, 1]);
  const fumble = await rollPool(gm, [1, 1, 3], { approach: "Climb the wall" });
  await press(card(gm, fumble), "Apply fumble to alarm pool", [1, 4, 4]);
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  await endRun(gm);
}

test.each([13, 14])("v%i: the report follows the ledger, and players see only what is shared", async (generation) => {
  const [, gm, player] = await seat(["gm", "player1"], { generation });
  await botch(gm);
  expect(await reports(gm)).toEqual([`Incident report 1: ${PLACE}`]);
  const text = await textOf(await read(gm));
  expect(text).toMatch(/From the log \d\d:\d\d .*Kit.* \d\d:\d\d .*Vesper.* \d\d:\d\d .*Uneasy.*Findings/);
  expect(text).toMatch(/Greased walls and roof lamps.*A second lock.*An extra guard.*description of Vesper/);
  expect(await player.evaluate((id) => game.journal.get(id).visible, REPORT)).toBe(false);
  expect(await said(player, END)).not.toMatch(/report|obstacle|guard/i);

  await press(card(gm, END), "Share it with the players");
  await press(lastCard(player), "Read the incident report");
  const page = await read(player);
  expect(await textOf(page)).toContain("Findings");
  for (const each of [/extra guard/, /description/, /Greased/]) await add(gm, each);
  await startRun(gm);
  await openRunPanel(player);
  expect(await player.locator("body").innerHTML()).not.toMatch(/Greased|Countermeasures|extra guard|[Dd]escription of/);
  await press(card(gm, END), "Share the countermeasures");
  expect(await textOf(await read(player))).toContain("Greased walls");
  await press(card(gm, END), "Stop sharing it");
  expect(await textOf(player.locator("#chat"))).not.toMatch(/report/i);
});

test("a countermeasure is added once, can be undone, and outlasts the card and the journal", async () => {
  const [, gm, gm2] = await seat(["gm", "gm2"]);
  const before = await place(gm);
  await botch(gm);
  gm2.setDelay(250);
  await Promise.all([gm, gm2].map((each) => add(each, /Greased/)));
  await add(gm, /extra guard/);
  expect(await place(gm2)).toEqual({ items: [...before.items, "Greased walls and roof lamps 3"], guards: 1 });

  await gm.evaluate(async (id) => void (await game.journal.get(id).delete()), REPORT);
  expect(await said(gm, END)).toContain("The incident report has been deleted.");
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), END);
  const sheet = await openSheet(gm, PLACE);
  await sheet.locator(".tabs [data-tab=alarm]").click();
  await press(sheet.locator("li", { hasText: /Added.*Greased/ }), "Undo");
  await press(sheet.locator("li", { hasText: /description of Vesper/ }), "Add");
  expect(await place(gm)).toEqual({ items: [...before.items, "Description of Vesper"], guards: 1 });

  await startRun(gm);
  expect(await said(gm, await roll(gm, "Guard", { dice: 1 }, [2, 2]))).toContain("Extra guards");
  expect(await said(gm, await roll(gm, "Kit", { attribute: "charm" }))).toContain("Circumstances");
});

test("the obstacle at which the crew slipped is named, and can be made harder while it is there", async () => {
  const [, gm] = await seat(["gm"]);
  const uuid = await gm.evaluate(async (name) => {
    const data = { name: "Hatch", type: "assetsObstacle", system: { threshold: 1 } };
    return (await game.actors.getName(name).createEmbeddedDocuments("Item", [data]))[0].uuid;
  }, PLACE);
  await startRun(gm);
  await gm.evaluate(async (target) => void (await game.errantry.obstacle({ target, dialog: false })), uuid);
  const about = await gm.evaluate(() => game.messages.contents.at(-1).id);
  await rollPool(gm, [5, 5, 1], { about, threshold: 1 });
  await endRun(gm);
  expect(await textOf(await read(gm))).toMatch(/Re “Hatch”.*Findings.*“Hatch”/);
  await add(gm, /harder/);
  expect((await place(gm)).items).toContain("Hatch 2");
  await press(card(gm, END).locator(".e-note", { hasText: /harder/ }), "Undo");
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
  await add(gm, /harder/);
  expect(await notifications(gm)).toEqual(["“Hatch” is no longer at this location."]);
});

test("Reopen run takes back the report and what was added, but keeps one that the GM has rewritten", async () => {
  const [, gm] = await seat(["gm"]);
  await botch(gm);
  await add(gm, /extra guard/);
  await press(card(gm, END), "Share it with the players");
  await press(card(gm, END), "Share the countermeasures");
  const panel = await openRunPanel(gm);
  await press(panel, "Reopen run 1");
  expect(await textOf(gm.locator(".dialog"))).toContain("An extra guard");
  await press(gm.locator(".dialog"), /^Undo/);
  expect([await reports(gm), await heatOf(gm), (await place(gm)).guards]).toEqual([[], 0, 0]);
  expect(await textOf(gm.locator("#chat"))).not.toContain("leaked");

  await endRun(gm);
  await gm.evaluate(async () => {
    const [page] = game.journal.get("inc0010000000001").pages;
    await page.update({ "text.content": `${page.text.content}<p>A note.</p>` });
  });
  await press(panel, "Reopen run 1");
  await endRun(gm);
  const title = `Incident report 1: ${PLACE}`;
  expect((await reports(gm)).sort()).toEqual([title, `${title} (the run was reopened)`]);
});

test("a report that gained only a picture outlasts Reopen run, and players no longer have it", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await botch(gm);
  await press(card(gm, END), "Share it with the players");
  await gm.evaluate(async (id) => {
    const [page] = game.journal.get(id).pages;
    await page.update({ "text.content": `${page.text.content}<img src="icons/svg/city.svg">` });
  }, REPORT);
  await press(await openRunPanel(gm), "Reopen run 1");
  expect(await reports(gm)).toEqual([`Incident report 1: ${PLACE} (the run was reopened)`]);
  expect(await player.evaluate((id) => game.journal.get(id).visible, REPORT)).toBe(false);
});

test("the location's sheet follows its last report, past a run that filed none", async () => {
  const [, gm, gm2] = await seat(["gm", "gm2"]);
  await botch(gm);
  await gm.evaluate((location) => game.errantry.alarm.endRun({ dialog: false, location }), PLACE);
  const sheet = await openSheet(gm2, PLACE);
  await sheet.locator(".tabs [data-tab=alarm]").click();
  await press(card(gm, END), "Share it with the players");
  expect(await textOf(sheet)).toContain("Stop sharing it");
  await press(sheet, "Share the countermeasures");
  expect(await textOf(sheet)).toContain("Hide the countermeasures");
  await gm.evaluate(async (id) => void (await game.journal.get(id).delete()), REPORT);
  expect(await textOf(sheet)).toContain("The incident report has been deleted.");
});

test("the closing card adds nothing to a copy of its location", async () => {
  const [, gm] = await seat(["gm"]);
  await botch(gm);
  await gm.evaluate(async (name) => {
    const place = game.actors.getName(name);
    await Actor.create({ ...place.toObject(), name: "The Mint" });
    await place.delete();
  }, PLACE);
  expect(await button(card(gm, END), "Add").count()).toBe(0);
  await press(await openRunPanel(gm), "Reopen run 1");
  expect(await gm.evaluate(() => game.actors.getName("The Mint").system.countermeasures)).toEqual([]);
});

test.each([
  [[1, -1], 0],
  [[1, 1, 1, -1], 1],
])("clicks that move the pool by %j are %i lines of the log", async (clicks, lines) => {
  const [, gm] = await seat(["gm"]);
  await startRun(gm);
  for (const pool of clicks) await gm.evaluate((pool) => game.errantry.alarm.adjust({ pool }), pool);
  await endRun(gm);
  expect((await textOf(await read(gm))).match(/\d\d:\d\d/g) ?? []).toHaveLength(lines);
  expect(await button(card(gm, END), "Add").count()).toBe(lines);
});

test("two GMs who end a run at once, or one who drops, file one report", async () => {
  const [table, gm, gm2] = await seat(["gm", "gm2"]);
  await startRun(gm);
  gm2.setDelay(250);
  await Promise.all([gm, gm2].map(endRun));
  await startRun(gm);
  await rollPool(gm, [5, 5, 1]);
  gm.dropAfter(4);
  await endRun(gm);
  await table.reload(gm);
  expect(await reports(gm2)).toEqual([1, 2].map((number) => `Incident report ${number}: ${PLACE}`));
  expect(await textOf(await read(gm2))).not.toMatch(/From the log|Countermeasures/);
  expect((await said(gm2, "run0000000000002")).match(/A new obstacle/g)).toHaveLength(1);
});

test("typed words stay text, a private roll names nobody, and a run needs no location", async () => {
  const [, gm] = await seat(["gm"]);
  const name = "<img src=x> [[/r 1d6]] {place} $&";
  await updateActor(gm, "Vesper", { name });
  await startRun(gm, "none");
  await roll(gm, name, { dice: 3 }, [5, 5, 1]);
  const secret = await roll(gm, "Kit", { dice: 3, visibility: "gm", approach: "Hack it" }, [5, 5, 1]);
  await press(card(gm, secret), "Apply mistakes to alarm pool");
  await respond(gm);
  await endRun(gm);
  const page = await read(gm);
  const text = (await textOf(page)).replaceAll("\u2060", "");
  expect(text).toContain(name);
  expect(text).toContain("turns the radio down");
  expect(text).not.toMatch(/Kit|network/);
  expect(await page.locator("img, a").count()).toBe(0);
  expect(await button(card(gm, END), "Add").count()).toBe(0);
});

test("a deleted location leaves the report to read, and a table can do without reports", async () => {
  const [, gm] = await seat(["gm"]);
  await botch(gm);
  await gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), PLACE);
  expect(await said(gm, END)).toMatch(/^(?!.*Add).*Read the incident report/);
  await setSetting(gm, "incidentReports", false);
  await startRun(gm, "none");
  await endRun(gm);
  expect(await reports(gm)).toHaveLength(1);
  expect(await textOf(lastCard(gm))).not.toMatch(/report/i);
});
