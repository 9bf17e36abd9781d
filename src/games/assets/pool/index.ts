import type { Feature } from "../../../table/feature.ts";
import { guaranteedGuards } from "../settings.ts";
import { assistsOnCards, redrawOffers } from "./assist.ts";
import { PoolCard } from "./card.ts";
import { contestsOnCards } from "./contest.ts";
import { offerNarrativeUse } from "./narrative.ts";
import { PoolRoll } from "./roll.ts";
import { spendsOnCards } from "./spends.ts";
import { revealMenu } from "./threshold.ts";

export const pools: Feature = {
  rolls: { PoolRoll },
  cards: { assetsTest: PoolCard },
  cardAddons: [revealMenu, contestsOnCards, assistsOnCards, spendsOnCards],
  settings: [guaranteedGuards],
  init(): void {
    offerNarrativeUse();
    Hooks.on("createChatMessage", redrawOffers);
    Hooks.on("updateChatMessage", redrawOffers);
    Hooks.on("deleteChatMessage", redrawOffers);
  },
};
