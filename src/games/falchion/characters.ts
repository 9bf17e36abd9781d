import type { Feature } from "../../table/feature.ts";
import { FalchionArmourModel } from "./models/armour.ts";
import { FalchionAttackModel } from "./models/attack.ts";
import { CreatureModel } from "./models/creature.ts";
import { DrifterModel } from "./models/drifter.ts";
import { FalchionGearModel } from "./models/gear.ts";
import { FalchionSkillModel } from "./models/skill.ts";
import { FalchionWeaponModel } from "./models/weapon.ts";

export const items = {
  falchionSkill: FalchionSkillModel,
  falchionWeapon: FalchionWeaponModel,
  falchionArmour: FalchionArmourModel,
  falchionGear: FalchionGearModel,
  falchionAttack: FalchionAttackModel,
};

export const characters: Feature = {
  actors: { drifter: DrifterModel, creature: CreatureModel },
  items,
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      drifter: { bar: ["hp"], value: ["armour", "level"] },
      creature: { bar: ["hp"], value: ["armour", "hd", "morale"] },
    });
  },
};
