import { describe, expect, test } from "vitest";
import { form } from "../support/heist.ts";
import { counts, held } from "../support/moving-gear.ts";
import { GENERATIONS, notifications, press, seat } from "../support/pageless/table.ts";
import { button, card, lastCard, openSheet, textOf } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

const picker = (page) => page.locator(".errantry-picker");
const rows = async (page) => Promise.all((await picker(page).getByRole("option").all()).map(textOf));
const search = (page, text) => picker(page).getByRole("combobox").fill(text);
const enter = (page) => picker(page).getByRole("combobox").press("Enter");
const choose = async (page, text) => (await search(page, text), enter(page));

async function open(page, actor, tab, add) {
  const sheet = await openSheet(page, actor);
  await press(sheet.locator(".e-sheet-tabs"), tab);
  await press(sheet, add);
}

const createItems = (gm, items) => gm.evaluate(async (items) => void (await Item.createDocuments(items)), items);
const SEEN = { default: 2 };

describe("the picker", () => {
  test.for(GENERATIONS)("v%i: finds, marks and adds as a drop does, in each game", async (generation) => {
    const [, player] = await seat(["player1"], { generation });
    const [before] = await counts(player, "Maud", "Supply");
    await open(player, "Maud", "Gear", "Add gear");
    await search(player, "SÚPPLY");
    expect((await rows(player))[0]).toMatch(new RegExp(`^Supply Already has ${before} .+ Errant Gear$`));
    await enter(player);
    expect(await counts(player, "Maud", "Supply")).toEqual([before + 1]);
    expect(await picker(player).count()).toBe(0);

    await open(player, "Oren", "Checks", "Add a skill");
    await choose(player, "blades long");
    await press(player.locator("dialog"), "No");
    expect(await picker(player).getByRole("combobox").inputValue()).toBe("blades long");
    expect(await counts(player, "Oren", "Long blades")).toEqual([1]);
    await picker(player).getByRole("combobox").press("Escape");

    await open(player, "Vesper", "Skills", "Add a skill");
    await choose(player, "  <b>Zither</b> ");
    expect(await counts(player, "Vesper", "<b>Zither</b>")).toEqual([1]);
    expect(await player.locator(".e-item-sheet").count()).toBe(1);
  });

  test("shows a player nothing that is kept from them", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    const description = `<section class="secret"><p>It is cursed.</p></section><p>See @UUID[Item.x]{the map}.</p>`;
    await createItems(gm, [
      { name: "Zeal", type: "assetsTracker", ownership: SEEN, system: { description } },
      { name: "Zeal, glimpsed", type: "assetsTracker", ownership: { default: 1 } },
      { name: "Zeal, hidden", type: "assetsTracker", ownership: SEEN, system: { hidden: true } },
    ]);
    await gm.evaluate(async () => {
      const hidden = { name: "Zeal", type: "assetsTracker", system: { hidden: true } };
      await game.actors.getName("Vesper").createEmbeddedDocuments("Item", [hidden]);
    });
    await player.evaluate(() => {
      game.packs.get("errantry.assets-trackers").metadata.ownership.PLAYER = "NONE";
    });
    for (const page of [gm, player]) await open(page, "Vesper", "Trackers", "Add a tracker");
    expect(await textOf(picker(gm))).toMatch(/Errant Assets Trackers.*Zeal Already has.*glimpsed.*Zeal, hidden/);
    expect(await rows(player)).toEqual(["Zeal See the map. This world", expect.stringMatching(/^Write your own/)]);

    await gm.evaluate(async () => void (await game.items.getName("Zeal").update({ ownership: { default: 0 } })));
    await enter(player);
    expect(await notifications(player)).toEqual(["Someone has deleted or hidden Zeal. Choose another."]);
    expect(await counts(gm, "Vesper", "Zeal")).toEqual([1]);
  });

  test("draws only the first of thousands, finds the last, and outlasts a compendium that fails", async () => {
    const [, player] = await seat(["player1"]);
    await player.evaluate(() => {
      const entry = (_, index) => ({ uuid: `Item.${index}`, name: `Knack ${index}`, type: "assetsSkill" });
      game.packs.get("errantry.assets-skills").getIndex = async () => Array.from({ length: 3000 }, entry);
      game.packs.get("errantry.assets-gear").getIndex = () => Promise.reject(new Error("Offline"));
    });
    await open(player, "Vesper", "Skills", "Add a skill");
    expect(await notifications(player)).toEqual([expect.stringContaining("Gear (house)” could not be read")]);
    expect(await picker(player).locator("li").count()).toBe(251);
    await search(player, "2999 kna");
    expect(await textOf(picker(player).getByRole("status"))).toBe("1 found");
  });
});

describe("a rise in Renown", () => {
  /** Makes Maud a new Errant with this much XP, takes each rise, and gives their cards. */
  async function rise(page, archetype, xp, items = []) {
    await page.evaluate(async (items) => {
      const maud = game.actors.getName("Maud");
      await maud.deleteEmbeddedDocuments("Item", [...maud.items.keys()]);
      await maud.createEmbeddedDocuments("Item", items);
    }, items);
    await updateActor(page, "Maud", { system: { archetype, xp, raisedTo: 1 } });
    const sheet = await openSheet(page, "Maud");
    const cards = [];
    for (let next = button(sheet, "Choose them"); await next.count(); next = button(lastCard(page), /^Take the rise/)) {
      await next.click();
      await press(form(page), "Take the rise");
      cards.push(await lastCard(page).getAttribute("data-message-id"));
    }
    return { sheet, cards };
  }
  const names = (page) => page.evaluate(() => game.actors.getName("Maud").items.map(({ name }) => name));
  const undoOf = (within, text) => press(within.locator(".e-note", { hasText: text }), "Undo");

  test("offers a Feat at each even Renown, once, and its Undo takes the Feat back", async () => {
    const [, player, other] = await seat(["player1", "player2"]);
    const { sheet, cards } = await rise(player, "violent", 14_000);
    const offers = (page) => Promise.all(cards.map((id) => button(card(page, id), "Choose a Feat").count()));
    expect([await offers(player), await offers(other)]).toEqual([
      [1, 0, 1],
      [0, 0, 0],
    ]);
    expect(await textOf(sheet)).toContain("There are 2 new Feats to learn.");

    await press(card(player, cards[2]), "Choose a Feat");
    expect(await textOf(picker(player))).not.toContain("Smite");
    await choose(player, "cleave");
    expect(await offers(player)).toEqual([1, 0, 0]);
    await press(sheet, "Choose a Feat");
    await choose(player, "cleave");
    expect(await notifications(player)).toContain("Maud already knows Cleave. Choose another.");
    await choose(player, "Headbutt");
    expect([await names(player), await offers(player)]).toEqual([
      ["Cleave", "Headbutt"],
      [0, 0, 0],
    ]);
    expect(await button(sheet, "Choose a Feat").count()).toBe(0);

    await undoOf(card(player, cards[2]), "rise by 1");
    expect(await textOf(player.locator("dialog li"))).toBe("Learns Cleave, for Renown 4.");
    await press(player.locator("dialog"), /^Undo/);
    expect(await names(player)).toEqual(["Headbutt"]);
    await undoOf(card(player, cards[0]), "Learns Headbutt");
    expect([await names(player), await offers(player)]).toEqual([[], [1, 0, 0]]);
  });

  test("spends a Deviant's points in turn from the sheet, with the log cleared and after a reload", async () => {
    const [table, gm, player] = await seat(["gm", "player1"]);
    const own = ["Juggling", "Knots"].map((name) => ({ name, type: "errantProficiency" }));
    await rise(player, "deviant", 14_000, own);
    await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([...game.messages.keys()])));
    await table.reload(player);
    const sheet = await openSheet(player, "Maud");
    await press(sheet, "Choose a proficiency");
    for (const text of ["juggling", "juggling", "stealth", "stealth"]) await choose(player, text);
    expect(await notifications(player)).toEqual(["Maud already has mastery in Juggling. Choose another."]);
    const points = async (name) => (await held(player, "Maud", name)).map((each) => each.points);
    expect([await points("Juggling"), await points("Stealth"), await picker(player).count()]).toEqual([[2], [2], 0]);

    await press(sheet.locator("li", { hasText: "expertise in Stealth" }), /^Undo/);
    await press(player.locator("dialog"), /^Undo/);
    expect(await points("Stealth")).toEqual([]);
    expect(await textOf(sheet)).toContain("There are 2 proficiency points to spend.");
  });

  test("gives one Feat when two users choose at once, and none once the rise is undone", async () => {
    const [, gm, player] = await seat(["gm", "player1"]);
    const { cards } = await rise(player, "violent", 2000);
    const ready = async (page, text) => (await press(card(page, cards[0]), "Choose a Feat"), search(page, text));
    await ready(gm, "goad");
    await ready(player, "surge");
    player.setDelay(100);
    await Promise.all([gm, player].map(enter));
    expect(await names(player)).toEqual(["Goad"]);
    expect(await notifications(player)).toContain("The choice for Renown 2 has already been made.");

    await undoOf(card(gm, cards[0]), "rise by 1");
    await press(gm.locator("dialog"), /^Undo/);
    await enter(player);
    expect(await notifications(player)).toContain("The rise to Renown 2 has been undone.");
    expect(await names(gm)).toEqual([]);
    const refusal = await gm.evaluate(() => game.errantry.chooseForRenown(game.actors.getName("Maud")).catch(String));
    expect(refusal).toContain("Maud has no Feat or proficiency to choose.");
  });
});
