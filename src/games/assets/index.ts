import type { Feature } from "../../table/feature.ts";
import { alarmPool } from "./alarm/index.ts";
import { trackers } from "./trackers/index.ts";
import { extendedTests } from "./extended/index.ts";
import { calls } from "./calls.ts";
import { characters } from "./characters.ts";
import { houseLists } from "./house.ts";
import { PoolCard } from "./pool/card.ts";
import { PoolRoll } from "./pool/roll.ts";
import { poolRoller } from "./pool/roller.ts";
import { revealMenu } from "./pool/threshold.ts";
import { savvy } from "./savvy/index.ts";
import { guaranteedGuards } from "./settings.ts";

export const assets: Feature = {
  parts: [characters, savvy, alarmPool, trackers, extendedTests, calls],
  rolls: { PoolRoll },
  rollers: [poolRoller],
  cards: { assetsTest: PoolCard },
  cardAddons: [revealMenu],
  settings: [guaranteedGuards, houseLists],
};
