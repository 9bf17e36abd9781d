import { expect, test } from "vitest";
import { endRun, lastId, startRun, submit } from "../../support/heist.ts";
import { CLIMB, offerOnly, offersOn, take } from "../../support/outcomes.ts";
import { press, seat } from "../../support/pageless/table.ts";
import { card, dialog, roll, said, target } from "../../support/play.ts";

const rule = (gm, id, system) =>
  gm.evaluate(async ([id, system]) => void (await game.messages.get(id).update({ system })), [id, system]);
const offered = async (gm, id) => (await offersOn(gm, id)).map((offer) => offer.id).sort();
const heard = (page) => page.locator(".errantry-announcer").textContent();
const rattled = { id: "rattled", effects: [{ type: "nextRoll", amount: -2 }] };

test("a hard choice behind a hidden threshold goes when the grade does, and each step is read aloud", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await offerOnly(
    gm,
    ["one", "two"].map((id) => ({ id, game: "assets" })),
  );
  const request = await gm.evaluate(async () => {
    const options = { game: "assets", dice: 2, threshold: 2, onFailure: "Dogs.", sealed: true, dialog: false };
    return (await game.errantry.request({ ...options, actors: [game.actors.getName("Vesper")] })).id;
  });
  await press(card(player, request), "Roll for Vesper", [5, 2]);
  const id = await lastId(gm);
  expect(await heard(gm)).toContain("Dogs. Sealed to the players until they see this result.");
  expect(await heard(player)).not.toMatch(/Dogs|one!/);

  await press(card(gm, id), "Hard choice");
  await submit(gm);
  expect(await heard(player)).toMatch(/A hard choice for Vesper.*one!/);
  await press(card(player, id), "one!");
  expect(await heard(player)).toContain("one! Vesper’s choice");

  await rule(gm, id, { ruling: { threshold: 1 } });
  expect(await said(player, id)).toContain("Undone: one!");
  expect(await said(player, id)).not.toContain("A hard choice");
});

test("an outcome goes when its roll has no result any more", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await offerOnly(gm, [rattled]);
  const options = { attribute: "phys", action: "opposed" };
  const id = await roll(player, "Maud", options, [19]);
  const rival = await roll(gm, "Bram", { ...options, about: id }, [5]);
  await take(gm, id, "rattled");
  await rule(gm, rival, { withdrawn: true });
  expect(await said(player, id)).toContain("Undone: rattled!");
});

test("a blind roll's outcome leaves none of its words on the sheet", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await offerOnly(gm, [rattled]);
  const wordsAfter = async (visibility) => {
    await take(gm, await roll(player, "Maud", { ...CLIMB, visibility }, [19]), "rattled");
    return player.evaluate(() => game.actors.getName("Maud").effects.map((effect) => effect.description));
  };
  expect([await wordsAfter("blind"), await wordsAfter("public")]).toEqual([[""], ["<p>rattled!</p>"]]);
});

test("gear is named whatever its punctuation, and nothing is offered that could not be carried out", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(async () => {
    const item = { name: "Zed’s ten-foot prod", type: "errantGear" };
    await game.actors.getName("Maud").createEmbeddedDocuments("Item", [item]);
  });
  const lose = (id, ...names) => ({ id, effects: names.map((what) => ({ type: "loseGear", what })) });
  await offerOnly(gm, [lose("named", "zed's ten-foot"), lose("comma", "unicorn,"), lose("twice", "zed", "prod")]);
  const id = await roll(gm, "Maud", CLIMB, [19]);
  expect(await offered(gm, id)).toEqual(["named"]);

  await target(gm, "Oren");
  await offerOnly(gm, [rattled, { id: "foe", effects: [{ ...rattled.effects[0], onFoe: true }] }]);
  expect(await offered(gm, await roll(gm, "Maud", CLIMB, [19]))).toEqual(["rattled"]);
});

test("a module's or a file's outcome is read as it was meant, or refused by name", async () => {
  const [, gm] = await seat(["gm"]);
  const add = (more) =>
    gm.evaluate((more) => {
      game.errantry.outcomes.add({ id: "x", game: "errant", label: "Ouch", grades: ["dire"], ...more });
      return game.errantry.outcomes.all.find(({ id }) => id === "x");
    }, more);
  expect((await add({ tags: ["Climb, leap", "save phys"] })).tags).toEqual(["climb", "leap", "save phys"]);
  expect((await add({ label: "Two\tlines\nhere\0" })).label).toBe("Two lines here");
  const effects = [1, 2].map((amount) => ({ type: "alarm", amount }));
  await expect(add({ effects })).rejects.toThrow("the same effect twice (Alarm dice)");
  await expect(add({ label: "Caf\uFFFD" })).rejects.toThrow("Save the file as UTF-8");
});

test("a roll from an earlier run offers no heat at this run's location", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await offerOnly(gm, [{ id: "hot", game: "assets", effects: [{ type: "heat", amount: 1 }] }]);
  await startRun(gm);
  const id = await roll(player, "Vesper", { dice: 2, threshold: 2, reveal: true }, [2, 3]);
  expect(await offered(gm, id)).toEqual(["hot"]);
  await endRun(gm);
  await startRun(gm);
  expect(await offered(gm, id)).toEqual([]);
});

test.each([
  ["@UUID[Actor.tollwight0000000]{The “wight”} wakes", "The wight wakes"],
  ["@UUID[Actor.tollwight0000000] wakes", "Toll Wight wakes"],
  ["[[/r 1d6]] rats and [[2d4]]{some} bats wake", "1d6 rats and some bats wake"],
  ["<em>It</em> <strong>truly</strong><br>wakes", "It truly wakes"],
  ["https://example.invalid/map wakes", "https://example.invalid/map wakes"],
  ["&lt;b&gt;It <i>wakes</i>", "<b>It wakes"],
])("%s in a seal does not split its link", async (typed, read) => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const link = `[[/check phys onFailure="${typed}" sealed]]`;
  const content = `<p><b>Go:</b> ${link}{Climb} past @UUID[Actor.maud000000000000]{her} or ${link}{Leap}</p>`;
  const id = await gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, content);
  expect(await said(player, id)).toBe("Go: Climb past her or Leap");
  expect(await card(player, id).locator(".content-link").count()).toBe(1);
  await card(player, id).locator("[data-does=roll]").first().click();
  await press(dialog(player), "Roll", [20]);
  expect(await said(player, await lastId(player))).toContain(read);
});

test("brackets in a seal do not end its link", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const content = '[[/check phys onFailure="A wyvern [see room 4] wakes" sealed]]{Climb} or [[/check mind]]';
  const id = await gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, content);
  expect(await said(player, id)).toBe("Climb or Mind Check");
  await card(player, id).locator("[data-does=roll]").first().click();
  await press(dialog(player), "Roll", [20]);
  expect(await said(player, await lastId(player))).toContain("A wyvern [see room 4] wakes");
});
