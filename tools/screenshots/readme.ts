import { chooseFromMenu, openRunPanel, openSheet, roll } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function readme({ table, shoot }: Studio): Promise<void> {
  const player = await table.join("player1");
  const gm = await table.join("gm", { viewport: { width: 1600, height: 1000 } });
  await roll(player, "Maud", { attribute: "phys", dv: 4, approach: "Force the sluice gate" }, [11]);
  const fumble = await roll(player, "Vesper", { dice: 4, approach: "Pick the lock" }, [5, 1, 1, 1]);
  await table.settle();
  await gm.evaluate("playground.nextDice([1, 4, 6])");
  await chooseFromMenu(gm, fumble, "Apply fumble to alarm pool");
  await openSheet(gm, "Vesper");
  await openRunPanel(gm);
  await shoot("table", gm);
}
