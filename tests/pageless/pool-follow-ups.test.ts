import { expect, test } from "vitest";
import { form } from "../support/heist.ts";
import { nextDice, notifications, seat } from "../support/pageless/table.ts";
import {
  adjust,
  alarmOf,
  button,
  card,
  dialog,
  lastCard,
  openSheet,
  roll,
  rollPool,
  said,
  textOf,
  stakesOn,
} from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

const savvyOf = async (page, name) => (await storedData(page, name)).savvy;
const spendDialog = (page) => page.locator(".errantry-spend");
const lastId = (page) => page.evaluate(() => game.messages.contents.at(-1).id);
const undoBeside = (page, id, text) => button(card(page, id).locator(".e-note", { hasText: text }), "Undo");
const refusal = (promise) => promise.then(String, (error) => error.message);

async function choose(page, id, source, effect) {
  await button(card(page, id), new RegExp(`^Spend ${source}`)).click();
  await spendDialog(page).getByLabel("Spend on").selectOption(effect);
  return spendDialog(page).locator("[type=submit]");
}

const spend = async (page, id, source, effect) => (await choose(page, id, source, effect)).click();

const assist = (kit, faces, options) =>
  roll(kit, "Kit", { dice: faces.length, help: "threshold", approach: "Talks", ...options }, faces);

const open = (vesper, faces) => roll(vesper, "Vesper", { kind: "contest", attribute: "nerve" }, faces);

test("scenario 2: a savvy reroll gives no threshold away, and a player cannot undo it", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await updateActor(gm, "Vesper", { "system.savvy": 4 });

  const twins = [];
  for (const threshold of [1, 12]) {
    twins.push(await rollPool(player, [6, 5, 1, 1], { threshold }));
    await nextDice(player, [6]);
    await spend(player, twins.at(-1), "savvy", "reroll");
  }
  const [low, high] = await Promise.all(twins.map((id) => card(player, id).locator(".message-content").innerHTML()));
  expect(low).toBe(high);
  expect(await said(player, twins[0])).toMatch(/3 successes 1 mistake.*1 savvy: Reroll a die \(new: 6\)/);
  expect(await button(card(player, twins[0]), "Undo").count()).toBe(0);
  expect(await savvyOf(gm, "Vesper")).toBe(2);
});

test("scenarios 6, 20, A6: savvy and surplus are spent on the card, lapse, and are undone once", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await updateActor(gm, "Vesper", { "system.savvy": 2 });
  const id = await rollPool(player, [6, 6, 5, 5, 1, 1]);
  const submit = await choose(player, id, "savvy", "cancel");
  await Promise.all([button(card(gm, id), "2").click(), submit.click()]);
  expect(await said(gm, id)).toMatch(/Fair success 1 mistake.*2 needed · 2 to spare.*1 savvy: Cancel a mistake/);

  await spend(player, id, "surplus", "impact");
  await spend(player, id, "surplus", "cancel");
  expect(await said(player, id)).toMatch(/Strong success no mistake stands/);
  expect(await said(player, id)).not.toMatch(/Spend surplus|Changed by the GM|alarm pool/);
  await button(await adjust(gm, id), "3").click();
  await button(await stakesOn(gm, id), "Weak").click();
  expect(await said(player, id)).toMatch(/Weak success 1 mistake.*Lapsed.*1 surplus: Cancel a mistake/);
  await undoBeside(player, id, "1 savvy").dblclick();
  expect(await said(gm, id)).toMatch(/2 mistakes.*Undone: 1 savvy: Cancel a mistake/);
  expect(await savvyOf(gm, "Vesper")).toBe(2);
});

test("A7: savvy buys dice and a stroke of luck, until none is left", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await updateActor(gm, "Vesper", { "system.savvy": 2 });
  await player.evaluate(() => void game.errantry.roll(game.actors.getName("Vesper"), { attribute: "wits" }));
  await button(dialog(player), "+2").click();
  await nextDice(player, [5, 5, 4, 3, 2, 1]);
  await button(dialog(player), "Roll 6 dice").click();
  const bought = await lastId(player);
  expect(await said(player, bought)).toMatch(/Wits 4 \+ Savvy 2 = 6 dice.*1 savvy: Extra dice \(2 dice\)/);

  await choose(player, bought, "savvy", "cancel");
  await spendDialog(player).locator("[data-action=close]").click();
  expect(await savvyOf(gm, "Vesper")).toBe(1);
  await button(card(gm, bought), "Apply mistakes to alarm pool").click();
  await button(card(player, bought), "Spend savvy").dblclick();
  await spendDialog(player).getByLabel("What happens?").fill("<b>The guard</b> sneezes");
  expect(await spendDialog(player).locator("option").allInnerTexts()).toEqual(["A stroke of luck"]);
  await button(spendDialog(player), "Spend 1 of 1 savvy").dblclick();
  expect((await said(gm, bought)).match(/luck \(<b>The guard<\/b> sneezes\)/g)).toHaveLength(1);
  await button(card(player, bought), "Spend savvy").click();
  expect(await notifications(player)).toEqual(["That costs 1 savvy, and Vesper has 0."]);
  expect(await refusal(rollPool(player, [2], { savvy: 1 }))).toContain("Vesper has 0");
  expect([await savvyOf(gm, "Vesper"), await lastId(gm)]).toEqual([0, bought]);
});

test("scenarios 5, 22, A11: assists from a card and beforehand all count, with no GM online", async () => {
  const [table, vesper, kit] = await seat(["player1", "player2"]);
  const id = await rollPool(vesper, [6, 5, 1], { threshold: 4, reveal: true });
  await button(card(kit, id), "Assist").click();
  await dialog(kit).getByLabel("Attribute").selectOption("finesse");
  await nextDice(kit, [6, 6, 5]);
  await button(dialog(kit), "Roll 3 dice").click();
  expect(await textOf(dialog(kit).getByRole("alert"))).toBe("Say how you help.");
  await dialog(kit).getByLabel("How do you do it?").fill("Loops the camera");
  await button(dialog(kit), "Roll 3 dice").click();
  expect(await said(vesper, id)).toMatch(/failure no mistake stands.*Kit cancels up to 3 mistakes: Loops the camera/);

  await assist(kit, [5], { about: id });
  const hidden = await assist(kit, [5], { about: id, visibility: "gm" });
  expect(await said(vesper, id)).toMatch(/failure.*3 needed \(down from 4\)/);
  expect(await said(kit, hidden)).toContain("It does not count");
  await assist(kit, [5, 1], { about: id });
  expect(await said(vesper, id)).toMatch(/Fair success.*2 needed \(down from 4\)/);
  expect(await refusal(assist(kit, [5], { about: id, approach: " " }))).toContain("Say how you help");
  expect(await refusal(rollPool(vesper, [5], { help: "mistakes", about: id, approach: "x" }))).toContain("own roll");

  const offer = await assist(kit, [6, 2], { helping: "vesper", help: "mistakes" });
  expect(await said(vesper, offer)).toContain("Waiting for Vesper’s next roll");
  const [next, later] = [await rollPool(vesper, [6, 6, 1, 1]), await rollPool(vesper, [6, 1])];
  const fumble = await rollPool(vesper, [1, 1, 6]);
  await assist(kit, [6, 6], { about: fumble, help: "mistakes" });
  expect(await said(kit, next)).toMatch(/2 successes 1 mistake.*Kit cancels up to 1 mistake/);
  expect(await said(kit, later)).not.toContain("Kit");
  expect(await said(kit, offer)).not.toContain("next roll");
  expect(await said(kit, fumble)).toMatch(/Fumble 2 mistakes.*No help can cancel/);

  const gm = await table.join("gm");
  await nextDice(gm, [2, 2, 2]);
  await gm.evaluate(() => game.errantry.alarm.roll());
  expect((await alarmOf(gm)).pool).toBe(3);
});

test("A8: a contest names what decided it, and is answered once", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  const race = await open(vesper, [6, 5, 2]);
  await button(card(kit, race), "Oppose").click();
  await dialog(kit).getByLabel("Attribute").selectOption("nerve");
  await nextDice(kit, [5, 5, 3]);
  await button(dialog(kit), "Roll 3 dice").click();
  expect(await said(vesper, race)).toMatch(/Risky failure.*Loses to Kit on savvy after a tie, \d to \d/);
  expect(await said(kit, await lastId(kit))).toMatch(/Fair success.*Beats Vesper/);
  expect(await refusal(roll(gm, "Guard", { kind: "contest", about: race, dice: 1 }))).toContain("has been answered");
});

test("A8: the GM's pool ties a contest, and a roll-off decides it", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const stare = await open(vesper, [6, 2, 2]);
  await button(card(gm, stare), "Oppose with the GM’s pool").click();
  const pool = gm.locator(".errantry-oppose");
  await pool.getByLabel("Attribute").fill("3");
  await pool.getByLabel("Savvy").fill(String(await savvyOf(gm, "Vesper")));
  await nextDice(gm, [6, 1, 1, 4, 4, 5, 2]);
  await button(pool, "Roll 3 dice").click();
  await button(card(gm, stare), "Roll off").click();
  expect(await said(vesper, stare)).toMatch(/Fair success.*Beats The opposition in a roll-off, 5 to 2/);
  expect(await said(gm, await lastId(gm))).not.toMatch(/umble|Apply|surplus/);
});

test("A15: a narrative effect waits for the verdict, or needs no test", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  await vesper.evaluate(async () => {
    const paired = { trigger: "paired", skill: " locks", outcome: "The lock shows no scratch.", dice: 1 };
    await game.actors.getName("Vesper").createEmbeddedDocuments("Item", [
      { name: "Light touch", type: "assetsAbility", system: paired },
      { name: "Master key", type: "assetsGear", system: { trigger: "bypass", skill: "Locks", outcome: "It opens." } },
      { name: "Used-up oil", type: "assetsGear", system: { dice: 3, skill: "Locks", quantity: 0 } },
    ]);
  });
  expect(await said(vesper, await open(vesper, [2, 2, 2]))).not.toContain("Light touch");
  const lock = await roll(vesper, "Vesper", { skill: "Locks", guaranteed: 2, threshold: 2 });
  expect(await said(vesper, lock)).toContain("Locks 4 + Light touch 1 = 10 dice");
  expect(await said(vesper, lock)).not.toContain("scratch");
  await button(card(gm, lock), "Reveal result").click();
  expect(await said(vesper, lock)).toContain("Light touch: The lock shows no scratch.");

  const sheet = await openSheet(vesper, "Vesper");
  await sheet.locator(".tabs [data-tab=gear]").click();
  await button(sheet, "Use Master key").click();
  expect(await textOf(lastCard(kit))).toMatch(/Success No test is needed.*Master key: It opens\./);
  await button(sheet, "Use Used-up oil").click();
  expect(await notifications(vesper)).toEqual(["Used-up oil: none left."]);
});

test("A7: savvy is awarded, and regrows once with the clock", async () => {
  const [table, gm, second] = await seat(["gm", "gm2"]);
  const crew = async () => {
    return [await savvyOf(gm, "Vesper"), await savvyOf(gm, "Kit")];
  };
  const days = (count) => second.evaluate((count) => game.time.advance(count * 86_400), count);
  await updateActor(gm, "Vesper", { "system.savvy": 0, "system.essence": 5 });
  await updateActor(gm, "Kit", { "system.savvy": 3, "system.essence": 3 });

  await gm.evaluate(() => void game.errantry.savvy.award());
  await gm.getByLabel("What for?").fill("A clean exit");
  await button(form(gm), "Award savvy").click();
  expect(await crew()).toEqual([1, 4]);
  await button(card(gm, await lastId(gm)), "Undo").click();
  expect(await crew()).toEqual([0, 3]);
  await updateActor(gm, "Kit", { "system.savvy": 4 });

  await days(10);
  expect(await crew()).toEqual([1, 4]);
  await updateActor(gm, "Kit", { "system.savvy": 1 });
  await days(-10);
  await days(10);
  expect(await crew()).toEqual([1, 1]);
  await days(4);
  expect(await crew()).toEqual([2, 1]);
  await second.evaluate(() => Promise.all([game.errantry.savvy.weekPasses(), game.errantry.savvy.weekPasses()]));
  expect(await crew()).toEqual([3, 2]);
  expect(await textOf(lastCard(gm))).toMatch(/Vesper regains 1 savvy.*Kit regains 1 savvy/);

  const otherTab = await table.join("gm");
  const cards = () => gm.evaluate(() => game.messages.size);
  const posted = await cards();
  await days(7);
  expect([await crew(), await cards()]).toEqual([[4, 3], posted + 1]);
  await table.leave(otherTab);
});

test("scenario 12: savvy belongs to one token", async () => {
  const [, gm, gm2] = await seat(["gm", "gm2"]);
  const days = (count) => gm2.evaluate((count) => game.time.advance(count * 86_400), count);
  const guards = () => gm.evaluate(() => window.guards.map(({ actor }) => actor.system.savvy));
  await nextDice(gm, [6, 1]);
  const id = await gm.evaluate(async () => {
    const guard = await game.actors
      .getName("Guard")
      .update({ "system.savvy": 2, "system.essence": 2 }, { diff: false });
    const copies = [1, 2, 3].map((number) => ({ name: `Sentry ${number}`, actorId: guard.id, actorLink: false }));
    window.guards = await game.scenes.contents[0].createEmbeddedDocuments("Token", copies);
    return (await game.errantry.roll(window.guards[1].actor, { dice: 2, dialog: false })).id;
  });
  await spend(gm, id, "savvy", "cancel");
  expect([await guards(), await savvyOf(gm, "Guard")]).toEqual([[2, 1, 2], 2]);
  await days(7);
  expect(await guards()).toEqual([2, 2, 2]);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).whisper.length)).toBeGreaterThan(0);
  await gm.evaluate(async () => void (await window.guards[1].delete()));
  await button(card(gm, id), "Spend savvy").click();
  expect(await notifications(gm)).toContain("Sentry 2 no longer exists. The actor or its token was deleted.");
});
