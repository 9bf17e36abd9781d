import { raise, resolve, respond } from "../../tests/support/alarm.ts";
import { endRun, PLACE, startRun } from "../../tests/support/heist.ts";
import { put, tryAt } from "../../tests/support/obstacles.ts";
import { take } from "../../tests/support/outcomes.ts";
import { button, card, nextDice, openRunPanel, openSheet, roll, rollPool } from "../../tests/support/play.ts";
import { closeWindows } from "../../tests/support/played/seats.ts";
import { updateActor } from "../../tests/support/sheets.ts";
import type { Studio } from "../lib/studio.ts";

const WINCH = {
  text: "Down at the quay, the winch starts to turn.",
  threshold: 1,
  countdown: 4,
  atZero: "The water gate is down, and there is no way out by boat.",
};

export default async function errantAssetsAlarm(studio: Studio): Promise<void> {
  const { table } = studio;
  const viewport = { width: 1500, height: 1100 };
  const gm = await table.join("gm", { theme: "dark", viewport });
  const player = await table.join("player1", { viewport });
  await updateActor(gm, PLACE, { system: { alarm: { suspicious: WINCH } } });
  await startRun(gm);
  await tryAt(player, await put(gm, "Water gate"), "Reach through and pick the padlock", [6, 5, 1]);
  await roll(gm, "Kit", { dice: 4, approach: "Hack the cameras" }, [6, 5, 3, 1]);
  const fumble = await rollPool(player, [5, 3, 1, 1], { approach: "Climb to the counting room" });
  await table.settle();
  await nextDice(gm, [1, 4, 4, 2]);
  await button(card(gm, fumble), "Apply fumble to alarm pool").click();
  await table.settle();
  await take(gm, await resolve(gm), "assets-alarm-shaky-kettle");

  await raise(gm);
  const response = await resolve(gm);
  await studio.shoot("assets-response-offers", card(gm, response));
  await take(gm, response, "location-suspicious");
  await table.settle();
  await rollPool(player, [6, 5, 1], { approach: "Sneak past the desk", threshold: 1, reveal: true });
  await studio.shoot("assets-response-taken", card(player, response));
  await respond(gm);
  await raise(gm);
  await resolve(gm);
  await studio.shoot("assets-measures", await openRunPanel(gm));

  await closeWindows(gm);
  await endRun(gm);
  await table.settle();
  const end = card(gm, "run0000000000001");
  await button(end, "Add").first().click();
  await studio.shoot("assets-incident-card", end);
  await button(end, "Read the incident report").click();
  await gm.locator(".journal-sheet").waitFor();
  await gm.evaluate(() => game.journal.get("inc0000000000001").sheet.setPosition({ height: 1000, top: 20 }));
  await studio.shoot("assets-incident-report", gm.locator(".journal-sheet"));
  await closeWindows(gm);
  const sheet = await openSheet(gm, PLACE);
  await sheet.locator(".tabs [data-tab=alarm]").click();
  await studio.shoot("assets-alarm-tab", sheet);
}
