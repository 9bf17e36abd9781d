// The River in Pawn, played from the ferry to sunrise by the journal's own links.
import { expect, test } from "vitest";
import { follow, handOver, importAdventure, openLink, openPage, request } from "../../support/adventures.ts";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { button, card, dialog, lastCard, messagesOfType, openSheet, said, target, textOf } from "../../support/play.ts";
import { storedData } from "../../support/sheets.ts";

const PLACES = [
  "2. Oxwade",
  "3. Barley Bottom",
  "4. The Deeps",
  "5. The Dry Fall",
  "6. The Lender’s Wagon",
  "7. Springhead",
];
const JOURNAL = "The River in Pawn";
const PLAYERS = { "Dunna Keel": 1, Tench: 1, "Ottoline Fask": 2, "Wystan Loy": 2 };

test("The River in Pawn is played to its end", { timeout: 180_000 }, async () => {
  const [, gm, ...players] = await seat(["gm", "player1", "player2"], { sample: {} });
  const pageOf = (name) => players[PLAYERS[name] - 1];
  const turnTo = (name) => openPage(gm, JOURNAL, name);
  const latest = async (type) => (await messagesOfType(gm, type)).at(-1);

  /** The GM asks these drifters, and each player rolls that face. Gives what the last of them reads. */
  async function ask(page, label, faces) {
    await request(page, label);
    const form = gm.locator(".errantry-request");
    for (const name of Object.keys(PLAYERS)) await form.getByLabel(name).setChecked(name in faces);
    await form.locator("[type=submit]").click();
    const id = await latest("request");
    for (const [name, face] of Object.entries(faces))
      await press(card(pageOf(name), id), `Roll for ${name}`, [face].flat());
    return said(pageOf(Object.keys(faces).at(-1)), await latest("falchionCheck"));
  }

  async function fromSheet(name, tab, item, faces) {
    const sheet = await openSheet(pageOf(name), name);
    await press(sheet, tab);
    await press(sheet, `Roll ${item}`);
    await press(dialog(pageOf(name)), "Roll", faces);
    return latest("falchionCheck");
  }

  async function typeCoins(name, step) {
    const box = (await openSheet(pageOf(name), name)).locator('[name="system.coins"]');
    await box.fill(step);
    await box.blur();
    return (await storedData(gm, name)).coins;
  }

  const place = (actor, ...names) =>
    gm.evaluate(
      async ([actor, names]) => {
        const token = (await game.actors.getName(actor).getTokenDocument()).toObject();
        await canvas.scene.createEmbeddedDocuments(
          "Token",
          names.map((name) => ({ ...token, name })),
        );
      },
      [actor, names],
    );

  await importAdventure(gm, "falchion");
  for (const [name, player] of Object.entries(PLAYERS)) await handOver(gm, name, `Player ${player}`);
  await openLink(await turnTo("Start Here"), "The Ferry");

  // The first roll shows its sum, and keeps its seal until somebody fails.
  const ferry = await turnTo("1. The Ferry");
  expect(await ask(ferry, "Push the ferry", { "Dunna Keel": 17 })).toMatch(
    /The ferry lurches on.*MGT 7 \+ FOC 5 \+ Athletics 4 \+ Easy 4 = 20/,
  );
  expect(await textOf(players[1].locator("#chat"))).not.toContain("digging upward");
  expect(await ask(ferry, "Push the ferry", { "Wystan Loy": 4, Tench: 15 })).toContain("digging upward");
  await follow(ferry, "Show the ticket");
  expect(await textOf(await openPage(players[1], "The Pawn Ticket", "The Pawn Ticket"))).toContain("sound vessel");
  expect(await typeCoins("Tench", "+300")).toBe(323);

  await place("Walking Pike", "Walking Pike", "Walking Pike");
  expect(await ask(ferry, "Fend off a pike", { "Ottoline Fask": [18, 3] })).toMatch(
    /3 damage.*REF 4 \+ Weaker foe 1 = 9/,
  );
  await press(lastCard(players[1]), "Apply");
  await target(players[0], "Walking Pike");
  await fromSheet("Dunna Keel", "Battle", "Boar spear", [6, 7]);
  await press(card(gm, await latest("falchionFall")), "Roll Morale", [5, 4]);
  expect(await textOf(lastCard(players[0]))).toMatch(/Walking Pike Breaks/);
  // The link now means the pike that is left, so a counterattack has something to hit.
  await ask(ferry, "Fend off a pike", { "Wystan Loy": [1, 6] });
  await press(lastCard(gm), /^Counterattack/);
  expect(await messagesOfType(gm, "falchionFall")).toHaveLength(2);

  const town = await turnTo("2. Oxwade");
  expect(await ask(town, "Beg the town for more", { "Wystan Loy": 11 })).toContain("someone to blame");
  expect(await ask(await turnTo("3. Barley Bottom"), "Talk to the Bedders", { "Wystan Loy": 9 })).toContain("loaf");
  expect(await ask(await turnTo("2. Oxwade"), "Ask Oxwade to reap for the Bedders", { "Wystan Loy": 3 })).toContain(
    "reap all night",
  );

  const deeps = await turnTo("4. The Deeps");
  expect(await ask(deeps, "Meet her eye", { Tench: 12, "Dunna Keel": 2 })).toContain("how it is with her");
  expect(await said(players[0], await latest("request"))).not.toContain("dying");
  expect(await textOf(deeps)).toContain("that she is dying");
  expect(await ask(deeps, "Ask her to be a weir again", { "Wystan Loy": 19 })).toContain("the tenth person");

  const fall = await turnTo("5. The Dry Fall");
  expect(await ask(fall, "Help Emmet to tell her", { "Wystan Loy": 1 })).toMatch(/Natural 1.*row over him/);
  expect(await ask(fall, "Climb the fall", { "Dunna Keel": 8 })).toContain("a lamp burning");

  // Tench will not wait for the argument. The Bailiff fells him, and Ottoline gets him up.
  const wagon = await turnTo("6. The Lender’s Wagon");
  expect(await ask(wagon, "Pick the lock of the spring", { Tench: 18 })).toContain("So do the Bailiff");
  await place("The Bailiff", "The Bailiff");
  await target(players[0], "The Bailiff");
  expect(await said(players[0], await fromSheet("Tench", "Sorcery", "Flame hexcite", [5, 4, 4]))).toContain("takes 6");
  await place("Tench", "Tench");
  await target(gm, "Tench");
  for (const damage of [8, 6]) {
    await press(await openSheet(gm, "The Bailiff"), "Attack with Heavy hand");
    await press(lastCard(players[0]), "Roll for Tench", [17, damage]);
    await press(lastCard(players[0]), "Apply");
  }
  const down = await latest("falchionFall");
  await press(card(players[1], down), "Tend Tench", [13]);
  expect(await textOf(lastCard(players[1]))).toMatch(/Ottoline Fask.*Tench comes round.*Physic 2/);
  await press(card(players[0], down), "Get up");
  expect((await storedData(gm, "Tench")).hp.value).toBe(3);
  expect(await ask(wagon, "Argue from the ticket", { "Ottoline Fask": 10 })).toContain("takes 300");
  expect(await typeCoins("Tench", "-300")).toBe(23);

  const spring = await turnTo("7. Springhead");
  expect(await ask(spring, "Tilt the stone", { "Ottoline Fask": 14 })).toContain("A brook starts down the hill");
  await openLink(spring, "Sunrise");
  expect(await textOf(await turnTo("Sunrise"))).toContain("a thread of water");

  for (const [at, next] of PLACES.slice(1).entries()) {
    const links = await (await turnTo(PLACES[at])).locator("a.content-link").allTextContents();
    expect(links.join().toLowerCase(), "Each place links to the next").toContain(next.slice(3).toLowerCase());
  }

  expect((await notifications(gm)).filter((text) => !text.startsWith("Imported"))).toEqual([]);
  expect(
    await players[0].evaluate(() => game.journal.filter(({ visible }) => visible).map(({ name }) => name)),
  ).toEqual(["The Pawn Ticket"]);
  expect(await button(players[0].locator("#chat"), /^Roll for/).count()).toBe(0);
});
