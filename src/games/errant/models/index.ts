import type { Feature } from "../../../table/feature.ts";
import { ErrantAbilityModel } from "./ability.ts";
import { errantAmounts } from "./amounts.ts";
import { ContractModel } from "./contract.ts";
import { CovenantModel } from "./covenant.ts";
import { ErrantModel } from "./errant.ts";
import { ErrantGearModel } from "./gear.ts";
import { MountModel } from "./mount.ts";
import { NpcAttackModel } from "./npc-attack.ts";
import { NpcModel } from "./npc.ts";
import { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "./powers.ts";
import { ProjectModel } from "./project.ts";
import { StashModel } from "./stash.ts";
import { RetainerModel } from "./retainer.ts";
import { WoundModel } from "./wound.ts";

export const belongings = {
  errantGear: ErrantGearModel,
  errantAbility: ErrantAbilityModel,
  npcAttack: NpcAttackModel,
  errantWound: WoundModel,
  errantContract: ContractModel,
  errantProject: ProjectModel,
};
export const powers = {
  errantFeat: FeatModel,
  errantProficiency: ProficiencyModel,
  errantSorcery: SorceryModel,
  errantRelic: RelicModel,
};

export const models: Feature = {
  actors: {
    errant: ErrantModel,
    errantCompany: StashModel,
    errantRetainer: RetainerModel,
    errantMount: MountModel,
    npc: NpcModel,
  },
  items: { ...belongings, ...powers, errantCovenant: CovenantModel },
  amounts: [errantAmounts],
  init() {
    Object.assign(CONFIG.Actor.trackableAttributes, {
      errant: { bar: ["hp"], value: ["xp"] },
      errantRetainer: { bar: ["hp"], value: [] },
      errantMount: { bar: ["hp"], value: [] },
      npc: { bar: ["hp"], value: ["threat", "morale"] },
    });
  },
};
