// What the GM does about a raised alarm.
import type { Page } from "playwright-core";
import { take } from "./outcomes.ts";
import { button, messagesOfType, openRunPanel } from "./play.ts";

export const raise = (gm: Page, level = 1): Promise<void> =>
  gm.evaluate((level) => game.errantry.alarm.adjust({ level }), level);

/** Presses Resolve in the run panel, and gives the id of the card that it posts. */
export async function resolve(gm: Page): Promise<string> {
  const panel = await openRunPanel(gm);
  await button(panel, "Resolve").click();
  await panel.locator(".e-offer").first().waitFor();
  return (await messagesOfType(gm, "alarmResponse")).at(-1);
}

/** Raises the alarm, takes the first offer, and gives its card's id. */
export async function respond(gm: Page, level = 1): Promise<string> {
  await raise(gm, level);
  const id = await resolve(gm);
  await take(gm, id, await gm.evaluate((id) => game.messages.get(id).system.outcomes[0].id, id));
  return id;
}

export const measuresOf = (page: Page): Promise<{ surcharge: number; guards: number; left: number[] }> =>
  page.evaluate(() => {
    const { surcharge, guards, countdowns } = game.errantry.alarm;
    return { surcharge, guards, left: countdowns.map(({ left }) => left) };
  });
