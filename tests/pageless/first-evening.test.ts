import { expect, test } from "vitest";
import { readPacks } from "../../tools/lib/packs.ts";
import { GENERATIONS, nextDice, notifications, seat } from "../support/pageless/table.ts";
import { button, card, messagesOfType, openSheet, roll, setSetting, textOf } from "../support/play.ts";

const formatOf = (page) => page.evaluate(() => game.settings.get("errantry", "format"));

const creatableTypes = async (page) => {
  await page.evaluate(() => void Actor.implementation.createDialog());
  const options = page.locator("dialog select[name=type] option");
  await options.first().waitFor({ state: "attached" });
  return (await options.evaluateAll((all) => all.map(({ value }) => value))).sort();
};

test("a new world's GM gets one welcome card, picks the games, imports the samples and opens a guide", async () => {
  const [table, gm, player] = await seat(["gm", "player1"], { sample: {}, generation: 14 });
  const [id] = await messagesOfType(gm, "welcome");
  expect(await card(player, id).count()).toBe(0);

  await card(gm, id).getByLabel("Errant Assets", { exact: true }).uncheck();
  for (const _click of [1, 2]) {
    await button(card(gm, id), "Import the sample characters").click();
    expect((await notifications(gm)).length).toBe(_click);
  }
  expect(await gm.evaluate(() => game.actors.map(({ name }) => name).sort())).toEqual([
    ...["Bram", "Brother Osric", "Isaude", "Marsh Hound", "Maud", "Oren", "Tansy", "Toll Wight"],
  ]);
  await button(card(gm, id), "Open guide").last().click();
  expect(await textOf(gm.locator(".journal-sheet"))).toContain("A first fight in Falchion");

  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  await table.reload(gm);
  expect([await messagesOfType(gm, "welcome"), await formatOf(gm)]).toEqual([[], 2]);
});

test("a game that is off leaves dialogs, buttons and settings, and its actors still open and roll", async () => {
  const [table, gm] = await seat(["gm"]);
  const listed = () =>
    gm.evaluate(() => [
      ...[...game.settings.settings.values()].filter(({ config }) => config).map(({ key }) => key),
      ...game.settings.menus.keys(),
    ]);
  const ofAssets = ["autoFumbles", "errantry.houseListsMenu"];
  expect(await listed()).toEqual(expect.arrayContaining(ofAssets));
  await setSetting(gm, "assetsEnabled", false);
  await setSetting(gm, "errantEnabled", false);
  await table.reload(gm);

  expect((await listed()).filter((key) => ofAssets.includes(key))).toEqual([]);
  expect(await textOf(gm.locator(".errantry-dock"))).toBe("Requests: Ask for a roll");
  const id = await roll(gm, "Vesper", { dice: 2 }, [1, 1]);
  expect(await textOf(card(gm, id))).toContain("Fumble");
  expect(await textOf(card(gm, id))).not.toContain("alarm");
  expect(await textOf(await openSheet(gm, "Maud"))).toContain("Physique");
  expect(await creatableTypes(gm)).toEqual(["creature", "drifter"]);
});

test("a world from a newer format gets a warning, and no write", async () => {
  const [, gm] = await seat(["gm"], { sample: { settings: [{ key: "errantry.format", value: "99" }] } });
  expect(await notifications(gm)).toEqual([expect.stringMatching(/newer Errantry \(format 99;/)]);
  expect([await formatOf(gm), await gm.evaluate(() => playground.writes)]).toEqual([99, 0]);
});

test.each(GENERATIONS)(
  "v%i: every compendium entry fits its data model, and every link in them works",
  async (generation) => {
    const [table, player] = await seat(["player1"], { generation });
    const gm = await table.join("gm");
    const found = await gm.evaluate(async () => {
      const { flattenObject, getProperty } = foundry.utils;
      const { implementation: editor } = foundry.applications.ux.TextEditor;
      const [counts, faults] = [{}, []];
      // A row of a list may leave out what its model fills in.
      const holds = (kept, given) =>
        given && typeof given === "object"
          ? Object.entries(given).every(([key, value]) => holds(kept?.[key], value))
          : kept === given;
      async function check(written, document) {
        for (const [path, value] of Object.entries(flattenObject(written.system ?? {}))) {
          const kept = getProperty(document._source.system, path);
          if (!holds(kept, value)) faults.push(`${written.name}: ${path}`);
        }
        const html = await editor.enrichHTML(written.text?.content ?? written.system?.description ?? "");
        if (/e-broken|\[\[|@UUID/.test(html)) faults.push(`${written.name}: a link`);
        for (const [, uuid] of html.matchAll(/data-uuid="([^"]+)"/g)) if (!(await fromUuid(uuid))) faults.push(uuid);
        for (const name of document.documentName === "Adventure" ? [] : ["items", "pages"]) {
          for (const child of written[name] ?? []) await check(child, document[name].get(child._id));
        }
      }
      for (const pack of game.packs) {
        const { name } = pack.metadata;
        counts[name] = (await pack.getDocuments()).length;
        for (const written of await (await fetch(`/packs/${name}`)).json()) {
          await check(written, await pack.getDocument(written._id));
        }
      }
      return { counts, faults };
    });
    expect(found).toEqual({
      counts: Object.fromEntries(readPacks().map(({ name, documents }) => [name, documents.length])),
      faults: [],
    });

    await player.evaluate(async () => void (await game.journal.getName("A first delve in Errant").sheet.render(true)));
    await nextDice(player, [12]);
    await player
      .locator(".journal-sheet .errantry-link a")
      .first()
      .click({ modifiers: ["Shift"] });
    expect(await textOf(gm.locator("#chat"))).toMatch(/Physique Check Maud 12 Fair success/);
  },
);
