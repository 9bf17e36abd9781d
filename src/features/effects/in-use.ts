import { NarrativeModel } from "../../games/assets/models/narrative.ts";
import { errantOf } from "../../games/errant/models/errant.ts";
import { ErrantGearModel } from "../../games/errant/models/gear.ts";
import { RelicModel } from "../../games/errant/models/powers.ts";
import { FalchionArmourModel } from "../../games/falchion/models/armour.ts";
import { FalchionGearModel } from "../../games/falchion/models/gear.ts";

/** Whether an item is there to be used: not used up, broken, unattuned, taken off or left behind in a dropped pack. */
export function isInUse(item: Item.Implementation): boolean {
  const { system } = item;
  if (system instanceof ErrantGearModel)
    return system.isUsable && !(system.place === "pack" && errantOf(item.actor)?.packOff);
  if (system instanceof RelicModel) return system.attuned;
  if (system instanceof FalchionArmourModel) return system.worn;
  if (system instanceof FalchionGearModel) return system.quantity > 0;
  return !(system instanceof NarrativeModel) || system.isAtHand;
}
