import type { Feature } from "../../../table/feature.ts";
import { AssetsGearModel } from "./gear.ts";
import { LocationModel } from "./location.ts";
import { AssetsAbilityModel } from "./narrative.ts";
import { ObstacleModel } from "./obstacle.ts";
import { OppositionModel } from "./opposition.ts";
import { RunnerModel } from "./runner.ts";
import { AssetsSkillModel } from "./skill.ts";
import { TrackerModel } from "./tracker.ts";

export const items = { assetsSkill: AssetsSkillModel, assetsGear: AssetsGearModel, assetsAbility: AssetsAbilityModel };

export const models: Feature = {
  actors: { runner: RunnerModel, location: LocationModel, opposition: OppositionModel },
  items: { ...items, assetsTracker: TrackerModel, assetsObstacle: ObstacleModel },
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      runner: { bar: [], value: ["savvy", "essence"] },
      opposition: { bar: [], value: ["savvy"] },
      location: { bar: [], value: ["heat"] },
    });
  },
};
