import { expect, test } from "vitest";
import { press, seat } from "../../support/pageless/table.ts";
import { adjust, card, dialog, lastCard, openSheet, roll, rollPool, setSetting, textOf } from "../../support/play.ts";

const help = (within) => within.locator(".e-help");

async function unfolded(within) {
  await help(within).locator("summary").click();
  return textOf(help(within));
}

test("a result says what its dice meant, to its roller, only when asked", async () => {
  const [, gm, player, other] = await seat(["gm", "player1", "player2"]);
  const asked = async (name, options, faces) => unfolded(card(player, await roll(player, name, options, faces)));
  const check = { attribute: "phys", dv: 4 };
  expect(await asked("Maud", check, [3])).toMatch(
    /^Your 3 is too low.*risky costs what you would expect. Next, the GM/,
  );
  expect(await asked("Maud", { ...check, position: "dire" }, [15])).toMatch(/^Your 15 is too high.*\(14\).*dire costs/);
  expect(await asked("Maud", check, [14])).toMatch(/^Your 14 is above.*fair gets what you wanted/);
  expect(await asked("Oren", { primary: "tech", secondary: "foc" }, [1])).toMatch(/^A natural 1/);
  expect(await asked("Oren", { action: "defence", threat: 2 }, [19, 1])).toMatch(
    /^Your 19 is too high.*Threat Level is/,
  );
  expect(await asked("Vesper", { dice: 3 }, [6, 1, 1])).toMatch(
    /1 success and 2 mistakes. The GM now says.*is a fumble/,
  );
  expect([await textOf(help(lastCard(gm))), await help(lastCard(other)).count()]).toEqual(["", 0]);
});

test("an opposed Check and an overruled one say why the die is not the whole story", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const opposed = await roll(player, "Maud", { action: "opposed", attribute: "phys", dv: -2 }, [20]);
  expect(await unfolded(card(player, opposed))).toMatch(/any face passes.*the higher die wins/);
  const failed = await roll(player, "Maud", { attribute: "phys" }, [20]);
  await (await adjust(gm, failed)).getByLabel("Verdict").selectOption("success");
  expect(await unfolded(card(player, failed))).toMatch(/too high.*The GM has the last word.*fair gets/);
});

test("a hidden threshold leaves a player's help as it is with none", async () => {
  const [, , player] = await seat(["gm", "player1"]);
  const words = [];
  for (const threshold of [undefined, 1, 9])
    words.push(await unfolded(card(player, await rollPool(player, [6, 5, 1], { threshold }))));
  expect(new Set(words).size).toBe(1);
});

test("a learner's request, dialog and result open by themselves, until they have had enough", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await setSetting(player, "explainRolls", true);
  await gm.evaluate(async () => {
    await game.errantry.request({ actors: [game.actors.getName("Maud")], attribute: "mind", dv: 2, dialog: false });
  });
  const request = card(player, await lastCard(player).getAttribute("data-message-id"));
  expect(await textOf(help(request))).toMatch(/^You roll a d20.*Position is.*Impact is.*Press Roll.*Propose/);
  await press(request, "Add modifiers for Maud");
  expect(await textOf(help(dialog(player)))).toContain("The lit cells are the faces that succeed");
  await press(dialog(player), "All the rules");
  expect(await textOf(player.locator(".journal-sheet"))).toContain("How to play Errant");
  await press(dialog(player), "Roll", [5]);
  expect([await help(request).count(), await textOf(help(lastCard(player)))]).toEqual([
    0,
    expect.stringMatching(/^Your 5/),
  ]);
  await press(lastCard(player), "Stop explaining");
  expect(await textOf(help(lastCard(player)))).toBe("");
});

test.each([
  ["Maud", "Errant"],
  ["Vesper", "Errant Assets"],
  ["Oren", "Falchion"],
])("%s's sheet opens the rules of %s", async (name, game) => {
  const [, player] = await seat(["player1"]);
  await press(await openSheet(player, name), "Rules");
  expect(await textOf(player.locator(".journal-sheet h2").first())).toBe(`How to play ${game}`);
});
