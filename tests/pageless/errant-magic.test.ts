import { expect, test } from "vitest";
import { hashOf } from "../../src/rules/hash.ts";
import { form } from "../support/heist.ts";
import { nextDice, notifications, seat } from "../support/pageless/table.ts";
import { adjust, button, card, lastCard, openSheet, roll, textOf } from "../support/play.ts";

const BELL = {
  condition: "Ring it <twice>.",
  themes: "delay, echoes",
  miscasts: { 1: "Deafness.", 2: "A long <b>hum</b>.", 3: "" },
};
const bell = (grimoire = {}, quantity = 1) => ({
  name: "Bell",
  type: "errantGear",
  system: { kind: "grimoire", quarters: 1, quantity, grimoire: { ...BELL, ...grimoire } },
});

/** Makes Maud afresh, at Renown 3, and opens her abilities. */
async function become(page, system, items) {
  await page.evaluate(
    async ([system, items]) => {
      const maud = game.actors.getName("Maud");
      await maud.deleteEmbeddedDocuments("Item", [...maud.items.keys()]);
      const attributes = { phys: 12, skill: 12, mind: 12, pres: 12 };
      await maud.update({ system: { attributes, xp: 6000, raisedTo: 3, ...system } });
      await maud.createEmbeddedDocuments("Item", items, { keepId: true });
    },
    [system, items],
  );
  const sheet = await openSheet(page, "Maud");
  await button(sheet, "Abilities").click();
  return sheet;
}

const itemsOf = (page, type, name = "Maud") =>
  page.evaluate(
    ([type, name]) =>
      game.actors
        .getName(name)
        .toObject()
        .items.filter((item) => item.type === type),
    [type, name],
  );
const sorceries = (page) => itemsOf(page, "errantSorcery");
const learn = (page, options) =>
  page.evaluate(
    (options) =>
      game.errantry.learnSorcery({ actor: game.actors.getName("Maud"), grimoire: "Bell", dialog: false, ...options }),
    options,
  );
const lastId = (page) => lastCard(page).getAttribute("data-message-id");

test("a player learns a Sorcery once, and has no second roll by closing the dialog or by Undo", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const sheet = await become(player, { archetype: "occult" }, [bell()]);
  expect(await textOf(sheet)).toContain("Bell holds a Sorcery still to learn. Ring it <twice>.");
  await button(sheet, "Learn the Sorcery in Bell").click();
  await nextDice(player, [3, 7]);
  await button(form(player), "The condition is met").click();
  const solved = await lastId(player);
  expect(await textOf(card(player, solved))).toMatch(/Control Elements.*Themes: delay, echoes.*Maud solved Bell/);
  expect(await button(card(player, solved), "Undo").count()).toBe(0);
  await form(player).locator("[data-action=close]").click();

  await button(card(player, solved), "Write the Sorcery").click();
  await form(player).getByLabel("Name").fill("Toll");
  await form(player).getByLabel("What it does").fill("Fire <i>waits</i>.");
  await form(player).getByLabel("Deals damage").click();
  await form(player).getByLabel("Heals").click();
  expect(await textOf(form(player))).toMatch(/yards 60 Area, across 30 .*Threat 3 Damage 3d6 Healing 1d6/);
  await button(form(player), "Learn it").click();
  expect(await textOf(lastCard(gm))).toMatch(/Toll.*Fire <i>waits<\/i>.*Range 60, area 30.*Maud learned Toll/);
  const system = { essence: "control", sphere: "elements", damaging: true, healing: true };
  expect(await sorceries(gm)).toMatchObject([
    { name: "Toll", system: { ...system, description: "<p>Fire &lt;i&gt;waits&lt;/i&gt;.</p>" } },
  ]);
  expect(await button(card(player, solved), "Write the Sorcery").count()).toBe(0);
  await expect(learn(player, {})).rejects.toThrow("learned already");

  await button(lastCard(player), "Undo").click();
  expect(await sorceries(gm)).toEqual([]);
  await learn(player, {});
  expect(await sorceries(gm)).toMatchObject([{ name: "Control Elements" }]);
  await player.evaluate(() => void game.actors.getName("Maud").items.getName("Control Elements").delete());
  await learn(player, { name: "Again" });
  expect(await sorceries(gm)).toMatchObject([{ name: "Again", system: { essence: "control", damaging: false } }]);
});

test("of two who write at once, the second is told and keeps their words", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const sheet = await become(player, { archetype: "occult" }, [bell({ essence: "slow", sphere: "time" })]);
  await button(sheet, "Learn the Sorcery in Bell").click();
  await button(form(player), "The condition is met").click();
  await form(player).getByLabel("Name").fill("Mine");
  await learn(gm, { name: "Theirs" });
  await button(form(player), "Learn it").click();
  expect(await textOf(form(player))).toContain("learned already");
  expect(await form(player).getByLabel("Name").inputValue()).toBe("Mine");
  expect(await sorceries(gm)).toMatchObject([{ name: "Theirs", system: { essence: "slow", sphere: "time" } }]);
});

test("a stack and a macro's slip are refused before any dice are rolled", async () => {
  const [, gm] = await seat(["gm"]);
  await become(gm, { archetype: "occult" }, [bell({}, 4), { ...bell(), name: "Horn" }]);
  await expect(learn(gm, {})).rejects.toThrow("Split one Grimoire off Bell");
  await expect(learn(gm, { grimoire: "Horn", nmae: "Toot" })).rejects.toThrow("nmae");
  await expect(learn(gm, { grimoire: "Drum" })).rejects.toThrow("Bell, Horn");
  expect((await itemsOf(gm, "errantGear")).map(({ system }) => system.grimoire.essence)).toEqual(["", ""]);
});

test("a miscast rolls on its Grimoire, follows the verdict, and stays as it happened", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const _id = "toll000000000000";
  const toll = { _id, name: "Toll", type: "errantSorcery", system: { prepared: 1, unstable: 1 } };
  await become(player, { archetype: "occult" }, [bell({ sorcery: _id }), toll]);
  const cast = (faces) => roll(player, "Maud", { sorcery: "Toll" }, faces);

  const first = await cast([20, 1, 2]);
  expect(await textOf(card(gm, first))).toContain("Bell, miscast 2: A long <b>hum</b>. The GM decides how long");
  const safe = await cast([1, 10, 1]);
  expect(await textOf(card(gm, safe))).toMatch(/Cast safely.*Range 60/);
  expect(await textOf(card(gm, safe))).not.toContain("Deafness");
  await (await adjust(gm, safe)).getByLabel("Verdict").selectOption("Failure");
  expect(await textOf(card(player, safe))).toContain("Bell, miscast 1: Deafness.");
  expect(await textOf(card(gm, await cast([20, 1, 3])))).toContain("Bell has no miscast 3 written in it");

  await player.evaluate(() => void game.actors.getName("Maud").items.getName("Bell").delete());
  expect(await textOf(card(gm, await cast([20, 1])))).toContain("No Grimoire on this sheet holds Toll");
  expect(await textOf(card(gm, first))).toContain("Bell, miscast 2");
  expect(await notifications(player)).toEqual([]);
});

test("a woe rolls on the Covenant's table, or on the general one for a line of text", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const sheet = await become(player, { archetype: "zealot", covenant: "The Old Way" }, []);
  const pray = async (power, submit, faces, favour = "") => {
    await button(sheet, power).click();
    await form(player).getByLabel("Favour").fill(favour);
    await nextDice(player, faces);
    await button(form(player), submit).click();
    return textOf(lastCard(gm));
  };
  expect(await pray("Perform a Miracle", "Roll 1d6", [4, 17])).toMatch(
    /Woe 17: Everyone within 30 feet.*next Downtime/,
  );

  await gm.evaluate(async () => {
    const woes = { 1: "Gravel.", 2: "Moss.", 3: "Rain.", 4: "Fog.", 5: "Ruts.", 9: "Tolls." };
    const system = { woes, blessings: { 1: "Dead Reckoning." } };
    await game.actors
      .getName("Maud")
      .createEmbeddedDocuments("Item", [{ name: "Roads", type: "errantCovenant", system }]);
  });
  expect(await textOf(sheet)).toContain("Dead Reckoning.");
  expect(await pray("Perform a Miracle", "Roll 1d6 + 1", [4, 2], "1")).toMatch(/Roads, woe 2: Moss.*for good/);
  // The woe's d6 is no part of the prayer's total, which heals all the same.
  await gm.evaluate(() => game.actors.getName("Maud").update({ "system.hp.value": 1 }));
  expect(await pray("Beneficence", "Roll 1d6", [5, 6])).toMatch(/Woe 1d6 = 5.*falls on Maud.*Roads, woe 6: Tolls/);
  const hp = () => gm.evaluate(() => game.actors.getName("Maud").system.hp.value);
  expect(await hp()).toBe(6);
  await player.evaluate(async () => {
    const { type, system, rolls, speaker } = game.messages.contents.at(-1).toObject();
    await ChatMessage.create({ type, system: { ...system, woe: [] }, rolls, speaker });
  });
  expect([await hp(), await textOf(lastCard(player))]).toEqual([6, expect.not.stringMatching(/heal/i)]);

  const testament = (page) =>
    page.evaluate(async () => {
      const { sheet } = game.actors.getName("Maud").items.getName("Roads");
      await sheet.render({ force: true });
      return [...sheet.element.querySelectorAll("textarea")].map(({ value }) => value);
    });
  expect(await testament(gm)).toEqual(expect.arrayContaining(["Dead Reckoning.", "Moss."]));
  expect((await testament(player)).filter(Boolean)).toEqual(["Dead Reckoning."]);
});

test("the creator draws four different Grimoires, offers Covenants, and replaces what it gave", async () => {
  const [, gm] = await seat(["gm"]);
  const create = (options) =>
    gm.evaluate(async (options) => {
      const actor = game.actors.getName("Hob");
      await actor?.update({ system: { archetype: "" } });
      await game.errantry.createErrant({ actor, name: "Hob", dialog: false, ...options });
      return game.actors.getName("Hob").items.map(({ name }) => name);
    }, options);
  await create({ archetype: "occult" });
  const grimoires = (await itemsOf(gm, "errantGear", "Hob")).filter(({ system }) => system.kind === "grimoire");
  const known = await itemsOf(gm, "errantSorcery", "Hob");
  expect(new Set(grimoires.map(({ name }) => name)).size).toBe(4);
  expect(grimoires.map(({ system: { grimoire } }) => [grimoire.sorcery, grimoire.essence])).toEqual(
    known.map(({ _id, system }) => [_id, system.essence]),
  );

  await gm.evaluate(
    () => void game.actors.getName("Hob").createEmbeddedDocuments("Item", [{ name: "Find", type: "errantGear" }]),
  );
  const names = await create({ archetype: "zealot", covenant: "The Congregation of the Rising" });
  expect(names).toEqual(expect.arrayContaining(["Find", "Torch", "The Congregation of the Rising"]));
  expect(names).toHaveLength(new Set(names).size);
  expect(names.filter((name) => [...grimoires, ...known].some((item) => item.name === name))).toEqual([]);
  await create({ archetype: "zealot", covenant: "own" });
  expect(await itemsOf(gm, "errantCovenant", "Hob")).toEqual([]);
});

test("with the book's Grimoires, a new Occult has drafts to rewrite", async () => {
  const [, gm] = await seat(["gm"]);
  const book = [1, 2, 3, 4].map((number) => ({
    ...bell(),
    name: `Tome ${number}`,
    _id: hashOf(`book grimoire ${number}`),
  }));
  await gm.evaluate(async (book) => {
    await Item.createDocuments(book, { keepId: true });
    await game.errantry.createErrant({ name: "Hob", archetype: "occult", dialog: false });
  }, book);
  const drafts = (await itemsOf(gm, "errantSorcery", "Hob")).map(({ system }) => system);
  for (const { description } of drafts)
    expect(description).toMatch(/^<p>Still to be devised. Themes: delay, echoes. Devise a Sorcery/);
  expect(drafts.filter(({ essence, sphere }) => essence && sphere)).toHaveLength(4);
  expect(await textOf(lastCard(gm))).toContain("Edit each on the Abilities tab");

  const sheet = await openSheet(gm, "Hob");
  await button(sheet, "Abilities").click();
  await gm.evaluate(() => {
    const sorcery = game.actors.getName("Hob").items.find(({ type }) => type === "errantSorcery");
    return sorcery.update({ "system.description": "<p>It rains.</p>" });
  });
  expect((await textOf(sheet)).match(/Still to be devised · Tome/g)).toHaveLength(3);
});

test("a Grimoire's sheet takes a long miscast, and a Sorcery that was added by hand", async () => {
  const [, player] = await seat(["player1"], { generation: 14 });
  const toll = { name: "Toll", type: "errantSorcery", system: { prepared: 1, unstable: 1 } };
  await become(player, { archetype: "occult" }, [bell(), toll]);
  await player.evaluate(() => void game.actors.getName("Maud").items.getName("Bell").sheet.render({ force: true }));
  const sheet = player.locator(".e-item-sheet");
  const long = "It rings, and rings. ".repeat(20).trim();
  await button(sheet, "Grimoire").click();
  await sheet.getByLabel("Miscast 3").fill(long);
  await button(sheet, "Description").click();
  await sheet.getByRole("combobox", { name: "Sorcery" }).selectOption("Toll");
  const cast = await roll(player, "Maud", { sorcery: "Toll" }, [20, 1, 3]);
  expect(await textOf(card(player, cast))).toContain(`Bell, miscast 3: ${long}`);
});
