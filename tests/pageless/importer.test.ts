import { expect, test } from "vitest";
import { nextDice, seat } from "../support/pageless/table.ts";
import { button, lastCard, target, textOf } from "../support/play.ts";

const EEL = `Lamp Eel
AC 6 [13], HD 5** (22hp), Att 2 x bite (1d6 + shock), THAC0 15 [+4],
MV 90’ (30’), ML 7, AL Neutral
▶ Glow: Lights <img src=x onerror=alert(1)> the water.`;

const TOAD = `<i>Bell</i> Toad
threat 2, hp lots, att 1 × claws (2D4) or croak, mv 1, ml 8, al chaotic`;

async function paste(gm, text) {
  const window = gm.locator("#errantry-importer");
  if (!(await window.count())) await button(gm, "Paste a monster").click();
  await window.getByLabel("Stat blocks").fill(text);
  return window;
}

const stored = (page, name) => page.evaluate((name) => game.actors.getName(name).toObject(), name);

test("only a GM may paste, and no more than 500 creatures", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { lists: true });
  expect(await button(player, "Paste a monster").count()).toBe(0);

  const window = await paste(gm, "Threat 1, HP 2, ML 5\n".repeat(501));
  expect(await textOf(window)).toContain("That is over 500 creatures.");
  expect(await button(window, /^Create/).count()).toBe(0);
});

test("a paste is previewed and becomes Errant NPCs, with what was not read in the notes", async () => {
  const [, gm] = await seat(["gm"], { lists: true });
  const window = await paste(gm, `${EEL}\n\n${TOAD}`);
  expect(await textOf(window)).toContain("2 creatures. 1 needs a look.");
  expect(await textOf(window)).toMatch(/Lamp Eel Threat 5 HP 30 MV 1 ML 7 2 × bite \(1d6 \+ shock\) Glow/);
  expect(await textOf(window)).toMatch(/<i>Bell<\/i> Toad Threat 2 HP \? .* or 1 × croak Could not read HP: “lots”/);
  await button(window, "Create 2 NPCs").dblclick();

  expect(await gm.evaluate(() => game.actors.filter(({ name }) => name === "Lamp Eel").length)).toBe(1);
  expect(await stored(gm, "Lamp Eel")).toMatchObject({
    type: "npc",
    system: { threat: 5, hp: { value: 30, max: 30 }, movement: 1, morale: 7 },
    items: [{ name: "Bite", system: { count: 2, formula: "1d6", rider: "shock" } }, { name: "Glow" }],
  });
  const toad = await stored(gm, "<i>Bell</i> Toad");
  expect(toad.system.hp.max).toBe(0);
  expect(toad.system.notes).toContain("Could not read HP: “lots”.");
});

test("an old-school line becomes a Falchion creature, whose attack asks for a defence", async () => {
  const [, gm] = await seat(["gm"], { generation: 14, lists: true });
  const window = await paste(gm, EEL);
  await button(window, "Falchion creature").click();
  await button(window, "Create 1 creature").click();
  const { system } = await stored(gm, "Lamp Eel");
  expect(system).toMatchObject({ hd: 5, hp: { value: 22, max: 22 }, morale: 7 });
  expect(system.notes).toMatch(/Glow.*&lt;img.*AC 6 \[13\].*Alignment Neutral/);

  await target(gm, "Oren");
  await button(gm, "Attack with Bite").click();
  await nextDice(gm, [19, 4]);
  await button(lastCard(gm), "Roll for Oren").click();
  expect(await textOf(lastCard(gm))).toMatch(/against Lamp Eel.*4 damage.*shock/);
});
