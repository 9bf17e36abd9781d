import { expect, test } from "vitest";
import { nextDice, notifications, seat } from "../support/pageless/table.ts";
import { button, card, dialog, lastCard, openRunPanel, openSheet, roll, setSetting, textOf } from "../support/play.ts";

async function open(name, rollButton) {
  const [table, player] = await seat(["player1"], { generation: 14 });
  const sheet = await openSheet(player, name);
  await sheet.getByRole("button", { name: rollButton }).click();
  const form = dialog(player);
  const shows = async (text) => expect(await textOf(form.locator(".e-form-result"))).toMatch(text);
  return { table, player, sheet, form, shows };
}

async function addRow(form, kind, name, amount) {
  const rows = await form.getByLabel(`${kind}: name`).count();
  await button(form, `Add a ${kind.toLowerCase()}`).click();
  await form.getByLabel(`${kind}: name`).nth(rows).fill(name);
  await form.getByLabel(`${kind}: amount`).nth(rows).fill(amount);
}

test("E1, E4, S2: the odds follow the DV, modifiers and helpers, and a bad number loses nothing", async () => {
  const { player, form, shows } = await open("Maud", /^Roll Physique/);
  const dv = form.getByLabel("DV", { exact: true });
  await dv.fill("14");
  await shows(/success 0%.*No face is above DV 14/);
  await dv.fill("4");
  await shows(/success 50%/);
  await addRow(form, "Modifier", "Rusted shut", "＋ 4");
  await addRow(form, "Helper", "Bram", "2");
  await addRow(form, "Helper", "Mule", "1");
  await shows(/Rusted shut \+4 Help: Bram and Mule −3 Final DV 5/);
  await form.getByLabel(/Helpers add up/).uncheck();
  await button(form, "Trade for Dire / Strong").click();
  await shows(/Final DV 6.*Trade for Risky \/ Fair/);
  await form.getByLabel("How do you do it?").fill("forcing the sluice");

  await form.getByLabel("Modifier: amount").fill("4x");
  await button(form, "Roll").click();
  await shows(/Rusted shut must be a whole number from −99 to 99. It is “4x”/);
  expect(await player.evaluate(() => game.messages.size)).toBe(0);
  await form.getByLabel("Modifier: amount").fill("4");
  await nextDice(player, [7]);
  await player.keyboard.press("Enter");
  await form.waitFor({ state: "detached" });
  expect(await textOf(lastCard(player))).toMatch(
    /Maud · forcing the sluice 7 Strong success.*DV 4 \+ Rusted shut 4 − Help: Bram and Mule 2 = 6/,
  );
});

test("A1, A3: the pool is summed, capped and traded before it is rolled", async () => {
  const { player, form, shows } = await open("Vesper", /^Roll Stealth/);
  await form.getByLabel("Attribute").selectOption("finesse");
  await form.getByLabel("Soft shoes").check();
  await addRow(form, "Modifier", "Blackout", "11");
  await shows(/Finesse 5 Stealth \+6 Soft shoes \+2 Blackout \+11 Pool 21.*3 dice are lost/);
  await button(form, "4").click();
  await shows(/Roll 1 die$/);
  await form.getByLabel("Modifier: amount").fill("−3");
  await shows(/Pool 10.*fumble 0%.*Take 2 successes$/);
  await button(form, "1").click();
  await form.getByLabel("Threshold").fill("3");
  await shows(/Chance of success 54% Chance of a fumble 7%/);
  await nextDice(player, [6, 5, 1, 2, 3]);
  await button(form, "Roll 5 dice").click();
  await form.waitFor({ state: "detached" });
  expect(await textOf(lastCard(player))).toMatch(/Finesse \+ Stealth.*Fair success 1 mistake.*3 successes, 3 needed/);
});

test("closing the dialog posts nothing; Shift-click rolls at once, and a setting inverts that", async () => {
  const { player, sheet, form } = await open("Maud", /^Roll Mind/);
  const count = () => player.evaluate(() => game.messages.size);
  const mind = sheet.getByRole("button", { name: /^Roll Mind/ });
  await form.locator("[data-action=close]").click();
  expect(await count()).toBe(0);
  await mind.click({ modifiers: ["Shift"] });
  expect(await count()).toBe(1);
  await setSetting(player, "quickRolls", true);
  await mind.click();
  expect(await count()).toBe(2);
  await mind.click({ modifiers: ["Shift"] });
  await form.waitFor();
  expect(await count()).toBe(2);
});

test("a macro's bad option is refused by name", async () => {
  const [, player] = await seat(["player1"]);
  const cases = [
    ["Maud", { attribute: "phys", dv: 2.5 }, /dv must be .*“2.5”/],
    ["Maud", { attribute: "phys", dv: NaN }, /dv must be/],
    ["Maud", { attribute: "luck" }, /attribute must be one of: phys, skill, mind, pres/],
    ["Maud", {}, /attribute must be one of/],
    ["Maud", { attribute: "phys", position: "grim" }, /position must be one of/],
    ["Maud", { attribute: "phys", dc: 12 }, /no option “dc”/],
    ["Vesper", { dice: 9, guaranteed: 2 }, /guaranteed must be a whole number from 0 to 1/],
    ["Vesper", { dice: 4, threshold: 13 }, /threshold must be a whole number from 1 to 12/],
    ["Vesper", { dice: 4, modifiers: [{ label: "Rain", value: "x" }] }, /modifiers\[0\] must be/],
    ["Oren", { primary: "foc", secondary: "foc" }, /primary must be one of: mgt/],
    ["Bram", { attribute: "phys" }, /You do not own Bram/],
  ];
  for (const [name, options, message] of cases) await expect(roll(player, name, options)).rejects.toThrow(message);
  expect((await notifications(player)).join()).toMatch(/must be/);
  expect(await player.evaluate(() => game.messages.size)).toBe(0);
  const id = await roll(player, "Vesper", {
    attribute: " FINESSE ",
    skill: "stealth",
    use: ["soft shoes"],
    visibility: "Public",
  });
  expect(await textOf(card(player, id))).toContain("Finesse 5 + Stealth 6 + Soft shoes 2 = 13 dice");
});

test("scenario 17: markup in names stays text in dialogs, cards, the run panel and notifications", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(async (name) => {
    const actor = game.actors.getName("Vesper");
    await actor.items.getName("Stealth").update({ name });
    await actor.update({ name });
    void game.errantry.roll(actor, {
      attribute: "wits",
      skill: name,
      approach: name,
      modifiers: [{ label: name, value: -10 }],
    });
  }, markup);
  await dialog(gm).waitFor();
  expect(await gm.locator("img[src=x]").count()).toBe(0);
  await nextDice(gm, [1, 1, 2, 2]);
  await button(dialog(gm), "Roll 2 dice").click();
  const panel = await openRunPanel(gm);
  await button(panel, "Apply").click();
  await expect(roll(gm, markup, { attribute: markup })).rejects.toThrow();
  for (const shown of [panel, lastCard(gm), gm.locator("#notifications")])
    expect(await textOf(shown)).toContain(markup);
  expect(await gm.locator("img[src=x]").count()).toBe(0);
});
