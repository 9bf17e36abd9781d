// What the people at the table do, in a browser or with no page.
import type { Locator, Page } from "playwright-core";

export const GENERATIONS = [13, 14] as const;

/** Scripts the faces of the next dice that this page rolls. */
export function nextDice(page: Page, faces: number[]): Promise<void> {
  return page.evaluate((faces) => playground.nextDice(faces), faces);
}

/** The text of each notification that the page is showing. */
export async function notifications(page: Page): Promise<string[]> {
  const texts = await page.locator("#notifications .notification").allTextContents();
  return texts.map((text) => text.trim());
}

export const card = (page: Page, id: string): Locator => page.locator(`#chat [data-message-id="${id}"]`);

export const lastCard = (page: Page): Locator => page.locator("#chat [data-message-id]").last();

export const dialog = (page: Page): Locator => page.locator(".errantry-roll");

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

/** An element's text with each run of white space as one space. */
export const textOf = async (element: Locator): Promise<string> =>
  (await element.innerText()).replace(/\s+/g, " ").trim();

/** All that a card says to this user. */
export const said = (page: Page, id: string): Promise<string> => textOf(card(page, id).locator(".message-content"));

/** Rolls by the macro API with no dialog, and gives the card's id. */
export async function roll(page: Page, name: string, options: object, faces: number[] = []): Promise<string> {
  await nextDice(page, faces);
  return page.evaluate(
    async ([name, options]) => (await game.errantry.roll(game.actors.getName(name), { dialog: false, ...options })).id,
    [name, options] as const,
  );
}

/** A plain pool of Vesper's that shows these faces. */
export const rollPool = (page: Page, faces: number[], options = {}): Promise<string> =>
  roll(page, "Vesper", { dice: faces.length, ...options }, faces);

/** Opens the sheet of a world actor, or of one of its items, and returns its window. */
export async function openSheet(page: Page, actorName: string, itemName?: string): Promise<Locator> {
  const id = await page.evaluate(
    async ([actorName, itemName]) => {
      const actor = game.actors.getName(actorName);
      const { sheet } = itemName ? actor.items.getName(itemName) : actor;
      await sheet.render({ force: true });
      return sheet.id;
    },
    [actorName, itemName],
  );
  return page.locator(`[id="${id}"]`);
}

/** Targets these tokens and no others. */
export const target = (page: Page, ...names: string[]): Promise<void> =>
  page.evaluate((names) => {
    for (const token of canvas.tokens.placeables) token.setTarget(names.includes(token.name), { releaseOthers: false });
  }, names);

export async function openRunPanel(page: Page): Promise<Locator> {
  await page
    .locator(".errantry-dock")
    .getByRole("button", { name: /Run panel/ })
    .click();
  const panel = page.locator("#errantry-run");
  await panel.waitFor();
  return panel;
}

/** Right-clicks a card, and gives its menu's entries. */
export async function openMenu(page: Page, id: string): Promise<Locator> {
  await card(page, id).locator("h3, .e-concealed").first().click({ button: "right" });
  return page.locator("#context-menu .context-item");
}

export async function chooseFromMenu(page: Page, id: string, entry: string): Promise<void> {
  await (await openMenu(page, id)).filter({ hasText: entry }).click();
}

/** Unfolds a card's rarer controls. */
export async function adjust(page: Page, id: string): Promise<Locator> {
  return unfold(card(page, id), "more");
}

/** Unfolds a card's Position and Impact. */
export const stakesOn = (page: Page, id: string): Promise<Locator> => unfold(card(page, id), "stakes");

async function unfold(within: Locator, fold: string): Promise<Locator> {
  const folded = within.locator(`[data-fold=${fold}]:not([open]) > summary`);
  if (await folded.count()) await folded.click();
  return within.locator(`[data-fold=${fold}]`);
}

export const alarmOf = (page: Page): Promise<{ pool: number; level: number }> =>
  page.evaluate(() => ({ pool: game.errantry.alarm.pool, level: game.errantry.alarm.level }));

export const messagesOfType = (page: Page, type: string): Promise<string[]> =>
  page.evaluate((type) => game.messages.filter((message) => message.type === type).map(({ id }) => id), type);

export const setSetting = (page: Page, key: string, value: unknown): Promise<void> =>
  page.evaluate(async ([key, value]) => void (await game.settings.set("errantry", key, value)), [key, value]);
