import { expect, test } from "vitest";
import { BOOK, ERRANTS, FIGHTS, GRIMOIRES } from "../support/book.ts";
import { notifications, seat } from "../support/pageless/table.ts";

const importing = (client, files) =>
  client.evaluate(
    (given) =>
      game.errantry
        .importBook(Object.entries(given).map(([name, text]) => new File([text], name)))
        .catch(({ message }) => message),
    files,
  );

const all = (client) =>
  client.evaluate(() =>
    [game.folders, game.journal, game.items, game.tables, game.actors].map(({ contents }) => contents),
  );

const textOf = (client, journal, page) =>
  client.evaluate(([one, other]) => game.journal.getName(one).pages.getName(other).text.content, [journal, page]);

const keepsakes = (client) =>
  client.evaluate(() => game.tables.getName("Keepsakes").results.map(({ description }) => description));

test.each([13, 14])("the book is filed, credited and linked, and the GM's part is hidden (v%i)", async (generation) => {
  const [, gm, player] = await seat(["gm", "player1"], { generation });
  expect(await importing(gm, BOOK)).toMatchObject({ grimoires: 4, miscasts: 12, keepsakes: 100, creatures: 2 });
  const made = await player.evaluate(() =>
    [...game.journal, ...game.items, ...game.tables, ...game.actors]
      .filter(({ flags }) => flags.errantry?.book)
      .map((each) => ({
        name: each.name,
        folder: each.folder.name,
        visible: each.visible,
        json: JSON.stringify(each),
      })),
  );
  for (const { folder, json } of made)
    expect([folder, json]).toEqual([expect.stringContaining("Errant SRD"), expect.stringContaining("CC BY-SA 4.0")]);
  expect(
    made
      .filter(({ visible }) => visible)
      .map(({ name }) => name)
      .sort(),
  ).toEqual([
    ...["Contents", "Covenants & Miracles", "Errants", "Failed Professions", "Grimoires & Sorceries"],
    ...["Initiative Turns", "Keepsakes", "The Tall Aunt"],
  ]);
  const uuids = made.flatMap(({ json }) =>
    [...json.matchAll(/@UUID\[(.*?)]|"documentUuid":"(Item.*?)"/g)].map(([, a, b]) => a ?? b),
  );
  expect(await gm.evaluate((each) => each.filter((uuid) => !fromUuidSync(uuid)), uuids)).toEqual([]);
  expect(await textOf(gm, "Errants", "Errants")).toMatch(/@UUID\[.*]{Keepsakes}.*@UUID\[.*]{Bestiary}/);
  expect(await textOf(gm, "Grimoires & Sorceries", "Grimoires & Sorceries")).toMatch(/^<ul><li>@UUID.*{Grimoires}/);
  expect(await gm.evaluate(() => game.items.getName("Dented kettle").system)).toMatchObject({
    kind: "grimoire",
    grimoire: { themes: "steam, patience, tea", miscasts: { 3: "The caster is poured out." } },
  });
  expect(await gm.evaluate(() => game.actors.getName("Mud Piper").items.map(({ name }) => name))).toEqual([
    "Reed",
    "Kick",
    "Drone",
  ]);

  const before = await all(gm);
  await importing(gm, BOOK);
  await importing(gm, { "errants.md": ERRANTS });
  expect(await all(gm)).toEqual(before);
  expect(JSON.stringify(await notifications(gm))).not.toContain("Your changes");
});

test("importing again follows the book, except where the GM has changed something", async () => {
  const [, gm] = await seat(["gm"]);
  await importing(gm, BOOK);
  await gm.evaluate(async () => {
    await game.items
      .getName("Dented kettle")
      .update({ name: "Mine", "system.grimoire.miscasts.1": "Hums.", folder: null });
    const [first, second] = game.tables.getName("Keepsakes").results;
    await first.update({ description: "<p>My button.</p>" });
    await second.delete();
    await game.journal.getName("Errants").pages.getName("Errants").update({ "text.content": "<p>House rule.</p>" });
    await game.actors.getName("Mud Piper").update({ "system.morale": 3 });
    await game.actors.getName("Tin Heron").delete();
  });
  await importing(gm, {
    "errants.md": ERRANTS.replaceAll("Odd button", "Brass pin")
      .replace("Each starts", "All start")
      .replace("Good", "Fine"),
    "grimoires.md": GRIMOIRES.replaceAll("whistles", "rattles").replaceAll("poured out", "spilt"),
    "fights.md": FIGHTS.replace("Threat 2", "Threat 4").replace("ML 8", "ML 10").replace("kick", "stamp"),
  });
  expect(await gm.evaluate(() => game.items.getName("Mine"))).toMatchObject({
    folder: null,
    system: { grimoire: { miscasts: { 1: "Hums.", 3: "The caster is spilt." } } },
  });
  expect((await keepsakes(gm)).slice(0, 2)).toEqual(["<p>My button.</p>", "<p>Brass pin 3.</p>"]);
  expect(await textOf(gm, "Errants", "Errants")).toBe("<p>House rule.</p>");
  expect(await textOf(gm, "Errants", "The Zealot")).toContain("Fine");
  expect(JSON.stringify(await notifications(gm))).toMatch(
    /Your changes are kept in: Keepsakes, Mine, Mud Piper, and Errants/,
  );
  const [piper, heron] = await gm.evaluate(() => ["Mud Piper", "Tin Heron"].map((name) => game.actors.getName(name)));
  expect([piper.system.threat, piper.system.morale, heron.system.threat]).toEqual([4, 3, 3]);
  expect(piper.items.map(({ name }) => name).sort()).toEqual(["Drone", "Reed", "Stamp"]);
});

test("a wrong or partial file, too much text, or a player changes nothing", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await importing(gm, BOOK);
  const before = await all(gm);
  expect(await importing(gm, { "notes.md": "# Notes\n" })).toMatch(/^notes.md is not one of/);
  expect(await importing(gm, { "cut.md": ERRANTS.slice(0, 900) })).toMatch(/^cut.md has only part/);
  expect(await importing(gm, { "big.md": "a".repeat(5_000_001) })).toMatch(/big.md.*over 5 MB/);
  expect(await importing(gm, {})).toMatch(/^Choose/);
  expect(await importing(player, BOOK)).toMatch(/GM/);
  expect(await all(gm)).toEqual(before);
});

test("an import that is cut short is finished by the next", async () => {
  const [table, gm] = await seat(["gm"]);
  const [, whole] = await seat(["gm"]);
  const names = async (client) => (await all(client)).map((each) => each.map(({ name }) => name));
  gm.dropAfter(5);
  await importing(gm, BOOK);
  await table.reload(gm);
  await importing(whole, BOOK);
  expect(await names(gm)).not.toEqual(await names(whole));
  await importing(gm, BOOK);
  expect(await names(gm)).toEqual(await names(whole));
});

test.each([[["gm"]], [["gm", "gm2"]]])("an import that is cut short is announced once, among %j", async (users) => {
  const [table, gm, other] = await seat(users);
  const warnings = async (client) => (await notifications(client)).filter((line) => line.includes("cut short"));
  gm.dropAfter(5);
  await importing(gm, BOOK);
  await table.reload(gm);
  expect(await warnings(other ?? gm)).toHaveLength(1);
  await table.reload(gm);
  expect(await warnings(gm)).toEqual([]);
  await importing(gm, BOOK);
  await table.reload(gm);
  expect(await warnings(gm)).toEqual([]);
});

test.each(["gm2", "gm"])("of two imports at once, one by %s, each document is made by one", async (user) => {
  const [table, ...gms] = await seat(["gm", user]);
  gms[1].setDelay(30);
  await table.race(() => Promise.all(gms.map((gm) => importing(gm, BOOK))));
  const told = await Promise.all(gms.map(notifications));
  expect(
    told
      .flat()
      .filter((line) => line.startsWith("The book is in"))
      .sort(),
  ).toEqual([
    "The book is in, with 0 new, 0 updated and 19 unchanged.",
    "The book is in, with 19 new, 0 updated and 0 unchanged.",
  ]);
});

test("part of a chapter does not replace the whole, which another GM is importing", async () => {
  const [table, gm, other] = await seat(["gm", "gm2"]);
  other.setDelay(5000);
  const [, answer] = await table.race(() =>
    Promise.all([importing(gm, BOOK), importing(other, { "cut.md": ERRANTS.slice(0, 900) })]),
  );
  expect(answer).toMatch(/now has more of a chapter than cut.md/);
  expect(await keepsakes(gm)).toHaveLength(100);
});

test("the creator uses the book's tables", async () => {
  const [, gm] = await seat(["gm"]);
  await importing(gm, BOOK);
  const { system } = await gm.evaluate(() => game.errantry.createErrant({ dialog: false, archetype: "violent" }));
  expect(`${system.keepsake}, ${system.profession}`).toMatch(/^Odd button \d+, Eel counter \d+$/);
  const { items } = await gm.evaluate(() => game.errantry.createErrant({ dialog: false, archetype: "occult" }));
  const grimoires = items.filter(({ system }) => system.kind === "grimoire").map(({ name }) => name);
  expect(grimoires.sort()).toEqual([
    "Café bill folded into a boat",
    "Dented kettle",
    "Left glove",
    "Small, sour, and heavy plum",
  ]);
});
