import type { Page } from "playwright-core";

/** Replaces an actor's gear with entries of the gear compendium, each with its changes. */
export const pack = (page: Page, name: string, gear: Record<string, object>): Promise<void> =>
  page.evaluate(
    async ({ name, gear }) => {
      const actor = game.actors.getName(name);
      const old = actor.items.filter(({ type }) => type === "errantGear").map(({ id }) => id);
      await actor.deleteEmbeddedDocuments("Item", old);
      const items = [];
      for (const [id, changes] of Object.entries(gear)) {
        const { _id, ...item } = (
          await fromUuid(`Compendium.errantry.errant-gear.Item.${id.padEnd(16, "0")}`)
        ).toObject();
        items.push({ ...item, sort: items.length, system: { ...item.system, ...changes } });
      }
      await actor.createEmbeddedDocuments("Item", items);
    },
    { name, gear },
  );

/** The stored data of each of an actor's items, by name. */
export const itemsOf = (page: Page, name: string) =>
  page.evaluate(
    (name) => Object.fromEntries(game.actors.getName(name).items.map((item) => [item.name, item.toObject().system])),
    name,
  );

export async function openCompany(page: Page) {
  await page
    .locator(".errantry-dock")
    .getByRole("button", { name: /Company panel/ })
    .click();
  const panel = page.locator("#errantry-company");
  await panel.waitFor();
  return panel;
}
