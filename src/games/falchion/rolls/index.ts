import type { Feature } from "../../../table/feature.ts";
import { itemRoll } from "../../../table/rolls/item-use.ts";
import { FalchionSkillModel } from "../models/skill.ts";
import { FalchionHexciteModel, FalchionSorceryModel } from "../models/sorcery.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";
import { call } from "./call.ts";
import { FalchionCheckCard } from "./card.ts";
import { effectSettings } from "./natural-effects.ts";
import { FalchionRoll } from "./roll.ts";
import { checkRoller } from "./roller.ts";

export const rolls: Feature = {
  rolls: [FalchionRoll],
  rollers: [checkRoller],
  calls: [call],
  cards: { falchionCheck: FalchionCheckCard },
  itemUses: [
    itemRoll(FalchionSkillModel, "skill"),
    itemRoll(FalchionWeaponModel, "weapon"),
    itemRoll(FalchionSorceryModel, "cast"),
    itemRoll(FalchionHexciteModel, "cast"),
  ],
  settings: Object.values(effectSettings),
};
