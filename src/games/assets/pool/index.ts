import type { Feature } from "../../../table/feature.ts";
import { lazy } from "../../../table/lazy.ts";
import { addItemRoll, addItemUse } from "../../../table/sheets/item-use.ts";
import { NarrativeModel } from "../models/narrative.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { guaranteedGuards } from "../settings.ts";
import { assistsOnCards } from "./assist.ts";
import { PoolCard } from "./card.ts";
import { contestsOnCards } from "./contest.ts";
import { PoolRoll } from "./roll.ts";
import { spendsOnCards } from "./spends.ts";
import { revealMenu } from "./threshold.ts";

const useNarrative = lazy(() => import("./narrative.ts"), "useNarrative");

export const pools: Feature = {
  rolls: { PoolRoll },
  cards: { assetsTest: PoolCard },
  cardAddons: [revealMenu, contestsOnCards, assistsOnCards, spendsOnCards],
  settings: [guaranteedGuards],
  init(): void {
    addItemRoll(AssetsSkillModel, "skill");
    addItemUse<NarrativeModel>(NarrativeModel, (item, actor) => (click) => useNarrative(item, actor, click));
  },
};
