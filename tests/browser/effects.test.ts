import { expect, test } from "vitest";
import { button, card, dialog, openSheet, roll, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { GENERATIONS, openTable } from "../support/table.ts";

const HOSTILE = "<img src=x onerror=alert(1)>";

const editor = (page) => page.locator(".errantry-effect");

/** Fills in the effect dialog as a user would. `changes` pairs the label of what changes with the amount. */
async function writeEffect(page, sheet, name, changes, { optional = false } = {}) {
  await button(sheet, "Effects").click();
  await button(sheet, "Add an effect").click();
  const form = editor(page);
  await form.getByLabel("Name").fill(name);
  for (const [index, [label, amount]] of changes.entries()) {
    await form.getByLabel(`Change ${index + 1}`).selectOption({ label });
    await form.getByLabel(`Amount ${index + 1}`).fill(amount);
  }
  if (optional) await form.getByLabel("Count in a roll only when ticked").check();
  await button(form, "Save").click();
  await sheet.getByRole("switch", { name }).waitFor();
}

/** As Foundry's own sheet or a compendium would store it, in v13's shape, which v14 migrates. */
const addEffect = (page, actor, changes, item?) =>
  page.evaluate(
    async ([name, changes, item]) => {
      const actor = game.actors.getName(name);
      const data = { name: "Charm", changes: changes.map(([key, value, mode = 2]) => ({ key, value, mode })) };
      const parent = item ? (await actor.createEmbeddedDocuments("Item", [item]))[0] : actor;
      await parent.createEmbeddedDocuments("ActiveEffect", [data]);
    },
    [actor, changes, item],
  );

const systemValue = (page, actor, path) =>
  page.evaluate(([name, path]) => foundry.utils.getProperty(game.actors.getName(name).system, path), [actor, path]);

const termsOf = (page, id) => page.evaluate((id) => game.messages.get(id).system.toObject().terms, id);

test.each(GENERATIONS)(
  "scenario 15: an effect changes a stat, is never saved into it, and joins rolls on v%i",
  async (generation) => {
    const table = await openTable({ generation });
    const player = await table.join("player1");
    await updateActor(player, "Maud", { "system.attributes.phys": 10 });
    const sheet = await openSheet(player, "Maud");
    await writeEffect(player, sheet, HOSTILE, [
      ["Physique", "+ 2"],
      ["DV of saves", "−1"],
      ["DV of Mind rolls", "-2"],
    ]);
    expect(await textOf(sheet.locator("[data-effect]"))).toBe(
      `${HOSTILE} Physique +2 DV of saves −1 DV of Mind rolls −2`,
    );
    expect(await player.locator("#tokens .token-effect").getAttribute("alt")).toBe(HOSTILE);

    // Stored 10 with +2 shows 12 however often the sheet is saved, and 10 without the effect.
    const physique = sheet.getByRole("textbox", { name: "Physique" });
    for (let saves = 1; saves <= 5; saves++) {
      await sheet.getByRole("textbox", { name: "Mind" }).fill(String(saves + 5));
      await physique.fill("10");
      await player.keyboard.press("Enter");
      await table.settle();
    }
    expect(await textOf(sheet.locator(".e-effective"))).toBe("With effects 12");
    expect((await storedData(player, "Maud")).attributes).toMatchObject({ phys: 10, mind: 10 });

    const save = await roll(player, "Maud", { attribute: "mind", action: "save", dv: 4 }, [2]);
    expect(await termsOf(player, save)).toContainEqual({ label: HOSTILE, value: -3 });
    expect(await textOf(card(player, save))).toContain(HOSTILE);
    const check = await roll(player, "Maud", { attribute: "phys", dv: 4 }, [12]);
    expect(await player.evaluate((id) => game.messages.get(id).system.check, check)).toMatchObject({
      attribute: 12,
      dv: 4,
    });

    await sheet.getByRole("switch", { name: HOSTILE }).press("Space");
    await expect.poll(() => systemValue(player, "Maud", "attributes.phys")).toBe(10);
    await expect.poll(() => sheet.locator(".e-effective, #tokens .token-effect").count()).toBe(0);
    await button(sheet, `Delete ${HOSTILE}`).click();
    await button(player, "Yes").click();
    await sheet.getByText("No effects.").waitFor();

    // The dialog refuses a word for a number, and leaves alone a change that it cannot show.
    await addEffect(player, "Maud", [
      ["system.attributes.phys", "0.25", 1],
      ["system.attributes.mind", "1"],
    ]);
    await button(sheet, "Edit Charm").click();
    await editor(player).getByText("It has one more change").waitFor();
    await editor(player).getByLabel("Amount 1").fill("lots");
    await button(editor(player), "Save").click();
    expect(await editor(player).getByRole("alert").innerText()).toMatch(/Amount 1.*lots/);
    await editor(player).getByLabel("Amount 1").fill("-40");
    await button(editor(player), "Save").click();

    // A stat stays a whole number within its limits.
    await expect.poll(() => systemValue(player, "Maud", "attributes")).toMatchObject({ phys: 3, mind: 0 });
  },
);

test.each(GENERATIONS)("an item's effect reaches its owner's rolls while it is in use on v%i", async (generation) => {
  const table = await openTable({ generation });
  const player = await table.join("player1");
  await player.evaluate(async () => {
    await game.actors.getName("Vesper").createEmbeddedDocuments("Item", [{ name: "Goggles", type: "assetsGear" }]);
  });
  const goggles = await openSheet(player, "Vesper", "Goggles");
  await writeEffect(player, goggles, "Night sight", [["Dice in every test", "2"]], { optional: true });
  expect(await termsOf(player, await roll(player, "Vesper", { dice: 1 }, [5]))).toHaveLength(1);
  const used = await roll(player, "Vesper", { dice: 1, use: "night sight" }, [5, 5, 5]);
  expect(await termsOf(player, used)).toContainEqual({ label: "Night sight", value: 2 });
  await player.evaluate(() => void game.errantry.roll(game.actors.getName("Vesper"), { dice: 1, dialog: true }));
  await dialog(player).getByLabel("Night sight").check();
  await button(dialog(player), "Roll 3 dice").waitFor();

  await addEffect(player, "Vesper", [["system.attributes.finesse", "-50"]]);
  expect(await systemValue(player, "Vesper", "attributes.finesse")).toBe(0);

  const changes = [
    ["flags.errantry.rolls.falchion.defence", "2"],
    ["system.armour", "1"],
  ];
  const armour = await systemValue(player, "Oren", "armour");
  await addEffect(player, "Oren", changes, { name: "Cloak", type: "falchionArmour" });
  const defend = async () => termsOf(player, await roll(player, "Oren", { action: "defence" }, [5]));
  expect(await defend()).toContainEqual({ label: "Charm", value: 2 });

  // A step typed on a token is added to the stored number, and not to the one with effects.
  await player.evaluate(
    async () => void (await game.actors.getName("Oren").modifyTokenAttribute("armour", 1, true, false)),
  );
  expect(await systemValue(player, "Oren", "armour")).toBe(armour + 2);
  await player.evaluate(async () => {
    await game.actors.getName("Oren").items.getName("Cloak").update({ "system.worn": false });
  });
  expect(await defend()).not.toContainEqual({ label: "Charm", value: 2 });
  expect(await systemValue(player, "Oren", "armour")).toBe(armour + 1);
});

test.each(GENERATIONS)(
  "each type's token has its bar and statuses, and each offered stat works on v%i",
  async (generation) => {
    const table = await openTable({ generation });
    const gm = await table.join("gm");
    const found = await gm.evaluate(async () => {
      const results = {};
      for (const type of Actor.TYPES) {
        // A mount has no HP until the GM gives it some.
        const system = type === "errantMount" ? { hp: { value: 4, max: 4 } } : {};
        const actor = await Actor.create({ name: `New ${type}`, type, system });
        const [token] = await canvas.scene.createEmbeddedDocuments("Token", [
          (await actor.getTokenDocument()).toObject(),
        ]);
        await token.actor.toggleStatusEffect("prone");
        results[type] = "no bar";
        if (!token.getBarAttribute("bar1")) continue;
        const { attribute, type: kind, editable } = token.getBarAttribute("bar1");
        await token.actor.modifyTokenAttribute(attribute, 1, false, kind === "bar");
        const { bar, value } = CONFIG.Actor.trackableAttributes[type];
        const broken = [...bar, ...value].filter((alternative) => !token.getBarAttribute("bar1", { alternative }));
        results[type] = [attribute, editable, token.getBarAttribute("bar1").value, ...broken].join(" ");
      }
      return results;
    });
    const hp = "hp true 1";
    expect(found).toEqual({
      errant: hp,
      errantRetainer: hp,
      errantMount: hp,
      errantCompany: "no bar",
      errantHoard: "no bar",
      npc: hp,
      drifter: hp,
      creature: hp,
      runner: "savvy true 1",
      opposition: "savvy true 1",
      location: "heat true 1",
    });
    const placed = gm.locator("#tokens li", { hasText: "New " });
    await expect.poll(() => placed.locator(`.token-effect[alt="Prone"]`).count()).toBe(11);
    expect(await placed.locator("progress").count()).toBe(7);
    const heat = await gm.evaluate(async () => {
      const { actor, document } = canvas.tokens.placeables.find(({ name }) => name === "New location");
      await actor.update({ "system.cap": 6 });
      await actor.modifyTokenAttribute("heat", 2, true, true);
      return document.getBarAttribute("bar1");
    });
    expect(heat).toMatchObject({ type: "bar", value: 3, max: 6 });

    for (const type of ["errant", "npc", "runner", "drifter", "creature"]) {
      const name = `New ${type}`;
      const sheet = await openSheet(gm, name);
      await button(sheet, "Effects").click();
      await button(sheet, "Add an effect").click();
      await editor(gm).waitFor();
      const keys = await editor(gm)
        .locator(`option[value^="system."]`)
        .evaluateAll((all) => all.map(({ value }) => value));
      await button(editor(gm), "Close Window").click();
      const read = () =>
        gm.evaluate(
          ([name, keys]) => keys.map((key) => foundry.utils.getProperty(game.actors.getName(name), key)),
          [name, keys],
        );
      const before = await read();
      await addEffect(
        gm,
        name,
        keys.map((key) => [key, "1"]),
      );
      expect(keys.length).toBeGreaterThan(3);
      expect(await read()).toEqual(before.map((value) => value + 1));
      await button(sheet, "Close Window").click();
    }
  },
);
