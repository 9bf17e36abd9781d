import { expect, test } from "vitest";
import { beginTest, endRun, heatOf, startRun } from "../../support/heist.ts";
import { GENERATIONS, nextDice, notifications, press, seat } from "../../support/pageless/table.ts";
import { adjust, button, card, dialog, lastCard, messagesOfType, openSheet, roll } from "../../support/play.ts";
import { alarmOf, openRunPanel, rollPool, said, setSetting, target, textOf } from "../../support/play.ts";
import { storedData, updateActor } from "../../support/sheets.ts";

const SAVE = { action: "save", attribute: "phys", dv: 4 };

const ask = (gm, names, options) =>
  gm.evaluate(
    async ([names, options]) => {
      const actors = names?.map((name) => game.actors.getName(name));
      return (await game.errantry.request({ actors, dialog: false, ...options })).id;
    },
    [names, options],
  );

const latest = (page) => page.evaluate(() => game.messages.contents.at(-1).id);
const remove = (page, id) => page.evaluate(async (id) => void (await game.messages.get(id).delete()), id);
const pickMode = (page, mode) =>
  page.evaluate(async (mode) => void (await game.settings.set("core", "rollMode", mode)), mode);
const has = async (page, id, name) => (await button(card(page, id), name).count()) > 0;

test.each(GENERATIONS)(
  "v%i: a failed save outlives its card with no GM there, until a GM withdraws it",
  async (generation) => {
    const [table, gm, player] = await seat(["gm", "player1"], { generation });
    const id = await ask(gm, ["Maud"], SAVE);
    await table.leave(gm);
    await press(card(player, id), "Roll for Maud", [20]);
    await remove(player, await latest(player));
    expect(await said(player, id)).toMatch(/Maud Risky failure.*Its card was deleted, and it still counts/);
    await table.reload(player);
    expect(await said(player, id)).toContain("Maud Risky failure");
    expect(await has(player, id, "Roll for Maud")).toBe(false);
    await expect(roll(player, "Maud", { ...SAVE, about: id })).rejects.toThrow("Maud has already answered");

    await table.reload(gm);
    await press(await adjust(gm, id), "Withdraw Maud's answer");
    const [first] = await messagesOfType(player, "errantCheck");
    expect(await said(player, first)).toContain("Withdrawn");
    await remove(player, first);
    expect(await said(player, id)).toMatch(/Yet to roll.*Withdrawn: Maud · Physique Save · Risky failure/);
    await press(card(player, id), "Roll for Maud", [6]);
    expect(await said(gm, id)).toMatch(/Maud Fair success.*Withdrawn: Maud/);
  },
);

test("a deleted answer keeps the GM's ruling, and a blind one its secret", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  const id = await ask(gm, ["Vesper"], { dice: 3, threshold: 11, visibility: "blind" });
  await press(card(player, id), "Roll for Vesper", [2, 2, 2]);
  const answer = await latest(gm);
  await gm.evaluate((id) => game.messages.get(id).system.write({ ruling: { verdict: "success" } }), answer);
  await remove(player, answer);
  await table.reload(player);
  expect(await said(player, id)).toContain("Rolled in private");
  expect(await said(player, id)).not.toMatch(/success|11/i);
  expect(await said(gm, id)).toContain("Vesper Fair success");
  await press(card(gm, id), "Restore");
  expect(await said(gm, answer)).toContain("The GM overruled the dice");
  expect(await said(player, answer)).toBe("A private roll.");
});

test("only a GM takes back what an answer cost, since that asks again", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await updateActor(gm, "Vesper", { "system.savvy": 2 });
  const id = await ask(gm, ["Vesper"], { dice: 2 });
  const answer = await roll(player, "Vesper", { dice: 2, savvy: 1, about: id }, [2, 2, 2, 2, 2]);
  expect(await has(player, answer, "Undo")).toBe(false);
  await press(await adjust(gm, answer), "Withdraw this roll");
  expect((await storedData(gm, "Vesper")).savvy).toBe(2);
  expect(await has(player, id, "Roll for Vesper")).toBe(true);
});

test("a gambit's save stands when its card and its request are deleted", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await target(player, "Toll Wight");
  const attack = await roll(player, "Maud", { weapon: "unarmed" }, [3]);
  await press(card(player, attack), "Gambit");
  await nextDice(gm, [20]);
  await player.locator(".errantry-form [type=submit]").click();
  const outcome = () =>
    player.evaluate(
      (id) =>
        game.messages
          .get(id)
          .system.view()
          .notes.map(({ text }) => text),
      attack,
    );
  const before = await outcome();
  expect(before.join()).toMatch(/Toll Wight fails/);
  await remove(gm, (await messagesOfType(gm, "errantCheck"))[0]);
  await remove(player, (await messagesOfType(gm, "request"))[0]);
  await table.reload(player);
  expect(await outcome()).toEqual(before);
});

test("a save goes on halving the damage once its card is deleted", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await gm.evaluate(async () => {
    const special = { name: "Howl", type: "errantAbility" };
    await game.actors.getName("Toll Wight").createEmbeddedDocuments("Item", [special]);
  });
  await target(gm, "Maud");
  await press(await openSheet(gm, "Toll Wight"), /damage.*Howl/i);
  await gm.locator(".errantry-form select").last().selectOption("phys");
  await press(gm.locator(".errantry-form"), /damage/i, [6]);
  await press(lastCard(player), "Roll for Maud", [6]);
  await remove(player, await latest(player));
  await table.reload(player);
  const before = (await storedData(gm, "Maud")).hp.value;
  await press(card(player, (await messagesOfType(gm, "errantAttack"))[0]), /^Take/);
  expect((await storedData(gm, "Maud")).hp.value).toBe(before - 3);
});

test("either side of an opposed Check outlives its card", async () => {
  const [, gm] = await seat(["gm"]);
  const side = { action: "opposed", attribute: "phys" };
  const lead = await roll(gm, "Maud", side, [5]);
  const rival = await roll(gm, "Bram", { ...side, about: lead }, [3]);
  await remove(gm, rival);
  expect(await said(gm, lead)).toContain("Wins against Bram's 3");
  expect(await has(gm, lead, "Oppose")).toBe(false);
  await press(card(gm, lead), "Restore");
  await remove(gm, lead);
  expect(await said(gm, rival)).toContain("Loses against Maud's 5");
});

test("an open dialog does not answer a second time", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await ask(gm, ["Maud"], SAVE);
  await press(card(player, id), "Add modifiers for Maud");
  await press(card(player, id), "Roll for Maud", [20]);
  await press(dialog(player), "Roll");
  expect(await messagesOfType(gm, "errantCheck")).toHaveLength(1);
  expect(await notifications(player)).toEqual([expect.stringContaining("Maud has already answered")]);
});

test("of two owners who answer at once, the first stands and the second is told", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await ask(gm, ["Maud"], SAVE);
  gm.setDelay(50);
  player.setDelay(300);
  await Promise.all([nextDice(gm, [20]), nextDice(player, [6])]);
  await Promise.all([gm, player].map((each) => press(card(each, id), "Roll for Maud")));
  expect(await messagesOfType(gm, "errantCheck")).toHaveLength(1);
  expect(await said(player, id)).toContain("Risky failure");
  expect(await notifications(player)).toEqual([expect.stringContaining("Maud has already answered")]);
});

test("a player who drops at any write of an answer or of its deletion has still answered", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  for (const writes of [1, 2, 3, 4, 5, 6]) {
    const id = await ask(gm, ["Maud"], SAVE);
    player.dropAfter(writes);
    await press(card(player, id), "Roll for Maud", [20]);
    if (!player.isClosed()) await remove(player, await latest(player));
    expect(player.isClosed()).toBe(true);
    expect(await said(gm, id)).toContain("Maud Risky failure");
    await table.reload(player);
  }
});

test("a requested opposed Check that ties is rolled again from the request", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  for (const name of ["Maud", "Bram"]) await updateActor(gm, name, { "system.attributes.phys": 10 });
  const id = await ask(gm, ["Maud", "Bram"], { action: "opposed", attribute: "phys" });
  await press(card(player, id), "Roll for Maud", [5]);
  await press(card(gm, id), "Roll for Bram", [5]);
  await press(lastCard(gm), "Roll again");
  expect(await said(player, id)).toContain("0 of 2 have rolled");
  await press(card(player, id), "Roll for Maud", [7]);
  await press(card(gm, id), "Roll for Bram", [4]);
  expect(await said(player, id)).toMatch(/Maud Wins.*Everyone has rolled/);
});

test("an Errant who has left the Company is offered, and not asked", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(async () => {
    const members = { [game.actors.getName("Bram").id]: false };
    await game.settings.set("errantry", "company", { members });
    void game.errantry.request({ game: "errant" });
  });
  const ticked = (name) => gm.locator(".errantry-request").getByLabel(name, { exact: true }).isChecked();
  expect([await ticked("Maud"), await ticked("Bram")]).toEqual([true, false]);
  expect(await said(gm, await ask(gm, undefined, { game: "errant" }))).not.toContain("Bram");
});

async function forceSave(gm) {
  await target(gm, "Maud");
  await press(await openSheet(gm, "Toll Wight"), "Force a save");
  await gm.locator(".errantry-form [type=submit]").click();
  return latest(gm);
}

test("a save that is forced with the chat bar on Blind is private, and answered blind", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await pickMode(gm, "blindroll");
  const id = await forceSave(gm);
  const readers = await gm.evaluate((id) => game.messages.get(id).whisper.map((user) => user.replace(/0+$/, "")), id);
  expect(readers.sort()).toEqual(["gm", "gm2", "player1"]);
  await press(card(player, id), "Roll for Maud", [20]);
  expect(await said(player, id)).toContain("Rolled in private");
});

test("the GM reads an answer from a player on Only me", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await pickMode(player, "selfroll");
  const forced = await forceSave(gm);
  await press(card(player, forced), "Roll for Maud", [20]);
  const own = await ask(gm, ["Maud"], SAVE);
  await roll(player, "Maud", { ...SAVE, about: own }, [20]);
  for (const id of [forced, own]) expect(await said(gm, id)).toContain("Risky failure");
});

test("an attack on a name is an attack on the token", async () => {
  const [, gm] = await seat(["gm"]);
  const id = await roll(gm, "Maud", { weapon: "unarmed", target: "Toll Wight" }, [3]);
  expect(await gm.evaluate((id) => game.messages.get(id).system.target.isToken, id)).toBe(true);
});

test("a link's label reaches its card", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await gm.evaluate(
    async () => void (await ChatMessage.create({ content: "[[/check skill dv=2 dialog=false]]{Leap the gap}" })),
  );
  const link = await latest(gm);
  await press(card(player, link), "Leap the gap", [5]);
  expect(await textOf(lastCard(gm))).toContain("Maud · Leap the gap");
  await press(card(gm, link), /^Ask the players/);
  expect(await textOf(lastCard(player))).toContain("Leap the gap Skill Check");
});

test("a Check that had no die was not rolled at anything", async () => {
  const [, gm] = await seat(["gm"]);
  const id = await roll(gm, "Maud", { attribute: "phys", dv: -2 });
  await gm.evaluate((id) => game.messages.get(id).system.write({ ruling: { dv: 3 } }), id);
  expect(await said(gm, id)).toContain("It began at DV −2, which needs no roll.");
});

test("a runner's skills and an Errant's weapons show what effects add", async () => {
  const [, gm] = await seat(["gm"]);
  const shown = async () => [
    Number(/\d+/.exec(await textOf((await openSheet(gm, "Vesper")).locator(".e-item-total").first()))),
    await (await openSheet(gm, "Maud")).locator('[data-roll*="unarmed"]').textContent(),
  ];
  const [dice, blow] = await shown();
  await gm.evaluate(async () => {
    for (const [name, tag] of Object.entries({ Vesper: "assets.test", Maud: "errant.attack" })) {
      const changes = [{ key: `flags.errantry.rolls.${tag}`, mode: 2, value: "2" }];
      await game.actors.getName(name).createEmbeddedDocuments("ActiveEffect", [{ name: "Keen", changes }]);
    }
  });
  expect(blow).not.toMatch(/\+\s?2/);
  expect(await shown()).toEqual([dice + 2, expect.stringMatching(/\+\s?2/)]);
});

test("an answer's fumble feeds the alarm once, though its card is deleted and restored", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await ask(gm, ["Vesper"], { dice: 3 });
  await press(card(player, id), "Roll for Vesper", [5, 1, 1]);
  const answer = await latest(gm);
  await press(card(gm, answer), "Apply fumble to alarm pool", [2, 2]);
  await remove(player, answer);
  await press(card(player, id), "Restore");
  expect(await has(gm, answer, "Apply fumble to alarm pool")).toBe(false);
  expect(await gm.evaluate(() => game.errantry.alarm.pool)).toBe(2);
});

test("a withdrawn answer takes back what it did to the alarm, and to an extended test", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await ask(gm, ["Vesper"], { dice: 3 });
  await press(card(player, id), "Roll for Vesper", [5, 1, 1]);
  await press(card(gm, await latest(gm)), "Apply fumble to alarm pool", [1, 2]);
  await press(await adjust(gm, id), "Withdraw Vesper's answer");
  await press(gm.locator("dialog"), "Undo them all");
  expect(await alarmOf(gm)).toEqual({ pool: 0, level: 0 });

  await beginTest(gm, { name: "Safe", threshold: 9, reveal: true });
  const round = await rollPool(player, [6, 6, 1], { about: id, extended: "Safe" });
  await press(await adjust(gm, id), "Withdraw Vesper's answer");
  await remove(player, round);
  expect(await textOf(await openRunPanel(gm))).toMatch(/0 successes, 9 needed Cumulative/);
});

test("an answer that is restored after its run is no roll of the next", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await startRun(gm);
  const id = await ask(gm, ["Vesper"], { dice: 2 });
  await press(card(player, id), "Roll for Vesper", [6, 1]);
  await remove(player, await latest(player));
  await endRun(gm);
  await startRun(gm);
  await beginTest(gm, { name: "Safe" });
  await rollPool(player, [6], { extended: "Safe" });
  await press(card(player, id), "Restore");
  expect(await textOf(await openRunPanel(gm))).not.toContain("interrupt ");
  await endRun(gm);
  expect(await heatOf(gm)).toBe(1);
});

test("agreed stakes outlive their proposal's card", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await ask(gm, ["Vesper"], { dice: 2 });
  await press(card(player, id), "Propose Dire / Strong");
  await press(card(gm, await latest(gm)), "Accept");
  await remove(player, await latest(player));
  await press(card(player, id), "Roll for Vesper", [6, 6]);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).system.stakes)).toEqual({
    position: "dire",
    impact: "strong",
  });
});

test.each(["gm", "gm2"])(
  "a request keeps a Position and an Impact that are set at once, the second by %s",
  async (user) => {
    const [table, gm, gm2] = await seat(["gm", "gm2"]);
    const id = await ask(gm, ["Vesper"], { dice: 2 });
    gm.setDelay(300);
    await table.race(async () => {
      await press(card(gm, id), /Dire/);
      await press(card({ gm, gm2 }[user], id), /Strong/);
    });
    expect(await gm.evaluate((id) => game.messages.get(id).system.stakes, id)).toEqual({
      position: "dire",
      impact: "strong",
    });
  },
);

test("a request for an attribute that is then removed can be answered with another", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await ask(gm, ["Vesper"], { attribute: "finesse" });
  await setSetting(gm, "houseLists", { attributes: [{ id: "might", label: "Might" }] });
  await press(card(player, id), "Roll for Vesper");
  expect(await notifications(player)).toEqual([expect.stringContaining("Finesse (removed)")]);
  await dialog(player).locator("[type=submit]").click();
  expect(await said(gm, id)).not.toContain("Yet to roll");
});
