import { button, openSheet } from "../../tests/support/play.ts";
import { hire } from "../../tests/support/retainers.ts";
import { updateActor } from "../../tests/support/sheets.ts";
import type { Studio } from "../lib/studio.ts";

export default async function errantRetainers({ table, shoot }: Studio): Promise<void> {
  const gm = await table.join("gm", { viewport: { width: 1600, height: 1000 } });
  await updateActor(gm, "Maud", { system: { coins: { guilders: 20 } } });
  const hirings = [
    { hire: "Porter", name: "Wat", period: "day" },
    { hire: "Warrior", name: "Hild" },
    { hire: "Bard", name: "Tam" },
    { hire: "Riding horse", name: "Dapple" },
    { hire: "Mule" },
  ];
  for (const options of hirings) await hire(gm, "Maud", options, [4, 5]);
  await gm.evaluate("game.time.advance(86400)");
  await table.settle();
  const sheet = await openSheet(gm, "Maud");
  await button(sheet, "Retainers").click();
  await shoot("errant-retainers", sheet);
  await shoot("errant-mount", await openSheet(gm, "Dapple"));
}
