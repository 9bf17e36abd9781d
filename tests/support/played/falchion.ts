// A check and a battle in Falchion.
import { roll } from "../play.ts";
import { updateActor } from "../sheets.ts";
import { addTo, OBSERVER, uuidOf, type Cards, type Seats } from "./seats.ts";

export async function playFalchion({ table, gm, player }: Seats): Promise<Cards> {
  await addTo(gm, "Oren", "Item", [{ name: "Quilted coat", type: "falchionArmour", system: { armour: 1 } }]);
  await updateActor(gm, "Isaude", { "ownership.default": OBSERVER });
  const against = await uuidOf(gm, "Marsh Hound");
  await roll(player, "Oren", { primary: "tech", secondary: "foc" }, [7]);
  await roll(player, "Oren", { action: "attack", against }, [1, 4, 3]);
  await roll(player, "Oren", { action: "defence", against, attack: "Bite" }, [20, 4, 3]);
  await addTo(gm, "Oren", "Item", [
    { name: "Ember spit", type: "falchionSorcery", system: { damage: "1d8" } },
    { name: "Mist hexcite", type: "falchionHexcite", system: { description: "<p>It fills a hall with fog.</p>" } },
  ]);
  await roll(player, "Oren", { cast: "Mist hexcite" }, [4]);
  await updateActor(gm, "Isaude", { "system.hp.value": 0, "system.coins": 12 });
  await table.settle();
  return { swing: await roll(player, "Oren", { action: "attack" }, [2, 3, 3]) };
}
