// Obstacles and the run panel, when the evening does not go in order.
import { expect, test } from "vitest";
import { endRun, form, ledgerOf, PLACE, startRun, submit } from "../../support/heist.ts";
import { editObstacle, put, throwDice, tryAt } from "../../support/obstacles.ts";
import { nextDice, notifications, press, seat } from "../../support/pageless/table.ts";
import { adjust, alarmOf, button, card, dialog, lastCard, messagesOfType, openRunPanel } from "../../support/play.ts";
import { openSheet, roll, said, textOf } from "../../support/play.ts";
import { updateActor } from "../../support/sheets.ts";

const [GATE, PICK, WINCH] = ["Water gate", "Reach through and pick the padlock", "Trip the tide winch"];
const [WAREHOUSE, CRATES] = ["Bonded warehouse", "Move from crate to crate"];
const [LEDGERS, PRESSES] = ["Ledger room", "Open the presses one by one"];
const BEHIND = "Behind the crew";

const deleteActor = (gm, name) => gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), name);

async function reroll(page, id, faces) {
  await press(card(page, id), /^Spend savvy/);
  await form(page).getByLabel("Spend on").selectOption("reroll");
  await nextDice(page, faces);
  await submit(page);
}

test("mistakes that a start drops are no run, and take no number", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const panel = await openRunPanel(gm);
  for (const number of [1, 2]) {
    await roll(vesper, "Vesper", { dice: 3 }, [6, 5, 1]);
    await startRun(gm);
    expect(await textOf(panel)).toContain(`${PLACE} Run ${number} `);
    await endRun(gm);
    await press(panel, `Reopen run ${number}`);
    await endRun(gm);
    expect(await textOf(lastCard(vesper))).toContain(`Run ${number} is over`);
  }
  const reports = await gm.evaluate(() =>
    game.journal.map(({ name }) => name).filter((name) => /^Incident/.test(name)),
  );
  expect(reports).toEqual([1, 2].map((number) => `Incident report ${number}: ${PLACE}`));
  const sheet = await openSheet(gm, PLACE);
  await press(sheet, "Runs");
  expect(await textOf(sheet)).toMatch(/Run 2 0 heat.*Run 1 0 heat/);
});

test("marking an extended obstacle ends its test, and taking the mark back reopens it", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const id = await put(gm, LEDGERS);
  const round = await tryAt(vesper, id, PRESSES, [6, 6, 1]);
  const [panel, hers] = [await openRunPanel(gm), await openRunPanel(vesper)];
  await press(card(vesper, round), /^Roll a round/);
  await press(panel, `Mark ${LEDGERS} as passed`);
  await dialog(vesper).locator("[type=submit]").click();
  expect(await textOf(dialog(vesper))).toContain("That test is over");
  expect(await textOf(hers.locator(".e-extended"))).toMatch(/Done\. 2 successes(?!.*(against|Roll a round))/);

  await press(panel, `Take back the mark on ${LEDGERS}`);
  expect(await said(vesper, await throwDice(vesper, [6, 1]))).toContain("3 successes · 2 mistakes held");
  await press(panel, `Mark ${LEDGERS} as passed`);
  await nextDice(gm, [3, 3]);
  await panel.locator("[data-control=roll]").click();
  expect((await alarmOf(gm)).pool).toBe(2);
});

test("a runner who joins the crew is on an extended obstacle's team once it is put again", async () => {
  const [, gm] = await seat(["gm"]);
  await updateActor(gm, "Kit", { "ownership.player2000000000": 0 });
  await put(gm, LEDGERS);
  expect((await ledgerOf(gm)).tests.map(({ team }) => team.length)).toEqual([1]);
  await updateActor(gm, "Kit", { "ownership.player2000000000": 3 });
  await put(gm, LEDGERS, { again: true });
  expect((await ledgerOf(gm)).tests.map(({ team }) => team.length)).toEqual([2]);
});

test("a reroll counts after the obstacle is put again, unless the crew had passed it", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  const first = await put(gm, GATE);
  const tried = await tryAt(vesper, first, PICK, [6]);
  expect(await said(gm, first)).toContain("Finesse + Locks");
  expect(await card(gm, first).locator("details [data-control=mark]").count()).toBe(0);
  await press(card(gm, first), "Put it again");
  const second = (await messagesOfType(gm, "assetsObstacle")).at(-1);
  await press(card(kit, second), WINCH);
  await reroll(vesper, tried, [6]);
  expect(await said(kit, second)).toContain(BEHIND);
  await dialog(kit).locator("[type=submit]").click();
  expect(await textOf(dialog(kit))).toContain(`${GATE} is behind the crew already`);
  expect(await said(kit, await put(gm, GATE, { again: true }))).not.toContain(BEHIND);
});

test("a dialog that is left open says what became of its obstacle", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const refusal = async () => (await dialog(vesper).locator("[type=submit]").click(), textOf(dialog(vesper)));
  await put(gm, GATE);
  const id = await put(gm, GATE, { again: true });
  await press(card(vesper, id), PICK);
  const later = await put(gm, GATE, { again: true });
  expect(await refusal()).toContain("has been put again");
  await press(await adjust(gm, later), "Take it back");
  await endRun(gm);
  expect(await refusal()).toContain("The run ended before this roll");
  expect(await messagesOfType(gm, "assetsTest")).toEqual([]);
});

test("two players who try at once each roll once, and each is answered by the guard", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  const id = await put(gm, WAREHOUSE);
  for (const page of [vesper, kit]) await press(card(page, id), CRATES);
  kit.setDelay(200);
  await nextDice(gm, Array(12).fill(3));
  await Promise.all([vesper, kit].map((page) => throwDice(page, [6, 6])));
  expect(await messagesOfType(gm, "assetsTest")).toHaveLength(4);
  expect((await said(gm, id)).match(/success/g)).toHaveLength(2);
});

test("a sealed failure and a shifted threshold are not in the dialog of the player who tries", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  await editObstacle(gm, GATE, { system: { sealed: true, threshold: 10 } });
  await press(card(vesper, await put(gm, GATE)), "Dive under the bars");
  expect(await dialog(vesper).innerHTML()).not.toMatch(/The chain runs out|value="11"/);
  expect(await textOf(dialog(vesper))).not.toMatch(/Harder|Success \d+%/);
});

test("a contest tells the GM when to oppose by hand, and gives no hint of a guard that it lacks", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  const id = await put(gm, WAREHOUSE);
  await deleteActor(gm, "Night watchman");
  expect(await said(gm, id)).toMatch(/Night watchman can no longer roll.*you oppose their roll/);
  await tryAt(vesper, id, CRATES, [6]);
  await tryAt(kit, id, CRATES, [6]);
  expect(await said(gm, id)).toContain("A roll waits for you");

  await editObstacle(gm, WAREHOUSE, { "system.guard": "gone" });
  const sized = await tryAt(vesper, await put(gm, WAREHOUSE), "Size it up", [6, 6, 6]);
  expect(await said(vesper, sized)).toContain("Ask the GM how the opposition looks");
  expect(await said(vesper, sized)).not.toContain("It seems");
});

test("a GM with no players is offered a runner, and its mistakes at obstacles reach the alarm", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const panel = await openRunPanel(gm);
  expect(await button(panel, "New runner").count()).toBe(0);
  for (const name of ["Vesper", "Kit"]) await deleteActor(gm, name);
  // A guard of an old world may be a linked runner.
  await updateActor(gm, "Guard", { "prototypeToken.actorLink": true });
  await expect(put(gm, GATE)).rejects.toThrow("no runner to put it to");
  await press(panel, "New runner");
  await form(gm).locator("[data-control=name]").fill("Solo");
  await submit(gm);
  expect(await textOf(panel.locator(".e-crew"))).toMatch(/^Solo Savvy \d$/);
  expect(await textOf(await openRunPanel(player))).not.toMatch(/Solo|New runner/);

  await tryAt(gm, await put(gm, GATE), PICK, [6, 1]);
  await tryAt(gm, await put(gm, LEDGERS), PRESSES, [6, 1]);
  await press(panel, `Mark ${LEDGERS} as passed`);
  await nextDice(gm, [3, 3]);
  await panel.locator("[data-control=roll]").click();
  expect((await alarmOf(gm)).pool).toBe(2);
});

test("a first round from the run panel has its obstacle's stakes", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  await editObstacle(gm, LEDGERS, { system: { position: "dire", impact: "weak" } });
  await put(gm, LEDGERS);
  await press(await openRunPanel(vesper), "Roll a round for Vesper");
  expect(await button(dialog(vesper), "Shaky").count()).toBe(0);
  expect(await said(vesper, await throwDice(vesper, [6]))).toContain("Dire / Weak");
  const byMacro = await roll(vesper, "Vesper", { dice: 1, extended: LEDGERS }, [3]);
  expect(await said(vesper, byMacro)).toContain("Dire / Weak");
});

test("ending a run twice ends one, which can still be reopened", async () => {
  const [, gm] = await seat(["gm"]);
  await startRun(gm);
  await endRun(gm);
  const reports = await messagesOfType(gm, "report");
  await endRun(gm);
  expect(await messagesOfType(gm, "report")).toEqual(reports);
  expect(await notifications(gm)).toContainEqual(expect.stringContaining("no run to end"));
  await press(await openRunPanel(gm), "Reopen run 1");
  expect(await ledgerOf(gm)).toMatchObject({ number: 1, started: true });
});
