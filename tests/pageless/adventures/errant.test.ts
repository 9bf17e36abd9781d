// Errant's adventure from its first scene to its last, by the journal's own links.
import { expect, test } from "vitest";
import { follow, handOver, importAdventure, openLink, openPage } from "../../support/adventures.ts";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { card, lastCard, textOf } from "../../support/play.ts";

const NAME = "Nobody Has Told the Bees";
const COMPANY = ["Hesper Dunnock", "Linnet Crake", "Nib Scattergood", "Goodman Barm"];

test("Nobody Has Told the Bees is played to its end", async () => {
  const [, gm, one, two] = await seat(["gm", "player1", "player2"], { sample: {}, generation: 14 });
  await importAdventure(gm, "errant");
  for (const name of ["Hesper Dunnock", "Linnet Crake"]) await handOver(gm, name, "Player 1");
  for (const name of ["Goodman Barm", "Nib Scattergood"]) await handOver(gm, name, "Player 2");

  let page;
  const turnTo = async (name) => void (page = await openPage(gm, NAME, name));
  const latest = (user) => textOf(lastCard(user));
  const latestId = () => lastCard(gm).getAttribute("data-message-id");
  const open = (label, faces) => follow(page, label, faces).then(latestId);
  async function ask(label) {
    await follow(page, label);
    await press(gm.locator(".errantry-request"), "Ask 4 characters");
    return latestId();
  }
  async function answer(user, id, name, face) {
    await press(card(user, id), `Roll for ${name}`, [face]);
    return latest(user);
  }
  async function say(user, id, kind, face) {
    await press(card(user, id), kind, [face]);
    return latest(user);
  }
  async function reveal(label) {
    await openLink(page, label);
    const sheet = gm.locator(".e-sheet").last();
    await press(sheet, "Reveal");
    return sheet;
  }

  await turnTo("The wake");
  const fire = await ask("Haul the Alderman out of the fire");
  expect(await card(one, fire).innerHTML()).not.toContain("three mourners");
  expect(await answer(one, fire, "Hesper Dunnock", 9)).toMatch(/Fair success.*thanks you by the wrong name/);
  expect(await answer(two, fire, "Nib Scattergood", 17)).toMatch(/Risky failure.*three mourners/);
  expect(await latest(gm)).toContain("It gets into your bones");
  await press(card(two, await open("Show his notice")), "Read it");
  expect(await textOf(two.locator(".journal-sheet"))).toContain("Apply to the deceased");
  const cottage = await ask("Read the cottage");
  expect(await textOf(card(one, cottage))).not.toMatch(/Ibby|dead|died/);
  expect(await answer(one, cottage, "Linnet Crake", 12)).toContain("You see how they were living");
  await open("the indenture");
  expect(await say(two, await open("Bargain with the Alderman"), "Convince", 10)).toMatch(/Goodman Barm.*Fair success/);

  await turnTo("The drove");
  await press(card(gm, await open("Set out along the drove", [1])), "Roll the encounter", [3, 3, 3, 3, 3]);
  expect(await latest(gm)).toContain("Dipper");
  expect(await say(two, await open("Talk with Mistress Venn"), "Give", 8)).toContain("success");
  expect(await answer(one, await ask("Push the wagon"), "Hesper Dunnock", 14)).toContain("The wagon comes free");
  await press(card(gm, await open("Go on to Sallowby", [4])), "Roll the local effect", [3]);
  expect(await latest(gm)).toContain("A dropped shoe");

  await turnTo("The ice house");
  await press(card(gm, await open("Take an Exploration Turn", [5])), "Roll the sign", [4]);
  expect(await latest(gm)).toContain("Comb Moth");
  await turnTo("1. The mound");
  expect(await answer(one, await open("Force the door"), "Hesper Dunnock", 6)).toContain("The door gives");
  await turnTo("2. The straw passage");
  await open("Take a turn", [6]);
  expect(await latest(gm)).toContain("Exploration Turn 2");
  expect(await answer(two, await ask("Mind the string"), "Nib Scattergood", 20)).toContain("forty copper jelly moulds");
  expect(await latest(gm)).not.toContain("What happens?");
  await turnTo("3. The game larder");
  expect(await answer(one, await ask("Keep her off"), "Hesper Dunnock", 7)).toContain("You hold her off");
  await turnTo("4. The servants’ table");
  await open("The staff rise", [6, 6, 6, 6]);
  expect(await latest(gm)).toMatch(/Untold Servant × 3.*Mr Sallis.*10 feet away.*Nobody is surprised.*Hostile/);
  expect(await say(two, await open("Ask to be announced"), "Give", 9)).toContain("Strong success");

  await turnTo("5. The plate room");
  const lock = await open("The plate room’s lock", [1, 1, 1]);
  const code = await gm.evaluate(() => game.settings.get("errantry", "lockCodes").types[0].code);
  for (const move of code) await press(card(two, lock), new RegExp(`^${move}$`, "i"));
  expect(await textOf(card(one, lock))).toContain("Open");
  await reveal("The Wages Box");
  await press(lastCard(two).locator(".e-note", { hasText: "Mourning brooch" }), "Take");
  await open("the wage book");

  await turnTo("6. The melt drain");
  expect(await answer(two, await ask("Slide under it"), "Nib Scattergood", 11)).toContain("You slide under it");
  await turnTo("7. The well");
  await open("a paper");
  expect(await say(two, await open("Talk to Dob"), "Give", 12)).toContain("Strong success");
  expect(await answer(two, await ask("Catch the hive"), "Nib Scattergood", 5)).toContain("like a kettle");
  expect(await say(two, await open("Bargain with the bees"), "Take", 13)).toContain("Strong success");

  await turnTo("Endings");
  const chase = await open("After the hive");
  await press(card(one, chase), "Run", [4, 4, 1, 2]);
  expect(await latest(gm)).toContain("Caught");
  await press(await reveal("the Alderman’s fee"), "Split the coins");
  const purses = (names) => names.map((name) => game.actors.getName(name).system.coins.guilders);
  expect(await gm.evaluate(purses, COMPANY)).toEqual([4, 4, 4, 4]);
  const carried = () => game.user.character.items.map(({ name }) => name);
  expect(await two.evaluate(carried)).toContain("Mourning brooch");
  expect([await notifications(one), await notifications(two)]).toEqual([[], []]);
});

test("a prepared encounter names what it cannot settle", async () => {
  const [, gm] = await seat(["gm"]);
  const meet = (options) => gm.evaluate((given) => game.errantry.encounter({ dialog: false, ...given }), options);
  await expect(meet({ distance: 15 })).rejects.toThrow(/distance.*10, 20, 30, 40, 50, 60/);
  await expect(meet({ surprise: "both" })).rejects.toThrow(/surprise.*company, foes, nobody/);
  await expect(meet({ reaction: 13 })).rejects.toThrow(/reaction.*12/);
});
