import { addTracker, beginTest, NOISE, PLACE, startRun } from "../../tests/support/heist.ts";
import { button, card, chooseFromMenu, openRunPanel, openSheet, roll } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

const STRAIN = { value: 2, cap: 4, tiers: [{ at: 2, text: "Short of breath", dice: -1, attribute: "might" }] };
const HEAT_TIERS = [{ at: 5, text: "The locks have been changed", dice: -1, attribute: "finesse" }];

export default async function errantAssets({ table, shoot }: Studio): Promise<void> {
  const viewport = { width: 1500, height: 1000 };
  const gm = await table.join("gm", { theme: "dark", viewport });
  const player = await table.join("player1", { viewport });
  await addTracker(gm, PLACE, "Noise", NOISE);
  await addTracker(gm, "Vesper", "Strain", STRAIN);
  await gm.evaluate(
    `game.actors.getName("${PLACE}").update({ system: { cap: 10, tiers: ${JSON.stringify(HEAT_TIERS)} } }).then(() => {})`,
  );
  await startRun(gm);
  await table.settle();

  const approach = "Force the water gate";
  const fumble = await roll(player, "Vesper", { attribute: "finesse", approach }, [5, 3, 2, 1, 1]);
  await shoot("assets-test-card", card(gm, fumble));
  await button(card(gm, fumble), "1").click();
  await gm.evaluate("playground.nextDice([1, 4])");
  await chooseFromMenu(gm, fumble, "Apply fumble to alarm pool");

  const extended = await beginTest(gm, { name: "Cracking the vault", duration: 10, threshold: 8 });
  await table.settle();
  await roll(player, "Vesper", { attribute: "finesse", extended }, [6, 5, 4, 2, 1]);
  await roll(gm, "Kit", { attribute: "wits" }, [6, 5, 3, 1, 1]);
  await roll(gm, "Kit", { attribute: "wits", extended }, [6, 4, 4, 3, 2]);
  await roll(player, "Vesper", { attribute: "finesse", extended }, [6, 6, 3, 3, 2]);
  const panel = await openRunPanel(gm);
  await button(panel, "Raise Noise").click();
  await button(panel, "Raise Noise").click();
  await gm.mouse.move(0, 0);
  await shoot("assets-run-panel", panel);
  await shoot("assets-run-player", await openRunPanel(player));

  await gm.evaluate("game.errantry.alarm.endRun({ dialog: false })");
  await shoot("assets-location", await openSheet(gm, PLACE));
  await shoot("assets-tracker", await openSheet(gm, PLACE, "Noise"));
}
