import type { Page } from "playwright-core";

/** Opens the sheet of a world actor, or of one of its items, and returns its window. */
export async function openSheet(page: Page, actorName: string, itemName?: string) {
  const id = await page.evaluate(
    async ([actorName, itemName]) => {
      const actor = game.actors.getName(actorName);
      const { sheet } = itemName ? actor.items.getName(itemName) : actor;
      await sheet.render({ force: true });
      return sheet.id;
    },
    [actorName, itemName],
  );
  return page.locator(`#${id}`);
}

export const updateActor = (page: Page, name: string, changes: object) =>
  page.evaluate(async ({ name, changes }) => void (await game.actors.getName(name).update(changes)), { name, changes });

/** An actor's stored `system` data. */
export const storedData = (page: Page, name: string) =>
  page.evaluate((name) => game.actors.getName(name).toObject().system, name);
