// A stranger's first ten minutes in each game, with clicks alone. Only the dice are scripted.
import { expect, test } from "vitest";
import { button, card, lastCard, textOf } from "../support/play.ts";
import { nextDice, openTable } from "../support/table.ts";

const EVENINGS = [
  {
    ...{ game: "Errant", generation: 13, create: "New Errant", submit: "Pack the kit and set out" },
    ...{ pregen: "Hesper Dunnock", scene: "The wake", roll: "Haul the Alderman out of the fire" },
    ...{ faces: [20], result: /Risky failure.*three mourners.*Your 20 is too high/ },
  },
  {
    ...{ game: "Errant Assets", generation: 14, create: "New runner", submit: "Join the crew" },
    ...{ pregen: "Mags Tully", scene: "the job", roll: "Look the Girl over" },
    ...{ faces: Array(21).fill(6), result: /success.*know her anywhere.*Each 5 or 6 is a success/ },
  },
  {
    ...{ game: "Falchion", generation: 14, create: "New drifter", submit: "Take to the road" },
    ...{ pregen: "Dunna Keel", scene: "Ferry", roll: "Push the ferry" },
    ...{ faces: [2], result: /success.*The ferry lurches on.*Your 2 is at or under/ },
  },
];

test.each(EVENINGS)("$game: from an empty world to the first scene's roll", async (evening) => {
  const { game, generation, create, submit, pregen, scene, roll, faces, result } = evening;
  const table = await openTable({ sample: {}, generation });
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const welcome = gm.locator("#chat [data-message-id]").filter({ hasText: "Welcome to Errantry" });
  const start = welcome.getByRole("group", { name: `Start playing ${game}`, exact: true });
  const press = async (within, name) => {
    await table.settle();
    await button(within, name).first().click();
    await table.settle();
  };

  await press(start, create);
  await gm.locator(".errantry-form").getByRole("textbox", { name: "Name", exact: true }).fill("Wren");
  await press(gm.locator(".errantry-form"), submit);
  await gm.locator(".e-sheet [data-action=close]").click();
  await press(start, "Import the adventure");
  for (const [user, label] of Object.entries({ "Player 1": "Wren", "Player 2": pregen })) {
    await welcome.getByLabel(user).selectOption({ label });
    await table.settle();
  }

  expect(await textOf(lastCard(player))).toContain("You play Wren");
  await press(lastCard(player), "Open your sheet");
  await press(player.locator(".e-sheet"), "Rules");
  expect(await textOf(player.locator(".journal-sheet"))).toContain(`How to play ${game}`);

  const journal = gm.locator(".journal-sheet");
  await journal.locator("a.content-link", { hasText: scene }).first().click();
  await press(journal, roll);
  await press(gm.locator(".errantry-request"), "Ask 2 characters");
  const request = card(player, await lastCard(player).getAttribute("data-message-id"));
  expect(await textOf(request)).toMatch(/If it works.*You roll a.*Press Roll/);
  await nextDice(player, faces);
  await press(request, "Roll for Wren");
  expect(await textOf(lastCard(player))).toMatch(result);
});

test("a new world's welcome shows from its title down on a laptop's screen", async () => {
  const table = await openTable({ sample: {} });
  const gm = await table.join("gm", { viewport: { width: 1366, height: 768 } });
  await table.settle();
  const isInView = (element) => {
    const { left, top } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 2, top + 2));
  };
  expect(await lastCard(gm).getByText("Welcome to Errantry").evaluate(isInView)).toBe(true);
  expect(await lastCard(gm).getByLabel("Player 2").evaluate(isInView)).toBe(true);
});
