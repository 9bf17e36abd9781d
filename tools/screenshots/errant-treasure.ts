import { button, lastCard, openSheet } from "../../tests/support/play.ts";
import { addHoard, HOARD, openShop, pickWare, searchFor } from "../../tests/support/treasure.ts";
import type { Studio } from "../lib/studio.ts";

export default async function errantTreasure({ table, shoot }: Studio): Promise<void> {
  const gm = await table.join("gm", { viewport: { width: 1600, height: 1000 } });
  await addHoard(gm);
  const sheet = await openSheet(gm, HOARD.name);
  await button(sheet, "Reveal").click();
  await table.settle();
  await shoot("errant-hoard", sheet);
  await shoot("errant-hoard-card", lastCard(gm));
  await button(sheet, "Split the coins").click();
  await table.settle();

  const shop = await openShop(gm);
  await pickWare(gm, "spear");
  await shop.getByLabel("Quality").selectOption("masterwork");
  await pickWare(gm, "torch", 3);
  await pickWare(gm, "inn average", 2);
  await searchFor(gm, "bow");
  await shoot("errant-shop", shop);
}
