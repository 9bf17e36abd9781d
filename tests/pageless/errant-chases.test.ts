import { expect, test } from "vitest";
import { FIGHTS } from "../support/book.ts";
import { pack } from "../support/errant-gear.ts";
import { lastId } from "../support/heist.ts";
import { notifications, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, messagesOfType, said } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

/** Maud has two movement dice, Bram three and the Wolf two. Dice are scripted as the Company's, the others', the d10. */
async function begin(options = {}, generation = 13) {
  const [table, gm, maud, bram] = await seat(["gm", "player1", "player2"], { generation });
  for (const name of ["Maud", "Bram"]) await pack(gm, name, {});
  const start = await gm.evaluate(async (options) => {
    await Actor.create({ name: "Grey Wolf", type: "npc", system: { threat: 2, movement: 2 } });
    return (await game.errantry.chase({ against: "Grey Wolf", dialog: false, ...options })).id;
  }, options);
  const latest = async () => (await messagesOfType(maud, "errantChase")).at(-1);
  /** Presses a button on the latest card, and gives what the latest then says to Maud's player. */
  const go = async (page, name, faces) => {
    await press(card(page, await latest()), name, faces);
    return said(maud, await latest());
  };
  return { table, gm, maud, bram, start, latest, go };
}

test("the players run a chase with no GM: doubles, matches, a development, a tie and an escape", async () => {
  const { table, gm, maud, bram, start, go } = await begin({}, 14);
  await table.leave(gm);
  expect(await said(maud, start)).toMatch(
    /Fleeing The Company 2 dice · Maud is slowest Pursuing Grey Wolf 2 dice .*Maud sets the pace, with 2 dice/,
  );
  expect(await button(card(bram, start), "Sprint").count()).toBe(0);

  const first = await go(bram, "Run", [3, 3, 2, 3, 3]);
  expect(first).toMatch(/Turn 1 Still running .* 3 3 .* 2 3 The Company: doubles.*ranged attack.*Grey Wolf: Dilemma/);
  expect(await card(maud, start).locator(".e-card button").count()).toBe(0);
  expect(await go(maud, "Run", [1, 4, 2, 3])).toMatch(/Turn 2 Still running .* 2 3 Next turn/);
  expect(await go(maud, "Run", [4, 4, 4, 4])).toMatch(/Neck and neck .*higher total wins/);
  expect(await go(maud, "Break the tie", [1, 3, 2, 2])).toMatch(/Turn 3 · Tiebreak Neck and neck/);
  expect(await go(maud, "Break the tie", [2, 3, 2, 2])).toMatch(/Escaped .*have lost them, and the chase is over\.$/);
});

test("a sprint is a Check, which doubles the dice or loses them", async () => {
  const { table, gm, maud, latest, go } = await begin();
  expect(await go(maud, "Sprint", [14, 1, 2, 3, 4, 1, 1, 6])).toMatch(/Sprints.* 1 2 3 4 .*Grey Wolf: Opportunity/);
  expect(await go(maud, "Sprint", [15])).toMatch(/Turn 1 .*Maud fails to sprint/);
  expect(await said(gm, await lastId(gm))).toContain("No movement roll this turn.");
  await table.reload(maud);
  expect(await button(card(maud, await latest()), /^(Run|Sprint)$/).count()).toBe(0);

  await card(gm, await latest())
    .getByLabel("Sprint each turn: Grey Wolf")
    .click();
  expect(await go(maud, "Roll the turn", [10, 1, 2, 3, 4, 7])).toMatch(
    /Fails to sprint.*Sprints.* 1 2 3 4 The Company: Paths converge/,
  );
  expect(await go(maud, "Run", [11, 1, 2, 3])).toMatch(/ 1 2 Pursuing Grey Wolf Fails to sprint/);
});

test("a development's Check gives an extra roll, drops a runner or ends the chase", async () => {
  const { gm, maud, bram, latest, go } = await begin();
  expect(await go(maud, "Run", [1, 2, 3, 4, 5])).toMatch(/The Company: Obstacle.*Skill Check for Bram\.$/);
  expect(await go(bram, "Make the Check", [20])).toMatch(/Failed by Bram\. Grey Wolf: an extra roll/);
  expect(await go(gm, "Make the extra roll", [2, 2])).toMatch(
    /Turn 1 · An extra roll .*Does not roll.*Grey Wolf: doubles/,
  );

  expect(await go(maud, "Run", [1, 2, 3, 4, 8])).toMatch(/Turn 2 .*Risky shortcut.*Make the Check Run/);
  expect(await go(maud, "Make the Check", [20])).toMatch(/Skill Check for Bram\.$/);
  expect(await go(bram, "Make the Check", [5])).toContain("Out of the chase: Maud.");
  expect(await go(bram, "Make the extra roll", [1, 1, 2, 2, 3, 4])).toMatch(
    / 1 1 2 2 3 4 .*Bram sets the pace, with 3 dice\.[^.]*\.$/,
  );

  await go(bram, "Run", [3, 3, 3, 1, 2, 1]);
  expect(await go(bram, "Make the Check", [5])).toMatch(/Escaped .*Hiding spot.*The Check is passed/);
  expect(await button(card(gm, await latest()), "Start the fight").count()).toBe(0);
});

test("being caught leads to one fight, with every pursuer in it", async () => {
  const { gm, maud, latest, go } = await begin({ against: "Toll Wight", dice: 2, name: "Something cold" });
  expect(await go(maud, "Run", [1, 2, 4, 4])).toMatch(/Caught .*Something cold.*talk, yield or fight\.$/);
  expect(await said(maud, await latest())).not.toContain("Wight");
  expect(await go(gm, "Start the fight")).toContain("The fight is in the combat tracker.");
  const fighters = await gm.evaluate(() =>
    game.combats.map(({ combatants }) => combatants.map(({ name }) => name).sort()),
  );
  expect(fighters).toEqual([["Bram", "Maud", "Toll Wight"]]);
});

test("a turn is rolled once, whoever races for it or deletes it, until the GM takes it back", async () => {
  const { gm, maud, bram, start, latest, go } = await begin();
  bram.setDelay(200);
  await Promise.all([maud, bram].map((page) => press(card(page, start), "Run", [1, 4, 2, 3])));
  expect(await messagesOfType(gm, "errantChase")).toHaveLength(2);
  bram.setDelay(0);

  const before = await latest();
  await go(maud, "Run", [1, 1, 4, 4]);
  await maud.evaluate(async (id) => void (await game.messages.get(id).delete()), await lastId(maud));
  expect(await said(maud, before)).toMatch(/it still counts: Chase · Caught/);
  expect(await button(card(maud, before), "Run").count()).toBe(0);
  await card(maud, before).locator('[data-control^="restore"]').click();

  await press(await adjust(gm, await latest()), "Take back this roll");
  await press(card(maud, before), "Run", [4, 4, 1, 1]);
  expect(await said(bram, await latest())).toMatch(/Turn 2 Escaped/);
  expect(await notifications(maud)).toEqual([]);
});

test("the pace follows the Company as it is now, and the GM can swap the sides, split one off or end it", async () => {
  const { gm, maud, bram, start, latest, go } = await begin({ role: "pursue", against: "", name: "A thief", dice: 1 });
  await updateActor(gm, "Bram", { "system.attributes.skill": 5 });
  expect(await said(maud, start)).toMatch(
    /Fleeing A thief 1 die .*Two 4s need two dice.*Bram sets the pace, with 1 die/,
  );
  await (await adjust(gm, start)).getByLabel("The sides change places").click();
  await (await adjust(gm, start)).getByLabel("Split off").selectOption({ label: "Bram" });
  const apart = await latest();
  expect(await said(bram, apart)).toMatch(/Fleeing Bram 1 die Pursuing A thief/);

  await press(card(maud, start), "Run", [1, 2, 3]);
  await gm.evaluate(async () => void (await game.actors.getName("Bram").delete()));
  expect(await go(maud, "Run", [1, 2, 3])).toMatch(/Turn 2 .*Fleeing The Company 2 dice 1 2 Pursuing A thief 1 die 3/);
  await (await adjust(gm, apart)).getByLabel("End the chase").selectOption("over");
  expect(await said(bram, apart)).toMatch(/Called off .*The chase is over\.$/);
});

test("a chase opens from a command, and says what it lacks", async () => {
  const { gm, maud, latest } = await begin();
  await gm.locator("#chat-message").fill('/chase grey wolf pursue who=Bram title="The hunt"');
  await gm.locator("#chat-message").press("Enter");
  expect(await said(maud, await latest())).toMatch(/The hunt .*Fleeing Grey Wolf 2 dice Pursuing Bram 3 dice/);
  expect(
    await card(maud, await latest())
      .locator(".e-card button")
      .count(),
  ).toBe(0);
  const open = (page, options) =>
    page.evaluate((options) => game.errantry.chase({ dialog: false, ...options }), options);
  await expect(open(gm, {})).rejects.toThrow("A chase needs another side.");
  await expect(open(gm, { against: "Bear" })).rejects.toThrow("“Bear”");
  await expect(open(maud, { dice: 2 })).rejects.toThrow("Only a GM");
});

test("riders run at their mount's pace", async () => {
  const { gm, maud, start } = await begin();
  await gm.evaluate(async () => {
    const system = {
      speed: 20,
      slots: 40,
      rideable: true,
      tack: "riding",
      riders: { [game.actors.getName("Maud").id]: true },
    };
    const { id } = await Actor.create({ name: "Dapple", type: "errantMount", system });
    const company = game.settings.get("errantry", "company").toObject();
    await game.settings.set("errantry", "company", { ...company, members: { [id]: true } });
  });
  expect(await said(maud, start)).toContain("Bram sets the pace, with 3 dice");
});

test("being caught leads to one parley, under the name that the GM gave", async () => {
  const { gm, maud, latest, go } = await begin({ name: "Something cold" });
  await go(maud, "Run", [1, 2, 4, 4]);
  await press(card(gm, await latest()), "Parley", [3, 4]);
  const [talk] = await messagesOfType(maud, "errantNegotiation");
  expect(await said(maud, talk)).toContain("Something cold");
  expect(await button(card(gm, await latest()), "Parley").count()).toBe(0);
});

test("a member whom the rest chase is on one side only, and cannot be separated from it", async () => {
  const { maud, bram, start, go } = await begin({ against: "Maud", role: "pursue" });
  expect(await said(maud, start)).toMatch(/Fleeing Maud 2 dice Pursuing Bram 3 dice/);
  expect(await go(bram, "Run", [1, 2, 3, 1, 2, 9])).toContain("Maud: Separated, but they run as one");
});

test("a development is told in the words of an imported book, as they were when it was rolled", async () => {
  const { gm, maud, bram, latest, go } = await begin();
  await gm.evaluate((text) => game.errantry.importBook([new File([text], "fights.md")]), FIGHTS);
  expect(await go(bram, "Run", [3, 3, 2, 1, 6])).toContain("Grey Wolf: Loose goose 6.");
  await gm.evaluate(() => game.tables.getName("Chase Developments").delete());
  expect(await said(maud, await latest())).toContain("Loose goose 6.");
});
