// Each feature's main path with no pointer. Scripts only prepare the world, and open what core's own lists would.
import { expect } from "vitest";
import { BOOK, uploadsOf } from "../support/book.ts";
import { itemsOf, pack } from "../support/errant-gear.ts";
import { addTracker, form, NOISE } from "../support/heist.ts";
import { hasFocus, holdsFocus, keyedPages, latest, reach, search, typeIn, use } from "../support/keyboard.ts";
import { CLIMB } from "../support/outcomes.ts";
import { alarmOf, button, card, dialog, lastCard, openSheet, roll, said, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { addHoard, revealHoard, shop } from "../support/treasure.ts";

const [ENCOUNTER, FREE, PASSES, FAILS] = [1, 6, 8, 20];

const test = keyedPages();

async function enrich(gm) {
  await pack(gm, "Maud", { burglarsTools: {}, rope: {} });
  await pack(gm, "Bram", {});
  await updateActor(gm, "Maud", { "system.coins": { guilders: 9, shillings: 0, pennies: 0 } });
}

test("scenario 27: open a sheet, roll, spend savvy, apply a fumble and move a tracker", async ({
  table,
  gm,
  player,
  key,
}) => {
  await addTracker(gm, "Vesper", "Strain", { ...NOISE, spillover: "" });
  const { savvy } = await storedData(gm, "Vesper");

  await use(button(player.locator("#actors"), /^Vesper/));
  const sheet = player.locator(".e-sheet");
  const rollFinesse = async (faces) => {
    await key(sheet, "Roll Finesse", { home: dialog(player) });
    await key(dialog(player), /^Roll/, { faces, home: button(sheet, "Roll Finesse") });
  };
  await rollFinesse([5, 4, 3, 2, 1]);
  await expect.poll(() => textOf(player.locator(".errantry-announcer"))).toContain("Finesse");

  await use(button(lastCard(player), "Spend savvy"));
  const choice = form(player).getByLabel("Spend on");
  await use(choice, "ArrowDown");
  await table.settle();
  expect([await choice.inputValue(), await hasFocus(choice)]).toEqual(["cancel", true]);
  await use(form(player).locator("[type=submit]"));
  await expect.poll(async () => (await storedData(gm, "Vesper")).savvy).toBe(savvy - 1);

  await rollFinesse([5, 2, 1, 1, 1]);
  const fumble = await latest(gm);
  await key(fumble, "1");
  await key(fumble, "Apply fumble to alarm pool", { faces: [2, 3, 4] });
  expect(await alarmOf(player)).toEqual({ pool: 3, level: 0 });

  // Each redraw hands the focus back, so a second Enter moves it again.
  await key(sheet, "Trackers");
  await reach(button(sheet, "Raise Strain"));
  for (const reading of ["1 of 3", "2 of 3"]) {
    await player.keyboard.press("Enter");
    await table.settle();
    expect(await textOf(sheet.locator(".e-meter"))).toContain(reading);
  }
});

test("type an amount, pick gear, give it, and undo what rests on a purchase", async ({ table, gm, player, key }) => {
  await enrich(gm);
  const sheet = await openSheet(player, "Maud");
  const guilders = sheet.locator('[name="system.coins.guilders"]');
  await key(sheet, "Gear");
  await typeIn(guilders, "+3");
  await player.keyboard.press("Enter");
  await table.settle();
  expect([await guilders.inputValue(), await hasFocus(guilders)]).toEqual(["12", true]);
  await key(sheet.locator(".e-moves"), /^Undo/, { home: sheet });
  expect(await guilders.inputValue()).toBe("9");

  await use(sheet.locator("[data-action=addItem][data-type=errantGear]"));
  await search(player, "lantern");
  await table.settle();
  expect([Object.keys(await itemsOf(gm, "Maud")), await holdsFocus(sheet)]).toEqual([
    expect.arrayContaining(["Lantern"]),
    true,
  ]);

  await key(sheet, "Buy", { home: shop(player) });
  await search(player, "chalk");
  await key(shop(player), /^Buy for/, { home: player.locator(".application.errantry:focus-within") });
  const purchase = await latest(player);
  await player.keyboard.press("Escape");
  await key(sheet, /^Chalk, /);
  await key(sheet, "Give Chalk", { home: form(player) });
  await key(form(player), /^Give/, { home: sheet });
  expect(await itemsOf(gm, "Bram")).toHaveProperty("Chalk");

  const [undo, question] = [card(gm, await purchase.getAttribute("data-message-id")), gm.locator(".errantry-confirm")];
  await key(undo, "Undo", { home: button(question, "No") });
  await key(question, "Undo them all", { home: undo });
  expect(await itemsOf(gm, "Bram")).not.toHaveProperty("Chalk");
  expect(await guilders.inputValue()).toBe("9");
});

test("take an outcome, undo it, put a hard choice, write one's own and switch one off", async ({
  table,
  gm,
  player,
  key,
}) => {
  const id = await roll(player, "Maud", { ...CLIMB, position: "shaky", onFailure: "It tolls.", sealed: true }, [FAILS]);
  const [desk, seat] = [card(gm, id), card(player, id)];
  await table.settle();
  const label = await desk.locator(".e-offer").first().getAttribute("aria-label");
  await key(desk, label);
  expect(await said(player, id)).toContain(label);
  await key(desk, "Undo");
  await key(desk, "Hard choice", { home: form(gm) });
  await key(form(gm), "Put it to the player", { home: desk });
  await key(seat, await seat.locator(".e-offer").last().getAttribute("aria-label"));
  expect(await said(gm, id)).toContain("Maud’s choice");
  await key(desk, "Undo");
  await key(desk, "Withdraw the choice");
  await key(desk, "Own words", { home: form(gm).getByLabel("What happens") });
  await gm.keyboard.insertText("A gargoyle is watching.");
  await gm.keyboard.press("Enter");
  await table.settle();
  expect([await said(player, id), await holdsFocus(desk)]).toEqual([expect.stringContaining("gargoyle"), true]);

  await gm.evaluate(() => game.errantry.outcomes.open());
  const editor = gm.locator("#errantry-outcomes");
  await typeIn(editor.getByLabel("Search"), "wheezing");
  await table.settle();
  const offered = editor.getByRole("switch").first();
  await use(offered, "Space");
  await table.settle();
  expect([await offered.getAttribute("aria-checked"), await hasFocus(offered)]).toEqual(["false", true]);
});

test("travel, meet a creature, talk, flee, pick a lock and split a hoard", async ({ table, gm, player, key }) => {
  await enrich(gm);
  await gm.evaluate(() => game.errantry.regions.enter("The Drowned Belfry", { kind: "travel" }));
  const [dock, home] = [gm.locator(".errantry-dock"), gm.locator("#errantry-company")];
  await key(dock, /Company panel/, { home });
  await key(home, "Travel");
  await key(home, /^Next turn/, { faces: [FREE, PASSES] });
  await gm.evaluate(async () => void (await foundry.applications.instances.get("errantry-company").close()));
  expect(await holdsFocus(dock), "a panel hands the focus back").toBe(true);
  await key(await latest(gm), "Next: Peregrinate", { faces: [ENCOUNTER, PASSES] });
  await key(await latest(gm), "Roll the encounter", { faces: [9, 2, 3, 4, 3, 4] });
  await key(await latest(gm), "Parley");
  await key(await latest(player), "Give", { faces: [FAILS] });
  expect(await textOf(lastCard(gm))).toContain("Giving: Presence Check");
  await use(lastCard(gm).locator("[data-fold=more] > summary"));
  await key(await latest(gm), "Flee");
  await key(await latest(player), "Run", { faces: [4, 4, 1, 1] });
  expect(await textOf(lastCard(gm))).toContain("Escaped");

  await gm.evaluate(`game.errantry.lock({ code: "tap turn tap", modifier: "normal", dialog: false }).then(() => {})`);
  await table.settle();
  const lock = await latest(player);
  for (const move of ["Tap", "Turn", "Tap"]) await key(lock, move);
  expect(await textOf(lock)).toContain("Open");

  await addHoard(gm);
  const hoard = await revealHoard(gm);
  await key(card(gm, hoard), "Split the coins");
  await key(card(player, hoard).locator(".e-note", { hasText: "Jade idol" }), "Take", { home: card(player, hoard) });
  expect(await itemsOf(gm, "Maud")).toHaveProperty("Jade idol");
});

test("hire a porter, and buy a horse and dismount", async ({ gm, player, key }) => {
  await updateActor(gm, "Maud", { "system.coins.guilders": 20 });
  const sheet = await openSheet(player, "Maud");
  await key(sheet, "Retainers");
  for (const [list, name] of [
    ["Hire a retainer…", "porter"],
    ["Buy an animal or vehicle…", "riding horse"],
  ]) {
    await use(button(sheet, list));
    await search(player, name);
    await key(form(player), /^(Hire|Buy) for/, { home: button(sheet, list) });
  }
  expect(await textOf(sheet.locator(".e-retinue"))).toMatch(/Porter.*Riding horse/);
  const horse = await openSheet(player, "Riding horse");
  await key(horse.locator(".e-seats"), /^Maud/, { home: horse.getByRole("button", { name: "Maud", pressed: false }) });
});

test("take a Downtime Turn, work on a project and learn a Sorcery", async ({ gm, player, key }) => {
  await gm.evaluate(() => game.errantry.downtime.stayIn({ name: "Mudwick", tier: 3 }));
  for (const page of [gm, player]) await page.evaluate(() => game.errantry.downtime.open());
  const [desk, panel] = [gm, player].map((page) => page.locator("#errantry-downtime"));
  const step = panel.locator("section.e-downtime-step", { hasText: "One action each" });
  await key(desk, "Begin a Downtime Turn", { faces: [FREE] });
  await key(step, "New project", { home: form(player) });
  await typeIn(form(player).getByLabel("Name"), "A fencing school");
  await key(form(player), "Take it up", { home: step });
  await key(step, "Work on A fencing school", { home: form(player) });
  await key(form(player), "Spend the month", { faces: [5, 5], home: step });
  expect(await textOf(lastCard(gm))).toContain("1 of 3 successes");
  await key(desk, "End the stay…", { home: form(gm) });
  await key(form(gm), "Pay for lifestyle", { home: desk });

  await gm.evaluate(async () => {
    const grimoire = { name: "Knot", type: "errantGear", system: { kind: "grimoire" } };
    await game.actors.getName("Tansy").createEmbeddedDocuments("Item", [grimoire]);
  });
  const sheet = await openSheet(gm, "Tansy");
  await key(sheet, "Abilities");
  await key(sheet, "Learn the Sorcery in Knot", { home: form(gm) });
  await key(form(gm), "The condition is met", { faces: [5, 6] });
  await typeIn(form(gm).getByLabel("Name"), "Unravel");
  await key(form(gm), "Learn it", { home: sheet });
  expect(await itemsOf(gm, "Tansy")).toHaveProperty("Unravel");
});

test("import the book, and paste and correct a monster", async ({ table, gm, key }) => {
  const [book, importer] = ["book", "importer"].map((id) => gm.locator(`#errantry-${id}`));
  await key(gm.locator("#actors"), "Paste a monster", { home: importer });
  await typeIn(importer.locator("textarea"), "Bell Toad\nThreat 2, HP 14, ATT 1 × tongue (D6), MV 1, ML 8, AL Neutral");
  await key(importer, "Edit Bell Toad");
  await typeIn(importer.locator("input[data-key=hp]"), "9");
  await key(importer, "Done");
  await use(button(importer, "Create 1 NPC"));
  await table.settle();
  expect((await storedData(gm, "Bell Toad")).hp.max).toBe(9);

  await gm.locator(".errantry-book").dispatchEvent("click");
  const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), use(button(book, "Choose files"))]);
  await chooser.setFiles(uploadsOf(BOOK));
  await book.locator("[data-control=import]:enabled").waitFor();
  await key(book, "Import");
  await use(button(book, "Open the book"));
  expect(await textOf(gm.locator(".journal-sheet"))).toContain("Keepsakes");
});
