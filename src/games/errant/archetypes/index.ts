import type { Feature } from "../../../table/feature.ts";
import { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "./items.ts";

const items = {
  errantFeat: FeatModel,
  errantProficiency: ProficiencyModel,
  errantSorcery: SorceryModel,
  errantRelic: RelicModel,
};

export const archetypes: Feature = { items };
