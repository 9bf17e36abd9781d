// Puts each thing that the system draws on a page in turn. It needs the world that `playWorld` leaves.
import type { Page } from "playwright-core";
import { ASSETS } from "./gallery/assets.ts";
import { CAMPAIGN } from "./gallery/campaign.ts";
import { ERRANT } from "./gallery/errant.ts";
import { FALCHION } from "./gallery/falchion.ts";
import { SHARED } from "./gallery/shared.ts";
import { Tour, type Visit } from "./gallery/tour.ts";
import { closeWindows, type Cards } from "./played/seats.ts";

/** The campaign's last room kills a character and clears a debt, so it comes last. */
const WINGS = { shared: SHARED, assets: ASSETS, falchion: FALCHION, errant: ERRANT, campaign: CAMPAIGN };

/** Visits each room whose name, such as "gm assets run", matches `only`. Gives what went wrong in any. */
export async function walkGallery(page: Page, cards: Cards, visit: Visit, only: RegExp): Promise<string[]> {
  const failures = [];
  const role = (await page.evaluate(() => game.user.isGM)) ? "gm" : "player";
  for (const [wing, rooms] of Object.entries(WINGS)) {
    for (const [room, show] of Object.entries({ ...rooms.both, ...rooms[role] })) {
      const place = `${role} ${wing} ${room}`;
      if (!only.test(place)) continue;
      // Each other stop would have to restyle every card.
      await page
        .locator("#chat .chat-log")
        .evaluate((log, display) => void (log.style.display = display), room === "chat" ? "" : "none");
      const tour = new Tour(page, role === "gm", cards, (stop) => visit({ ...stop, name: `${place}, ${stop.name}` }));
      await show(tour).catch((error) => failures.push(`${place}: ${error.message}`));
      await closeWindows(page);
    }
  }
  return failures;
}
