import { expect, test } from "vitest";
import { stateOf } from "../support/errant-fight.ts";
import { openCompany, pack } from "../support/errant-gear.ts";
import { form, lastId, submit } from "../support/heist.ts";
import { nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, lastCard, messagesOfType, said, textOf } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

const IRON = { type: "iron", code: "tap turn tap", modifier: "normal" };

const open = (gm, verb, options = {}) =>
  gm.evaluate(
    async ([verb, options]) => (await game.errantry[verb]({ dialog: false, ...options })).id,
    [verb, options],
  );

async function pick(page, id, ...moves) {
  for (const move of moves) await press(card(page, id), move);
}

async function say(page, text) {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

async function read(gm, reader, content) {
  await gm.evaluate(async (content) => {
    const pages = [{ name: "Door", type: "text", text: { content: `<p>${content}</p>` } }];
    if (!game.journal.getName("Crypt")) await JournalEntry.create({ name: "Crypt", pages, ownership: { default: 2 } });
  }, content);
  await reader.evaluate(async () => void (await game.journal.getName("Crypt").sheet.render({ force: true })));
  return reader.locator(".journal-page-content");
}

const turnsOf = (gm) => gm.evaluate(() => game.errantry.company.turns.exploration);

test("a player with tools picks a lock while the table watches, and the Company remembers its type", async () => {
  const [table, gm, maud, bram] = await seat(["gm", "player1", "player2"], { generation: 14 });
  const id = await open(gm, "lock", { ...IRON, title: "The crypt gate" });
  expect(await said(gm, id)).toContain("For the GM alone: Tap, Turn, Tap.");
  expect(await said(maud, id)).toMatch(/The crypt gate Iron lock Shut \? \? \? It takes burglar’s tools/);
  expect(await card(maud, id).locator(".e-card button").count()).toBe(0);

  await pick(bram, id, "Tap", "Twist");
  expect(await said(maud, id)).toMatch(/Stiff Tap \? Twist \? Bram tries Twist, and the lock stiffens/);
  await table.reload(bram);
  expect(await said(bram, id)).toContain("a wrong move now jams it");
  await pick(bram, id, "Turn", "Tap");
  expect(await said(maud, id)).toMatch(/Open Tap Turn Twist Tap .*no turn is spent/);
  expect(await card(bram, id).locator(".e-card button").count()).toBe(0);
  expect(await textOf(await openCompany(maud))).toContain("Locks solved Iron: Tap, Turn, Tap");

  // Its dice would make another code.
  await nextDice(gm, [8, 1, 9]);
  const second = await open(gm, "lock");
  expect(await said(bram, second)).toContain("The Company knows this type: Tap, Turn, Tap.");
  await pick(bram, second, "Tap", "Turn", "Tap");
  expect(await said(bram, second)).toContain("Open");
  expect(await turnsOf(gm)).toBe(0);
});

test("a player's page is the same for any two codes, until the first move is answered", async () => {
  async function pageFor(code) {
    const [table, gm, bram] = await seat(["gm", "player2"], { seed: 5 });
    const links = `[[/lock iron spiked ${code}]] [[/lock tin ${code}]]{The safe} [[/lock ${code} drie]]`;
    await press(await read(gm, gm, links), /^Iron lock · Spiked/);
    const id = await lastId(gm);
    expect(await textOf(await read(gm, bram, links))).toBe("Lock The safe Lock");
    await openCompany(bram);
    const before = await bram.locator("body").innerHTML();
    const stored = await bram.evaluate(() => JSON.stringify(game.messages.contents.map((each) => each.toObject())));
    await pick(bram, id, "Tap");
    const after = await said(bram, id);
    await table.close();
    return { before, stored, after };
  }
  const [one, other] = [await pageFor("tap turn tap"), await pageFor("turn twist tap")];
  expect(one.before).toContain("Spiked: each wrong move");
  expect(one.before).toBe(other.before);
  expect(one.stored).toBe(other.stored);
  expect(one.after).not.toBe(other.after);
});

test("a jam costs one Exploration Turn, and the door can still be forced", async () => {
  const [, gm, gm2, bram] = await seat(["gm", "gm2", "player2"]);
  const id = await open(gm2, "lock", { ...IRON, modifier: "secured" });
  await pick(bram, id, "Twist");
  expect(await said(bram, id)).toMatch(/Jammed .*only forced\. The failure takes an Exploration Turn\.$/);
  await Promise.all([gm, gm2].map((each) => press(card(each, id), "Take the turn", [6])));
  expect(await turnsOf(gm)).toBe(1);
  expect(await said(gm, id)).not.toContain("Turn");
  await (await adjust(gm, await lastId(gm))).locator("[data-control=takeBackTurn]").click();
  expect([await turnsOf(gm), await said(bram, id)]).toEqual([0, expect.stringContaining("takes an Exploration Turn")]);
  await press(card(gm, id), "Force it");
  expect(await textOf(lastCard(bram))).toMatch(/Stuck door DV 4.*Maud/);
});

test("the modifiers and a locksmith tell", async () => {
  const [, gm, bram] = await seat(["gm", "player2"]);
  const cracked = await open(gm, "lock", { ...IRON, modifier: "cracked" });
  await pick(bram, cracked, "Twist", "Turn", "Tap");
  const weathered = await open(gm, "lock", { type: "iron", modifier: "weathered" });
  expect(await said(bram, weathered)).toContain("knows this type: ?, Turn, Tap");
  await pick(bram, weathered, "Twist", "Turn");
  expect(await said(bram, weathered)).toMatch(/Stiff .*the worn works slip.*now jams it/);
  await gm.evaluate(async () => {
    const { items } = game.actors.getName("Bram");
    await items.find(({ system }) => system.kind === "engineering").update({ "system.points": 2 });
  });
  await pick(bram, weathered, "Turn");
  expect(await said(bram, weathered)).toMatch(/Stiff .*a locksmith knows better/);
  await pick(bram, weathered, "Turn");
  expect(await said(bram, weathered)).toContain("Jammed");
});

test.each([1, 2, 3])("a move waits for a GM, and a spike strikes once if they drop after %i writes", async (writes) => {
  const [table, gm, bram] = await seat(["gm", "player2"]);
  const id = await open(gm, "lock", { ...IRON, modifier: "spiked" });
  const { hp } = await stateOf(gm, "Bram");
  await table.leave(gm);
  expect(await said(bram, id)).toContain("No GM is online");
  await pick(bram, id, "Twist");
  expect(await said(bram, id)).toMatch(/Shut .*Bram tries Twist\. Waiting for a GM/);
  expect(await button(card(bram, id), "Tap").isDisabled()).toBe(true);
  gm.dropAfter(writes);
  await table.reload(gm);
  await table.join("gm2");
  await table.wait(20_000);
  expect(await said(bram, id)).toContain("Stiff");
  const spikes = await messagesOfType(bram, "errantAttack");
  expect(spikes).toHaveLength(1);
  const damage = Number(/(\d) damage/.exec(await said(bram, spikes[0]))[1]);
  await press(card(bram, spikes[0]), "Take it");
  expect((await stateOf(bram, "Bram")).hp).toBe(hp - damage);
});

test("of two moves at once, one counts and the other's player is told", async () => {
  const [, gm, maud, bram] = await seat(["gm", "player1", "player2"]);
  const id = await open(gm, "lock", IRON);
  await (await adjust(gm, id)).getByLabel("Anyone may try, tools or not").click();
  maud.setDelay(200);
  await Promise.all([pick(bram, id, "Twist"), pick(maud, id, "Turn")]);
  expect(await said(maud, id)).toMatch(/Stiff .*Maud’s Turn did not count/);
  expect(await said(bram, id)).not.toContain("did not count");
});

test("a type keeps its code until the GM changes it, and bad commands say why", async () => {
  const [, gm, bram] = await seat(["gm", "player2"]);
  await say(gm, "/lock type=Crystal normal code=twist,tap,turn");
  await pick(bram, await lastId(gm), "Twist", "Tap", "Turn");
  await expect(open(gm, "lock", { type: "crystal", code: ["tap", "turn", "tap"] })).rejects.toThrow(
    "Crystal locks open with Twist, Tap, Turn in this world",
  );
  await expect(open(gm, "lock", { code: "tap tap turn" })).rejects.toThrow("none twice running");
  await expect(open(gm, "lock", { modifier: "rusty" })).rejects.toThrow(/modifier.*rusty/);
  await say(bram, "/lock iron");
  expect(await notifications(bram)).toContain("Only a GM can do that.");
  expect(await messagesOfType(gm, "errantLock")).toHaveLength(1);

  await say(gm, "/lock crystal normal tap turn tap recode=true");
  const id = await lastId(gm);
  expect(await said(bram, id)).not.toContain("knows this type");
  await pick(bram, id, "Tap", "Turn", "Tap");
  expect(await said(bram, id)).toMatch(/Crystal lock Open/);
});

test("a stuck door and a sneak are one click from the Company's home", async () => {
  const [, gm, maud, bram] = await seat(["gm", "player1", "player2"]);
  const home = await openCompany(gm);
  expect(await button(await openCompany(maud), "Stuck door").count()).toBe(0);
  await press(home, "Stuck door");
  const door = await lastId(gm);
  expect(await said(maud, door)).toContain("The door gives.");
  await press(card(maud, door), "Roll for Maud", [4]);
  expect(await said(gm, door)).toMatch(/failure.*The try takes an Exploration Turn/);
  await press(card(gm, door), "Take the turn", [6]);
  expect([await turnsOf(gm), await button(card(gm, door), "Take the turn").count()]).toEqual([1, 0]);

  await pack(gm, "Bram", { pryBar: {}, supply: { quantity: 20 } });
  await pack(gm, "Maud", { pryBar: {}, supply: { quantity: 36 } });
  await say(gm, '/door 4 width=10 who="Maud, Bram"');
  expect(await textOf(lastCard(bram))).toMatch(/DV −2 · With a pry bar · Help.*Bram/);

  const [maudLoad, bramLoad] = (await textOf(home)).match(/(?<=Encumbrance )\d+/g).map(Number);
  const dv = Math.floor((maudLoad + bramLoad) / 2);
  expect(dv).toBeGreaterThan(1);
  await press(home, "Stealth");
  expect(await textOf(lastCard(maud))).toContain(`Stealth DV ${dv} · For Maud and Bram`);
  await press(lastCard(bram), "Roll for Bram", [10]);
  expect(await bram.evaluate(() => game.messages.contents.at(-1).system.dv)).toBe(dv - 2);
});

test("a fall multiplies its dice, asks who falls, and can be shared", async () => {
  const [, gm, maud, bram] = await seat(["gm", "player1", "player2"]);
  await updateActor(gm, "Maud", { "system.hp.value": 14 });
  await updateActor(gm, "Bram", { "system.hp.value": 9 });
  await press(await read(gm, gm, "[[/fall 35 feet]]{The pit}"), "The pit");
  expect(await textOf(form(gm))).toContain("Choose who falls.");
  await form(gm).getByLabel("Maud falls").click();
  await nextDice(gm, [3, 4]);
  await submit(gm);
  expect(await textOf(lastCard(maud))).toMatch(/The pit .*d6 × d6 12 damage/);
  await press(lastCard(maud), "Take it");
  expect((await stateOf(gm, "Maud")).hp).toBe(2);

  await nextDice(gm, [5, 1]);
  const id = await open(gm, "fall", { feet: 20, who: "Bram", catchers: "Maud" });
  await press(card(bram, id), "Take it");
  await press(card(maud, id), "Take it");
  expect([(await stateOf(gm, "Bram")).hp, (await stateOf(gm, "Maud")).hp]).toEqual([7, 0]);
  await expect(open(gm, "fall", { feet: 5, who: "Bram" })).rejects.toThrow(/feet.*10/);
  await expect(open(gm, "fall", { who: "Nobody" })).rejects.toThrow(
    "No Errant, retainer or Errant NPC in this world is called “Nobody”.",
  );
});

test("a move whose picker had no tools when the GM came is answered once they have", async () => {
  const [table, first, bram] = await seat(["gm", "player2"]);
  const id = await open(first, "lock", { ...IRON, type: "Iron lock" });
  await table.leave(first);
  await pick(bram, id, "Tap");
  const carry = (quantity) =>
    bram.evaluate(async (quantity) => {
      const tools = game.actors.getName("Bram").items.find(({ system }) => system.kind === "burglarsTools");
      await tools.update({ system: { quantity } });
    }, quantity);
  await carry(0);
  await table.join("gm");
  await carry(1);
  await table.settle();
  expect(await said(bram, id)).toMatch(/^Iron lock Shut Tap \? \? Bram tries Tap/);
});

test("someone who joins the Company with tools can pick a lock that is already set", async () => {
  const [, gm, maud] = await seat(["gm", "player1"]);
  const id = await open(gm, "lock", IRON);
  await gm.evaluate(async () => {
    const items = [{ name: "Picks", type: "errantGear", system: { kind: "burglarsTools" } }];
    await Actor.create({ name: "Pike", type: "errant", items, ownership: { player1000000000: 3 } });
  });
  await pick(maud, id, "Tap");
  expect(await said(maud, id)).toContain("Pike tries Tap");
});
