// What each part of the played evening works with.
import type { Locator, Page } from "playwright-core";
import type { Table } from "../../../tools/lib/table.ts";
import { nextDice } from "../play.ts";

/** `player` is player1, who owns Maud, Vesper and Oren. */
export interface Seats {
  table: Table;
  gm: Page;
  player: Page;
}

/** The ids of the cards that still have something to press, by a name that the gallery knows. */
export type Cards = Record<string, string>;

export const [LIMITED, OBSERVER] = [1, 2];

export const control = (within: Locator, name: string): Locator => within.locator(`[data-control^="${name}"]`).first();

export const uuidOf = (page: Page, name: string): Promise<string> =>
  page.evaluate((name) => game.actors.getName(name).uuid, name);

export const closeWindows = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    for (const { id } of document.querySelectorAll(".application:has(> .window-header)"))
      await foundry.applications.instances.get(id)?.close({ animate: false });
  });

export const addTo = (page: Page, name: string, kind: string, documents: object[]): Promise<void> =>
  page.evaluate(
    async ({ name, kind, documents }) =>
      void (await game.actors.getName(name).createEmbeddedDocuments(kind, documents)),
    { name, kind, documents },
  );

export async function press({ table }: Seats, target: Locator, faces: number[] = []): Promise<void> {
  await nextDice(target.page(), faces);
  await target.dispatchEvent("click");
  await table.settle();
}
