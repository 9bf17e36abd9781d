import { button, card, openSheet, roll } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

const OCCULT = `(async () => {
  const entry = async (id, prepared) => {
    const item = await fromUuid("Compendium.errantry.errant-powers.Item." + id.padEnd(16, "0"));
    return foundry.utils.mergeObject(item.toObject(), { system: { prepared } });
  };
  const items = await Promise.all([entry("cinderHail", 1), entry("mothLantern", 2), entry("borrowedDoor", 0)]);
  const attributes = { phys: 10, skill: 9, mind: 15, pres: 11 };
  const system = { archetype: "occult", ancestry: "arcane", xp: 2600, raisedTo: 2, maleficence: "Cinders", attributes };
  await Actor.create({ name: "Ottoline", type: "errant", system, items });
})()`;

export default async function errantChecks({ table, shoot }: Studio): Promise<void> {
  const gm = await table.join("gm", { viewport: { width: 1600, height: 1000 } });
  const opposed = { action: "opposed", attribute: "phys" };
  const first = await roll(gm, "Maud", { ...opposed, approach: "Hold the gate shut" }, [9]);
  await roll(gm, "Toll Wight", { ...opposed, about: first }, [9]);
  await shoot("errant-opposed", card(gm, first));

  await gm.evaluate(OCCULT);
  await shoot("errant-casting", card(gm, await roll(gm, "Ottoline", { sorcery: "Cinder Hail" }, [4])));
  const sheet = await openSheet(gm, "Ottoline");
  await button(sheet, "Abilities").click();
  await shoot("errant-archetype", sheet);
}
