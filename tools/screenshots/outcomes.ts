import { form } from "../../tests/support/heist.ts";
import { CLIMB } from "../../tests/support/outcomes.ts";
import { button, card, roll } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function outcomes({ table, shoot }: Studio): Promise<void> {
  const [gm, player] = [await table.join("gm", { scale: 2 }), await table.join("player1", { scale: 2 })];
  const id = await roll(player, "Maud", { ...CLIMB, approach: "Climb the bell tower", position: "dire" }, [19]);
  await shoot("outcome-offers", card(gm, id));
  await button(card(gm, id), "Hard choice").click();
  await button(form(gm), "Put it to the player").click();
  await shoot("outcome-choice", card(player, id));
}
