import { expect, test } from "vitest";
import { nextDice, notifications, seat } from "../support/pageless/table.ts";
import { button, card, dialog, messagesOfType, roll, rollPool, target, textOf } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

const content = (page, id) => card(page, id).locator(".message-content");
const row = (page, id, name) => card(page, id).getByRole("listitem").filter({ hasText: name });

const ask = (gm, names, options) =>
  gm.evaluate(
    async ([names, options]) => {
      const actors = names.map((name) => game.actors.getName(name));
      return (await game.errantry.request({ actors, dialog: false, ...options })).id;
    },
    [names, options],
  );

const answerTo = (page, id, name) =>
  page.evaluate(
    ([id, name]) =>
      game.messages.find(({ system, rolls }) => system.about === id && system.name === name && rolls[0]).id,
    [id, name],
  );

test("an ambush: the GM asks three Errants for a save against an NPC, and one trades the stakes", async () => {
  const [, gm, one, two] = await seat(["gm", "player1", "player2"], { generation: 14 });
  await gm.evaluate(async () => {
    await game.actors.getName("Toll Wight").update({ "system.threat": 3 });
    const { ownership } = game.actors.getName("Bram").toObject();
    await Actor.create({ name: "Sedge", type: "errant", ownership, system: { attributes: { skill: 12 } } });
    await game.actors.getName("Maud").update({ "system.attributes.skill": 11 });
    await game.actors.getName("Bram").update({ "system.attributes.skill": 13 });
  });
  expect(await one.locator(".errantry-dock").getByText("Ask for a roll").count()).toBe(0);

  await gm.locator(".errantry-dock").getByText("Ask for a roll").click();
  const form = gm.locator(".errantry-request");
  await form.getByLabel("Game").selectOption("assets");
  await form.getByLabel("Attribute").selectOption("wits");
  await form.getByLabel("Game").selectOption("errant");
  await button(form, "Save").click();
  await form.getByLabel("Caused by").selectOption({ label: "Toll Wight" });
  await form.getByLabel("Attribute").selectOption("skill");
  await form.getByLabel("DV", { exact: true }).fill("2-in-6");
  expect(await textOf(form.locator(".e-sum"))).toContain("2-in-6 of harm");
  await form.getByLabel("DV", { exact: true }).fill("");
  await form.getByLabel("Modifier").fill("-1");
  await form.getByLabel("What is it for?").fill("Ambush <b>at the ford</b>");
  for (const name of await form.getByRole("checkbox").all()) await name.uncheck();
  await button(form, "Ask 0 characters").click();
  expect(await textOf(form.getByRole("alert"))).toContain("Ask at least one character");
  for (const name of ["Maud", "Bram", "Sedge"]) await form.getByLabel(name, { exact: true }).check();
  await button(form, "Ask 3 characters").click();
  const [id] = await messagesOfType(gm, "request");
  expect(await textOf(content(one, id))).toContain("Ambush <b>at the ford</b> Skill Saving Throw · Against Toll Wight");
  expect(
    await card(one, id)
      .getByRole("button", { name: /^Roll for/ })
      .count(),
  ).toBe(1);

  await nextDice(one, [2]);
  await button(card(one, id), "Roll for Maud").dblclick();
  await button(row(two, id, "Bram"), "Propose Dire / Strong").click();
  expect(await textOf(row(gm, id, "Maud"))).toContain("Risky failure");
  expect(await textOf(row(gm, id, "Bram"))).toContain("Proposes Dire / Strong");
  expect(await textOf(content(two, id))).toContain("1 of 3 have rolled.");
  // The two players' clicks race, so either card may be the last.
  const [trade] = await messagesOfType(two, "trade");
  expect(await button(card(two, trade), "Accept").count()).toBe(0);

  await button(card(gm, trade), "Accept").click();
  await nextDice(two, [4, 12]);
  await button(card(two, trade), "Roll").click();
  expect(await button(card(two, trade), "Roll").count()).toBe(0);
  await button(card(two, id), "Add modifiers for Sedge").click();
  await dialog(two).waitFor();
  expect(await dialog(two).getByLabel("Attribute").isDisabled()).toBe(true);
  expect(await dialog(two).getByRole("button", { name: /Dire/ }).count()).toBe(0);
  expect(await textOf(dialog(two))).toContain("Situation −1");
  expect(await dialog(two).getByLabel("Modifier: amount").count()).toBe(0);
  await dialog(two).locator("[type=submit]").click();
  expect(await textOf(content(one, id))).toMatch(/Bram Strong success.*Sedge Fair success Everyone has rolled/);
  const dvs = await gm.evaluate(() =>
    game.messages.filter((m) => m.type === "errantCheck").map((m) => m.system.check.dv),
  );
  expect(dvs).toEqual([2, 2, 2]);

  await gm.evaluate((answer) => game.messages.get(answer).delete(), await answerTo(gm, id, "Maud"));
  expect(await textOf(row(one, id, "Maud"))).toContain("Risky failure");
  for (const page of [gm, one, two]) expect(await notifications(page)).toEqual([]);
});

test("a request that gives no DV means 0, whomever the player last targeted", async () => {
  const [, gm, one, two] = await seat(["gm", "player1", "player2"], { generation: 14 });
  await updateActor(gm, "Toll Wight", { "system.threat": 3 });
  const bare = await ask(gm, ["Maud"], { action: "save", attribute: "skill" });
  await target(one, "Toll Wight");
  await one.evaluate(() => (game.dice3d = {}));
  await nextDice(one, [1]);
  await button(card(one, bare), "Roll for Maud").click();
  expect(await textOf(row(gm, bare, "Maud"))).toContain("Fair success");

  // A redraw does not tell the result while its 3D dice are moving.
  await gm.evaluate((id) => game.messages.get(id).system.amend({ impact: "weak" }), bare);
  expect(await textOf(row(one, bare, "Maud"))).toContain("The dice are rolling");
  for (const page of [gm, one, two]) expect(await notifications(page)).toEqual([]);
});

test("an NPC's Check hides its score, which would give away its Threat", async () => {
  const [, gm, one, two] = await seat(["gm", "player1", "player2"], { generation: 14 });
  await updateActor(gm, "Toll Wight", { "system.threat": 3 });
  const foreign = await roll(gm, "Toll Wight", { attribute: "phys", dv: 2 }, [15]);
  expect(await textOf(content(gm, foreign))).toContain("at or under 11");
  expect(await textOf(content(two, foreign))).toMatch(/Failure 15.*DV 2$/);
  expect(await content(two, foreign).innerHTML()).not.toMatch(/11|45%|e-wins/);
  for (const page of [gm, one, two]) expect(await notifications(page)).toEqual([]);
});

test("scenarios 2, 5: a hidden threshold reaches the answer and no player's page, with the GM away", async () => {
  const [table, gm, one, two] = await seat(["gm", "player1", "player2"]);
  const ids = [];
  for (const threshold of [1, 12]) ids.push(await ask(gm, ["Vesper", "Kit"], { dice: 3, threshold }));
  const blind = await ask(gm, ["Oren"], { primary: "mnd", secondary: "foc", skill: "Heraldry", visibility: "blind" });
  expect(await textOf(content(gm, ids[1]))).toContain("Hidden threshold 12");
  await table.leave(gm);

  const seen = [];
  for (const id of ids) {
    const waiting = await content(one, id).innerHTML();
    await button(card(one, id), "Add modifiers for Vesper").click();
    const form = await dialog(one).locator(".window-content").innerHTML();
    await nextDice(one, [6, 5, 2]);
    await dialog(one).locator("[type=submit]").click();
    const drawn = [id, await answerTo(one, id, "Vesper")].flatMap((each) =>
      [one, two].map((p) => content(p, each).innerHTML()),
    );
    seen.push([waiting, form.replace(/ id="[^"]*"/g, ""), ...(await Promise.all(drawn))]);
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(await textOf(row(two, ids[0], "Vesper"))).toContain("2 successes");

  // A card that claims to be Kit's is no answer, since its author does not own Kit.
  await one.evaluate((about) => {
    const system = { about, actorUuid: game.actors.getName("Kit").uuid, name: "Kit" };
    return ChatMessage.create({ type: "assetsTest", system });
  }, ids[0]);
  await nextDice(one, [2]);
  await button(card(one, blind), "Roll for Oren").click();
  expect(await textOf(row(two, ids[0], "Kit"))).toContain("Yet to roll");
  expect(await notifications(one)).toEqual(["Oren has no skill called “Heraldry”, and rolls without it."]);
  expect(await textOf(row(one, blind, "Oren"))).toContain("Rolled in private");
  expect(await card(two, blind).count()).toBe(0);

  await nextDice(two, [6, 5, 1]);
  await button(card(two, ids[0]), "Roll for Kit").click();
  expect(await textOf(row(one, ids[0], "Kit"))).toContain("1 mistake");
  const about = await answerTo(one, ids[0], "Kit");
  await rollPool(one, [6], { about, help: "mistakes", approach: "Steadies the ladder" });
  expect(await textOf(row(one, ids[0], "Kit"))).not.toContain("1 mistake");

  const back = await table.join("gm");
  expect(await textOf(row(back, blind, "Oren"))).toContain("Fair success");
  for (const id of ids) await button(card(back, id), "Reveal the results").click();
  expect(await textOf(row(two, ids[0], "Vesper"))).toContain("Fair success");
  expect(await textOf(row(two, ids[1], "Vesper"))).toContain("Risky failure");
});
