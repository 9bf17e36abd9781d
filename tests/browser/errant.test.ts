// A real click through each part of Errant. The rules behind them are tested in tests/pageless/.
import { expect } from "vitest";
import { addCast, stateOf } from "../support/errant-fight.ts";
import { itemsOf, openCompany } from "../support/errant-gear.ts";
import { form } from "../support/heist.ts";
import {
  adjust,
  button,
  card,
  dialog,
  lastCard,
  messagesOfType,
  openSheet,
  roll,
  said,
  target,
  textOf,
  stakesOn,
} from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";
import { nextDice, sharingPages } from "../support/table.ts";

const test = sharingPages({ generation: 13 }, addCast);

test("an attack is rolled from the sheet, and a Smite is added on its card", async ({ gm, player, press }) => {
  await target(player, "Ghoul");
  const sheet = await openSheet(player, "Brand");
  await press(sheet, "Combat");
  await press(sheet, /^Roll Sword/);
  await press(form(player), "Roll damage", [5]);
  await press(lastCard(player), "Smite", [6]);
  expect((await stateOf(gm, "Ghoul")).hp).toBe(3);
});

test("a defender Blocks with one click", async ({ gm, player, press }) => {
  const id = await roll(gm, "Ghoul", { weapon: "Claws", target: "Brand" });
  await press(card(player, id), "1 Block: 2d4", [2, 3]);
  expect((await stateOf(gm, "Brand")).hp).toBe(7);
});

test("a double click on a Feat spends one combat die", async ({ table, player, press }) => {
  const { spent } = await stateOf(player, "Brand");
  const sheet = await openSheet(player, "Brand");
  await press(sheet, "Abilities");
  await button(sheet, "Spend a combat die on Headbutt").dblclick();
  await table.settle();
  expect((await stateOf(player, "Brand")).spent).toBe(spent + 1);
});

test("a phase keeps the keyboard in the combat tracker, and a call orders the sides", async ({
  table,
  gm,
  player,
  press,
}) => {
  await gm.evaluate(async () => {
    await TokenDocument.createCombatants(canvas.scene.tokens.filter(({ name }) => ["Brand", "Ghoul"].includes(name)));
    await game.combat.startCombat();
  });
  const tracker = player.locator("#combat");
  await button(tracker, /^Brand: Quick/).press("Enter");
  await table.settle();
  expect(await tracker.locator(":focus").innerText()).toBe("Slow");
  await press(tracker, "Odd", [2, 4]);
  expect(await tracker.locator(".e-phase").allInnerTexts()).toEqual(["Foes · Quick", "Company · Slow"]);
  await gm.evaluate(async () => void (await game.combat.delete()));
});

test("a ruling is typed into a card, and a pressed button keeps the keyboard", async ({ table, gm, player }) => {
  const id = await roll(player, "Maud", { attribute: "phys" }, [4]);
  const dv = (await adjust(gm, id)).getByLabel("DV");
  await dv.fill("4");
  await dv.press("Enter");
  await table.settle();
  await button(await stakesOn(gm, id), "Shaky").press("Enter");
  await table.settle();
  expect(await said(player, id)).toMatch(/4 Shaky failure .*Above DV 4/);
  expect(await gm.evaluate(() => document.activeElement.textContent)).toBe("Shaky");
});

test("the roll dialog follows what is typed, and Enter rolls it", async ({ table, player, press }) => {
  await press(await openSheet(player, "Maud"), "Roll Physique");
  await dialog(player).getByLabel("DV", { exact: true }).pressSequentially("12");
  await expect.poll(() => textOf(dialog(player))).toContain("success 10%");
  await nextDice(player, [13]);
  await player.keyboard.press("Enter");
  await table.settle();
  expect(await textOf(lastCard(player))).toContain("13 Fair success It works. Above DV 12");
});

test("a double click in the Company panel takes one turn", async ({ table, gm }) => {
  await button(await openCompany(gm), /^Next turn/).dblclick({ delay: 100 });
  await table.settle();
  expect(await messagesOfType(gm, "errantEvent")).toHaveLength(1);
});

test("a night's rest is asked about and taken", async ({ gm, press }) => {
  await updateActor(gm, "Bram", { "system.exhaustion": 2 });
  await press(await openCompany(gm), "Night’s rest");
  await press(form(gm), "Sleep");
  expect((await storedData(gm, "Bram")).exhaustion).toBe(1);
});

test("a blank Errant is filled in, and dragged onto the table", async ({ table, gm, press }) => {
  await gm.evaluate(async () => void (await Actor.create({ name: "Blank", type: "errant" })));
  await gm.locator("#actors .directory-item", { hasText: "Blank" }).dragTo(gm.locator("#tokens h2"));
  await table.settle();
  await press(await openSheet(gm, "Blank"), "Roll and choose");
  await form(gm).getByRole("textbox", { name: "Name" }).fill("Hob");
  await press(form(gm), "Pack the kit and set out");
  expect(Object.keys(await itemsOf(gm, "Hob"))).toContain("Torch");
  expect(await button(gm.locator("#tokens"), "Select Hob").count()).toBe(1);
});
