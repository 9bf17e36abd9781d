import type { Feature } from "../../table/feature.ts";
import { AssetsAbilityModel } from "./models/ability.ts";
import { AssetsGearModel } from "./models/gear.ts";
import { LocationModel } from "./models/location.ts";
import { RunnerModel } from "./models/runner.ts";
import { AssetsSkillModel } from "./models/skill.ts";

export const items = { assetsSkill: AssetsSkillModel, assetsGear: AssetsGearModel, assetsAbility: AssetsAbilityModel };

export const characters: Feature = {
  actors: { runner: RunnerModel, location: LocationModel },
  items,
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      runner: { bar: [], value: ["savvy", "essence"] },
      location: { bar: [], value: ["heat"] },
    });
  },
};
