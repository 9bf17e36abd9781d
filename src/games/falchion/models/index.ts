import type { Feature } from "../../../table/feature.ts";
import { FalchionArmourModel } from "./armour.ts";
import { FalchionAttackModel } from "./attack.ts";
import { CreatureModel } from "./creature.ts";
import { DrifterModel } from "./drifter.ts";
import { FalchionGearModel } from "./gear.ts";
import { FalchionSkillModel } from "./skill.ts";
import { FalchionHexciteModel, FalchionSorceryModel } from "./sorcery.ts";
import { FalchionWeaponModel } from "./weapon.ts";

export const items = {
  falchionSkill: FalchionSkillModel,
  falchionWeapon: FalchionWeaponModel,
  falchionArmour: FalchionArmourModel,
  falchionGear: FalchionGearModel,
  falchionAttack: FalchionAttackModel,
  falchionSorcery: FalchionSorceryModel,
  falchionHexcite: FalchionHexciteModel,
};

export const models: Feature = {
  actors: { drifter: DrifterModel, creature: CreatureModel },
  items,
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      drifter: { bar: ["hp"], value: ["armour", "level", "coins"] },
      creature: { bar: ["hp"], value: ["armour", "hd", "morale"] },
    });
  },
};
