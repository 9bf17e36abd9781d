import type { Page } from "playwright-core";

export const updateActor = (page: Page, name: string, changes: object) =>
  page.evaluate(async ({ name, changes }) => void (await game.actors.getName(name).update(changes)), { name, changes });

/** An actor's stored `system` data. */
export const storedData = (page: Page, name: string) =>
  page.evaluate((name) => game.actors.getName(name).toObject().system, name);
