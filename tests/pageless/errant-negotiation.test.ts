import { expect, test } from "vitest";
import { meet } from "../support/encounters.ts";
import { lastId } from "../support/heist.ts";
import { offersOn, take } from "../support/outcomes.ts";
import { nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, messagesOfType, openSheet, said, target } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

/** Maud speaks, with a Presence of 12. */
async function begin(options = {}, generation = 13) {
  const [table, gm, maud] = await seat(["gm", "player1"], { generation });
  await updateActor(gm, "Maud", { "system.attributes.pres": 12 });
  const talk = await gm.evaluate(
    async (options) => (await game.errantry.parley({ against: "Toll Wight", dialog: false, ...options })).id,
    { disposition: 7, ...options },
  );
  const say = async (kind, faces) => (await press(card(maud, talk), kind, faces), lastId(maud));
  const standing = () => card(maud, talk).locator(".e-talk").getAttribute("aria-label");
  return { table, gm, maud, talk, say, standing };
}

async function type(within, label, text) {
  await within.getByLabel(label, { exact: true }).fill(text);
  await within.getByLabel(label, { exact: true }).blur();
}

test("a player negotiates with no GM, at the NPC's terms and disposition, until they are thrown out", async () => {
  const { table, gm, maud, talk, say, standing } = await begin({ giving: "4 dire strong", exchanges: 3 }, 14);
  await table.leave(gm);
  expect(await said(maud, talk)).toContain("Give a gift or praise: DV 4, Dire / Strong");
  await type(card(maud, talk), "You say", "Fine <b>weather</b>");
  expect(await said(maud, await say("Chat"))).toMatch(/Maud · Fine <b>weather<\/b>.*Disposition stays at 7/);
  const gift = await say("Give", [5]);
  expect(await said(maud, gift)).toMatch(/Toll Wight is truly moved\. Disposition 7 → 10/);
  expect(await said(maud, gift)).not.toContain("weather");
  expect(await standing()).toBe("Disposition 10: Amicable. 1 exchange left.");

  await target(maud, "Toll Wight");
  await press(card(maud, gift), "Convince");
  expect(await said(maud, await lastId(maud))).toMatch(/would believe it, given proof.*wants to be done/);
  expect(await maud.evaluate(() => game.messages.contents.at(-1).system.dv)).toBe(-2);
  expect(await button(card(maud, gift), "Give").count()).toBe(0);

  await say("Chat");
  await say("Chat");
  expect(await said(maud, await say("Take", [20]))).toMatch(/says no\. Disposition 6 → 3, with .2 for keeping them/);
  expect(await said(maud, await say("Chat"))).toContain("breaks off in anger");
  await table.reload(maud);
  expect(await standing()).toBe("Disposition 2: Hostile. 0 exchanges left.");
  expect(await button(card(maud, talk), "Chat").count()).toBe(0);
});

test("disposition follows a ruling, a twist and a withdrawal, and outlasts deleted cards", async () => {
  const { gm, maud, talk, say, standing } = await begin({ disposition: 8, taking: "dire 2" });
  const ask = await say("Take", [20]);
  expect(await standing()).toBe("Disposition 5: Unfriendly. 7 exchanges left.");
  for (const { id } of await offersOn(gm, ask)) expect(id).toMatch(/^errant-exchange-/);
  await take(gm, ask, "errant-exchange-dire-dead");
  expect(await said(maud, ask)).toMatch(/resents being asked\. Disposition 8 → 3 .*brother died\. Disposition .2/);

  await (await adjust(gm, ask)).locator('[data-control="verdict"]').selectOption("success");
  expect(await said(maud, ask)).toMatch(/says yes\. Disposition stays at 8/);
  await press(await adjust(gm, ask), "Withdraw this roll");
  expect(await standing()).toBe("Disposition 8: Unsure. 8 exchanges left.");

  const slip = await say("Convince", [20]);
  await maud.evaluate(async (id) => void (await game.messages.get(id).delete()), slip);
  expect(await standing()).toBe("Disposition 7: Unsure. 7 exchanges left.");
  const chat = await say("Chat");
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), talk);
  await press(card(maud, chat), "Chat");
  expect(await said(maud, await lastId(maud))).toContain("Disposition 7: Unsure. 5 exchanges left.");
});

test("two speak at once, a reroll counts, and words that are half typed outlast another's exchange", async () => {
  const { table, gm, maud, talk, say, standing } = await begin();
  const bram = await table.join("player2");
  await gm.evaluate(async () => {
    const system = { kind: "speechcraft", points: 2 };
    await game.actors
      .getName("Bram")
      .createEmbeddedDocuments("Item", [{ name: "Patter", type: "errantProficiency", system }]);
  });
  await card(maud, talk).getByLabel("You say").fill("As I was say");
  await press(card(bram, talk), "Take");
  expect(await said(maud, await lastId(maud))).toMatch(/Bram Strong success .*throws in something more/);
  const gift = await say("Give", [20]);
  expect(await said(bram, gift)).toMatch(/Maud · As I was say .*stays at 7/);
  await nextDice(maud, [5]);
  await maud.evaluate((id) => game.messages.get(id).system.rollAgain(), gift);

  await table.race(() => Promise.all([maud, bram].map((page) => press(card(page, talk), "Chat"))));
  expect(await standing()).toBe("Disposition 8: Unsure. 3 exchanges left.");
});

test("a bribe is paid when it is taken, and undoing the negotiation gives it back", async () => {
  const { gm, maud, talk, say, standing } = await begin();
  await updateActor(gm, "Maud", { "system.coins": { guilders: 0, shillings: 0, pennies: 30 } });
  const pennies = () => gm.evaluate(() => game.actors.getName("Maud").system.coins.pennies);
  const bribe = await say("Bribe");
  expect(await button(card(maud, bribe), "Taken: +3").count()).toBe(0);
  await type(card(maud, bribe), "Pennies", "31");
  await press(card(gm, bribe), "Taken: +3");
  expect(await notifications(gm)).toEqual([expect.stringMatching(/Maud.*30/)]);
  await type(card(maud, bribe), "Pennies", "20");
  await press(card(gm, bribe), "Taken: +3");
  expect([await pennies(), await standing()]).toEqual([10, "Disposition 10: Amicable. 6 exchanges left."]);

  await press(await adjust(gm, talk), "Undo");
  await press(gm.locator(".application.dialog"), /^Undo/);
  expect(await pennies()).toBe(30);
  for (const id of [talk, bribe]) expect(await said(maud, id)).toContain("Withdrawn");
});

test("an encounter's reaction starts it, and they share one fight", async () => {
  const [, gm, maud] = await seat(["gm", "player1"]);
  const met = await meet(gm, [3, 4, 2, 2], { creatures: "1 Toll Wight" });
  const total = await gm.evaluate((id) => game.messages.get(id).system.reaction.total, met);
  await press(card(gm, met), "Parley");
  const [talk] = await messagesOfType(maud, "errantNegotiation");
  expect(await said(maud, talk)).toMatch(new RegExp(`Toll Wight.* ${total} exchanges left`));
  expect(await button(card(gm, met), "Parley").count()).toBe(0);

  await press(await adjust(gm, talk), "End the talk");
  expect(await button(card(maud, talk), "Give").count()).toBe(0);
  await card(gm, talk).locator('[data-control="fight"]').click();
  expect(await said(maud, talk)).toContain("ended in a fight");
  expect(await said(maud, met)).toContain("The fight is in the combat tracker.");
});

test("it opens from a reaction roll, a link and the sheet, which holds the NPC's terms", async () => {
  const [, gm] = await seat(["gm"]);
  const latest = () => gm.evaluate(() => game.messages.contents.at(-1).system.toObject());
  await updateActor(gm, "Toll Wight", { "system.terms.taking": "shaky / DC 15" });
  await nextDice(gm, [4, 5]);
  await gm.evaluate(
    async () => void (await game.errantry.combat.reaction(game.actors.getName("Toll Wight"), { modifier: -1 })),
  );
  await press(card(gm, await lastId(gm)), "Parley");
  expect(await latest()).toMatchObject({ name: "Toll Wight", start: 8, terms: { taking: { position: "shaky" } } });

  await press(await openSheet(gm, "Toll Wight"), "Parley");
  await press(gm.locator(".errantry-parley"), "Begin the negotiation", [6, 5]);
  // The Company's Alignment takes 1 off.
  expect(await latest()).toMatchObject({ name: "Toll Wight", start: 10, tolerated: 10 });

  await gm.evaluate(async () => {
    await ChatMessage.create({ content: '[[/parley Toll Wight 5 giving="2 strong"]]{The toll}' });
  });
  await gm.locator("#chat").getByText("The toll").click();
  expect(await latest()).toMatchObject({ title: "The toll", start: 5, terms: { giving: { dv: 2, impact: "strong" } } });

  await updateActor(gm, "Toll Wight", { "system.terms.giving": "prickly" });
  await expect(gm.evaluate(() => game.errantry.parley({ against: "Toll Wight", dialog: false }))).rejects.toThrow(
    /“Giving” on the sheet of Toll Wight .*“prickly”/,
  );
});
