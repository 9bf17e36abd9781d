import { follow } from "../../tests/support/adventures.ts";
import { button, card, lastCard, nextDice } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function adventures({ table, shoot }: Studio): Promise<void> {
  const viewport = { width: 1440, height: 1200 };
  const [gm, player] = [await table.join("gm", { viewport }), await table.join("player2", { viewport })];
  await button(gm, "Welcome card").click();
  const welcome = card(gm, "errantryWelcome0");
  await button(welcome, "Import the adventure").first().click();
  const journal = gm.locator(".journal-sheet");
  await journal.locator("a.content-link", { hasText: "The wake" }).click();
  await shoot("adventure-journal", journal);
  await welcome.getByLabel("Player 2").selectOption({ label: "Nib Scattergood" });
  await shoot("welcome", welcome);
  await shoot("welcome-player", lastCard(player));

  await follow(journal, "Haul the Alderman out of the fire");
  await button(gm.locator(".errantry-request"), /^Ask \d/).click();
  await table.settle();
  await nextDice(player, [7]);
  await button(lastCard(player), "Roll for Nib Scattergood").click();
  await shoot("first-roll", lastCard(player));
}
