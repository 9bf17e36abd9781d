import { expect, test } from "vitest";
import { itemsOf } from "../support/errant-gear.ts";
import { nextDice, notifications, seat } from "../support/pageless/table.ts";
import { button, lastCard, messagesOfType, openSheet, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

test("a player who may not create actors fills in a blank Errant, and later rises in Renown", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await gm.evaluate(async () => {
    const owner = game.actors.getName("Maud").ownership;
    await Actor.create({ name: "Blank", type: "errant", ownership: owner });
  });
  const sheet = await openSheet(player, "Blank");
  const form = player.locator(".errantry-form");
  const choose = (name, value) => form.getByRole("combobox", { name, exact: true }).selectOption(value);

  await nextDice(player, [1, 1, 2, 2, 3, 3, 3, 3, 2, 2, 2, 2, 4, 4, 4, 3]);
  await button(sheet, "Roll and choose").click();
  await form.locator("[data-action=close]").click();
  await form.waitFor({ state: "detached" });
  await button(sheet, "Roll and choose").click();
  await form.getByRole("textbox", { name: "Name" }).fill("Hob <b>");
  await form.getByRole("textbox", { name: "Weapon" }).fill("Billhook");
  await choose("Swap", "phys-pres");
  await choose("Ancestry", "tough");
  await choose("Archetype", "violent");
  await choose("Also carries", "shieldSmall");
  expect(await messagesOfType(gm, "errantScores")).toHaveLength(1);
  expect(
    await lastCard(gm)
      .getByRole("img", { name: /^Physique 6, Skill 12, Mind 8, Presence 15/ })
      .count(),
  ).toBe(1);
  await button(form, "Pack the kit and set out").click();
  expect(await textOf(lastCard(gm))).toContain("Hob <b> Tough Violent");

  const made = await storedData(gm, "Hob <b>");
  expect(made).toMatchObject({ attributes: { phys: 15, skill: 12, mind: 8, pres: 6 }, hp: { value: 15 } });
  expect(made.keepsake && made.profession).toBeTruthy();
  expect(Object.keys(await itemsOf(gm, "Hob <b>"))).toEqual(
    expect.arrayContaining(["Small shield", "Billhook", "Torch", "Smite"]),
  );
  expect(await textOf(sheet)).toContain("Pack on 6 / 15");

  await updateActor(gm, "Hob <b>", { system: { xp: 1900, coins: { guilders: 2 } } });
  await button(sheet, "Background").click();
  await nextDice(player, [1]);
  await button(sheet, "Have they heard of you?").click();
  expect(await textOf(lastCard(gm))).toContain("They know the name");
  await button(sheet, "Waste money").click();
  await form.getByRole("textbox", { name: "Pennies" }).fill("100");
  await button(form, "Waste it for 100 XP").click();
  expect(await notifications(player)).toContainEqual(expect.stringContaining("Hob <b> has reached Renown 2."));
  await button(sheet, "Choose them").click();
  await choose("And raise", "mind");
  await button(form, "Take the rise").click();
  expect(await storedData(gm, "Hob <b>")).toMatchObject({
    attributes: { phys: 16, mind: 9 },
    hp: { value: 16 },
    xp: 2000,
    coins: { guilders: 1 },
  });
  expect(await button(sheet, "Choose them").count()).toBe(0);
  await button(lastCard(player), "Undo").click();
  await button(sheet, "Choose them").waitFor();

  const refusal = await player.evaluate(() =>
    game.errantry.createErrant({ actor: game.actors.getName("Maud") }).catch(String),
  );
  expect(refusal).toContain("Maud is not a blank Errant");
});

test("one call makes a whole Errant of each archetype, and its card takes it back", async () => {
  const [, gm] = await seat(["gm"], { generation: 14 });
  const made = await gm.evaluate(async () => {
    const answers = [
      { archetype: "Violent", missile: true },
      { archetype: "deviant", proficiency: "fitness", secondProficiency: "fitness" },
      { archetype: "occult" },
      { archetype: "zealot", relic: "wand", alignment: "C1" },
      { name: "Chance" },
    ];
    const made = [];
    for (const options of answers) {
      const { system, items, sheet } = await game.errantry.createErrant({ dialog: false, ...options });
      await sheet.close();
      const powers = items.filter(({ type }) => type !== "errantGear").map(({ system }) => system.toObject());
      made.push({ ...system.toObject(), powers, kinds: items.map((item) => item.system.kind) });
    }
    return made;
  });
  expect(made).toMatchObject([
    { kinds: expect.arrayContaining(["ammunition", "smite", "grit", "dash"]) },
    { powers: [{ kind: "fitness", points: 2 }] },
    { powers: [{ prepared: 1 }, { prepared: 1 }, { prepared: 0 }, { prepared: 0 }] },
    { powers: [{ kind: "wand" }, { eminences: expect.stringMatching(/\w/) }], alignment: "C1" },
    { archetype: expect.stringMatching(/\w/), ancestry: expect.stringMatching(/\w/) },
  ]);
  await button(lastCard(gm), "Undo").click();
  expect(await itemsOf(gm, "Chance")).toEqual({});
  expect((await storedData(gm, "Chance")).archetype).toBe("");
  await button(await openSheet(gm, "Chance"), "All at random").click();
  expect(Object.keys(await itemsOf(gm, "Chance"))).toContain("Torch");
});
