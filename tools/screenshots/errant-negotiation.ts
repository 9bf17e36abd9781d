import { button, card, lastCard, nextDice } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function errantNegotiation({ table, shoot }: Studio): Promise<void> {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const id = await gm.evaluate<string>(`game.errantry.parley({
    against: "Toll Wight", disposition: 7, giving: "4 dire strong", taking: "6", convincing: "2 shaky", dialog: false,
  }).then(({ id }) => id)`);
  await table.settle();
  await button(lastCard(player), "Chat").click();
  await table.settle();
  await lastCard(player).getByLabel("You say").fill("No bridge was ever better kept.");
  await nextDice(player, [6]);
  await button(lastCard(player), "Give").click();
  await shoot("errant-exchange", lastCard(player));
  await shoot("errant-negotiation", card(player, id));
}
