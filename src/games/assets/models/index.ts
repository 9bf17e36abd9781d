import type { Feature } from "../../../table/feature.ts";
import { AssetsGearModel } from "./gear.ts";
import { LocationModel } from "./location.ts";
import { AssetsAbilityModel } from "./narrative.ts";
import { RunnerModel } from "./runner.ts";
import { AssetsSkillModel } from "./skill.ts";
import { TrackerModel } from "./tracker.ts";

export const items = { assetsSkill: AssetsSkillModel, assetsGear: AssetsGearModel, assetsAbility: AssetsAbilityModel };

export const models: Feature = {
  actors: { runner: RunnerModel, location: LocationModel },
  items: { ...items, assetsTracker: TrackerModel },
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      runner: { bar: [], value: ["savvy", "essence"] },
      location: { bar: [], value: ["heat"] },
    });
  },
};
