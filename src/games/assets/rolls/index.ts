import type { Feature } from "../../../table/feature.ts";
import { itemRoll, itemUse } from "../../../table/rolls/item-use.ts";
import { NarrativeModel } from "../models/narrative.ts";
import { guaranteedGuards } from "../models/settings.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { assistsOnCards, waitingHelp } from "./assist.ts";
import { call, revealAnswers } from "./call.ts";
import { PoolCard } from "./card.ts";
import { contestsOnCards } from "./contest.ts";
import { lastingRolls } from "./follow-ups.ts";
import { useNarrative } from "./narrative.ts";
import { PoolRoll } from "./roll.ts";
import { poolRollers } from "./roller.ts";
import { roundCards } from "./rounds.ts";
import { spendsOnCards } from "./spends.ts";
import { revealMenu } from "./threshold.ts";

export const rolls: Feature = {
  rolls: [PoolRoll],
  cards: { assetsTest: PoolCard },
  cardAddons: [revealMenu, contestsOnCards, assistsOnCards, spendsOnCards, revealAnswers, lastingRolls],
  rollers: poolRollers,
  calls: [call],
  indexes: [waitingHelp, roundCards],
  settings: [guaranteedGuards],
  itemUses: [
    itemRoll(AssetsSkillModel, "skill"),
    itemUse<NarrativeModel>(NarrativeModel, (item, actor) => (click) => useNarrative(item, actor, click)),
  ],
};
