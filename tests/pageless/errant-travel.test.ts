import { describe, expect, test } from "vitest";
import { itemsOf, openCompany, pack } from "../support/errant-gear.ts";
import { form, submit } from "../support/heist.ts";
import { nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, lastCard, messagesOfType, openSheet, said, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

const COMPANY = ["Maud", "Bram"];
const [FINDS, FAILS, FREE] = [12, 20, 6];

/** Maud and Bram travel light, and Bram is the pathfinder. */
async function setOut(users = ["gm"], options = {}) {
  const seated = await seat(users, options);
  const [, gm] = seated;
  for (const [name, skill] of Object.entries({ Maud: 12, Bram: 14 })) {
    await pack(gm, name, {});
    await updateActor(gm, name, { system: { attributes: { phys: 12, skill }, hp: { value: 12 }, exhaustion: 0 } });
  }
  return seated;
}

/** The Event Die, and then the pathfinder's d20 and the d6 for going astray. Gives the card's id. */
async function travel(gm, options, faces = [FREE, FINDS, 1]) {
  await nextDice(gm, faces);
  await gm.evaluate((options) => game.errantry.company.takeTurn({ kind: "travel", ...options }), options);
  return (await messagesOfType(gm, "errantEvent")).at(-1);
}

const exhaustion = (page) => Promise.all(COMPANY.map(async (name) => (await storedData(page, name)).exhaustion));
const countMessages = (page) => page.evaluate(() => game.messages.size);
const eventOf = (page, id) => page.evaluate((id) => game.messages.get(id).system.event, id);
const watch = (page, name, on) => updateActor(page, name, { "flags.errantry.post.watch": on });

test("a plain Travel Turn is one click and one card, which offers the next", async () => {
  const [, gm, player] = await setOut(["gm", "player1"]);
  const panel = await openCompany(gm);
  await press(panel, "Travel");
  const before = await countMessages(gm);
  await press(panel, /^Next turn/, [FREE, FINDS, 1]);
  expect([await countMessages(gm), await form(gm).count()]).toEqual([before + 1, 0]);
  expect(await textOf(lastCard(player))).toMatch(
    /Peregrinate · Day 1, morning Free.*Pace 1\/1.*moves on by 1 place\. Next: Day 1, midday\. The Company chooses/,
  );
  expect(await textOf(lastCard(gm))).toContain("On course. Bram rolled 12, with Skill 14 at DV 0.");
  await press(lastCard(gm), "Next: Peregrinate", [FREE, FINDS, 1]);
  expect([await countMessages(gm), await button(gm.locator("#chat"), /^Next:/).count()]).toEqual([before + 2, 1]);
});

test("an Exploration Turn says what comes next, and the latest offers another", async () => {
  const [, gm] = await setOut();
  expect(await said(gm, await travel(gm, { kind: "exploration" }, [3]))).toContain("Next, the GM burns");
  await press(lastCard(gm), "Next: Delve on", [FREE]);
  expect(await textOf(lastCard(gm))).toMatch(/Exploration Turn 2 .*Next, the Company says what it does/);
  expect(await button(gm.locator("#chat"), /^Next:/).count()).toBe(1);
});

test.each(["slow", "quick"])("a %s pace gives no Event Die in camp, and is kept for the march", async (pace) => {
  const [, gm] = await setOut();
  const diceOf = (id) => gm.evaluate((id) => game.messages.get(id).rolls[0].dice[0].number, id);
  expect(await diceOf(await travel(gm, { action: "camp", pace }))).toBe(1);
  expect(await diceOf(await travel(gm, { action: "peregrinate" }, [FREE, FREE, FINDS, 1]))).toBe(2);
});

test("every action and every face ends with what comes next, and something for the GM to press", async () => {
  const [, gm] = await setOut();
  for (const [face, action] of ["peregrinate", "explore", "orient", "forage", "camp", "camp"].entries()) {
    const turn = card(gm, await travel(gm, { action }, [face + 1, FINDS, 1]));
    expect(await textOf(turn)).toMatch(/Next[,:] \w/);
    expect(await turn.locator(".e-buttons button").count()).toBeGreaterThan(0);
  }
});

test("a player's page is the same for a lost Company and one on course", async () => {
  const pagesAfter = async (die, direction, map) => {
    const [table, gm, player] = await setOut(["gm", "player1"], { seed: 7 });
    await openCompany(player);
    const panel = await openCompany(gm);
    for (const action of ["peregrinate", "explore", "peregrinate"])
      await travel(gm, { action, terrain: "rough", map }, [FREE, die, direction]);
    const seen = await player.evaluate(() => ({
      page: document.body.innerHTML,
      journey: game.errantry.company.journey,
      // What 3D dice, the sound and an exported log are made from.
      messages: game.messages.map((each) => [
        each.rolls.map(({ total }) => total),
        each.sound,
        each.whisper,
        each.export(),
      ]),
    }));
    const told = `${await textOf(lastCard(gm))} ${await textOf(panel)}`;
    await table.close();
    return { seen, told };
  };
  const [onCourse, lost] = [await pagesAfter(FINDS, 1, "general"), await pagesAfter(FAILS, 3, "misleading")];
  expect(lost.told).toMatch(/Lost, and heading south-east\..*The Company is lost, and last went south-east/);
  expect(onCourse.told).toContain("On course.");
  expect(onCourse.told).not.toMatch(/Lost, and|is lost/);
  expect(lost.seen.page).toMatch(/Travel Turn 3[^]*Members/);
  expect(lost.seen).toEqual(onCourse.seen);
});

test("in rain each player saves and forages from the card, once each, with no GM online", async () => {
  const [table, gm, maud, bram] = await setOut(["gm", "player1", "player2"]);
  const id = await travel(gm, { action: "forage", weather: "inclement", map: "misleading" });
  await table.leave(gm);
  expect(await said(maud, id)).toContain("Maud may forage: Skill, DV 2.");
  await press(card(maud, id), "Save", [2]);
  await press(card(maud, id), "Forage", [3]);
  await press(card(bram, id), "Roll for the rest", [3, 20]);
  expect(await exhaustion(maud)).toEqual([1, 0]);
  expect([(await itemsOf(maud, "Maud")).Supply.quantity, (await itemsOf(bram, "Bram")).Supply]).toEqual([2, undefined]);
  expect(await said(maud, id)).toMatch(/Bram bears the weather\. Bram finds nothing\. Next: Day 1, midday/);
  await maud.evaluate(() => void game.messages.find((each) => each.system.action === "save").delete());
  expect(await button(card(maud, id), /^(Save|Forage)$/).count()).toBe(0);
});

test("a fifth march tires everyone, unless the Company stops to rest", async () => {
  const [, gm] = await setOut();
  for (let turn = 0; turn < 4; turn++) await travel(gm, { road: true }, [FREE]);
  expect(await textOf(lastCard(gm))).toContain("Make camp, or march on in the dark");
  const weary = card(gm, await travel(gm, {}, [2]));
  await press(weary, "Rest this turn");
  expect(await exhaustion(gm)).toEqual([0, 0]);
  await travel(gm, { weather: "severe" }, [FREE, FREE]);
  expect(await exhaustion(gm)).toEqual([2, 2]);
  expect(await textOf(lastCard(gm))).toMatch(/Maud: Gains 1 Exhaustion from the forced march.*from the weather/);
});

test("a day that the GM sets back to morning has had no march", async () => {
  const [, gm] = await setOut();
  for (let turn = 0; turn < 4; turn++) await travel(gm, { action: "peregrinate" });
  await travel(gm, { hour: "morning" });
  expect(await exhaustion(gm)).toEqual([0, 0]);
});

test("the home says what the action does, and a Company that is halfway through its sleep is led to camp on", async () => {
  const [, gm, player] = await setOut(["gm", "player1"]);
  const first = async () => textOf(button(card(gm, await travel(gm, { action: "camp" })), /^Next:/).first());
  expect(await first()).toBe("Next: Camp");
  expect(await textOf(await openCompany(player))).toContain("Camp: those not on watch sleep.");
  await nextDice(gm, [FREE]);
  await press(lastCard(gm), "Next: Camp");
  expect(await textOf(button(lastCard(gm), /^Next:/).first())).toBe("Next: Peregrinate");
});

test("weather that is rolled again is said to hold", async () => {
  const [, gm] = await setOut();
  const id = await travel(gm, { action: "orient", hour: "lateNight" }, [4]);
  await press(card(gm, id), "Change the weather", [3, 4]);
  expect(await said(gm, id)).toContain("The weather holds: Cloudy.");
});

test("a local effect may change the weather, until the next Hunger", async () => {
  const [, gm] = await setOut();
  const weather = () => gm.evaluate(() => game.errantry.company.journey.weather);
  const id = await travel(gm, { season: "autumn" }, [4, FINDS, 1]);
  // Overcast skies take 2 from the roll.
  await press(card(gm, id), "Change the weather", [3, 4]);
  expect([await weather(), await eventOf(gm, id)]).toEqual(["inclement", "localEffect"]);
  const hunger = await travel(gm, {}, [3, FINDS, 1]);
  expect(await weather()).toBe("overcast");
  await (await adjust(gm, hunger)).getByRole("combobox", { name: "Result" }).selectOption("6");
  expect(await weather()).toBe("inclement");
});

describe("in camp", () => {
  test("a sign needs a watch, a lone watcher tires, and two turns of sleep are a night's rest", async () => {
    const [, gm, player] = await setOut(["gm", "player1"]);
    await updateActor(gm, "Maud", { "system.exhaustion": 2 });
    const first = await travel(gm, { action: "camp", hour: "night" }, [5, FINDS, 1]);
    await watch(gm, "Bram", true);
    const second = await travel(gm, {}, [5]);
    expect([await eventOf(player, first), await eventOf(player, second)]).toEqual(["encounter", "encounterSign"]);
    expect(await said(player, second)).toContain("On watch: Bram. A full night’s sleep: Maud.");
    await press(card(player, second), "Take the night’s rest");
    expect(await exhaustion(gm)).toEqual([1, 1]);
    expect(await button(card(gm, second), "Take the night’s rest").count()).toBe(0);
  });

  test("a poor site is open to encounters, or too uncomfortable to refresh anyone", async () => {
    const [, gm] = await setOut();
    for (const name of COMPANY) await watch(gm, name, true);
    expect(await eventOf(gm, await travel(gm, { action: "camp", poorCamp: "open" }, [5, FAILS, 1]))).toBe("encounter");
    await travel(gm, { action: "orient" }, [FREE]);
    await watch(gm, "Maud", false);
    await updateActor(gm, "Maud", { system: { exhaustion: 1, hp: { value: 3 }, resource: { spent: 1 } } });
    const options = { action: "camp", poorCamp: "uncomfortable", weather: "beautiful", terrain: "wild" };
    await press(card(gm, await travel(gm, options, [FREE, FAILS, 1])), "Take the night’s rest");
    expect(await storedData(gm, "Maud")).toMatchObject({ exhaustion: 1, hp: { value: 3 }, resource: { spent: 0 } });
  });
});

test("whoever starves tires again each dawn, until they have food", async () => {
  const [, gm] = await setOut();
  await press(card(gm, await travel(gm, { action: "orient" }, [3])), "Feed the Company");
  await pack(gm, "Bram", { rations: {} });
  await travel(gm, { hour: "lateNight" }, [FREE]);
  expect(await exhaustion(gm)).toEqual([2, 1]);
  expect(await Promise.all(COMPANY.map(async (name) => (await storedData(gm, name)).starving))).toEqual([true, false]);
});

test("a mule eats anyone's feed, tires tenfold and rests tenfold", async () => {
  const [, gm] = await setOut();
  await gm.evaluate(async () => {
    const { id } = await Actor.create({ name: "Mule", type: "errantMount" });
    await game.settings.set("errantry", "company", { members: { [id]: true } });
    const feed = { name: "Oats", type: "errantGear", system: { kind: "feed", depletion: { value: 2, max: 2 } } };
    await game.actors.getName("Maud").createEmbeddedDocuments("Item", [feed]);
  });
  await press(card(gm, await travel(gm, { action: "orient", weather: "severe" }, [3])), "Feed the Company");
  expect([(await storedData(gm, "Mule")).exhaustion, (await itemsOf(gm, "Maud")).Oats.depletion.value]).toEqual([
    10, 1,
  ]);
  await gm.evaluate(() => game.errantry.company.nightsRest({ dialog: false }).then(() => {}));
  expect((await storedData(gm, "Mule")).exhaustion).toBe(0);
});

describe("a turn's Undo", () => {
  const worldOf = async (page) => ({
    members: await Promise.all(COMPANY.flatMap((name) => [storedData(page, name), itemsOf(page, name)])),
    ...(await page.evaluate(() => {
      const { turns, journey, lastTurn, restedLastTurn } = game.settings.get("errantry", "company").toObject();
      return { turns, journey, lastTurn, restedLastTurn, time: game.time.worldTime };
    })),
  });
  const undo = async (gm, id) => press(await adjust(gm, id), "Undo this turn");

  test("takes back its rolls, and names the later turns and rests that go with it", async () => {
    const [, gm, player] = await setOut(["gm", "player1"]);
    await travel(gm, { season: "winter", sheltered: true });
    const before = await worldOf(gm);
    const first = await travel(gm, { action: "forage", sheltered: false });
    await press(card(player, first), "Roll for the rest", [1, 12]);
    const camp = await travel(gm, { action: "camp", weather: "beautiful" });
    await press(card(gm, camp), "Take the night’s rest");
    await undo(gm, first);
    expect(await textOf(gm.locator("dialog ul"))).toMatch(/Travel Turn 3 .*Maud: Loses 1 Exhaustion/);
    await press(gm.locator("dialog"), "Undo them all");
    expect(await worldOf(player)).toEqual(before);
    const standing = () =>
      game.messages.filter(({ type, system }) => /Event|Check/.test(type) && !system.withdrawn).length;
    expect(await player.evaluate(standing)).toBe(1);
    expect(await said(gm, await travel(gm, { action: "orient" }))).toMatch(/Travel Turn 2 Orient · Day 1, midday/);
  });

  test("is whole and counts once, after whichever write the GM drops", { timeout: 120_000 }, async () => {
    const [table, gm] = await setOut();
    await travel(gm, { action: "orient", weather: "severe", lasting: true });
    const before = await worldOf(gm);
    // A page's first write takes its place in the line, and its second stores the order.
    let writes = 1;
    for (let hasDropped = true; hasDropped;) {
      const id = await travel(gm, {});
      await table.reload(gm);
      const folded = await adjust(gm, id);
      gm.dropAfter(++writes);
      await press(folded, "Undo this turn");
      hasDropped = gm.isClosed();
      gm.dropAfter(Infinity);
      await table.reload(gm);
      expect(await worldOf(gm), `after write ${writes}`).toEqual(before);
      expect(await said(gm, id)).toContain("Withdrawn");
    }
    expect(writes).toBeGreaterThan(5);
  });

  test("by two GMs winds the clock back once, and is refused once a later card is deleted", async () => {
    const [, gm, gm2] = await setOut(["gm", "gm2"]);
    const first = await travel(gm, {});
    const second = await travel(gm, {});
    const before = await worldOf(gm);
    await travel(gm, {});
    gm2.setDelay(100);
    await Promise.all([gm, gm2].map((each) => each.evaluate(() => game.errantry.company.undoTurn())));
    expect(await worldOf(gm)).toEqual(before);
    await gm.evaluate((id) => void game.messages.get(id).delete(), second);
    await undo(gm, first);
    expect(await notifications(gm)).toEqual([expect.stringMatching(/later turn’s card has been deleted/)]);
  });
});

test("a night's rest from two open dialogs counts once, and the next night counts too", async () => {
  const [, gm, player] = await setOut(["gm", "player1"]);
  await updateActor(gm, "Maud", { "system.exhaustion": 3 });
  const panel = await openCompany(gm);
  await press(panel, "Night’s rest");
  await (await openSheet(player, "Maud")).locator("[data-action=restNight]").dispatchEvent("click");
  await submit(gm);
  await submit(player);
  expect(await notifications(player)).toEqual([expect.stringMatching(/Maud has just had a night’s rest/)]);
  expect(await exhaustion(gm)).toEqual([2, 0]);
  await press(panel, "Night’s rest");
  await submit(gm);
  expect(await exhaustion(gm)).toEqual([1, 0]);
});

describe("the Company's home", () => {
  test("lets players choose their posts and use the stash, with no GM online", async () => {
    const [table, gm, maud, bram] = await setOut(["gm", "player1", "player2"]);
    await pack(gm, "Maud", { rope: {}, rations: { quantity: 2 } });
    for (const name of COMPANY)
      await updateActor(gm, name, { "system.coins": { guilders: 0, shillings: 1, pennies: 5 } });
    await table.leave(gm);
    const [hers, his] = [await openCompany(maud), await openCompany(bram)];
    await hers.getByRole("combobox", { name: /Maud’s place/ }).selectOption("scout");
    await hers.getByRole("combobox", { name: "Maud’s role" }).selectOption("pathfinder");
    expect(await textOf(his)).toMatch(
      /Pennies 30 Rations 2 Supply 0 .*Scout Maud Pathfinder Rations 2 · Exhaustion 0 Main/,
    );
    expect(await his.getByRole("combobox", { name: /Maud/ }).count()).toBe(0);

    await press(hers, "Put coins in");
    await form(maud).getByLabel("Pennies").fill("4");
    await submit(maud);
    const sheet = await openSheet(maud, "Maud");
    await sheet.locator("[data-tile]", { hasText: "Rope" }).click();
    await press(sheet, /^Give Rope/);
    await form(maud).getByRole("combobox", { name: "To" }).selectOption({ label: "The Company" });
    await submit(maud);
    expect(await textOf(his)).toMatch(/Stash 4 pennies · Rope/);
    await press(await openSheet(bram, "The Company"), /^Take Rope/);
    expect([
      Object.keys(await itemsOf(bram, "Bram")).filter((name) => /Rope/.test(name)),
      await itemsOf(bram, "The Company"),
    ]).toEqual([["Rope, 50'"], {}]);
  });

  test("gets its stash when a GM opens it, and a second Company keeps its own members and turns", async () => {
    const [, gm, player] = await setOut(["gm", "player2"]);
    const all = () =>
      gm.evaluate(() => game.errantry.company.all.map(({ members }) => members.map(({ name }) => name)));
    await gm.evaluate(() => void game.errantry.company.stash.delete());
    const panel = await openCompany(gm);
    expect(await player.evaluate(() => game.errantry.company.stash.isOwner)).toBe(true);
    await press(panel, "New Company");
    await panel.getByRole("combobox", { name: "Add a member" }).selectOption({ label: "Bram" });
    expect(await all()).toEqual([["Maud"], ["Bram"]]);
    const id = await travel(gm, { company: "Company 2", weather: "severe" });
    expect(await exhaustion(gm)).toEqual([0, 1]);
    expect(await textOf(await openCompany(player))).toMatch(/Company 2 Travel Turn 1/);
    expect(await gm.evaluate(() => game.settings.get("errantry", "company").turns.travel)).toBe(0);

    await gm.evaluate(() => void game.actors.getName("Company 2").delete());
    await press(await adjust(gm, id), "Undo this turn");
    expect(await notifications(gm)).toEqual(["That Company has been deleted."]);
    expect(await all()).toEqual([["Maud", "Bram"]]);
  });
});
