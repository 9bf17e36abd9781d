import type { Feature } from "../../table/feature.ts";
import { ErrantAbilityModel } from "./models/ability.ts";
import { ErrantModel } from "./models/errant.ts";
import { ErrantGearModel } from "./models/gear.ts";
import { NpcModel } from "./models/npc.ts";
import { ErrantSheet } from "./sheets/errant-sheet.ts";
import { ErrantItemSheet } from "./sheets/item-sheet.ts";
import { NpcSheet } from "./sheets/npc-sheet.ts";

const items = { errantGear: ErrantGearModel, errantAbility: ErrantAbilityModel };

export const characters: Feature = {
  actors: { errant: ErrantModel, npc: NpcModel },
  items,
  sheets: [
    { document: "Actor", sheet: ErrantSheet, name: "ErrantSheet", types: ["errant"] },
    { document: "Actor", sheet: NpcSheet, name: "NpcSheet", types: ["npc"] },
    { document: "Item", sheet: ErrantItemSheet, name: "ErrantItemSheet", types: Object.keys(items) },
  ],
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      errant: { bar: ["hp"], value: ["xp"] },
      npc: { bar: ["hp"], value: ["threat", "morale"] },
    });
  },
};
