import { expect, test } from "vitest";
import { form } from "../support/heist.ts";
import { nextDice, notifications, seat } from "../support/pageless/table.ts";
import { adjust, button, card, dialog, lastCard, openSheet, roll, target, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";

const spent = async (page, name) => (await storedData(page, name)).resource.spent;
const itemData = (page, name, item) =>
  page.evaluate(([name, item]) => game.actors.getName(name).items.getName(item).toObject().system, [name, item]);

/** Makes the Errant afresh, at Renown 3 and with 12 in everything, and opens their abilities. */
async function become(page, name, system, items) {
  await page.evaluate(
    async ([name, system, items]) => {
      const actor = game.actors.getName(name);
      await actor.deleteEmbeddedDocuments(
        "Item",
        actor.items.map(({ id }) => id),
      );
      const attributes = { phys: 12, skill: 12, mind: 12, pres: 12 };
      await actor.update({ system: { attributes, xp: 6000, raisedTo: 3, resource: { spent: 0 }, ...system } });
      await actor.createEmbeddedDocuments("Item", items);
    },
    [name, system, items],
  );
  const sheet = await openSheet(page, name);
  await button(sheet, "Abilities").click();
  return sheet;
}

/** Scripts the dice, presses the button, and gives the text of the newest card. */
async function press(page, control, faces = []) {
  await nextDice(page, faces);
  await control.click();
  return textOf(lastCard(page));
}

async function seatDeviant() {
  const [, violent, deviant] = await seat(["player1", "player2"]);
  const skulking = { name: "Skulking", type: "errantProficiency", system: { kind: "stealth", points: 2 } };
  return [violent, deviant, await become(deviant, "Bram", { archetype: "deviant", ancestry: "cunning" }, [skulking])];
}

function becomeOccult(player) {
  const attributes = { phys: 4, skill: 12, mind: 12, pres: 16 };
  return become(
    player,
    "Maud",
    { archetype: "occult", ancestry: "adaptable", attributes, coins: { pennies: 0, shillings: 0, guilders: 0 } },
    [
      { name: "Hail", type: "errantSorcery", system: { damaging: true, prepared: 1 } },
      { name: "Moths", type: "errantSorcery", system: { ongoing: true, prepared: 3 } },
      { name: "Door", type: "errantSorcery" },
      { name: "Anvil", type: "errantGear", system: { quarters: 4 } },
    ],
  );
}

async function seatZealot() {
  const [, zealot, friend] = await seat(["player1", "player2"]);
  const sheet = await become(zealot, "Maud", { archetype: "zealot", resource: { spent: 0, bonus: 24 } }, [
    { name: "Crook", type: "errantRelic", system: { kind: "wand" } },
    { name: "Cup", type: "errantRelic", system: { kind: "chalice", status: "Fear" } },
  ]);
  await become(friend, "Bram", { hp: { value: 1 } }, [{ name: "Bad leg", type: "errantWound" }]);
  return [zealot, friend, sheet];
}

test("a Violent spends combat dice on Feats and Resist, until none is left", async () => {
  const [, violent, deviant] = await seat(["player1", "player2"]);

  const description = '<p>Bellow &lt;b&gt;.</p><section class="secret"><p>It is a bluff.</p></section>';
  const sheet = await become(violent, "Maud", { archetype: "violent" }, [
    { name: "Resist", type: "errantFeat", system: { kind: "resist" } },
    { name: "Roar", type: "errantFeat", system: { description } },
  ]);
  expect(await textOf(sheet.locator(".e-archetype"))).toMatch(/Combat dice 4 \/ 4 Feats known 5 \/ 4 \(too many\)/);
  await nextDice(violent, [6]);
  await button(sheet, "Spend a combat die on Roar").dblclick();
  expect(await textOf(lastCard(deviant))).toMatch(/Roar Maud 6 d8 Bellow <b>\. Spent a combat die\.$/);
  expect(await spent(violent, "Maud")).toBe(1);
  const check = await roll(violent, "Maud", { attribute: "phys" }, [20]);
  expect(await button(card(violent, check), /Resist/).count()).toBe(0);
  const save = await roll(violent, "Maud", { attribute: "phys", action: "save" }, [20]);
  expect(await press(violent, button(card(violent, save), /Resist/), [5])).toMatch(
    /5 \w+ success.*again after 20.*on Resist/,
  );
  for (const left of [1, 0]) {
    await button(sheet, "Combat dice: one fewer").click();
    expect(await spent(violent, "Maud")).toBe(4 - left);
  }
  await press(violent, button(sheet, "Spend a combat die on Roar"));
  expect(await notifications(violent)).toEqual(["Maud has too few combat dice left."]);
});

test("an Arcane works minor magic once a game night", async () => {
  const [, violent] = await seat(["player1"]);
  const sheet = await become(violent, "Maud", { archetype: "violent", ancestry: "arcane" }, []);
  await button(sheet, "Work minor magic").click();
  expect(await press(violent, button(form(violent), "Roll"), [2, 3])).toMatch(
    /A complication.*Renown 3 = 8.*Used Arcane/,
  );
  expect(await button(sheet, "Work minor magic").count()).toBe(0);
  await sheet.getByLabel("Used this game night").uncheck();
  await button(sheet, "Work minor magic").waitFor();
});

test("a Cunning Deviant's proficiency and Jettons lower the DV", async () => {
  const [, deviant, sheet] = await seatDeviant();
  await button(sheet, "Roll Skulking").click();
  await dialog(deviant).getByLabel("Attribute").selectOption("mind");
  await dialog(deviant).getByLabel("DV", { exact: true }).fill("8");
  await dialog(deviant).getByLabel("Jettons").fill("19");
  expect(await textOf(dialog(deviant))).toContain("Jettons must be a whole number from 0 to 18");
  await dialog(deviant).getByLabel("Jettons").fill("3");
  const failed = await press(deviant, button(dialog(deviant), "Roll"), [3]);
  expect(failed).toMatch(/Shaky failure.*DV 8 − Skulking 2 − Jettons 3 = 3.*Spent 3 Jettons/);
  expect(await press(deviant, button(lastCard(deviant), /Cunning/), [4])).toMatch(/4 Strong success.*Used Cunning/);
  const options = { attribute: "mind", action: "save", dv: 4, proficiency: "stealth", jettons: 1 };
  expect(await textOf(card(deviant, await roll(deviant, "Bram", options, [3])))).toMatch(
    /Risky failure.*DV 4 − Jettons 1 = 3/,
  );
  expect(await button(lastCard(deviant), /Cunning/).count()).toBe(0);
  await press(deviant, button(lastCard(deviant), "Undo"));
  await expect(roll(deviant, "Bram", { attribute: "mind", jettons: 1 })).rejects.toThrow(/need a related proficiency/);
  expect(await spent(deviant, "Bram")).toBe(3);
});

test("a Deviant's wager is lost, or won by a devil's bargain", async () => {
  const [violent, deviant, sheet] = await seatDeviant();
  const wager = async (bargain, face) => {
    await button(sheet, "Make a wager").click();
    await form(deviant).getByLabel("What do you claim?").fill("I bribed that guard");
    await form(deviant).getByLabel("Jettons").fill("5");
    await form(deviant).getByLabel("Ask for a devil's bargain").setChecked(bargain);
    return press(deviant, button(form(deviant), "Roll"), [face]);
  };
  expect(await wager(false, 6)).toMatch(/The claim fails.*I bribed that guard.*Spent 5 Jettons/);
  expect(await wager(true, 9)).toMatch(/Which die\? 9 d10 “/);
  expect(await button(lastCard(violent), /die$/).count()).toBe(0);
  const taken = await press(deviant, button(lastCard(deviant), "Take the hidden die"), [2]);
  expect(taken).toMatch(/The claim is true.*7 Jettons come back/);
  expect(await spent(deviant, "Bram")).toBe(5 + 5 - 7);
});

test("an Occult casts, turns unstable, miscasts, retorts, reads and invokes maleficence", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const sheet = await becomeOccult(player);
  const hail = () => itemData(gm, "Maud", "Hail");
  const cast = async (name, faces) => {
    await button(sheet, `Roll ${name}`).click();
    return press(player, button(dialog(player), "Roll"), faces);
  };

  expect(await cast("Hail", [7])).toMatch(
    /Hail .*Cast, but unstable.*Stabilise value 6 \+ Encumbrance 1 = 7.*Hail turned unstable/,
  );
  const first = await lastCard(gm).getAttribute("data-message-id");
  for (const [verdict, unstable] of [
    ["Success", 0],
    ["As the dice say", 1],
  ]) {
    await (await adjust(gm, first)).getByLabel("Verdict").selectOption(verdict);
    expect(await hail()).toMatchObject({ unstable });
  }
  expect(await press(player, button(card(player, first), "Roll 3d6 damage"), [1, 2, 3])).toMatch(/Hail.*6/);

  expect(await cast("Hail", [5, 6])).toMatch(/Cast safely 6 Above DV 5.*Roll 3d6 damage/);
  const miscast = await cast("Hail", [5, 6]);
  expect(miscast).toMatch(/Miscast 6 Above DV 6.*d20 5 \+ Earlier casts 1 = 6/);
  expect(miscast).not.toContain("damage");
  expect(await hail()).toMatchObject({ unstable: 1, casts: 2 });

  expect(await press(player, button(sheet, "Retort with Moths"))).toMatch(/as a retort.*Moths turned unstable/);
  expect(await press(player, button(sheet, "Read Hail from its Grimoire"))).toMatch(/from its Grimoire.*3d6 damage/);
  for (const name of ["Read Hail from its Grimoire", "Retort with Hail"]) await press(player, button(sheet, name));
  expect(await notifications(player)).toEqual(
    expect.arrayContaining([
      "The Grimoire of Hail has been read today.",
      "Too few stable preparations are left of Hail.",
    ]),
  );

  await target(player, "Bram");
  await button(sheet, "Invoke maleficence").click();
  await form(player).getByLabel("Moths").fill("2");
  expect(await press(player, button(form(player), "Roll 6d6 damage"), [1, 1, 1, 1, 1, 1])).toMatch(/DV 3.*Bram/);
  expect(await textOf(sheet.locator(".e-resource"))).toBe("Stable Sorceries 0 / 4");

  await gm.evaluate(() => game.errantry.company.nightsRest({ dialog: false }).then(() => {}));
  expect(await textOf(sheet.locator(".e-resource"))).toBe("Stable Sorceries 4 / 4");
  expect(await hail()).toMatchObject({ prepared: 1, unstable: 0, casts: 0, read: false });
});

test("an Adaptable Occult casts by another attribute once, and only what is prepared", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await becomeOccult(player);
  const adapted = await roll(player, "Maud", { sorcery: "moths", adapt: "pres" }, [15]);
  expect(await textOf(card(gm, adapted))).toMatch(/Cast, and stable.*Presence in place of Mind.*Depletion 1/);
  await expect(roll(player, "Maud", { attribute: "mind", adapt: "pres" })).rejects.toThrow(/no use of Adaptable left/);
  await expect(roll(player, "Maud", { sorcery: "Door" })).rejects.toThrow(/Prepare Door first/);
  await roll(player, "Maud", { sorcery: "Moths", visibility: "blind" }, [20]);
  expect(await itemData(gm, "Maud", "Moths")).toMatchObject({ unstable: 0, depletion: 1 });
});

test("a Zealot's wand lowers a DV, with no GM online", async () => {
  const [zealot, friend] = await seatZealot();
  const check = await roll(friend, "Bram", { attribute: "mind", dv: 6 }, [5]);
  await press(zealot, button(card(zealot, check), "Maud's wand: 2 Favour"));
  expect(await textOf(card(friend, check))).toMatch(/5 Fair success .*Above DV 4.*Maud lowers the DV by 2 with Crook/);
  expect(await spent(zealot, "Maud")).toBe(2);
  await press(zealot, button(lastCard(zealot), "Undo"));
  expect(await textOf(card(friend, check))).toContain("Risky failure");
  const own = await roll(zealot, "Maud", { attribute: "mind", dv: 6, favour: 2 }, [5]);
  expect(await textOf(card(zealot, own))).toMatch(/success.*DV 6 − Crook 2 = 4.*Spent 2 Favour/);
  expect(await spent(zealot, "Maud")).toBe(2);
});

test("a Zealot's chalice makes allies immune", async () => {
  const [zealot, , sheet] = await seatZealot();
  await button(sheet, "Spend Favour on Cup").click();
  await form(zealot).getByLabel("Favour").fill("2");
  expect(await press(zealot, button(form(zealot), "Spend Favour"))).toContain("2 allies are immune to Fear");
  expect(await spent(zealot, "Maud")).toBe(2);
});

test("a Miracle binds by a pact, fails under one, or kills", async () => {
  const [zealot, , sheet] = await seatZealot();
  const pray = async (faces) => {
    await button(sheet, "Perform a Miracle").click();
    await form(zealot).getByLabel("What do you pray for?").fill("Rain");
    await button(form(zealot), "2").click();
    return press(zealot, button(form(zealot), "Roll 3d6"), faces);
  };
  expect(await pray([3, 3, 4])).toMatch(/Pact 3d6 = 10.*Bound by a pact/);
  expect((await storedData(zealot, "Maud")).pact).toBe("Rain");
  expect(await pray([3, 3, 4])).toContain("does not come to pass");
  expect(await pray([1, 1, 1])).toMatch(/Apotheosis.*Maud dies/);
  await press(zealot, button(lastCard(zealot), "Undo"));
  expect((await storedData(zealot, "Maud")).harm.dead).toBe(false);
  expect(await spent(zealot, "Maud")).toBe(0);
});

test("beneficence mends, heals and marks", async () => {
  const [zealot, friend, sheet] = await seatZealot();
  const tend = async (favour) => {
    await button(sheet, "Beneficence").click();
    await form(zealot).getByLabel("Patient").selectOption("Bram");
    await form(zealot).getByLabel("Favour").fill(favour);
    return button(form(zealot), /^Roll 3d6/);
  };
  expect(await press(zealot, await tend("5"), [6, 6, 6])).toMatch(/Boon 3d6 \+ 5 = 23/);
  await press(zealot, button(lastCard(zealot), "Mend Bad leg (20)"));
  expect(await button(lastCard(zealot), /Heal$|Lift/).count()).toBe(0);
  await press(friend, button(lastCard(friend), "Heal"));
  expect(await friend.evaluate(() => game.actors.getName("Bram").items.size)).toBe(0);
  expect(await press(zealot, await tend(""), [1, 3, 3])).toContain("Mark");
  await press(friend, button(lastCard(friend), "Heal"));
  expect(await storedData(friend, "Bram")).toMatchObject({ hp: { value: 1 + 3 + 7 }, marked: true });
  await (await tend("")).click();
  expect(await textOf(form(zealot))).toContain("Bram is marked");
  expect(await spent(zealot, "Maud")).toBe(5);
});
