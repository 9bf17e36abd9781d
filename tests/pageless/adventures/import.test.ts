import { expect, test } from "vitest";
import { follow, importAdventure, openPage } from "../../support/adventures.ts";
import { notifications, openTable, press, seat } from "../../support/pageless/table.ts";
import { button, card, messagesOfType, said, setSetting, textOf } from "../../support/play.ts";

const NAME = "Nobody Has Told the Bees";
const EMPTY = { sample: { settings: [{ key: "errantry.format", value: "2" }] } };

const contents = (page) =>
  page.evaluate(() => ({
    ...Object.fromEntries(
      ["folders", "actors", "items", "tables", "journal"].map((key) => [key, [...game[key].keys()].sort()]),
    ),
    regions: game.errantry.regions.list(),
  }));

async function whole() {
  const [, gm] = await seat(["gm"], EMPTY);
  await importAdventure(gm, "errant");
  return contents(gm);
}

test("a second import adds what is missing, and leaves what was played, edited or moved", async () => {
  const [, gm] = await seat(["gm"], EMPTY);
  await importAdventure(gm, "errant");
  const first = await contents(gm);
  await gm.evaluate(async (name) => {
    await game.actors.getName("Hesper Dunnock").update({ name: "Hes", "system.hp.value": 3, folder: null });
    await game.journal.getName(name).pages.getName("The wake").update({ "text.content": "<p>Mine</p>" });
    await game.errantry.regions.save({ name: "The Thrupp Drove", effects: "The Ice House: local effects" });
    await game.actors.getName("Dob").delete();
    await game.folders.find(({ type }) => type === "RollTable").delete();
  }, NAME);
  const before = await contents(gm);

  await importAdventure(gm, NAME);
  expect(await contents(gm)).toEqual({ ...before, actors: first.actors });
  const kept = (name) => {
    const { system, folder } = game.actors.getName("Hes");
    return [system.hp.value, folder, game.journal.getName(name).pages.getName("The wake").text.content];
  };
  expect(await gm.evaluate(kept, NAME)).toEqual([3, null, "<p>Mine</p>"]);
  await importAdventure(gm, "errant");
  expect((await notifications(gm)).slice(0, 3).sort()).toEqual([
    `Added 1 missing part of ${NAME}.`,
    expect.stringMatching(/^Imported \d\d parts/),
    `Nothing of ${NAME} is missing, so nothing was changed.`,
  ]);
});

test("a deleted page and a deleted region come back, beside the pages that were edited", async () => {
  const [, gm] = await seat(["gm"], EMPTY);
  await importAdventure(gm, "errant");
  const pages = () => gm.evaluate((name) => game.journal.getName(name).toObject().pages, NAME);
  const places = async () => (await pages()).map(({ _id, sort }) => `${sort} ${_id}`).sort();
  const [first, order] = [await contents(gm), await places()];
  await gm.evaluate(async (name) => {
    const { pages } = game.journal.getName(name);
    await pages.getName("The wake").delete();
    await pages.getName("Endings").update({ name: "Mine" });
  }, NAME);
  await setSetting(gm, "regions", { byId: {} });
  await importAdventure(gm, "errant");
  expect([await contents(gm), await places()]).toEqual([first, order]);
  expect((await pages()).map(({ name }) => name)).toEqual(expect.arrayContaining(["The wake", "Mine"]));
  expect(await notifications(gm)).toContainEqual(expect.stringMatching(/^Imported 3 parts/));
});

test("an adventure whose game is off comes with a warning", async () => {
  const [, gm] = await seat(["gm"], EMPTY);
  await setSetting(gm, "errantEnabled", false);
  await importAdventure(gm, "errant");
  expect(await notifications(gm)).toContainEqual(expect.stringMatching(/^Errant is turned off/));
});

test("two GMs at once import it once, and each gets the journal", async () => {
  const [table, gm, gm2] = await seat(["gm", "gm2"], EMPTY);
  gm2.setDelay(250);
  await table.race(() => Promise.all([gm, gm2].map((each) => importAdventure(each, "errant"))));
  expect(await contents(gm2)).toEqual(await whole());
  for (const each of [gm, gm2]) expect(await textOf(each.locator(".journal-sheet"))).toContain("Before you play");
});

test.each([3, 5, 7])("an import that is cut short after %i writes is finished on return", async (writes) => {
  const table = await openTable(EMPTY);
  const gm = await table.join("gm");
  gm.dropAfter(writes);
  await gm.evaluate(() => void game.errantry.importAdventure("errant"));
  expect(table.world().journal ?? []).toEqual([]);
  await table.reload(gm);
  expect(await contents(gm)).toEqual(await whole());
});

test("a character that no longer loads is left in the world as it is", async () => {
  const [first, gm] = await seat(["gm"], EMPTY);
  await importAdventure(gm, "errant");
  const sample = first.world();
  const [broken] = sample.actors;
  broken.type = "ghost";
  const table = await openTable({ sample });
  table.expectError(/"ghost"/);
  await importAdventure(await table.join("gm"), "errant");
  expect(table.world().actors.find(({ _id }) => _id === broken._id)).toEqual(broken);
});

test("what a module stops is reported, and the next import adds it", async () => {
  const [, gm] = await seat(["gm"], EMPTY);
  await gm.evaluate(() => void Hooks.once("preCreateActor", () => false));
  await expect(importAdventure(gm, "errant")).rejects.toThrow(/refused part of Nobody/);
  await importAdventure(gm, "errant");
  expect(await contents(gm)).toEqual(await whole());
});

test("the compendium's own button overwrites nothing either", async () => {
  const [, gm] = await seat(["gm"], EMPTY);
  await importAdventure(gm, "errant");
  await gm.evaluate(async () => {
    await game.actors.getName("Dob").delete();
    await game.actors.getName("Nib Scattergood").update({ "system.xp": 40 });
    await (await fromUuid("Compendium.errantry.adventures.Adventure.errant0000000000")).sheet.render({ force: true });
  });
  await press(gm, "Import Adventure");
  const found = () => [game.actors.getName("Nib Scattergood").system.xp, game.actors.getName("Dob").type];
  expect(await gm.evaluate(found)).toEqual([40, "npc"]);
});

test("a player cannot import, and a wrong name is told the right ones", async () => {
  const [, gm, player] = await seat(["gm", "player1"], EMPTY);
  await expect(importAdventure(player, "errant")).rejects.toThrow(/GM/);
  await expect(importAdventure(gm, "wasps")).rejects.toThrow(/errant/);
  expect((await contents(gm)).actors).toEqual([]);
});

test("a handout is shown, taken back and deleted, and its card says which", async () => {
  const [, gm, player] = await seat(["gm", "player1"], EMPTY);
  await importAdventure(gm, "errant");
  await follow(await openPage(gm, NAME, "The wake"), "the indenture");
  const [id] = await messagesOfType(gm, "handout");
  const readable = () => player.evaluate(() => game.journal.filter(({ visible }) => visible).map(({ name }) => name));
  await press(card(player, id), "Read it");
  expect(await textOf(player.locator(".journal-sheet"))).toContain("as long as her hands last");
  expect(await readable()).toEqual(["The indenture"]);

  await press(card(gm, id), "Hide it again");
  expect([await readable(), await button(card(player, id), "Read it").count()]).toEqual([[], 0]);
  expect(await said(player, id)).toContain("taken it back");
  expect(await player.locator(".journal-sheet").count()).toBe(0);
  await gm.evaluate(() => game.journal.getName("The indenture").delete().then(Boolean));
  expect(await said(player, id)).toContain("has been deleted");
  await follow(await openPage(gm, NAME, "The wake"), "Show his notice");
  expect(await textOf(await openPage(gm, NAME, "The wake"))).toContain("the welcome card can add it again");
});

test("a table's link draws for the GM alone, and says so when its table is gone", async () => {
  const [, gm, player] = await seat(["gm", "player1"], EMPTY);
  await importAdventure(gm, "falchion");
  const start = await openPage(gm, "The River in Pawn", "Start Here");
  await follow(start, "On the Riverbed", [3]);
  const [id] = await messagesOfType(gm, "report");
  expect(await said(gm, id)).toMatch(/On the Riverbed.*Two Walking Pike lie in the shade of a bridge/);
  expect(await textOf(player.locator("#chat"))).not.toMatch(/Riverbed|Pike/);

  const draw = (page, table) =>
    page.evaluate((table) => game.errantry.draw({ table, dialog: false }).then(Boolean), table);
  await expect(draw(player, "On the Riverbed")).rejects.toThrow(/GM/);
  await gm.evaluate(() => game.tables.getName("On the Riverbed").delete().then(Boolean));
  await expect(draw(gm, "On the Riverbed")).rejects.toThrow("no roll table “On the Riverbed”");
  expect(await messagesOfType(gm, "report")).toEqual([id]);
});
