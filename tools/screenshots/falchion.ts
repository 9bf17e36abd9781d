import { button, lastCard, openSheet } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

const PASTE = `Bell Toad
Threat 2, HP 14, ATT 1 × tongue (D6 + sleep) or
croak, MV 1/3 (swimming), ML 8, AL Neutral
Toll - its croak wakes every sleeper for a mile.

LAMP EEL
AC 6 [13], HD 3** (13hp), Att 2 x bite (1d8), THAC0 17 [+2], MV 90’ (30’), ML 7, AL Neutral

Salt Widow
Threat 4, HP varies, ATT 2 × nails (D6), MV 1, ML 12, AL Chaotic`;

const ARM = `game.actors.getName("Marsh Hound").createEmbeddedDocuments("Item", [
  { name: "Lunge", type: "falchionAttack", system: { damage: "2d6", rider: "knocked into the mud" } },
]).then(() => canvas.tokens.placeables.find(({ name }) => name === "Oren").setTarget(true))`;

export default async function falchion({ table, shoot }: Studio): Promise<void> {
  const gm = await table.join("gm", { viewport: { width: 1600, height: 1000 } });
  await button(gm, "Paste a monster").click();
  const importer = gm.locator("#errantry-importer");
  await importer.getByLabel("Stat blocks").fill(PASTE);
  await button(importer, "Create 3 NPCs").waitFor();
  await button(importer, "Edit Salt Widow").click();
  await button(importer, "Done").scrollIntoViewIfNeeded();
  await shoot("paste-a-monster", importer);
  await gm.evaluate(`foundry.applications.instances.get("errantry-importer").close().then(() => {})`);

  await gm.evaluate(ARM);
  const sheet = await openSheet(gm, "Marsh Hound");
  await shoot("falchion-creature", sheet);
  await button(sheet, "Attack with Lunge").click();
  await gm.evaluate("playground.nextDice([20, 4, 3])");
  await button(lastCard(gm), "Roll for Oren").click();
  await table.settle();
  await shoot("falchion-defence", lastCard(gm));

  await gm.evaluate(`game.actors.getName("Oren").update({ "system.hp.value": 0 }).then(() => {})`);
  await table.settle();
  await shoot("falchion-down", lastCard(gm));
}
