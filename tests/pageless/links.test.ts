import { expect, test } from "vitest";
import { GENERATIONS, nextDice, notifications, seat } from "../support/pageless/table.ts";
import { button, dialog, lastCard, messagesOfType, openSheet, textOf } from "../support/play.ts";

const newest = (page) => page.evaluate(() => game.messages.contents.at(-1).toObject());

async function say(page, text) {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

async function read(page) {
  await page.evaluate(async () => void (await game.journal.getName("The vault").sheet.render({ force: true })));
  await page.locator(".journal-page-content .errantry-link").first().waitFor();
  return page.locator(".journal-page-content");
}

const PAGE = [
  "[[/check phys dv=4 dire]]",
  "[[/SAVE&nbsp;Mind dv=“DC 15”]]{Resist &lt;i&gt;it&lt;/i&gt;}",
  "[[/pool finesse threshold=11]]",
  "[[/check tech+foc hard threat 2]]",
  "[[/check phsy]]",
  "[[/pool finesse threshold=11 drie]]",
  "[[/save phys against=Nobody]]",
].join(" ");

const labels = ["Physique Check · DV 4 · Dire", "Resist <i>it</i>", "Finesse", "TECH + FOC · Hard · Threat +2"];

async function seatAtTheVault() {
  const [, gm, player] = await seat(["gm", "player1"]);
  await gm.evaluate(async (content) => {
    const pages = [{ name: "Door", type: "text", text: { content: `<p>${content}</p>` } }];
    await JournalEntry.create({ name: "The vault", pages, ownership: { default: 2 } });
    const item = { name: "Flask", type: "assetsGear", system: { description: "<p>[[/pool 2d6 dialog=false]]</p>" } };
    await game.actors.getName("Vesper").createEmbeddedDocuments("Item", [item]);
  }, PAGE);
  return [gm, player];
}

test("a link is labelled, a mistyped one explains itself, and neither shows a threshold", async () => {
  const [, player] = await seatAtTheVault();
  const page = await read(player);
  expect(await page.getByRole("button").allTextContents()).toEqual(labels);
  const broken = await page.locator(".e-broken").allTextContents();
  expect(broken).toEqual([
    expect.stringMatching(/“phsy” means nothing.*\/check phys/),
    expect.stringMatching(/“drie” means nothing.*\/pool/),
    "/save: No foe in this world is called “Nobody”.",
  ]);
  expect(await page.innerHTML()).not.toMatch(/\b11\b/);
});

test("a player's click on a link rolls as it says", async () => {
  const [gm, player] = await seatAtTheVault();
  const page = await read(player);
  await nextDice(player, [4, 6]);
  await button(page, labels[0]).press("Enter");
  expect(await dialog(player).getByLabel("DV", { exact: true }).isDisabled()).toBe(true);
  await dialog(player).locator("[type=submit]").click();
  expect(await textOf(lastCard(gm))).toContain("Dire failure");
  await button(page, labels[1]).click({ modifiers: ["Shift"] });
  expect((await newest(gm)).system).toMatchObject({ name: "Maud", action: "save", dv: 5 });
  await button(page, "Finesse").click({ modifiers: ["Shift"] });
  expect((await newest(gm)).system).toMatchObject({ name: "Vesper", threshold: 11, revealed: false });
  expect(await notifications(player)).toEqual([]);
});

test("the GM asks for a roll from a link", async () => {
  const [gm] = await seatAtTheVault();
  await button(await read(gm), "Ask the players for Finesse").click();
  await gm.locator(".errantry-request [type=submit]").click();
  expect(await textOf(lastCard(gm))).toMatch(/Finesse Hidden threshold 11 .*Vesper/);
});

test("links work in the chat and in an item's text", async () => {
  const [gm, player] = await seatAtTheVault();
  await say(gm, "Jump! [[/falchion mgt ref easy]]");
  await button(lastCard(player), "MGT + REF · Easy").click({ modifiers: ["Shift"] });
  expect((await newest(gm)).system).toMatchObject({ name: "Oren", difficulty: "easy" });

  await button(await openSheet(player, "Vesper", "Flask"), "2 dice").click();
  expect((await newest(gm)).type).toBe("assetsTest");
  expect(await notifications(player)).toEqual([]);
});

test.each(GENERATIONS)(
  "v%i: chat commands roll for the selected tokens, or ask, or say what is wrong",
  async (generation) => {
    const [, gm] = await seat(["gm"], { generation, lists: true });
    await say(gm, "/pool wits");
    await button(gm.locator(".errantry-request"), /^Ask \d+ characters$/).click();
    await say(gm, "/request save pres 2-in-6 blind");
    expect(await textOf(gm.locator(".errantry-request .e-heading"))).toBe("Presence Saving Throw DV 2 · Blind");
    await gm.locator(".errantry-request [type=submit]").click();
    expect(await messagesOfType(gm, "request")).toHaveLength(2);

    await button(gm, "Select Maud").click();
    await button(gm, "Select Bram").click({ modifiers: ["Shift"] });
    await say(gm, '/Check  Skill DC 15 with advantage title="Rope & <hook>"');
    const checks = await gm.evaluate(() =>
      game.messages.contents.slice(2).map(({ system }) => [system.name, system.dv]),
    );
    expect(checks).toEqual([
      ["Maud", 1],
      ["Bram", 1],
    ]);

    for (const typed of [
      "/check phys dv=lots",
      "/pool wits treshold=2",
      "/falchion tech mgt",
      `/check ${"4 ".repeat(5000)}`,
    ]) {
      await say(gm, typed);
    }
    expect((await notifications(gm)).sort()).toEqual([
      "A command can have at most 800 characters.",
      // Core refuses each too, which is what keeps it in the box.
      ...Array(4).fill("The playground does not know that chat command."),
      expect.stringContaining("There is no option “treshold”"),
      expect.stringMatching(/^dv .*“lots”/),
      "primary is given twice.",
    ]);
    expect(await gm.evaluate(() => game.messages.size)).toBe(4);
  },
);
