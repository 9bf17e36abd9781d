import { expect, test } from "vitest";
import { nextDice, notifications, seat } from "../support/pageless/table.ts";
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
} from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

const verdict = (page, id) => textOf(card(page, id).locator(".e-verdict"));
const verdicts = (page, ids) => Promise.all(ids.map((id) => verdict(page, id)));

async function join(users, options?) {
  const [, ...pages] = await seat(users, options);
  for (const name of ["Maud", "Bram"]) {
    await updateActor(pages[0], name, { "system.attributes": { phys: 14, skill: 12, mind: 9 }, "system.xp": 0 });
  }
  await updateActor(pages[0], "Toll Wight", { "system.threat": 3 });
  return pages;
}

const opposed = { action: "opposed", attribute: "mind" };

test("E6: an opposed Check ties, is rolled again, and follows a ruling", async () => {
  const [gm, maud, bram] = await join(["gm", "player1", "player2"], { generation: 14 });

  const first = await roll(maud, "Maud", { ...opposed, dv: 2 }, [7]);
  expect(await said(bram, first)).toMatch(/Opposed Mind Check.*Passes.*Waiting for an opponent/);
  await button(card(bram, first), "Oppose").click();
  await nextDice(bram, [7]);
  await button(dialog(bram), "Roll").click();
  const pair = await messagesOfType(gm, "errantOpposed");
  expect(await verdicts(maud, pair)).toEqual(["Tied against Bram's 7", "Tied against Maud's 7"]);
  expect(await button(card(maud, first), /Roll again|Oppose/).count()).toBe(0);

  await button(card(gm, pair[1]), "Roll again").click();
  await nextDice(maud, [4]);
  await button(card(maud, first), "Roll").click();
  expect(await said(maud, first)).toMatch(/Round 2.*Waiting for Bram to roll/);
  expect(await button(card(maud, pair[1]), "Roll").count()).toBe(0);
  await nextDice(bram, [9]);
  await button(card(bram, pair[1]), "Roll").click();
  for (const page of [gm, maud, bram]) {
    expect(await verdicts(page, pair)).toEqual(["Loses against Bram's 9", "Wins against Maud's 4"]);
  }
  await (await adjust(gm, pair[1])).getByLabel("Verdict").selectOption("Failure");
  expect((await verdicts(bram, pair)).join()).toMatch(/^Wins.*,Loses/);
});

test("E6: an opposed Check is won, lost by both or drawn, and has one opponent", async () => {
  const [gm, maud, bram] = await join(["gm", "player1", "player2"], { generation: 14 });
  // The NPC rolls against Threat + 8, which is 11.
  const contest = async (ours, theirs, options = {}) => {
    const id = await roll(maud, "Maud", { ...opposed, ...options }, [ours]);
    return [id, await roll(gm, "Toll Wight", { ...opposed, about: id }, [theirs])];
  };
  expect(await verdicts(bram, await contest(2, 12))).toEqual([
    "Wins against Toll Wight's failed 12",
    "Loses against Maud's 2",
  ]);
  expect((await verdicts(bram, await contest(20, 11, { dv: -1 })))[0]).toBe("Wins against Toll Wight's 11");
  const lost = await contest(10, 12);
  expect((await verdicts(bram, lost)).join()).toMatch(/^Both fail.*,Both fail/);
  expect(await said(bram, lost[0])).toContain("Things get worse for both");
  const tied = await contest(5, 5);
  await button(card(gm, tied[0]), "Call a draw").click();
  expect((await verdicts(bram, tied)).join()).toMatch(/^A draw.*,A draw/);
  const late = await roll(bram, "Bram", { ...opposed, about: tied[0] }, [9]);
  expect(await said(bram, late)).toContain("Someone else opposed that Check first");
});

test("E6: two answers to a request oppose each other", async () => {
  const [gm, maud, bram] = await join(["gm", "player1", "player2"], { generation: 14 });
  const request = await gm.evaluate(async () => {
    const actors = ["Maud", "Bram"].map((name) => game.actors.getName(name));
    return (await game.errantry.request({ actors, action: "opposed", attribute: "mind", dialog: false })).id;
  });
  await nextDice(maud, [8]);
  await button(card(maud, request), "Roll for Maud").click();
  await nextDice(bram, [3]);
  await button(card(bram, request), "Roll for Bram").click();
  const duel = (await messagesOfType(gm, "errantOpposed")).slice(-2);
  expect(await verdicts(maud, duel)).toEqual(["Wins against Bram's 3", "Loses against Maud's 8"]);
  expect(await said(maud, request)).toMatch(/Maud.*Wins.*Bram.*Loses/);
});

test("E6: an opponent's private roll tells the player nothing", async () => {
  const [gm, maud] = await join(["gm", "player1", "player2"], { generation: 14 });
  const drawn = [];
  for (const face of [3, 5, 8, 20]) {
    const id = await roll(maud, "Maud", opposed, [5]);
    await roll(gm, "Toll Wight", { ...opposed, about: id, visibility: "gm" }, [face]);
    drawn.push(await card(maud, id).locator(".message-content").innerHTML());
  }
  expect(new Set(drawn)).toEqual(new Set([expect.stringContaining("rolls in private")]));
});

test("E5, E7: a save takes the causer's DV, and difficulties convert", async () => {
  const [gm, player] = await join(["gm", "player1"]);
  const sheet = await openSheet(player, "Maud");
  const shows = async (pattern) => expect(await textOf(dialog(player).locator(".e-form-result"))).toMatch(pattern);

  await target(player, "Toll Wight");
  await button(sheet, "Saving Throw").click();
  await dialog(player).getByLabel("Attribute").selectOption("mind");
  await shows(/Mind Save against Toll Wight Threat 3 Final DV 3/);
  const dv = dialog(player).getByLabel("DV", { exact: true });
  await dv.fill("Disadvantage");
  await shows(/Threat 3 Disadvantage \+4 Final DV 7/);
  await dv.fill("2–in–6");
  await shows(/2-in-6 of harm\) 2 Final DV 2/);
  await button(dialog(player), "Check").click();
  await shows(/2-in-6 to succeed\) 6 Final DV 6/);
  await dv.fill("DC fifteen");
  await shows(/DV must be .* DC 15.*“DC fifteen”/);
  await dv.fill("dc15 w/ adv");
  await shows(/DC 15\) 5 Advantage −4 Final DV 1/);
  await dv.fill("");
  await button(dialog(player), "Save").click();
  await nextDice(player, [3]);
  await button(dialog(player), "Roll").click();
  const [save] = await messagesOfType(gm, "errantCheck");
  expect(await said(gm, save)).toMatch(/Mind Save Maud · against Toll Wight 3 Risky failure .*Above DV 3/);
  for (const [typed, expected] of [
    ["adv", /Fair success.*DV −1 is below 0/],
    ["5 in 6", /Above DV 8/],
  ]) {
    await (await adjust(gm, save)).getByLabel("DV").fill(typed);
    await gm.keyboard.press("Enter");
    expect(await said(player, save)).toMatch(expected);
  }
});

test("E5: a macro names a save's cause, and a bad cause or DV is refused", async () => {
  const [, player] = await join(["gm", "player1"]);
  const against = await player.evaluate(() => game.actors.getName("Bram").uuid);
  expect(await said(player, await roll(player, "Maud", { attribute: "mind", against }, [2]))).toMatch(/Renown = 1/);
  await expect(roll(player, "Maud", { attribute: "mind", against: "Actor.gone" })).rejects.toThrow(/against must be/);
  await expect(roll(player, "Maud", { attribute: "mind", dv: "DC 500" })).rejects.toThrow(/dv must be.*“DC 500”/);
});

test("E5: an NPC forces a save on its target", async () => {
  const [gm, player] = await join(["gm", "player1"]);
  await target(gm, "Maud");
  await button(await openSheet(gm, "Toll Wight"), "Force a save").click();
  const form = gm.locator(".errantry-form");
  await form.getByLabel("What must they avoid?").fill("a <b>cold</b> hand");
  await form.getByLabel("Attribute").selectOption("mind");
  expect([await form.getByLabel("Maud").isChecked(), await form.getByLabel("Bram").isChecked()]).toEqual([true, false]);
  await button(form, "Ask for the save").click();
  expect(await textOf(lastCard(player))).toContain("against Toll Wight · a <b>cold</b> hand · DV 3");
  await nextDice(player, [4]);
  await button(lastCard(player), "Roll for Maud").click();
  expect(await textOf(lastCard(gm))).toMatch(
    /Mind Save Maud · against Toll Wight 4 Fair success The save works. Above DV 3/,
  );
});

test("E8, E9: the Die of Fate answers, and a half die rounds up", async () => {
  const [gm, player] = await join(["gm", "player1"]);
  const sheet = await openSheet(player, "Maud");
  await button(sheet, "Die of Fate").click();
  await player.getByLabel("What do you ask?").fill("Is there a river below?");
  await nextDice(player, [6]);
  await player.keyboard.press("Enter");
  expect(await textOf(lastCard(gm))).toMatch(/Die of Fate Is there a river below\? Good fortune 6 d6/);
  await nextDice(player, [7]);
  await player.evaluate(() => game.errantry.halfDie("D5").then(() => {}));
  expect(await textOf(lastCard(gm))).toMatch(/Half die: d5 4 half a d10, rounded up 7 d10/);
  await expect(player.evaluate(() => game.errantry.halfDie(4))).rejects.toThrow(/die must be one of: d3, d5/);
  expect((await notifications(player)).join()).toContain("die must be");
});
