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
  expect(await textOf(window)).toMatch(
    /Lamp Eel Edit Leave out Threat 5 HP 30 MV 1 ML 7 2 × bite \(1d6 \+ shock\) Glow/,
  );
  expect(await textOf(window)).toMatch(
    /<i>Bell<\/i> Toad Edit Leave out Threat 2 HP \? .* or 1 × croak Could not read HP: “lots”/,
  );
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

const OX = "Fen Ox: AC 6, HD 3-5, Att 2 horns/1 kick, Dmg 1d6/1d4/1d8/2d6, MV 120' (40'), ML 7";

test("the GM corrects a creature's name, figures and attacks, and a wrong input creates nothing", async () => {
  const [, gm] = await seat(["gm"], { lists: true });
  const window = await paste(gm, OX);
  expect(await textOf(window)).toMatch(/Damage does not fit.*HD has more than one value: “3-5”.*Left at 0.*Threat, HP/);
  await button(window, "Edit Fen Ox").click();
  await window.getByLabel("Name", { exact: true }).fill("Old Ox");
  await window.getByLabel("Threat").fill("4");
  await window.getByLabel("HP").fill("lots");
  const attack = (number) => window.getByRole("group", { name: `Attack ${number}` });
  await attack(1).getByLabel("Damage", { exact: true }).fill("hard");
  await button(attack(2), "Remove this attack").click();
  await button(window, "Add an attack").click();
  await attack(2).getByLabel("With the attack before").selectOption("or");
  await attack(2).getByLabel("Attack name").fill("snort");
  await attack(2).getByLabel("Damage", { exact: true }).fill("2D6");
  await attack(2).getByLabel("Damage type").selectOption("burning");

  await button(window, "Create 1 NPC").click();
  expect(await textOf(window.getByRole("alert"))).toMatch(/HP.*lots/);
  await window.getByLabel("HP").fill("24");
  await button(window, "Done").click();
  expect(await textOf(window.getByRole("alert"))).toContain("not “hard”");
  expect(await gm.evaluate(() => game.actors.filter(({ name }) => name.endsWith(" Ox")).length)).toBe(0);
  await attack(1).getByLabel("Damage", { exact: true }).fill("1-6");
  await button(window, "Done").click();

  // The correction stays with its creature when more is pasted above it.
  await paste(gm, `${EEL}\n\n${OX}`);
  expect(await textOf(window)).not.toContain("needs a look");
  await button(window, "Leave out Lamp Eel").click();
  await button(window, "Create 1 NPC").click();
  expect(await gm.evaluate(() => game.actors.getName("Lamp Eel"))).toBeUndefined();
  expect(await stored(gm, "Old Ox")).toMatchObject({
    system: { threat: 4, hp: { value: 24, max: 24 }, movement: 2, notes: expect.stringContaining("1d6/1d4/1d8/2d6") },
    items: [
      { name: "Horns", system: { count: 2, formula: "1d6", damageType: "physical" } },
      { name: "Snort", system: { count: 1, formula: "2d6", damageType: "burning", alternative: true } },
    ],
  });
});

test("another game's block is said to be so, and is not created unasked", async () => {
  const [, gm] = await seat(["gm"], { lists: true });
  const window = await paste(gm, "Reed Imp\nArmor Class 13\nHit Points 7 (2d6)\nSpeed 30 ft.");
  expect(await textOf(window)).toContain("This looks like D&D 5e, which Errantry does not read.");
  expect(await button(window, /^Create/).count()).toBe(0);
  await paste(gm, "Reed Imp\n4 HP, 1 Armor, 8 STR, 14 DEX, 8 WIL, spear (d6)");
  expect(await textOf(window)).toContain("This looks like Cairn or Into the Odd");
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
