// A check and a battle in Falchion.
import { roll } from "../play.ts";
import { updateActor } from "../sheets.ts";
import { addTo, OBSERVER, uuidOf, type Cards, type Seats } from "./seats.ts";

export async function playFalchion({ gm, player }: Seats): Promise<Cards> {
  await addTo(gm, "Oren", "Item", [{ name: "Quilted coat", type: "falchionArmour", system: { armour: 1 } }]);
  await updateActor(gm, "Isaude", { "ownership.default": OBSERVER });
  const against = await uuidOf(gm, "Marsh Hound");
  await roll(player, "Oren", { primary: "tech", secondary: "foc" }, [7]);
  await roll(player, "Oren", { action: "attack", against }, [1, 4, 3]);
  await roll(player, "Oren", { action: "defence", against, attack: "Bite" }, [20, 4, 3]);
  return { swing: await roll(player, "Oren", { action: "attack" }, [2, 3, 3]) };
}
