// A first evening with no pointer: the welcome card, the creators, a prepared heist and Falchion's battle.
import { expect } from "vitest";
import { measuresOf, raise } from "../support/alarm.ts";
import { ATTACK, give, HOUND, hp, setHp } from "../support/falchion.ts";
import { form, PLACE, startRun } from "../support/heist.ts";
import { hasFocus, keyedPages, latest, reach, typeIn, use } from "../support/keyboard.ts";
import { button, card, dialog, lastCard, openRunPanel, openSheet, roll, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";

const test = keyedPages();

test("import an adventure, hand out a character, and make one in each game", async ({ table, gm, player, key }) => {
  await button(gm.locator("body"), "Welcome card").dispatchEvent("click");
  await table.settle();
  const welcome = await latest(gm);
  const creators = { Errant: "New Errant", "Errant Assets": "New runner", Falchion: "New drifter" };
  for (const [game, create] of Object.entries(creators)) {
    await key(welcome, create, { home: form(gm) });
    await typeIn(form(gm).getByRole("textbox", { name: "Name", exact: true }), `Wren of ${game}`);
    await use(form(gm).locator("[type=submit]"));
    await table.settle();
    expect(await gm.evaluate((name) => game.actors.getName(name).items.size, `Wren of ${game}`)).toBeGreaterThan(3);
    await gm.locator(".e-sheet [data-action=close]").dispatchEvent("click");
  }
  await use(button(welcome.getByRole("group", { name: "Start playing Falchion" }), "Import the adventure"));
  await table.settle();
  expect(await textOf(gm.locator(".journal-sheet"))).toContain("The River in Pawn");

  const pick = welcome.getByLabel("Player 1");
  await reach(pick);
  await gm.keyboard.press("D");
  await expect.poll(() => textOf(lastCard(player))).toContain("You play Dunna Keel");
  await table.settle();
  expect(await hasFocus(pick)).toBe(true);
});

test("put an obstacle, try it, answer the alarm, and use the incident report", async ({ table, gm, player, key }) => {
  await startRun(gm);
  const panel = await openRunPanel(gm);
  await key(panel, "Put Water gate to the crew");
  const gate = await latest(player);
  for (const way of ["Size it up", "Reach through and pick the padlock"]) {
    await key(gate, way, { home: dialog(player) });
    await key(dialog(player), /^Roll \d+/, { faces: [1, 6, 6, 6], home: gate });
  }
  expect(await textOf(panel.locator(".e-route > .e-behind"))).toContain("Water gate");

  await raise(gm, 2);
  await key(panel, "Resolve");
  await key(panel, await panel.locator(".e-offer").first().getAttribute("aria-label"));
  expect((await measuresOf(gm)).surcharge).toBe(1);

  await key(panel, /^End the run/, { home: form(gm) });
  await use(form(gm).locator("[type=submit]"));
  await table.settle();
  const end = card(gm, "run0000000000001");
  const plan = () => gm.evaluate((name) => JSON.stringify(game.actors.getName(name).toObject().items), PLACE);
  const before = await plan();
  await key(end, "Add");
  expect(await plan()).not.toBe(before);
  await key(end, "Share it with the players");
  await use(button(await latest(player), /report/i));
  expect(await textOf(player.locator(".journal-sheet"))).toContain("From the log");
});

test("take a critical hit, cast, test Morale and cling on", async ({ gm, player, key }) => {
  await key(card(gm, await roll(player, "Oren", ATTACK, [1, 5])), /^Critical hit/);
  expect(await hp(gm, HOUND)).toBe(22 - 4 - 5);

  await give(gm, "Oren", { name: "Mist", type: "falchionHexcite" });
  const sheet = await openSheet(player, "Oren");
  await key(sheet, "Sorcery");
  await key(sheet, /^(Cast|Roll) Mist/, { home: dialog(player) });
  await key(dialog(player), "Roll", { faces: [4], home: sheet });
  expect(await textOf(lastCard(gm))).toContain("Mist");

  const hound = await openSheet(gm, HOUND);
  await use(button(hound, "Roll Morale"));
  await expect.poll(() => textOf(lastCard(gm))).toContain("Morale");

  await setHp(gm, "Oren", 0);
  await button(lastCard(player), "Cling on").waitFor();
  await key(await latest(player), "Cling on", { faces: [8] });
  expect((await storedData(gm, "Oren")).hp.value).toBe(5);
});
