import { openCompany, pack } from "../../tests/support/errant-gear.ts";
import { button, lastCard, openSheet } from "../../tests/support/play.ts";
import { updateActor } from "../../tests/support/sheets.ts";
import type { Studio } from "../lib/studio.ts";

export default async function errantCompany({ table, shoot }: Studio): Promise<void> {
  const gm = await table.join("gm", { viewport: { width: 1600, height: 1000 } });
  await pack(gm, "Maud", {
    weaponMedium: { place: "hand" },
    torch: { place: "hand", lit: true },
    shieldSmall: { place: "handy" },
    healersKit: { place: "handy" },
    caltrops: { place: "handy" },
    gambeson: {},
    backpack: {},
    grapplingHook: {},
    rope: {},
    rations: {},
    tinderbox: {},
    supply: { quantity: 3 },
  });
  const coins = { guilders: 3, shillings: 12, pennies: 40 };
  await updateActor(gm, "Maud", { system: { coins, exhaustion: 1, raisedTo: 2 } });
  const sheet = await openSheet(gm, "Maud");
  await shoot("errant-inventory", sheet);
  await sheet.locator("[data-action=close]").click();

  const panel = await openCompany(gm);
  await button(panel, "Slow").click();
  await table.settle();
  await gm.evaluate("playground.nextDice([3, 1])");
  await button(panel, /^Next turn/).click();
  await button(lastCard(gm), "Burn for the Company").click();
  await shoot("errant-event", lastCard(gm));

  await button(panel, "Normal").click();
  await gm.evaluate(`playground.nextDice([6, 20, 3]);
    game.errantry.company.takeTurn({ action: "peregrinate", terrain: "rough", weather: "inclement" })`);
  await shoot("errant-travel", lastCard(gm));
  await shoot("errant-company", panel);

  await button(panel, "New Errant").click();
  const creator = gm.locator(".errantry-form");
  await creator.getByRole("combobox", { name: "Archetype" }).selectOption("deviant");
  await shoot("errant-creator", creator);
}
