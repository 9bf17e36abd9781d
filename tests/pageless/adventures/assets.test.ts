// Put It Back, played from Ingrid's kitchen to the incident report by the journal's own links.
import { expect, test } from "vitest";
import { follow, handOver, importAdventure, openLink, openPage, request } from "../../support/adventures.ts";
import { submit } from "../../support/heist.ts";
import { throwDice, tryAt } from "../../support/obstacles.ts";
import { notifications, press, seat } from "../../support/pageless/table.ts";
import { alarmOf, card, lastCard, messagesOfType, nextDice, openRunPanel, said, textOf } from "../../support/play.ts";

const JOURNAL = "Put It Back";
const CREW = { "Nkechi Blythe": "Player 1", "Pim Achterberg": "Player 2" };
const blanks = (count) => Array(count).fill(3);

test("Put It Back is played to its end", async () => {
  const [table, gm, nkechi, pim] = await seat(["gm", "player1", "player2"], { sample: { actors: [], tokens: [] } });
  const turnTo = (name) => openPage(gm, JOURNAL, name);
  const latest = async (type) => (await messagesOfType(gm, type)).at(-1);

  async function ask(page, label) {
    await request(await turnTo(page), label);
    await gm.locator(".errantry-request [type=submit]").click();
    return latest("request");
  }

  /** For a contest, `guard` is what the GM's page then rolls. */
  async function put(page, label, guard) {
    await follow(await turnTo(page), label);
    if (guard) await nextDice(gm, guard);
    return latest("assetsObstacle");
  }

  await importAdventure(gm, "assets");
  // Until the import's notice has gone.
  await table.wait(10_000);
  for (const [name, user] of Object.entries(CREW)) await handOver(gm, name, user);
  await openLink(await turnTo("Start here"), "the job");

  const look = await ask("The job", "Look the Girl over");
  await press(card(pim, look), "Roll for Pim Achterberg", [6, 5, 1, ...blanks(5)]);
  expect(await textOf(lastCard(pim))).toContain("know her anywhere");
  expect(await said(pim, look)).not.toMatch(/thumbprint|is real/);
  expect(await textOf(await turnTo("The job"))).toContain("thumbprint in the sky");
  await follow(await turnTo("The job"), "Ingrid’s note");
  expect(await textOf(await openPage(nkechi, "Ingrid’s note", "Ingrid’s note"))).toContain("Bring mine home");
  // Players read what a success brings before they roll, so the clues are in the journal.
  const errand = await ask("The job", "Ask around");
  expect(await textOf(await turnTo("The job"))).toContain("deep in debt");
  expect(await said(pim, errand)).not.toContain("debt");
  await press(card(nkechi, errand), "Roll for Nkechi Blythe", [6, 6, ...blanks(6)]);
  expect(await textOf(lastCard(pim))).toContain("what the trade is saying");

  // The mistake in the kitchen does not follow them in.
  await follow(await turnTo("1. The way in"), "Start the run");
  await submit(gm);
  const panel = gm.locator("#errantry-run");
  expect(await textOf(await openRunPanel(pim))).toContain("back on her wall");
  const door = await put("1. The way in", "The guest list");
  await tryAt(pim, door, "Size it up", [6]);
  expect(await said(pim, await tryAt(nkechi, door, "Be on the list, and bring staff", [6, 5]))).toContain("coat");

  const stairs = await put("2. The party", "The director on the stairs", [6, ...blanks(5)]);
  const hint = await tryAt(nkechi, stairs, "Hint at a legacy, and ask to wander", [6, 6]);
  expect(await said(pim, hint)).toContain("unhooks the rope");

  // Pim fumbles the cameras. The seal is turned over, and the house answers in its own way.
  const cameras = await put("3. The butler’s pantry", "The cameras");
  expect(await textOf(pim.locator("#chat"))).not.toMatch(/Camera nine|Tuesday/);
  const fumble = await tryAt(pim, cameras, "Loop the upstairs feeds", [6, 1, 1]);
  expect(await said(nkechi, fumble)).toContain("Camera nine");
  await press(card(gm, fumble), "Apply fumble to alarm pool", [1, 1]);
  expect(await alarmOf(gm)).toEqual({ pool: 2, level: 2 });
  await press(panel, "Resolve");
  await press(lastCard(gm), /^The cloakroom/);
  expect(await textOf(lastCard(pim))).toMatch(/whom they came with.*Thresholds \+1/);
  await press(card(gm, cameras), "Mark as passed");

  const gallery = await put("4. The Long Gallery", "The Long Gallery", blanks(4));
  await tryAt(nkechi, gallery, "Sit down and ask what is wrong", [5]);
  const glass = await put("5. The Dutch Room", "The glass case");
  await tryAt(pim, glass, "Draw the twelve screws", [6, 6, 6, 5, 5]);
  await tryAt(nkechi, glass, "Keep the sensors content", [6]);
  await press(lastCard(nkechi), /^Roll/);
  await throwDice(nkechi, [6, 6]);
  await press(card(gm, glass), /^Reveal/);
  expect(await said(pim, glass)).toContain("The glass swings out");

  await tryAt(
    nkechi,
    await put("6. The conservation studio", "Dr Amadi, working late"),
    "Tell her the truth",
    [6, 6, 5],
  );
  const safe = await put("7. The director’s office", "The director’s safe");
  expect(await said(pim, safe)).not.toMatch(/bill of sale|Ingrid/);
  expect(await said(pim, await tryAt(pim, safe, "Listen to the wheels", [6, 6, 5, 5]))).toContain("swings open");
  for (const handout of ["The bill of sale", "The back of the panel"])
    await follow(await turnTo("7. The director’s office"), handout);
  const yard = await put("8. The yard", "The woman in grey", [6, ...blanks(5)]);
  await tryAt(nkechi, yard, "Show her who cheated her employer", [6, 6]);
  expect(await said(pim, yard)).toContain("Behind the crew");

  await press(panel, /^End the run/);
  await submit(gm);
  await press(lastCard(gm), "Read the incident report");
  const report = await textOf(gm.locator(".journal-sheet").last());
  expect(report).toMatch(/Incident report 1: The Cobbold Bequest.*The cameras/);
  await openLink(await turnTo("8. The yard"), "the morning after");
  expect(await textOf(await turnTo("The morning after"))).toContain("a child asleep");
  expect(await gm.evaluate(() => game.actors.getName("The Cobbold Bequest").system.heat)).toBe(2);

  expect(await notifications(gm)).toEqual([]);
  const faces = await gm.evaluate(() => game.actors.map(({ img }) => img));
  expect(new Set(faces).size).toBe(8);
  const readable = await pim.evaluate(() => game.journal.filter(({ visible }) => visible).map(({ name }) => name));
  expect(readable.sort()).toEqual(["Ingrid’s note", "The back of the panel", "The bill of sale"]);
});
