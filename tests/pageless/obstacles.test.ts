import { expect, test } from "vitest";
import { measuresOf, respond } from "../support/alarm.ts";
import { endRun, form, ledgerOf, PLACE, startRun, submit } from "../support/heist.ts";
import { editObstacle, put, throwDice, tryAt } from "../support/obstacles.ts";
import { GENERATIONS, nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, dialog, lastCard, messagesOfType, openRunPanel, roll, said } from "../support/play.ts";
import { setSetting, textOf } from "../support/play.ts";

const [GATE, PICK, WINCH] = ["Water gate", "Reach through and pick the padlock", "Trip the tide winch"];
const [WAREHOUSE, LEDGERS] = ["Bonded warehouse", "Ledger room"];

/** The run panel's obstacles, each with how it stands. */
async function route(page): Promise<Record<string, string>> {
  await page.evaluate(() => game.errantry.alarm.open());
  return page.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll(".e-route > li")].map((row) => [
        row.querySelector("b").textContent,
        row.className.slice(2),
      ]),
    ),
  );
}

const stateOf = async (page, name = GATE) => (await route(page))[name];
const latest = async (page) => (await messagesOfType(page, "assetsObstacle")).at(-1);
const remove = (page, ...ids) => page.evaluate(async (ids) => void (await ChatMessage.deleteDocuments(ids)), ids);
const clearLog = (gm) => gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
const pageOf = (page): Promise<string> => page.evaluate(() => document.body.innerHTML);

test.each(GENERATIONS)("on v%i one click puts an obstacle, and the roll is judged", async (generation) => {
  const [, gm, vesper] = await seat(["gm", "player1"], { generation });
  await editObstacle(gm, GATE, { "system.threshold": 7 });
  await startRun(gm);
  expect(Object.values(await route(gm))).toEqual(Array(5).fill("ahead"));
  expect(await route(vesper)).toEqual({});
  expect(await textOf(vesper.locator("#errantry-run"))).toMatch(/Take one page from.* Vesper Savvy 2 .*Kit Savvy 4/);

  await press(await openRunPanel(gm), `Put ${GATE} to the crew`);
  const id = await latest(gm);
  expect(await route(vesper)).toEqual({ [GATE]: "put" });
  expect(await said(gm, id)).toMatch(/Harder \(\+1\).*threshold 7/i);
  expect(await said(vesper, id)).toMatch(/Iron bars.*Finesse 5 \+ Locks 4/);

  await press(card(vesper, id), PICK);
  expect(await pageOf(vesper)).not.toMatch(/threshold\W+7|value="7"|Harder|Bonded warehouse/i);
  const tried = await throwDice(vesper, [6, 6, 6, 5, 5, 5]);
  expect(await said(vesper, tried)).toMatch(/Risky failure.*The chain runs out/);
  expect(await said(vesper, tried)).not.toMatch(/against|7/);
  expect(await said(gm, tried)).toMatch(/6 successes[^·]* 7/);
  expect(await gm.evaluate((id) => game.messages.get(id).system.outcomes.length, tried)).toBeGreaterThan(1);
  expect(await stateOf(gm)).toBe("put");
  expect(await button(card(vesper, id), PICK).isDisabled()).toBe(true);
});

test("an approach shifts the threshold, and another way does not", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  const id = await put(gm, GATE);
  expect((await ledgerOf(gm)).location).toBe("Actor.customshouse0000");
  expect(await said(vesper, await tryAt(vesper, id, "Dive under the bars", [6, 6]))).toContain("failure");
  await press(card(kit, id), "Another way");
  await dialog(kit).getByLabel("Attribute").selectOption("charm");
  expect(await said(kit, await throwDice(kit, [6, 6]))).toContain("The gate lifts");
  expect([await stateOf(gm), await stateOf(vesper)]).toEqual(["behind", "behind"]);
  expect(await button(card(vesper, id), "Size it up").count()).toBe(0);
});

test("how it stands follows a reroll, a ruling and a withdrawal", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const id = await put(gm, GATE);
  const tried = await tryAt(vesper, id, PICK, [6]);
  expect(await stateOf(gm)).toBe("put");
  await press(card(vesper, tried), /^Spend savvy/);
  await form(vesper).getByLabel("Spend on").selectOption("reroll");
  await nextDice(vesper, [6]);
  await submit(vesper);
  expect([await stateOf(gm), await stateOf(vesper)]).toEqual(["behind", "behind"]);
  await (await adjust(gm, tried)).getByLabel("Verdict").selectOption("failure");
  expect([await stateOf(gm), await stateOf(vesper)]).toEqual(["put", "put"]);
  await (await adjust(gm, tried)).getByLabel("Verdict").selectOption("success");
  expect(await stateOf(gm)).toBe("behind");
  await press(await adjust(gm, tried), "Withdraw this roll");
  // The savvy that it cost goes back too.
  await gm.locator("[data-action=yes]").click();
  expect(await stateOf(gm)).toBe("put");
  await tryAt(vesper, id, PICK, [6, 6]);
  expect(await stateOf(gm)).toBe("behind");
});

test("a deleted card or a cleared log loses no progress, and gives no second try", async () => {
  const [table, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  const id = await put(gm, GATE);
  await remove(vesper, await tryAt(vesper, id, PICK, []));
  expect(await button(card(vesper, id), PICK).isDisabled()).toBe(true);
  await clearLog(gm);
  await table.reload(gm);
  await press(await openRunPanel(gm), `Restore the card of ${GATE}`);
  expect(await button(card(vesper, id), PICK).isDisabled()).toBe(true);
  await tryAt(kit, id, WINCH, [6, 6]);
  await clearLog(gm);
  await table.reload(vesper);
  expect([await stateOf(gm), await stateOf(vesper)]).toEqual(["behind", "behind"]);
});

test("the GM marks, unmarks, puts again and takes back, and the next run starts afresh", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  await startRun(gm);
  const panel = await openRunPanel(gm);
  await press(panel, `Mark ${GATE} as passed`);
  expect([await stateOf(gm), await stateOf(vesper)]).toEqual(["behind", undefined]);
  expect(await pageOf(vesper)).not.toContain(GATE);
  await press(panel, `Take back the mark on ${GATE}`);
  expect(await stateOf(gm)).toBe("ahead");

  await press(await adjust(gm, await put(gm, LEDGERS)), "Take it back");
  expect([await stateOf(gm, LEDGERS), (await ledgerOf(gm)).tests]).toEqual(["ahead", []]);

  const first = await put(gm, GATE);
  await expect(put(gm, GATE)).rejects.toThrow("its card is in the chat");
  await tryAt(vesper, first, PICK, [6, 6]);
  await expect(put(gm, GATE)).rejects.toThrow("is behind the crew");
  await press(panel, `Put ${GATE} again`);
  expect(await stateOf(vesper)).toBe("put");
  await press(card(vesper, await latest(gm)), PICK);
  await press(panel, `Mark ${GATE} as passed`);
  await dialog(vesper).locator("[type=submit]").click();
  expect(await messagesOfType(gm, "assetsTest")).toHaveLength(1);
  expect(await stateOf(vesper)).toBe("behind");

  await endRun(gm);
  await startRun(gm);
  expect([await stateOf(gm), await route(vesper)]).toEqual(["ahead", {}]);
  expect(await said(vesper, first)).toContain("Behind the crew");
});

test("two GMs who put it at once make one card and one extended test", async () => {
  const [, gm, gm2] = await seat(["gm", "gm2"]);
  await startRun(gm);
  const panels = [await openRunPanel(gm), await openRunPanel(gm2)];
  gm2.setDelay(200);
  await Promise.all(panels.map((panel) => press(panel, `Put ${LEDGERS} to the crew`)));
  expect(await messagesOfType(gm, "assetsObstacle")).toHaveLength(1);
  expect((await ledgerOf(gm)).tests).toHaveLength(1);
});

test("when each must get past, putting it again asks only those who have not", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  await editObstacle(gm, GATE, { "system.everyone": true });
  const first = await put(gm, GATE);
  await tryAt(vesper, first, PICK, [6, 6]);
  await tryAt(kit, first, WINCH, [6]);
  expect(await stateOf(gm)).toBe("put");
  const second = await put(gm, GATE);
  expect(await button(card(vesper, second), PICK).isDisabled()).toBe(true);
  await tryAt(kit, second, WINCH, [6, 6]);
  expect(await stateOf(gm)).toBe("behind");
});

test("a card keeps its terms when the obstacle is edited or deleted, and its words stay text", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const description = `<p>Mind the &lt;b&gt;gap [[/pool threshold=9]]</p><section class="secret"><p>Wired.</p></section>`;
  await editObstacle(gm, GATE, { system: { description, sealed: true } });
  const id = await put(gm, GATE);
  expect(await said(vesper, id)).toContain("Mind the <b>gap");
  expect(await pageOf(vesper)).not.toMatch(/Wired|threshold=9|The chain runs out/);
  await editObstacle(gm, GATE, { "system.threshold": 12 });
  await gm.evaluate(async () => void (await fromUuidSync("Actor.customshouse0000.Item.watergate0000000").delete()));
  await tryAt(vesper, id, PICK, [6, 6]);
  expect(await stateOf(gm)).toBe("behind");
});

test("a blind try gives its player no verdict, on any card or in the panel", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const id = await put(gm, GATE);
  await press(card(vesper, id), PICK);
  await dialog(vesper).locator("[data-control=visibility]").selectOption("blind");
  await throwDice(vesper, [6, 6]);
  expect([await stateOf(gm), await stateOf(vesper)]).toEqual(["behind", "put"]);
  expect(await said(vesper, id)).toContain("Rolled in private");
});

test("sizing up gives a hint once in a run, and is no try", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  await editObstacle(gm, "Night clerk", { "system.threshold": 5 });
  const id = await put(gm, "Night clerk");
  expect(await said(kit, await tryAt(kit, id, "Size it up", []))).toContain("You cannot tell");
  expect(await pageOf(kit)).not.toContain("It seems");
  const sized = await tryAt(vesper, id, "Size it up", [6, 5, 5]);
  expect(await said(vesper, sized)).toContain("It seems: Hard. The easiest way: Bring word");
  expect(await stateOf(gm, "Night clerk")).toBe("put");
  await setSetting(gm, "houseLists", { thresholdHints: [{ id: "any", label: "Whatever" }] });
  await remove(vesper, sized);

  const again = await put(gm, "Night clerk", { again: true });
  expect(await said(kit, again)).toContain("Vesper · It seems: Hard");
  for (const each of [vesper, kit]) expect(await button(card(each, again), "Size it up").count()).toBe(0);
  await expect(roll(kit, "Kit", { dice: 3, about: again, tags: "size-up" })).rejects.toThrow("sized this up already");
  await tryAt(vesper, again, "Slip past behind the counter", [6, 6, 6, 6, 6]);
  expect(await stateOf(gm, "Night clerk")).toBe("behind");
});

test("a raised alarm makes an obstacle harder, and its hint says so", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  await startRun(gm);
  await respond(gm, 2);
  expect((await measuresOf(gm)).surcharge).toBe(1);
  const id = await put(gm, GATE);
  expect(await said(vesper, await tryAt(vesper, id, "Size it up", [6, 6]))).toContain("It seems: Tricky");
  expect(await said(vesper, await tryAt(vesper, id, PICK, [6, 6]))).toContain("Risky failure");
  await put(gm, LEDGERS);
  expect((await ledgerOf(gm)).tests[0].threshold).toBe(7);
});

test("a guard answers a contest once, with the approach's shift, also when the GM comes later", async () => {
  const [table, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  const id = await put(gm, WAREHOUSE);
  await nextDice(gm, [6, 6, 3, 3, 3, 1]);
  const lost = await tryAt(vesper, id, "Move from crate to crate", [6]);
  expect(await said(vesper, lost)).toMatch(/His torch finds.*Loses to Night watchman on successes, 1 to 2/);

  await table.leave(gm);
  const won = await tryAt(kit, id, "Ring the telephone in his hut", [6, 6, 6, 6, 6, 6]);
  expect(await stateOf(kit, WAREHOUSE)).toBe("put");
  await Promise.all([table.reload(gm), table.join("gm")]);
  expect(await said(kit, won)).toContain("Beats Night watchman");
  expect(await stateOf(kit, WAREHOUSE)).toBe("behind");
  const answers = () =>
    gm.evaluate(() =>
      game.messages.filter(({ system }) => system.isGmSide).map(({ id, system }) => [id, system.faces.length]),
    );
  const [[, usual], [second, fewer], ...others] = await answers();
  expect([usual, fewer, others]).toEqual([6, 5, []]);

  await press(await adjust(gm, second), "Withdraw this roll");
  expect(await answers()).toHaveLength(2);
  expect(await stateOf(gm, WAREHOUSE)).toBe("put");
});

test("a runner guard stands at a contest too, and with no guard the GM opposes by hand", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  await editObstacle(gm, WAREHOUSE, { system: { guard: "guard00000000000", pool: "Perception" } });
  const id = await put(gm, WAREHOUSE);
  await nextDice(gm, [6, 6, 3, 3, 3, 3]);
  expect(await said(vesper, await tryAt(vesper, id, "Move from crate to crate", []))).toContain("Loses to Guard");
  await gm.evaluate(async () => void (await game.actors.getName("Guard").delete()));
  const tried = await tryAt(kit, id, "Ring the telephone in his hut", [6]);
  await press(card(gm, tried), "Oppose with the GM’s pool");
  await form(gm).getByLabel("Guard").selectOption({ label: "Guard dog: Fight (6)" });
  await nextDice(gm, [3, 3, 3, 3, 3, 3]);
  await submit(gm);
  expect(await said(kit, tried)).toContain("Beats Guard dog");
  expect(await stateOf(gm, WAREHOUSE)).toBe("behind");
});

test("an extended obstacle is passed when its test succeeds, and an unfinished one ends with the run", async () => {
  const [, gm, vesper, kit] = await seat(["gm", "player1", "player2"]);
  const id = await put(gm, LEDGERS);
  await tryAt(vesper, id, "Open the presses one by one", [6, 6, 6]);
  expect(await said(kit, id)).toMatch(/3 successes(?![^·]* 6)/);
  const again = await put(gm, LEDGERS, { again: true });
  expect(await said(kit, await tryAt(kit, again, "Search the index on the clerk’s machine", [6, 6, 6]))).toContain(
    "Situation",
  );
  await press(lastCard(kit), /^Roll/);
  expect(await said(kit, await throwDice(kit, []))).toMatch(/Search the index.*Situation/);
  await press(card(gm, again), /^Reveal/);
  expect(await said(vesper, again)).toMatch(/Behind the crew.*The page comes away/);
  await endRun(gm);

  const next = await put(gm, LEDGERS);
  await tryAt(vesper, next, "Open the presses one by one", [6]);
  await endRun(gm);
  expect((await ledgerOf(gm)).tests.map(({ past }) => past)).toEqual([true, true]);
  expect(await said(vesper, again)).toContain("Behind the crew");
  expect(await said(vesper, next)).toContain("The run ended here");
});

test("a journal's links start a run and put an obstacle, and tell a player nothing", async () => {
  const [, gm, vesper] = await seat(["gm", "player1"]);
  const text = `[[/run location=Actor.customshouse0000]]{Go} [[/obstacle target=Actor.customshouse0000.Item.watergate0000000]] [[/obstacle target=Moat]]`;
  const id = await gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, text);
  expect(await said(vesper, id)).toBe("Go Obstacle Obstacle");
  expect(await said(gm, id)).toMatch(/Water gate · Test.*Moat/);
  await press(card(gm, id), "Go");
  expect((await ledgerOf(gm)).started).toBe(true);
  await press(card(gm, id), /^Water gate/);
  expect(await stateOf(vesper)).toBe("put");
  await press(card(gm, id), "Go");
  expect((await notifications(gm)).join()).toContain("A run is under way");
  await expect(put(vesper, GATE)).rejects.toThrow(/GM/);
  expect(await textOf(gm.locator("#errantry-run h2"))).toBe(PLACE);
});
