// Runs an adventure from its journal, in a browser or with no page.
import type { Locator, Page } from "playwright-core";
import { button, nextDice } from "./play.ts";

/** By the macro. It leaves the journal open. */
export const importAdventure = (gm: Page, id: string): Promise<void> =>
  gm.evaluate(async (id) => void (await game.errantry.importAdventure(id)), id);

/** As Foundry's own dialogs would. `user` is a name, such as "Player 1". */
export const handOver = (gm: Page, actor: string, user: string): Promise<void> =>
  gm.evaluate(
    async ([actorName, userName]) => {
      const [actor, user] = [game.actors.getName(actorName), game.users.getName(userName)];
      await actor.update({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
      if (!user.character) await user.update({ character: actor.id });
    },
    [actor, user],
  );

/** Opens a world's journal, and gives one of its pages. */
export async function openPage(page: Page, journal: string, name: string): Promise<Locator> {
  const [sheet, pageId] = await page.evaluate(
    async ([journal, name]) => {
      const { sheet, pages } = game.journal.getName(journal);
      const pageId = pages.getName(name).id;
      await sheet.render({ force: true, pageId });
      return [sheet.id, pageId];
    },
    [journal, name],
  );
  return page.locator(`[id="${sheet}"] [data-page-id="${pageId}"]`);
}

/** Presses the roll link or procedure's link that has this label, with these faces on the dice that it rolls. */
export async function follow(within: Locator, label: string, faces?: number[]): Promise<void> {
  if (faces) await nextDice(within.page(), faces);
  await button(within, label).first().click();
}

/** Presses the bullhorn of the roll link that has this label, which opens the request dialog. */
export const request = (within: Locator, label: string): Promise<void> =>
  within.locator(".errantry-link").filter({ hasText: label }).locator("[data-does=request]").click();

/** Presses a link to a document. */
export const openLink = (within: Locator, label: string): Promise<void> =>
  within.locator("a.content-link").filter({ hasText: label }).first().click();
