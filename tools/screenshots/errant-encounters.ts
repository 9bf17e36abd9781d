import { meet } from "../../tests/support/encounters.ts";
import { button, card } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function errantEncounters({ table, shoot }: Studio): Promise<void> {
  const gm = await table.join("gm", { viewport: { width: 1600, height: 1000 } });
  await gm.evaluate('game.errantry.regions.enter("The Drowned Belfry")');
  const sign = await meet(gm, [4], { sign: true });
  await table.settle();
  await shoot("errant-sign", card(gm, sign));
  const id = await meet(gm, [2, 3, 3, 1, 2, 3]);
  await table.settle();
  await shoot("errant-encounter", card(gm, id));
  await button(card(gm, id), "Show the players").click();
  const player = await table.join("player1");
  await shoot("errant-encounter-shown", card(player, id));
}
