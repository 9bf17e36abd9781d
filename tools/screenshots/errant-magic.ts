import { form } from "../../tests/support/heist.ts";
import { button, openSheet } from "../../tests/support/play.ts";
import { nextDice } from "../../tests/support/table.ts";
import type { Studio } from "../lib/studio.ts";

const OCCULT = `(async () => {
  const grimoire = await fromUuid("Compendium.errantry.errant-grimoires.Item.winterEgg0000000");
  const system = { archetype: "occult", xp: 6000, raisedTo: 3 };
  await Actor.create({ name: "Perpetua", type: "errant", system, items: [grimoire.toObject()] });
})()`;

export default async function errantMagic({ table, shoot }: Studio): Promise<void> {
  const gm = await table.join("gm", { viewport: { width: 1600, height: 1000 } });
  await gm.evaluate(OCCULT);
  const sheet = await openSheet(gm, "Perpetua");
  await button(sheet, "Abilities").click();
  await button(sheet, /^Learn the Sorcery/).click();
  await nextDice(gm, [5, 6]);
  await button(form(gm), "The condition is met").click();
  await form(gm).getByLabel("Name").fill("Overwinter");
  await form(gm).getByLabel("What it does").fill("A friend sleeps under frost, and mends.");
  for (const name of ["Heals", "Has an ongoing effect"]) await form(gm).getByLabel(name).check();
  await shoot("errant-learning", form(gm));
}
