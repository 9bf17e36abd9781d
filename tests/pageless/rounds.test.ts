import { expect, test } from "vitest";
import { addTracker, beginTest, endRun, form, submit } from "../support/heist.ts";
import { nextDice, press, seat } from "../support/pageless/table.ts";
import {
  adjust,
  alarmOf,
  button,
  card,
  openRunPanel,
  openSheet,
  roll,
  rollPool,
  said,
  textOf,
} from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

async function seatAtPanels() {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const [panel, theirs] = [await openRunPanel(gm), await openRunPanel(player)];
  const job = (name, within = theirs) => textOf(within.getByRole("group", { name, exact: true }));
  const begin = (name, options) => beginTest(gm, { name, reveal: true, ...options });
  const round = (extended, faces) => rollPool(player, faces, { extended });
  const blind = (extended, faces) => rollPool(gm, faces, { extended, visibility: "blind" });
  const help = (options, faces) => roll(gm, "Kit", { dice: faces.length, approach: "x", ...options }, faces);
  const spend = async (id, source, effect) => {
    await button(card(player, id), new RegExp(`^Spend ${source}`)).click();
    await form(player).getByLabel("Spend on").selectOption(effect);
    await submit(player);
  };
  const sweep = async () => {
    await nextDice(gm, Array(21).fill(2));
    await press(panel, "Roll the pool");
    return (await alarmOf(player)).pool;
  };
  return { gm, player, panel, theirs, job, begin, round, blind, help, spend, sweep };
}

test("A6, A7, A11: spends on later rounds cancel earlier mistakes, and help lasts for the whole test", async () => {
  const { gm, player, job, begin, round, help, spend, sweep } = await seatAtPanels();
  await updateActor(gm, "Vesper", { "system.savvy": 9 });
  await begin("Vault", { threshold: 7 });
  const first = await round("Vault", [6, 6, 5, 1, 1, 1]);
  await help({ help: "threshold", helping: "Vesper" }, [6]);
  await rollPool(gm, [4], { visibility: "blind" });
  const second = await round("Vault", [6, 2]);
  await spend(second, "savvy", "cancel");
  expect(await job("Vault")).toContain("4 successes, 6 needed · 2 mistakes held");
  const last = await round("Vault", [6, 6, 6]);
  await spend(last, "surplus", "cancel");
  expect(await job("Vault")).toContain("Done. 7 successes, 6 needed · 1 mistake held");
  expect(await sweep()).toBe(1);
  await help({ help: "threshold", about: first }, [6]);
  expect(await job("Vault")).toContain("5 needed");
  expect(await said(player, last)).toContain("Spend surplus · 1");
});

test("A4, A12: rounds that are undone, withdrawn or private leave the held mistakes right", async () => {
  const { gm, player, panel, theirs, job, begin, round, blind, spend, sweep } = await seatAtPanels();
  // A reroll that fumbles takes the held mistakes, and undoing it gives them back. So does withdrawing a round.
  await begin("Tunnel", { threshold: 3 });
  const held = await round("Tunnel", [6, 1]);
  const risky = await round("Tunnel", [2]);
  await nextDice(player, [1]);
  await spend(risky, "savvy", "reroll");
  expect(await said(player, risky)).toContain("2 dice are bound for the alarm pool");
  await press(card(gm, risky), "Undo");
  expect(await job("Tunnel")).toContain("1 mistake held");
  const slip = await round("Tunnel", [6, 1, 1]);
  await press(await adjust(gm, slip), "Withdraw this round");
  expect(await job("Tunnel")).toContain("Round 2 1 success, 3 needed · 1 mistake held");
  expect(await said(gm, slip)).not.toContain("alarm pool");

  // Private rounds that fumble, and that meet the threshold, change nothing in the player's page.
  const page = async () => [
    await theirs.innerHTML(),
    await player.locator(".errantry-dock").innerHTML(),
    ...(await Promise.all([held, slip].map((id) => card(player, id).locator(".e-card").innerHTML()))),
  ];
  const before = await page();
  await blind("Tunnel", [1, 1]);
  const secret = await blind("Tunnel", [6, 6, 1]);
  expect(await page()).toEqual(before);
  await press(card(gm, secret), "Reveal the success");
  expect(await job("Tunnel")).toContain("Done. 1 success · 1 mistake held");
  expect(await sweep()).toBe(1);
  await press(panel.locator(".e-waiting li", { hasText: "Tunnel" }), "Apply");
  expect((await alarmOf(player)).pool).toBe(2);
});

test("undoing an interruption brings back nothing from an earlier run", async () => {
  const { gm, panel, job, begin, round } = await seatAtPanels();
  await begin("Forgery", { threshold: 9 });
  await round("Forgery", [6, 1]);
  await press(panel, "Interrupt");
  await endRun(gm);
  await press(panel, "Interrupt");
  await press(panel.locator(".e-entries"), "Undo");
  expect(await job("Forgery")).not.toContain("held");
});

test("savvy that is typed in leaves a trace, and can be undone", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await updateActor(gm, "Vesper", { "system.savvy": 8 });
  const sheet = await openSheet(player, "Vesper");
  await sheet.getByLabel("Savvy", { exact: true }).fill("12");
  await sheet.getByLabel("Savvy", { exact: true }).blur();
  await press(sheet, "Trackers");
  await press(sheet.locator(".e-entries li", { hasText: "Savvy 8 → 12, set by" }), "Undo");
  expect((await storedData(gm, "Vesper")).savvy).toBe(8);
});

test("a renamed tracker keeps what spills into it", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  await addTracker(player, "Vesper", "Hurt", {});
  await addTracker(player, "Vesper", "Tired", { cap: 1, spillover: "hurt" });
  await player.evaluate(() => void game.actors.getName("Vesper").items.getName("Hurt").update({ name: "Cut" }));
  expect(await gm.evaluate(() => game.actors.getName("Vesper").items.getName("Tired").system.spillover)).toBe("Cut");
});
