import { expect, test } from "vitest";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { button, card, dialog, lastCard, messagesOfType, openSheet, roll } from "../../support/play.ts";
import { adjust, said, target, textOf } from "../../support/play.ts";
import { storedData } from "../../support/sheets.ts";

const hp = async (page, name) => (await storedData(page, name)).hp.value;

/** The Marsh Hound's token bites Oren. Gives the request's id. */
async function bite(gm, control = "Attack with Bite") {
  await target(gm, "Oren");
  const sheet = await gm.evaluate(async () => {
    const { actor } = canvas.tokens.placeables.find(({ name }) => name === "Marsh Hound");
    return (await actor.sheet.render({ force: true })).id;
  });
  await press(gm.locator(`[id="${sheet}"]`), control);
  return (await messagesOfType(gm, "request")).at(-1);
}

test("F6 a creature rolls nothing: its attack's row asks the drifter for a defence", async () => {
  const [, gm] = await seat(["gm"]);
  expect(await said(gm, await bite(gm, "Ask for a defence against Bite"))).toMatch(/Defend: Bite.*Oren Yet to roll/);
  await expect(roll(gm, "Marsh Hound", {})).rejects.toThrow("does not make rolls");
});

test("one bite hurts once, whatever dialog was open, and the GM's withdrawal heals it", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await bite(gm);
  await press(card(player, id), "Add modifiers for Oren");
  await press(card(player, id), "Roll for Oren", [19, 5]);
  await press(dialog(player), "Roll", [19, 5]);
  const answers = await messagesOfType(gm, "falchionCheck");
  expect(answers).toHaveLength(1);

  // Its damage is still owed once the card is deleted.
  await player.evaluate(async (id) => void (await game.messages.get(id).delete()), answers[0]);
  await press(card(gm, id), "Restore");
  await press(card(gm, answers[0]), /^Apply/);
  expect(await hp(gm, "Oren")).toBe(11);
  await press(await adjust(gm, id), "Withdraw Oren's answer");
  await gm.locator("[data-action=yes]").click();
  expect(await hp(gm, "Oren")).toBe(15);
  expect(await said(player, id)).toContain("Yet to roll");
});

test("a defence is rolled after the creature's token is deleted, and the GM reads it despite Only me", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await bite(gm);
  await gm.evaluate(async () => {
    const { document, actor } = canvas.tokens.placeables.find(({ name }) => name === "Marsh Hound");
    await actor.sheet.close();
    await document.delete();
  });
  await player.evaluate(async () => void (await game.settings.set("core", "rollMode", "selfroll")));
  await press(card(player, id), "Roll for Oren", [19, 5]);
  expect(await notifications(player)).toEqual([]);
  expect(await textOf(lastCard(gm))).toMatch(/against Marsh Hound.*5 damage.*Threat 2/);
});

test("a critical hit that is overruled to a failure loses its effect", async () => {
  const [, gm] = await seat(["gm"]);
  const id = await roll(gm, "Oren", { action: "attack", against: "Marsh Hound" }, [1, 4]);
  await press(card(gm, id), /^Critical hit/);
  expect(await said(gm, id)).toContain("Critical hit:");
  await (await adjust(gm, id)).getByLabel("Verdict").selectOption("failure");
  expect(await said(gm, id)).toContain("Undone: Critical hit");
});

test("Choose the creature offers the scene's tokens, and hurts only the one chosen", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(async () => {
    const { document } = canvas.tokens.placeables.find(({ name }) => name === "Marsh Hound");
    await document.parent.createEmbeddedDocuments("Token", [document.toObject()]);
  });
  await press(card(gm, await roll(gm, "Oren", { action: "attack" }, [2, 4])), "Choose the creature");
  const form = gm.locator(".errantry-form");
  expect((await form.locator("option").allTextContents()).map((text) => text.trim())).toEqual([
    "Marsh Hound (1)",
    "Marsh Hound (2)",
  ]);
  await form.locator("[type=submit]").click();
  const hurt = await gm.evaluate(() =>
    [...canvas.tokens.placeables.map(({ actor }) => actor), ...game.actors]
      .filter(({ name }) => name === "Marsh Hound")
      .map(({ system }) => system.hp.value < system.hp.max),
  );
  expect(hurt).toEqual([true, false, false]);
});

test("the Battle tile shows what an effect adds, unless it waits to be ticked", async () => {
  const [, player] = await seat(["player1"]);
  await player.evaluate(async () => {
    const changes = [{ key: "flags.errantry.rolls.falchion.defence", mode: 2, value: "2" }];
    await game.actors.getName("Oren").createEmbeddedDocuments("ActiveEffect", [
      { name: "Guarded", changes },
      { name: "Cover", changes, flags: { errantry: { optional: true } } },
    ]);
  });
  const sheet = await openSheet(player, "Oren");
  await sheet.locator("[data-action=tab][data-tab=battle]").click();
  expect(await button(sheet, "Roll Defence").count()).toBe(1);
  expect(await textOf(sheet.locator(".tab[data-tab=battle]"))).toMatch(/Defence 13.*Save 10/);
  expect(await said(player, await roll(player, "Oren", { action: "defence" }, [5]))).toContain("= 13");
});

test("a player's compendia hold no foes, and the foes' released UUIDs still resolve", async () => {
  const [, gm] = await seat(["gm"]);
  const found = await gm.evaluate(async () => {
    const open = game.system.packs.filter(({ type, ownership }) => type === "Actor" && ownership.PLAYER !== "NONE");
    const actors = await Promise.all(Array.from(open, ({ name }) => game.packs.get(`errantry.${name}`).getDocuments()));
    const released = Object.entries({
      marshhound: "falchion",
      tollwight: "errant",
      guard: "assets",
      customshouse: "assets",
    }).map(([id, name]) => fromUuid(`Compendium.errantry.${name}-characters.Actor.${id.padEnd(16, "0")}`));
    const unhired = actors.flat().filter(({ type }) => !["errantRetainer", "errantMount"].includes(type));
    return [unhired, await Promise.all(released)].map((list) => list.map(({ name }) => name));
  });
  expect(found[0].sort()).toEqual(["Bram", "Brother Osric", "Isaude", "Kit", "Maud", "Oren", "Tansy", "Vesper"]);
  expect(found[1]).toEqual(["Marsh Hound", "Toll Wight", "Guard", "Harbour Customs House"]);
});

test("a hit on a creature that is then deleted says why it hurts nobody", async () => {
  const [, gm] = await seat(["gm"]);
  const id = await roll(gm, "Oren", { action: "attack", against: "Marsh Hound" }, [2, 4]);
  await gm.evaluate(
    async () => void (await canvas.tokens.placeables.find(({ name }) => name === "Marsh Hound").document.delete()),
  );
  expect(await said(gm, id)).toContain("Marsh Hound no longer exists");
});

test("a weapon keeps its skill when that is renamed", async () => {
  const [, player] = await seat(["player1"]);
  await player.evaluate(
    async () => void (await game.actors.getName("Oren").items.getName("Long blades").update({ name: "Swords" })),
  );
  expect(await said(player, await roll(player, "Oren", { action: "attack" }, [19]))).toContain("Swords 4");
});

test("an older card's counterattack and its damage go with the effect that allowed it", async () => {
  const [, gm] = await seat(["gm"]);
  const id = await roll(gm, "Oren", { action: "defence", against: "Marsh Hound" }, [1]);
  await gm.evaluate(async (id) => {
    const ruling = { effect: "counterattack", effectText: "The drifter may attack that foe at once." };
    await game.messages.get(id).update({ system: { ruling } });
  }, id);
  expect(await said(gm, id)).toContain("Counterattack: The drifter may attack that foe at once.");
  expect(await button(card(gm, id), /^Counterattack/).count()).toBe(0);
  await card(gm, id).locator("[data-control=strikeBack]").click();
  await press(dialog(gm), "Roll", [2, 4]);
  await press(card(gm, id), "Undo");
  await press(gm, "Undo them all");
  expect(await textOf(lastCard(gm))).toContain("Withdrawn");
  const { value, max } = await gm.evaluate(() => ({
    ...canvas.tokens.placeables.find(({ name }) => name === "Marsh Hound").actor.system.hp,
  }));
  expect([value, await button(card(gm, id), /^Counterattack/).count()]).toEqual([max, 1]);
});

test("a creature is chosen once, whatever dialog another GM has open", async () => {
  const [, gm, gm2] = await seat(["gm", "gm2"]);
  const id = await roll(gm, "Oren", { action: "attack" }, [2, 4]);
  for (const page of [gm, gm2]) await press(card(page, id), "Choose the creature");
  for (const page of [gm, gm2]) await page.locator(".errantry-form [type=submit]").click();
  expect(await notifications(gm2)).toEqual([expect.stringContaining("no longer offers that")]);
});
