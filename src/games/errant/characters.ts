import type { Feature } from "../../table/feature.ts";
import { ErrantAbilityModel } from "./models/ability.ts";
import { ErrantModel } from "./models/errant.ts";
import { ErrantGearModel } from "./models/gear.ts";
import { NpcModel } from "./models/npc.ts";

export const characters: Feature = {
  actors: { errant: ErrantModel, npc: NpcModel },
  items: { errantGear: ErrantGearModel, errantAbility: ErrantAbilityModel },
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      errant: { bar: ["hp"], value: ["xp"] },
      npc: { bar: ["hp"], value: ["threat", "morale"] },
    });
  },
};
