import { pack } from "../../tests/support/errant-gear.ts";
import { button, lastCard, nextDice } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function errantLocks({ table, shoot }: Studio): Promise<void> {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  const press = async (...names: string[]): Promise<void> => {
    for (const name of names) {
      await table.settle();
      await button(lastCard(player), name).click();
    }
  };
  await gm.evaluate(`game.errantry.lock({
    title: "The crypt gate", type: "iron", code: "tap turn tap", modifier: "normal", dialog: false,
  }).then(() => {})`);
  await press("Tap", "Twist");
  await shoot("errant-lock", lastCard(player));
  await press("Turn", "Tap");
  await shoot("errant-lock-open", lastCard(player));

  for (const name of ["Maud", "Bram"]) await pack(gm, name, {});
  await gm.evaluate(`game.errantry.chase({ against: "Toll Wight", dice: 3, dialog: false }).then(() => {})`);
  await nextDice(player, [3, 3, 4, 3, 1, 5]);
  await press("Run");
  await shoot("errant-chase", lastCard(player));
}
