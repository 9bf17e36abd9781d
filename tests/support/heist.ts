// What the people at the table do during a run, for browser tests and the guide's pictures.
import type { Locator, Page } from "playwright-core";

export const PLACE = "Harbour Customs House";

export const NOISE = {
  cap: 3,
  tiers: [{ at: 2, text: "The guards are listening", dice: -1, attribute: "" }],
  full: { text: "A patrol comes to look" },
  spillover: "Heat",
};

/** A dialog of plain questions. */
export const form = (page: Page): Locator => page.locator(".errantry-form");

export const submit = (page: Page): Promise<void> => form(page).locator("[type=submit]").click();

export const lastId = (page: Page): Promise<string> => page.evaluate(() => game.messages.contents.at(-1).id);

export const addTracker = (page: Page, actor: string, name: string, system: object): Promise<void> =>
  page.evaluate(
    async ([actor, name, system]) =>
      void (await game.actors
        .getName(actor)
        .createEmbeddedDocuments("Item", [{ type: "assetsTracker", name, system }])),
    [actor, name, system] as const,
  );

export const beginTest = (page: Page, options: object): Promise<string> =>
  page.evaluate((options) => game.errantry.extended.begin({ dialog: false, ...options }), options);

export const startRun = (page: Page, location = PLACE): Promise<void> =>
  page.evaluate((location) => game.errantry.alarm.startRun({ dialog: false, location }), location);

export const endRun = (page: Page): Promise<void> => page.evaluate(() => game.errantry.alarm.endRun({ dialog: false }));

export const heatOf = (page: Page): Promise<number> =>
  page.evaluate((name) => game.actors.getName(name).system.heat, PLACE);

/** The run as it is stored. */
export const ledgerOf = (page: Page) => page.evaluate(() => game.settings.get("errantry", "run"));
