import { expect, test } from "vitest";
import { addTracker, form, heatOf, lastId, NOISE, PLACE, submit } from "../support/heist.ts";
import { nextDice, press, seat } from "../support/pageless/table.ts";
import {
  adjust,
  alarmOf,
  button,
  card,
  chooseFromMenu,
  dialog,
  lastCard,
  openRunPanel,
  openSheet,
  said,
  textOf,
} from "../support/play.ts";
import { storedData } from "../support/sheets.ts";

test("A1 to A14: a GM and two players play a whole heist", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"], { generation: 14 });
  await addTracker(gm, PLACE, "Noise", NOISE);

  /** Rolls the open dialog, which must offer exactly this many dice. */
  const throwDice = async (page, faces) => {
    await nextDice(page, faces);
    await press(dialog(page), `Roll ${faces.length} dice`);
    return lastId(page);
  };
  const fromSheet = async (page, name, what) => {
    const sheet = await openSheet(page, name);
    await button(sheet, `Roll ${what}`).click();
    await dialog(page).waitFor();
    await page.evaluate(
      (name) =>
        game.actors
          .getName(name)
          .sheet.close({ animate: false })
          .then(() => {}),
      name,
    );
  };
  const spend = async (page, id, source, effect) => {
    await button(card(page, id), new RegExp(`^Spend ${source}`)).click();
    await form(page).getByLabel("Spend on").selectOption(effect);
    await submit(page);
  };
  const assist = async (page, id, attribute, how, faces) => {
    await button(card(page, id), "Assist").click();
    await dialog(page).getByLabel("Attribute").selectOption(attribute);
    await button(dialog(page), how).click();
    await dialog(page).getByLabel("How do you do it?").fill("Keeps the clerk busy");
    return throwDice(page, faces);
  };

  // The way in.
  const panel = await openRunPanel(gm);
  await button(panel, "Start a run").click();
  await form(gm).getByLabel("Location").selectOption({ label: PLACE });
  await submit(gm);

  // A guaranteed success, and Kit cancels one of Vesper's mistakes.
  await fromSheet(vesper, "Vesper", "Stealth");
  await button(dialog(vesper).getByRole("group", { name: "Guarantee" }), "1").click();
  const sneak = await throwDice(vesper, [6, 5, 4, 3, 2, 2, 1, 1]);
  await assist(kit, sneak, "charm", "Cancel a mistake", [5, 2]);
  await press(card(gm, sneak), "3");
  expect(await said(vesper, sneak)).toMatch(/Fair success 1 mistake/);

  // Vesper lowers Kit's threshold, and a savvy reroll finds the success that was missing.
  await fromSheet(kit, "Kit", "Wits");
  const cameras = await throwDice(kit, [6, 4, 3, 2, 2]);
  await assist(vesper, cameras, "nerve", "Lower the threshold", [6, 3, 2]);
  await nextDice(kit, [5]);
  await spend(kit, cameras, "savvy", "reroll");
  await press(card(gm, cameras), "3");
  expect(await said(kit, cameras)).toMatch(/Fair success/);
  expect(await alarmOf(kit)).toEqual({ pool: 0, level: 0 });

  // The team starts on the vault.
  await button(panel, "New test").click();
  await form(gm).getByLabel("What is the job?").fill("The vault");
  await form(gm).getByLabel("A round takes").fill("10 min");
  await form(gm).getByLabel("Threshold", { exact: true }).fill("6");
  await submit(gm);
  const panels = { Vesper: await openRunPanel(vesper), Kit: await openRunPanel(kit) };
  const round = async (page, name, attribute, faces) => {
    await button(panels[name], `Roll a round for ${name}`).click();
    await dialog(page).getByLabel("Attribute").selectOption(attribute);
    return throwDice(page, faces);
  };
  await round(vesper, "Vesper", "finesse", [6, 5, 3, 2, 1]);
  await round(kit, "Kit", "wits", [5, 4, 3, 2, 1]);
  const vault = (within) => textOf(within.getByRole("group", { name: "The vault" }));
  expect(await vault(panels.Kit)).toMatch(/Round 1 · 10 min 3 successes · 2 mistakes held/);

  // Vesper breaks off to force a door: a fumble that still succeeds.
  await fromSheet(vesper, "Vesper", "Nerve");
  expect(await textOf(dialog(vesper))).toContain("This may interrupt “The vault”");
  const door = await throwDice(vesper, [5, 1, 1]);
  expect(await said(gm, door)).toContain("Does that interrupt “The vault”?");
  await press(card(gm, door), "Interrupt");
  expect(await alarmOf(kit)).toEqual({ pool: 2, level: 0 });
  await press(card(gm, door), "1");
  expect(await said(kit, door)).toContain("Done, but fumbled");
  await nextDice(gm, [1, 2, 3, 4, 5]);
  await chooseFromMenu(gm, door, "Apply fumble to alarm pool");
  expect(await alarmOf(kit)).toEqual({ pool: 5, level: 1 });
  await press(panel, "Let it pass");

  // The noise fills its tracker, costs everyone a die and spills into heat.
  await button(await adjust(gm, door), "Move a tracker").click();
  await form(gm)
    .getByLabel("Tracker")
    .selectOption({ label: `Noise (${PLACE})` });
  await form(gm).getByLabel("Move it by").fill("+4");
  await submit(gm);
  expect(await said(kit, door)).toContain("Noise 0 → 3. It spills over: Heat 0 → 1.");
  expect(await textOf(panels.Kit)).toContain("3 of 3 The guards are listening · −1 die A patrol comes to look");

  // The vault kept its successes. Only the GM's word ends it, and then its surplus can be spent.
  const last = await round(kit, "Kit", "wits", [6, 6, 5, 5]);
  expect(await said(kit, last)).toMatch(/Wits 5 − Noise 1 = 4 dice.*Round 2 · 20 min: 7 successes/);
  expect(await said(kit, last)).not.toMatch(/Fair success|surplus/);
  await press(card(gm, last), "Reveal the success");
  await spend(kit, last, "surplus", "impact");
  expect(await said(vesper, last)).toContain("Strong success");
  expect(await vault(panels.Vesper)).toContain("Done.");

  // The exit, the heat, and a week of rest.
  await button(panel, "End the run: 5 heat").click();
  await submit(gm);
  expect(await textOf(lastCard(vesper))).toMatch(/Run 1 is over.*5 heat.*Heat 1 → 6/);
  expect([await heatOf(kit), await alarmOf(kit)]).toEqual([6, { pool: 0, level: 0 }]);
  expect(await said(vesper, last)).toContain("Strong success");
  expect((await storedData(kit, "Kit")).savvy).toBe(3);
  await press(panel, "A week passes");
  expect((await storedData(kit, "Kit")).savvy).toBe(4);
  const place = await openSheet(gm, PLACE);
  await press(place, "Runs");
  expect(await textOf(place)).toContain("Run 1 5 heat · Uneasy");
});
