import type { Page } from "playwright-core";
import { nextDice } from "./play.ts";

/** Hires or buys by the macro API with no dialog, and gives the card's id. */
export async function hire(page: Page, employer: string, options: object, faces: number[] = []): Promise<string> {
  await nextDice(page, faces);
  return page.evaluate(
    async ([name, options]) =>
      (await game.errantry.retainers.hire({ employer: game.actors.getName(name), dialog: false, ...options }))?.id,
    [employer, options] as const,
  );
}
