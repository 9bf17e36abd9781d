import type { Feature } from "../../../table/feature.ts";
import { itemUse } from "../../../table/rolls/item-use.ts";
import { FalchionAttackModel } from "../models/attack.ts";
import { requestDefence } from "./requests.ts";

export const creatures: Feature = {
  itemUses: [itemUse(FalchionAttackModel, (attack, creature) => () => requestDefence(creature, attack))],
};
