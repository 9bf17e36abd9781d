import { PLACE, startRun } from "../../tests/support/heist.ts";
import { put, tryAt } from "../../tests/support/obstacles.ts";
import { card, nextDice, openRunPanel, openSheet } from "../../tests/support/play.ts";
import { closeWindows } from "../../tests/support/played/seats.ts";
import type { Studio } from "../lib/studio.ts";

export default async function errantAssetsPrep(studio: Studio): Promise<void> {
  const { table } = studio;
  const viewport = { width: 1500, height: 1000 };
  const gm = await table.join("gm", { theme: "dark", viewport });
  const player = await table.join("player1", { viewport });
  const sheet = async (name: string, actor: string, item?: string): Promise<void> => {
    await studio.shoot(name, await openSheet(gm, actor, item));
    await closeWindows(gm);
  };
  await sheet("assets-plan", PLACE);
  await sheet("assets-obstacle-sheet", PLACE, "Water gate");

  await startRun(gm);
  await tryAt(player, await put(gm, "Water gate"), "Reach through and pick the padlock", [6, 5, 1]);
  await nextDice(gm, [5, 4, 4, 3, 2, 2]);
  await tryAt(player, await put(gm, "Bonded warehouse"), "Move from crate to crate", [6, 6, 5, 1]);
  await table.settle();
  const clerk = await put(gm, "Night clerk");
  await tryAt(player, clerk, "Size it up", [6, 5, 5]);
  await studio.shoot("assets-obstacle-card", card(player, clerk));
  await sheet("assets-opposition", "Night watchman");
  await studio.shoot("assets-obstacles-panel", await openRunPanel(gm));
}
