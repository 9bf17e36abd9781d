import type { Feature } from "../../table/feature.ts";
import { AssetsAbilityModel } from "./models/ability.ts";
import { AssetsGearModel } from "./models/gear.ts";
import { LocationModel } from "./models/location.ts";
import { RunnerModel } from "./models/runner.ts";
import { AssetsSkillModel } from "./models/skill.ts";
import { AssetsItemSheet } from "./sheets/item-sheet.ts";
import { LocationSheet } from "./sheets/location-sheet.ts";
import { RunnerSheet } from "./sheets/runner-sheet.ts";

const items = { assetsSkill: AssetsSkillModel, assetsGear: AssetsGearModel, assetsAbility: AssetsAbilityModel };

export const characters: Feature = {
  actors: { runner: RunnerModel, location: LocationModel },
  items,
  sheets: [
    { document: "Actor", sheet: RunnerSheet, name: "RunnerSheet", types: ["runner"] },
    { document: "Actor", sheet: LocationSheet, name: "LocationSheet", types: ["location"] },
    { document: "Item", sheet: AssetsItemSheet, name: "AssetsItemSheet", types: Object.keys(items) },
  ],
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      runner: { bar: [], value: ["savvy", "essence"] },
      location: { bar: [], value: ["heat"] },
    });
  },
};
